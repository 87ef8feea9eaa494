"""One round of `fix`: the safe edits for what the checker finds, and what is left over."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from unslant.detect.findings import Verdict, to_finding
from unslant.detect.page import Page
from unslant.detect.placing import Draft, place
from unslant.detect.voice import aside
from unslant.lang import LANGUAGES
from unslant.mitigate.comments import is_commented
from unslant.mitigate.leaving import MARKUP, TOGETHER, reason_to_leave
from unslant.results import Edit, Lang, Severity
from unslant.settings import at_least
from unslant.text.messages import Message

_NEUTRAL_PRONOUN = Message("A neutral pronoun.", "改用中性代词。")


@dataclass(frozen=True, slots=True)
class Leftover:
    """A finding with no edit. `reason` says why it must stay, and is None where we only know no safe edit."""

    verdict: Verdict
    reason: Message | None = None


def run_round(
    page: Page, verdicts: list[Verdict], *, floor: Severity, every_pronoun: bool, lang: Lang
) -> tuple[list[Edit], list[Leftover]]:
    # A title or a mentioned word is only a hint, but the writer is told why it stayed.
    verdicts = [v for v in verdicts if at_least(v.severity, floor) or v.hit.match.variant in v.rule.noted_hints]
    claims = {verdict.hit.sentence for verdict in verdicts if verdict.rule.is_claim}
    # A claim that the next sentence disowns is no finding, but an edit would change what is disowned.
    claims.update(page.above("stereotype", list(filter(page.is_rebutted, {v.hit.sentence for v in verdicts}))))

    placed: list[tuple[Verdict, list[Edit]]] = []
    leftovers = []
    # Where edits clash, the more severe finding wins, and the other waits for the next round.
    for verdict in sorted(_with_own_fixes(page, verdicts), key=_priority):
        hit = verdict.hit
        reason = reason_to_leave(verdict, in_claim=hit.sentence in claims, in_dialogue=floor == "hint")
        if reason is None and verdict.rule.safety != "none" and hit.match.changes and at_least(verdict.severity, floor):
            if edits := place(hit.sentence, hit.match.changes, _reason(page, verdict, lang)):
                placed.append((verdict, edits))
                continue
            reason = MARKUP
        leftovers.append(Leftover(verdict, reason))
    # Someone else's words are no part of the writer's wording, and hold nothing back.
    stuck = {
        left.verdict.hit.match.together
        for left in leftovers
        if left.verdict.hit.match.together and not aside(left.verdict.hit)
    }
    draft, groups = Draft(), dict[str, int]()
    for verdict, edits in placed:
        if verdict.hit.match.together in stuck:
            leftovers.append(Leftover(verdict, TOGETHER))
        elif person := verdict.hit.match.person:
            draft.add(replace(edit, group=groups.setdefault(person, edit.group)) for edit in edits)
        else:
            draft.add(edits)
    if every_pronoun:
        for sentence, codes in page.sentences.items():
            for match in (match for code in codes for match in LANGUAGES[code].pronouns.neutralise(sentence)):
                draft.add(place(sentence, match.changes, _NEUTRAL_PRONOUN.in_language(lang)) or ())
    return draft.edits, leftovers


def _with_own_fixes(page: Page, verdicts: list[Verdict]) -> Iterator[Verdict]:
    """The verdicts, with each one that its rule's `fix` can mend split into its replacements."""
    yield from (verdict for verdict in verdicts if not verdict.rule.fix)
    for fix in dict.fromkeys(verdict.rule.fix for verdict in verdicts if verdict.rule.fix):
        own = [verdict for verdict in verdicts if verdict.rule.fix is fix and not is_commented(verdict)]
        mended = fix.mend(page, [verdict.hit.sentence for verdict in own])
        for verdict in own:
            for match in mended.get(verdict.hit.sentence, [verdict.hit.match]):
                yield replace(verdict, hit=replace(verdict.hit, match=replace(match, variant="")))


def _priority(verdict: Verdict) -> tuple[bool, bool]:
    return verdict.rule.safety == "stylistic", verdict.severity != "error"


def _reason(page: Page, verdict: Verdict, lang: Lang) -> str:
    if verdict.rule.fix:
        return verdict.rule.fix.reason.in_language(lang)
    without_advice = replace(verdict.hit, match=replace(verdict.hit.match, suggestions=()))
    return to_finding(page, replace(verdict, hit=without_advice), lang).message
