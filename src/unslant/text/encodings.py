"""Which legacy encoding a file without a mark is in.

General detectors guess among dozens of encodings and go wrong on a line or two. We read only Chinese and English, so
we ask which of five encodings gives text that is plausible in those.
"""

import re
from collections.abc import Callable

_SAMPLE = 20_000
_PUNCTUATION = re.compile("[\u3000-\u301f\uff01-\uff5e\u2010-\u2027·￥]")
_WESTERN = re.compile(
    r"(?<![^\x00-\x7f]{2})[‘’“”–—…•€£¥©®™°±·«»½¼×§\xa0]"
    r"|(?<=[A-Za-z])[À-ÿŒœŠš]|[À-ÿŒœŠš](?=[a-z]{2}|[À-ÿ][a-z])|(?<= )[àé](?= )"
)
# Two bytes of Windows-1252, such as the ’s of "it’s", also make a Chinese character, but one glued into a word.
_INSIDE_A_WORD = re.compile(r"(?<=[A-Za-z])[^\x00-\x7f](?![^\x00-\x7f])|(?<![^\x00-\x7f])[^\x00-\x7f](?=[a-z])")


def _in_range(character: str, encoding: str, first: int, last: int) -> bool:
    code = character.encode(encoding, "ignore")
    return len(code) == 2 and first <= code[0] <= last


def _is_common(character: str) -> bool:
    """In the first level, the everyday characters, of GB 2312 or of Big5."""
    return (
        _PUNCTUATION.match(character) is not None
        or _in_range(character, "gb2312", 0xB0, 0xD7)
        or _in_range(character, "big5", 0xA4, 0xC5)
    )


def _foreign(text: str) -> list[str]:
    return [character for character in text if not character.isascii()]


def _chinese(text: str) -> float:
    foreign = _foreign(text)
    return (sum(map(_is_common, foreign)) - len(_INSIDE_A_WORD.findall(text))) / max(len(foreign), 1)


def _western(text: str) -> float:
    return len(_WESTERN.findall(text)) / max(len(_foreign(text)), 1)


def _wide(text: str) -> float:
    plausible = sum(" " <= c <= "~" or c in "\t\r\n" or _is_common(c) for c in text)
    return plausible / len(text) if plausible >= 0.9 * len(text) else 0


_CANDIDATES: dict[str, Callable[[str], float]] = {
    "gb18030": _chinese,
    "cp950": _chinese,
    "cp1252": _western,
    "utf-16-le": _wide,
    "utf-16-be": _wide,
}


def guess_encoding(data: bytes) -> str | None:
    """The encoding in which `data` reads best, or None if it reads well in none."""
    if _is_damaged_utf8(data):
        return None
    best, best_score = None, 0.75
    for encoding, plausibility in _CANDIDATES.items():
        if b"\0" in data and not encoding.startswith("utf-16"):
            continue
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        first = re.search(r"[^\x00-\x7f]", text)
        start = max(first.start() - 2, 0) if first else 0
        if (score := plausibility(text[start : start + _SAMPLE])) > best_score:
            best, best_score = encoding, score
    return best


def _is_damaged_utf8(data: bytes) -> bool:
    foreign = _foreign(data[: _SAMPLE * 10].decode("utf-8", "replace"))
    return len(foreign) > 3 * foreign.count("\ufffd") > 0
