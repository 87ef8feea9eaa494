"""The fixer: a checker, and the safe edit for each of its findings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, get_args

from unslant.detect.checker import Checker
from unslant.detect.findings import Verdict
from unslant.detect.page import Page
from unslant.detect.placing import Draft
from unslant.detect.review import unchecked_notes
from unslant.mitigate.corpus_style import corpus_edits, description_comments
from unslant.mitigate.leftovers import settle, suggested_edits
from unslant.mitigate.lists import with_lists_repaired
from unslant.mitigate.llm import Rewriter
from unslant.mitigate.round import Leftover, run_round
from unslant.models.llm import LLM, require_client
from unslant.results import Edit, Lang, Markup, Profile, Revision, SettingsError, Severity
from unslant.settings import SEVERITIES, choose
from unslant.text.edits import apply_edits, compose, new_spans, notes_in_original, offset_mover
from unslant.text.prose import Paragraph

Pronouns = Literal["generic", "all"]
Style = Literal["faithful", "corpus"]

_MOST_ROUNDS = 8


def _accepts_nothing(_: Verdict) -> bool:
    """Unlike a lambda, it can be pickled."""
    return False


class Fixer:
    """`llm` is asked about sentences with no safe edit. `examples` is a JSON Lines file of rewrites to show it.

    Without `suggesting`, notes offer no rewrites, which saves time where no one reads them. `accepts` picks
    the findings whose best suggestion is always applied.
    """

    def __init__(
        self,
        checker: Checker | None = None,
        *,
        llm: LLM | None = None,
        examples: str | Path | None = None,
        suggesting: bool = True,
        accepts: Callable[[Verdict], bool] = _accepts_nothing,
    ) -> None:
        require_client(llm)
        if examples and not llm:
            raise SettingsError("examples are shown to an LLM, and none is named")
        self.checker = checker or Checker()
        self._rewriter = Rewriter(llm, self.checker, examples=examples) if llm else None
        self._suggesting, self._accepts = suggesting, accepts

    def fix(
        self,
        text: str,
        *,
        profile: Profile | None = None,
        markup: Markup = "plain",
        min_severity: Severity | None = "warning",
        pronouns: Pronouns = "generic",
        comments: bool = False,
        lang: Lang | None = None,
        suggested: bool = False,
        style: Style = "faithful",
    ) -> Revision:
        """One edit can uncover another, so changed paragraphs are checked again until they stand still.

        With `suggested`, a paragraph that stands still then gets its suggestions, once. The corpus `style` first makes
        the replacements of CORGI-PM's annotators, and then comments on descriptions and on the stereotypes left.
        """
        lang = self.checker.language(lang)
        floor = choose("severity", min_severity or "warning", SEVERITIES)
        every_pronoun = choose("pronouns", pronouns, get_args(Pronouns)) == "all"
        page = self.checker.page(text, profile=profile, markup=markup)
        edits: list[Edit] = []
        notes = unchecked_notes(page, lang)
        closing: list[Edit] = []
        if choose("style", style, get_args(Style)) == "corpus":
            if suggested:
                raise SettingsError("the corpus style makes no use of suggestions; choose one of the two")
            closing = list(description_comments(page, lang))
            edits, comments = compose(text, [], corpus_edits(page, lang)), True
            page = page.revised(apply_edits(text, edits), None) if edits else page
        for rounds_left in reversed(range(_MOST_ROUNDS)):
            verdicts = self.checker.verdicts(page, floor)
            made, leftovers = run_round(page, verdicts, floor=floor, every_pronoun=every_pronoun, lang=lang)
            reworded = _reworded_paragraphs(page, edits)
            # What a suggestion uncovers would not have been edited without it.
            made = [replace(e, safe=False) if any(p.touches([e.start]) for p in reworded) else e for e in made]
            if rounds_left:
                still = _untouched(leftovers, [edit.start for edit in made])
                fresh = [left for left in still if left.verdict.hit.sentence.paragraph not in reworded]
                taken = [left for left in fresh if suggested or self._accepts(left.verdict)]
                made = with_lists_repaired(page.prose, [*made, *suggested_edits(page, taken, lang)], lang)
            again = [left.verdict.span[0] for left in leftovers if left.verdict.hit.match.together] if made else []
            if rounds_left:
                # Those in a changed paragraph come up again in the next round, unless the edits mend them. So
                # do those that stand or fall together, or a round that saw only some of them would edit those.
                leftovers = _untouched(leftovers, sorted([*(edit.start for edit in made), *again]))
            suggesting = self._suggesting and not suggested
            last_resorts, new_notes = settle(
                page, leftovers, rewriter=self._rewriter, comments=comments, suggesting=suggesting, lang=lang
            )
            notes += notes_in_original(text, edits, new_notes)
            drafted = _with_those_that_fit(made, last_resorts)
            edits = compose(text, edits, drafted)
            if not made:
                break
            moved = dict(zip(drafted, new_spans(drafted), strict=True))
            near = sorted([*(moved[edit][0] for edit in made if edit in moved), *map(offset_mover(drafted), again)])
            page = page.revised(apply_edits(text, edits), near)
        # These come last, as the rules would take a comment's words for the writer's.
        edits = _with_those_that_fit(edits, closing) if closing else edits
        notes = sorted(set(notes), key=lambda note: (note.start, note.end, note.message))
        return Revision(apply_edits(text, edits), tuple(edits), tuple(notes))


def _with_those_that_fit(edits: Sequence[Edit], more: Sequence[Edit]) -> list[Edit]:
    draft = Draft()
    for group in (edits, *([edit] for edit in more)):
        draft.add(group)
    return draft.edits


def _untouched(leftovers: Sequence[Leftover], starts: Sequence[int]) -> list[Leftover]:
    return [left for left in leftovers if not left.verdict.hit.sentence.paragraph.touches(starts)]


def _reworded_paragraphs(page: Page, edits: Sequence[Edit]) -> set[Paragraph]:
    """The paragraphs in which `edits`, which led to this page, changed a claim."""
    starts = [start for (start, _), edit in zip(new_spans(edits), edits, strict=True) if not edit.safe]
    return {sentence.paragraph for sentence in page.sentences if starts and sentence.paragraph.touches(starts)}
