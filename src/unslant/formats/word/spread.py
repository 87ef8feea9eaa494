"""Edits to a text, shared out among the paragraphs that it was joined from."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from unslant.results import Edit
from unslant.text.view import Change


@dataclass(slots=True)
class Spread:
    """`changes` by paragraph, with offsets into the whole text. `joined` paragraphs lose the gap after them."""

    changes: dict[int, list[Change]] = field(default_factory=dict)
    joined: set[int] = field(default_factory=set)


def spread(text: str, spans: Sequence[tuple[int, int]], edits: Iterable[Edit]) -> Spread:
    result = Spread()
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        index = min(bisect_left(spans, edit.start, key=lambda span: span[1]), len(spans) - 1)
        rest = edit.new.lstrip("\n\t") if edit.start < spans[index][0] else edit.new
        while True:
            start, end = spans[index]
            goes_on = index + 1 < len(spans) and spans[index + 1][0] <= edit.end
            if goes_on:
                new, gap, rest = rest.partition(text[end : spans[index + 1][0]])
                if not gap:
                    result.joined.add(index)
            else:
                new = rest.rstrip("\n\t") if edit.end > end else rest
            change = Change(min(max(edit.start, start), end), max(min(edit.end, end), start), new)
            if text[change.start : change.end] != new:
                result.changes.setdefault(index, []).append(change)
            if not goes_on:
                break
            index += 1
    return result
