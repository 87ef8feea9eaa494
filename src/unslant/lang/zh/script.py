"""Simplified and traditional characters."""

import re
from functools import cache

import opencc

from unslant.text.letters import HAN_RANGES

HAN = re.compile(f"[{HAN_RANGES}]")
LETTERS = HAN

# OpenCC leaves these alone because they are also simplified characters, or Taiwanese usage.
_ALSO = {"妳": "你", "著": "着"}


@cache
def _converter(config: str) -> opencc.OpenCC:
    return opencc.OpenCC(config)


class _Simplified(dict[int, str]):
    """A table for `str.translate`, filled as characters turn up."""

    def __missing__(self, code: int) -> str:
        character = simple = chr(code)
        if HAN.match(character):
            simple = _ALSO.get(character) or _converter("t2s").convert(character)
        self[code] = simple if len(simple) == 1 else character
        return self[code]


_SIMPLIFIED = _Simplified()
_KEEPS_ZHU = re.compile("(?<=[显卓名巨专原编论译土昭遗])着|着(?=[名称述]|作(?![为用业]))")


def simplify(text: str) -> str:
    """Convert character by character: OpenCC's phrase conversions would move the offsets."""
    if text.isascii():
        return text
    return _KEEPS_ZHU.sub("著", text.translate(_SIMPLIFIED))


def is_traditional(text: str) -> bool:
    """Whether more characters are traditional only than simplified only."""
    characters = set(HAN.findall(text)) - {"著", "着"}
    traditional = sum(_SIMPLIFIED[ord(character)] != character for character in characters)
    return traditional > 0 and traditional >= sum(_simplified_only(character) for character in characters)


@cache
def _simplified_only(character: str) -> bool:
    # Big5 holds 后, 里 and 台, which both scripts use, and no character that is simplified only.
    return not character.encode("big5", "ignore") and to_traditional(character) != character


def to_traditional(text: str) -> str:
    return str(_converter("s2tw").convert(text))
