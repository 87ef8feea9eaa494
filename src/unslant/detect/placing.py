"""From changes in a sentence to edits in the source, around its markup."""

import re
from collections.abc import Iterable
from dataclasses import replace

from unslant.lang.zh.script import HAN, is_traditional, to_traditional
from unslant.results import Edit
from unslant.text.messages import Message
from unslant.text.prose import Sentence
from unslant.text.view import OPAQUE, Change


class Draft:
    """The edits accepted so far. Those that mend one finding go in together or not at all."""

    def __init__(self) -> None:
        self._edits: dict[tuple[int, int, str], Edit] = {}
        self._covered: set[int] = set()

    @property
    def edits(self) -> list[Edit]:
        return [edit for _, edit in sorted(self._edits.items())]

    def add(self, edits: Iterable[Edit]) -> bool:
        """Whether they went in. Edits that clash with earlier ones are left out."""
        new = {key: edit for edit in edits if (key := (edit.start, edit.end, edit.new)) not in self._edits}
        covered = {index for edit in new.values() for index in range(edit.start, max(edit.end, edit.start + 1))}
        if not self._covered.isdisjoint(covered):
            return False
        self._edits |= new
        self._covered |= covered
        return True


def place(sentence: Sentence, changes: Iterable[Change], reason: str) -> list[Edit] | None:
    """The changes as edits, or None if one of them would break markup or touch code or an address."""
    source, in_source = sentence.prose.source, []
    for change in changes:
        # The verbs of a list lie past the end of the sentence that holds their subject.
        reaching = replace(
            sentence, text=sentence.prose.text[sentence.start : max(sentence.end, sentence.start + change.end)]
        )
        placed = _place(reaching, change) or _place(reaching, _trimmed(reaching.text, change))
        if placed is None:
            return None
        in_source.append(placed._replace(new=in_source_style(placed.new, sentence)))
    if (fitted := sentence.prose.syntax.fit(in_source)) is None:
        return None
    edits = [Edit(start, end, source[start:end], new, reason) for start, end, new in fitted]
    return [replace(edit, group=edits[0].start) for edit in edits if edit.old != edit.new]


def reason_to_hold(sentence: Sentence, start: int, end: int) -> Message | None:
    """Why the syntax lets these words of a sentence be checked, and not edited."""
    return sentence.prose.syntax.held.find(*sentence.source_span(start, end))


def _place(sentence: Sentence, change: Change) -> Change | None:
    old = sentence.text[change.start : change.end]
    if OPAQUE in old + change.new:
        return None
    if old.strip() and not change.new:
        return _deletion(sentence, change)
    if not old and change.start == 0:
        start = end = sentence.source_span(0, 1)[0]
    else:
        start, end = sentence.source_span(change.start, change.end)
    return None if old and sentence.prose.has_markup(start, end) else Change(start, end, change.new)


def _trimmed(text: str, change: Change) -> Change:
    """Without what the old and the new words share at either end."""
    start, end, new = change
    while start < end and new and text[start] == new[0]:
        start, new = start + 1, new[1:]
    while start < end and new and text[end - 1] == new[-1]:
        end, new = end - 1, new[:-1]
    return Change(start, end, new)


def _deletion(sentence: Sentence, change: Change) -> Change | None:
    """A deletion takes with it the emphasis, list item or line that it would leave empty."""
    prose, old = sentence.prose, sentence.text[change.start : change.end]
    source = prose.source
    start, end = sentence.source_span(change.end - len(old.lstrip()), change.start + len(old.rstrip()))
    if prose.has_markup(start, end):
        return None
    if (words := prose.syntax.cut_words(start, end)) is None:
        return None
    start, end = words
    if old == sentence.text:
        whole = prose.syntax.cut_sentence(start, end)
        return Change(*whole, "") if whole else None
    outer_start, outer_end = sentence.source_span(change.start, change.end)
    if outer_end > end and source[end:outer_end].strip():
        outer_end = end + (source[end : end + 1] == " ")
    if outer_start < start and source[outer_start:start].strip():
        outer_start = start - (source[start - 1 : start] == " ")
    return Change(min(start, outer_start), max(end, outer_end), "")


def in_source_style(words: str, sentence: Sentence) -> str:
    """New words in the script and with the apostrophe that the source uses."""
    if "'" not in words and not HAN.search(words):
        return words
    start, end = sentence.source_span(0, len(sentence.text))
    source = sentence.prose.source
    if re.search("[A-Za-z]’[a-z]", source[start:end]):
        words = words.replace("'", "’")
    # A short sentence may hold only characters that both scripts share, so its neighbours get a say.
    own, around = source[start:end], source[max(start - 200, 0) : end + 200]
    if is_traditional(own) or (is_traditional(around) and to_traditional(own) == own):
        return to_traditional(words)
    return words
