"""The suggestion for separate limits: 女160以上，男170以上 becomes 身高160以上."""

import re

from unslant.lang.separate_limits import NUMBER, widest, with_numbers
from unslant.text.view import Change

_WHO = r"[男女](?:[性生士]|工(?!\d+[名人位]))?[：:，,\s]*"
_PAIR = re.compile(rf"{_WHO}(?P<first>[^男女]+?)[，,、；;/\s]*{_WHO}(?P<second>[^男女]+)")
_HEAD_COUNTS = re.compile(r"(?P<post>\D*)(?P<first>\d+)[名人位]，(?P=post)(?P<second>\d+)(?P<unit>[名人位])")
_HEIGHT = re.compile(r"(?<![\d.])(?:1[5-8]\d|1\.[5-8]\d?)(?![\d分元])")
_UPPER = re.compile("以[下内]|不得?[超高大]|[≤<]")
_LOWER = re.compile("以上|不得?[低少小]|[≥>]|满")


def one_limit(text: str, start: int, end: int) -> tuple[Change, ...]:
    pair = _PAIR.fullmatch(text, start, end)
    if pair is None:
        return ()
    first, second = pair["first"], pair["second"]
    if counts := _HEAD_COUNTS.fullmatch(f"{first}，{second}"):
        return _one_head_count(text, start, end, counts)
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


def _one_head_count(text: str, start: int, end: int, counts: re.Match[str]) -> tuple[Change, ...]:
    total = int(counts["first"]) + int(counts["second"])
    # 保安10名（男8名，女2名） has given the total already.
    if stated := re.search(rf"(?<!\d){total}[名人位](?P<aside>\s?[（(，,：:](?:其中)?)$", text[:start]):
        is_bracketed = re.search("[（(]", stated["aside"]) is not None
        if not is_bracketed or text.startswith(("）", ")"), end):
            return (Change(stated.start("aside"), end + is_bracketed, ""),)
    post = "工人" if counts["post"] == "工" else counts["post"]
    return (Change(start, end, f"{post}{total}{counts['unit']}"),)


def _words(limit: str) -> str:
    return re.sub(r"\W", "", NUMBER.sub("", limit)).lower()
