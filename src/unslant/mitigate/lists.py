"""Keeping a list sound when it loses an item: its numbers, its last "and" and its final stop."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from unslant.results import Edit, Lang
from unslant.text.messages import Message
from unslant.text.prose import Prose

_REASON = Message("The list has lost an item.", "列表少了一项。")
_REACH = 4000
_CHINESE = "一二三四五六七八九十"
_ALPHABETS = (
    tuple(str(number) for number in range(1, 100)),
    (*_CHINESE, *(f"十{digit}" for digit in _CHINESE[:-1])),
    tuple("①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"),
    tuple("abcdefghijklmnopqrstuvwxyz"),
)
# A digit after the dot makes a decimal, unless it opens an age: 2.25-35岁.
_MARKER = re.compile(
    rf"(?<![^\s;；:：。>])(?P<open>[(（]?)(?P<label>\d\d?|[{_CHINESE}]{{1,2}}|[a-z](?=[.)] ))"
    r" {0,2}(?P<close>[、)）]|[，,](?!\d{3})|[.．](?!\d)|\.(?=\d\d(?:周?岁|[-~至]\d\d周?岁)))|(?P<circled>[①-⑳])"
)
_REFERENCE = re.compile(
    rf"第\s?[(（]?[\d{_CHINESE}、和至到-]+[)）]?\s?[条项点款]|(?:[上前]述|以上)\s?[\d①-⑳][\d①-⑳、和至到-]*\s?[条项点]"
    r"|\b(?:items?|points?|requirements?|criteri\w+|conditions?|clauses?|steps?|no\.) #?\(?(?:\d\d?\b(?![.)] )|[a-z]\))"
    r"|[\d)] (?:above|below)\b",
    re.IGNORECASE,
)
_CLOSING_MARKUP = r"(?:\s|</\w+>|[*_])*"
_SEPARATOR = re.compile(rf"(?P<all>(?:(?P<mark>[;；,，])(?P<link> and| or)?))(?:{_CLOSING_MARKUP})\Z")
_STOP = re.compile(rf"([.。])?(?<![;；,，]){_CLOSING_MARKUP}\Z")
_EARLIER_SEMICOLON = re.compile(r";(?=[^;]*\Z)")


@dataclass(frozen=True, slots=True)
class _Item:
    """The span of an item's number. `style` is its indent and brackets, and `line` where its line starts."""

    start: int
    end: int
    alphabet: tuple[str, ...]
    index: int
    style: tuple[str, ...]
    line: int


def with_lists_repaired(prose: Prose, edits: Sequence[Edit], lang: Lang) -> list[Edit]:
    """The edits in order, with those that their deletions call for. A repair shares the group of its deletion."""
    edits = sorted(edits, key=lambda edit: (edit.start, edit.end))
    cuts = _joined([edit for edit in edits if not edit.new and len(edit.old) > 2])
    repairs = [repair for cut in cuts for repair in _ending(prose.source, cut)]
    # A semicolon also ends a line of code, or an entity.
    repairs = [r for r in repairs if r.old.isspace() or prose.is_free_prose(r.start, r.end)]
    if numbered := [cut for cut in cuts if _MARKER.search(cut.old)]:
        repairs += _renumbering(prose, numbered)
    free = (r for r in repairs if not any(edit.start < r.end and r.start < edit.end for edit in edits))
    repairs = [replace(repair, reason=_REASON.in_language(lang)) for repair in free]
    return sorted([*edits, *repairs], key=lambda edit: (edit.start, edit.end))


def _joined(cuts: Sequence[Edit]) -> list[Edit]:
    joined: list[Edit] = []
    for cut in cuts:
        if joined and joined[-1].end == cut.start:
            last = joined.pop()
            cut = replace(last, end=cut.end, old=last.old + cut.old, safe=last.safe and cut.safe)
        joined.append(cut)
    return joined


def _repair(source: str, start: int, end: int, new: str, cause: Edit) -> Edit:
    return replace(cause, start=start, end=end, old=source[start:end], new=new)


def _ending(source: str, cut: Edit) -> Iterator[Edit]:
    """Where the last item went, the one before it takes over its stop."""
    window = max(cut.start - 300, 0)
    separator, stop = _SEPARATOR.search(source, window, cut.start), _STOP.search(cut.old[-30:])
    if separator and stop and (stop[1] or separator["link"]) and cut.old.rstrip()[-1:] not in ";；,，":
        if separator["link"] and (earlier := _EARLIER_SEMICOLON.search(source, window, separator.start())):
            yield _repair(source, *earlier.span(), ";" + separator["link"], cut)
        yield _repair(source, *separator.span("all"), stop[1] or "", cut)
    kept = window + len(source[window : cut.start].rstrip("\r\n"))
    if cut.end == len(source) and not cut.old.endswith(("\r", "\n")) and 0 < kept < cut.start:
        yield _repair(source, kept, cut.start, "", cut)


def _renumbering(prose: Prose, cuts: Sequence[Edit]) -> Iterator[Edit]:
    source = prose.source
    for items in _lists(prose):
        first, last = items[0].start, items[-1].end
        inside = [cut for cut in cuts if cut.start < last and first < cut.end]
        if not inside or _REFERENCE.search(source, max(first - _REACH, 0), last + _REACH):
            continue
        lost: list[Edit] = []
        for item in items:
            if cut := next((cut for cut in inside if cut.start <= item.start < cut.end), None):
                lost.append(cut)
            elif lost:
                cause = replace(lost[0], safe=all(each.safe for each in lost))
                yield _repair(source, item.start, item.end, item.alphabet[item.index - len(lost)], cause)


def _lists(prose: Prose) -> list[list[_Item]]:
    """The runs of consecutive numbers. Real lists mix 1、 with 2., so a style only tells nested lists apart."""
    lists: list[list[_Item]] = []
    for item in _items(prose):
        is_inline = bool(item.style[0].strip())
        waiting = [
            items
            for items in lists[-8:]
            if (items[-1].alphabet, items[-1].index + 1) == (item.alphabet, item.index)
            and (items[-1].line == item.line or not is_inline)
        ]
        if waiting:
            ([items for items in waiting if items[-1].style == item.style] or waiting)[-1].append(item)
        elif item.index == 0:
            lists.append([item])
    return lists


def _items(prose: Prose) -> Iterator[_Item]:
    source = prose.source
    for marker in _MARKER.finditer(source):
        part = "circled" if marker["circled"] else "label"
        alphabet = next((each for each in _ALPHABETS if marker[part] in each), None)
        follows_a_word = re.fullmatch("[A-Za-z] ", source[max(marker.start() - 2, 0) : marker.start()])
        if alphabet and not follows_a_word and not prose.is_code(marker.start()):
            line = source.rfind("\n", 0, marker.start()) + 1
            lead = re.sub(r"<[^<>]*>", "", source[max(line, marker.start() - 40) : marker.start()])
            style = ("inline" if lead.strip() else lead, marker["open"] or "", marker["close"] or "")
            yield _Item(*marker.span(part), alphabet, alphabet.index(marker[part]), style, line)
