"""What becomes of findings with no safe edit: a suggestion, an LLM's rewrite, a comment in the text, or a note."""

from collections.abc import Sequence
from dataclasses import replace

from unslant.detect.findings import to_finding
from unslant.detect.page import Page
from unslant.detect.placing import Draft, in_source_style, place
from unslant.detect.suggestions import Suggestion, suggest
from unslant.mitigate.comments import comment_for, is_commented
from unslant.mitigate.leaving import MARKUP
from unslant.mitigate.llm import Rewriter
from unslant.mitigate.round import Leftover
from unslant.results import Edit, Lang, Note
from unslant.text.diff import phrase_differences
from unslant.text.messages import Message
from unslant.text.offering import APPLIED, joined, offer
from unslant.text.prose import Sentence
from unslant.text.view import Change

_OR_COMMENT = Message("If it must stay, add: {}", "如须保留，可加注：{}")
_BY_LLM = Message("Rewritten by the LLM.", "由大模型改写。")


def settle(
    page: Page,
    leftovers: Sequence[Leftover],
    *,
    rewriter: Rewriter | None,
    comments: bool,
    suggesting: bool,
    lang: Lang,
) -> tuple[list[Edit], list[Note]]:
    """With `suggesting`, a note offers the rewrites that its rule has."""
    draft, notes = Draft(), []
    refusals: dict[Sentence, Message | None] = {}
    # The finding that judges the whole sentence goes to the LLM, and its rewrite covers the rest.
    for leftover in sorted(leftovers, key=lambda each: -len(each.verdict.hit.text)):
        verdict, sentence = leftover.verdict, leftover.verdict.hit.sentence
        finding = to_finding(page, verdict, lang, suggesting=False)
        parts = [finding.message, *([leftover.reason.in_language(lang)] if leftover.reason else [])]
        open_to_rewriting = leftover.reason is None and verdict.hit.match.variant not in verdict.rule.writers_choice
        if rewriter and open_to_rewriting and sentence not in refusals and not sentence.quotation(0, 1):
            new = rewriter.rewrite(sentence.written, finding.message, rule=finding.rule, profile=page.profile)
            reason = joined(lang, finding.message, _BY_LLM.in_language(lang))
            edits = place(sentence, phrase_differences(sentence.written, new), reason) if isinstance(new, str) else None
            refusal = refusals[sentence] = None if edits else MARKUP if isinstance(new, str) else new
            draft.add(edits or ())
            parts += [refusal.in_language(lang)] if refusal else []
        if sentence in refusals and refusals[sentence] is None:
            continue
        comment = None if is_commented(verdict) else comment_for(verdict)
        end = len(sentence.text)
        # A comment inside a quotation would put words in the speaker's mouth.
        if comment and comments and not sentence.quotation(end - 1, end + 1):
            draft.add(place(sentence, [Change(end, end, comment)], finding.message) or ())
            continue
        offered = _suggestions(page, leftover) if suggesting else []
        suggestions = tuple(each.text for each in offered)
        if suggestions:
            parts.append(offer(suggestions, lang))
        elif (
            suggesting and open_to_rewriting and (advice := verdict.rule.without_rewrite.get(verdict.hit.match.variant))
        ):
            parts.append(advice.in_language(lang))
        if comment:
            parts.append(_OR_COMMENT.in_language(lang).format(in_source_style(comment.strip(), sentence)))
        notes.append(Note(*(offered[0].span if offered else verdict.span), joined(lang, *parts), suggestions))
    return [replace(edit, safe=False) for edit in draft.edits], notes


def suggested_edits(page: Page, leftovers: Sequence[Leftover], lang: Lang) -> list[Edit]:
    """The best suggestion for each leftover that has any."""
    draft = Draft()
    for leftover in leftovers:
        if suggestions := _suggestions(page, leftover):
            message = to_finding(page, leftover.verdict, lang, suggesting=False).message
            reason = joined(lang, message, APPLIED.in_language(lang))
            draft.add(replace(edit, reason=reason) for edit in suggestions[0].edits)
    return draft.edits


def _suggestions(page: Page, leftover: Leftover) -> list[Suggestion]:
    verdict = leftover.verdict
    return [] if leftover.reason or is_commented(verdict) else suggest(page, verdict.rule, verdict.hit)
