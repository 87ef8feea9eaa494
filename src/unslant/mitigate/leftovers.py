"""What becomes of findings with no safe edit: an LLM's rewrite, a comment in the text, or a note."""

from collections.abc import Sequence

from unslant.detect.findings import in_source_style, to_finding
from unslant.detect.page import Page
from unslant.detect.rule import Message
from unslant.mitigate.comments import comment_for, is_commented
from unslant.mitigate.placing import Draft, place
from unslant.mitigate.round import Leftover
from unslant.results import Edit, Lang, Note
from unslant.text.view import Change

_OR_COMMENT = Message("If it must stay, add: {}", "如须保留，可加注：{}")


def settle(page: Page, leftovers: Sequence[Leftover], *, comments: bool, lang: Lang) -> tuple[list[Edit], list[Note]]:
    draft, notes = Draft(), []
    for leftover in leftovers:
        verdict, sentence = leftover.verdict, leftover.verdict.hit.sentence
        finding = to_finding(page, verdict, lang)
        parts = [finding.message]
        comment = None if is_commented(verdict) else comment_for(verdict)
        end = len(sentence.text)
        # A comment inside a quotation would put words in the speaker's mouth.
        if comment and comments and not sentence.quotation(end - 1, end + 1):
            draft.add(place(sentence, [Change(end, end, comment)], finding.message) or ())
            continue
        if leftover.hold:
            parts.append(leftover.hold.in_language(lang))
        if comment:
            parts.append(_OR_COMMENT.in_language(lang).format(in_source_style(comment.strip(), sentence)))
        notes.append(Note(finding.start, finding.end, ("" if lang == "zh" else " ").join(parts)))
    return draft.edits, notes
