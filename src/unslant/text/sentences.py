"""Splitting a paragraph into sentences. One set of rules serves both languages, so mixed lines work."""

import re
from collections.abc import Iterator
from functools import cache

from unslant.text.letters import HAN_RANGES
from unslant.text.quotes import quotations
from unslant.text.wrapping import LIST_MARKER, WIDE

LONGEST = 600
"""A longer stretch is cut at a pause, which keeps the cost of every rule linear."""

_CLOSERS = "\"'”’」』)）】》\\]"
_OPENING = re.compile(rf"\s*(?:{LIST_MARKER}\s*)?")
_ABBREVIATION = re.compile(
    r"""(?:^|[^\w.'])(?:(?i:mrs?|ms|mx|dr|prof|st|rev|hon|gen|col|lt|sgt|capt|sen|rep|gov|mt|vs|cf|e\.g|i\.e|approx
    |dept|assoc|asst)|[A-HJ-Z])\.$""",
    re.VERBOSE,
)
_MAY_END = re.compile(r"(?i)(?:^|\W)(?:etc|inc|ltd|co|corp|jr|sr|al|no|fig|vol|pp?|[a-z]{1,2}(?:\.[a-z]{1,2})+)\.$")
_OPENS_A_SENTENCE = re.compile(
    r"""\s+["“]?(?:The|An?|He|She|It|They|We|I|You|His|Her|Th[ei]se?|That|In|If|When|But)\b"""
)
# "I." is an initial too, but not in "taller than I." or "Part I."
_INITIAL_I = re.compile(
    r"(?:^\W*|[,;:(] ?|\. ?|\b(?:to|by|with|from|for|of)\s|\b[A-Z]\. [A-Z][\w-]+ and |\b[A-Z][a-z]+ )I\.$"
)
_NUMBERED = re.compile(
    r"\b(?:War|Part|Chapter|Title|Article|Section|Schedule|Appendix|Annex|Table|Volume|Book|Act|Phase|Stage|Type|Class"
    r"|Level|Grade|Division) I\.$"
)
_SURNAME_FOLLOWS = re.compile(r" (?:[A-Z]\.|[A-ZÀ-Þ]\w|\(\d)")
_GOES_ON = re.compile(
    r"\s*(?:[a-z,，、;；]|[的之这那就是和与等]|(?:[他她我]|[^\W\d]{1,4})(?:说|问|喊|叫|答)道?[。，])"
    r"|\s+\w+ (?:said|asked)\b"
)
# Speech turned into text, and many a chat message, has a space where a full stop would be.
_UNSTOPPED = re.compile(r"[^。！？!?]{40,}")
_SPACE_FOR_A_STOP = rf"(?<=[{HAN_RANGES}]{{4}})[ \u3000](?=[{HAN_RANGES}]{{4}})"
_FEWEST_SPACES = 3
_PAUSE = re.compile(r"(?s).*[,;，；、]|.*\s")


@cache
def _boundary(wide: str) -> re.Pattern[str]:
    """`wide` is the class of Chinese characters, which takes longer to compile than an English page takes to split."""
    return re.compile(
        rf"""
        # Most places fail this first test, which is far cheaper than the alternatives one by one.
        (?:(?=[。！？.!?…\t\d•●▪①-⑳])|(?<=[;；:：]))(?:
        (?P<stop>[。！？][。！？!?]*+(?:[”’」』)）】》]|"(?=\s|$))*+
          | (?<![.!?…])[.!?…]++[{_CLOSERS}]*+(?=\s|$)
          | (?<=[{wide}])(?:[!?]++|\.(?![.\w]*[A-Za-z0-9.](?<![{wide}])\b|\.))[”’」』)）]*+)
      | (?<=[;；:：])(?!(?<=\d[:：])\d)(?=\s?{LIST_MARKER})
      | (?<=[{wide}\s])(?<![第\d]\ )(?<![第至到和或、])(?=\d{{1,2}}(?:、(?!\d)|[.．][{wide}])|[•●▪①-⑳])
      | \t)
        """,
        re.VERBOSE,
    )


def split_sentences(text: str, start: int = 0, end: int | None = None) -> Iterator[tuple[int, int]]:
    """The span of each sentence in one paragraph, without its list marker or the space around it."""
    end = len(text) if end is None else end
    paragraph, cursor = text[start:end], 0
    for boundary in (*sorted({*_boundaries(paragraph), *_spaces_for_stops(paragraph)}), len(paragraph)):
        opening = _OPENING.match(paragraph, cursor, max(boundary, cursor))
        first = opening.end() if opening else cursor
        while first < boundary:
            cut = boundary
            if boundary - first > LONGEST:
                pause = _PAUSE.match(paragraph, first + LONGEST // 2, first + LONGEST)
                cut = pause.end() if pause else first + LONGEST
            piece = paragraph[first:cut]
            if piece.strip():
                yield start + cut - len(piece.lstrip()), start + first + len(piece.rstrip())
            first = cut
        cursor = boundary


def _boundaries(paragraph: str) -> Iterator[int]:
    # A short quotation stays whole with the words that frame it: they say whose view it is.
    whole = {index for start, end in quotations(paragraph) if end - start <= 160 for index in range(start + 1, end)}
    previous = 0
    for found in _boundary(WIDE if _has_wide(paragraph) else WIDE[0]).finditer(paragraph):
        end = found.end()
        if end not in whole and not (found["stop"] and _is_false_stop(paragraph, found, previous)):
            previous = end
            yield end


def _has_wide(paragraph: str) -> bool:
    return not paragraph.isascii() and any(character >= WIDE[0] for character in paragraph)


def _spaces_for_stops(paragraph: str) -> Iterator[int]:
    has_spaces = " " in paragraph or "\u3000" in paragraph
    for stretch in _UNSTOPPED.finditer(paragraph) if has_spaces and _has_wide(paragraph) else ():
        spaces = [found.start() for found in re.compile(_SPACE_FOR_A_STOP).finditer(paragraph, *stretch.span())]
        if len(spaces) >= _FEWEST_SPACES:
            yield from spaces


def _is_false_stop(paragraph: str, stop: re.Match[str], sentence_start: int) -> bool:
    end = stop.end()
    if stop[0] == ".":
        before = paragraph[max(end - 12, sentence_start) : end]
        if _ABBREVIATION.search(before) or (end - sentence_start < 6 and re.fullmatch(r"\s*\d{1,2}\.", before)):
            return True
        if before.endswith("I.") and _is_an_initial(paragraph, sentence_start, end):
            return True
        if _MAY_END.search(before):
            return not _OPENS_A_SENTENCE.match(paragraph, end)
        return False
    trails_off = stop[0].endswith(("..", "…"))
    return (trails_off or stop[0][-1] in _CLOSERS) and _GOES_ON.match(paragraph, end) is not None


def _is_an_initial(paragraph: str, sentence_start: int, end: int) -> bool:
    before = paragraph[max(end - 40, sentence_start) : end]
    is_placed_as_one = _INITIAL_I.search(before) and not _NUMBERED.search(before)
    starts_anew = _OPENS_A_SENTENCE.match(paragraph, end) and paragraph[end + 2 : end + 3] != "."
    return bool(is_placed_as_one and _SURNAME_FOLLOWS.match(paragraph, end) and not starts_anew)
