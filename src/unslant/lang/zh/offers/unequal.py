"""The suggestion for separate limits: 女160以上，男170以上 becomes 身高160以上."""

import re

from unslant.lang.separate_limits import NUMBER, widest, with_numbers
from unslant.text.view import Change

_PAIR = re.compile(
    r"[男女][性生士]?[：:，,\s]*(?P<first>[^男女]+?)[，,、；;/\s]*[男女][性生士]?[：:，,\s]*(?P<second>[^男女]+)"
)
_HEIGHT = re.compile(r"(?<![\d.])(?:1[5-8]\d|1\.[5-8]\d?)(?![\d分元])")
_UPPER = re.compile("以[下内]|不得?[超高大]|[≤<]")
_LOWER = re.compile("以上|不得?[低少小]|[≥>]|满")


def one_limit(text: str, start: int, end: int) -> tuple[Change, ...]:
    pair = _PAIR.fullmatch(text, start, end)
    if pair is None:
        return ()
    first, second = pair["first"], pair["second"]
    if all(re.fullmatch(r"\d+[名人位]", each) for each in (first, second)):
        return (Change(start, end, f"{int(first[:-1]) + int(second[:-1])}{second[-1]}"),)
    shorter, longer = sorted((first, second), key=lambda each: len(_words(each)))
    # Anything that only one of them says is a demand of its own, which would be lost or spread to everyone.
    if _words(shorter) not in _words(longer) or len(_words(longer)) - len(_words(shorter)) > len("cm以上"):
        return ()
    is_height, is_upper = bool(_HEIGHT.search(longer)), bool(_UPPER.search(longer))
    numbers = widest(first, second, is_upper=is_upper)
    if numbers is None or (len(numbers) == 1 and not (is_height or is_upper or _LOWER.search(longer))):
        return ()
    label = "身高" if is_height and "身高" not in text[max(start - 8, 0) : start] + longer else ""
    return (Change(start, end, label + with_numbers(longer, numbers)),)


def _words(limit: str) -> str:
    return re.sub(r"\W", "", NUMBER.sub("", limit)).lower()
