"""Telling code from prose by its looks, where the syntax leaves room for doubt."""

import re

from unslant.text.wrapping import WIDE

_CODE_LINE = re.compile(
    r"""
    (?:\$|>>>|\.\.\.)\ | [{}\])]+[;,]?$ | \#(?:include|define|ifn?def|endif|pragma|!)
  | (?:(?:const|let|var|int|auto|local|my|export|final|static)\ )*[$@*]?[\w.\[\]"'>-]+(?:,\ ?[\w.]+)*
        \ ?(?:[-+*/|&:]?=|<-)\ ?[^\s=]
  | (?:await\ |new\ )?[\w.:$>-]+\((?:.*\)[;,]?|.*,)?$
  | (?:import\ [\w.]+(?:\ as\ \w+)?|from\ [\w.]+\ import\ .*|(?:return|raise|yield|del|print|echo)\ \S+)(?<!\.)$
  | (?:def|func|function|fn)\ \w+\( | class\ \w+[(:] | (?:else|try|finally):$
  | (?:if|elif|while|for|with|except)\b(?:.*(?:[=<>(\[_]|\w\.\w).*|\ (?:not\ )?\w+|\ \w+\ in\ \w+):$
  | (?:SELECT|INSERT|UPDATE|DELETE|CREATE)\ .*\b(?:FROM|INTO|SET|TABLE)\b
  | .*\{$ | .*(?:[A-Za-z_]\((?!e?s\))|\ =\ |->|\+\+).*;$ | "[^"]*"\ ?:\ ?["\d\[{]
    """,
    re.VERBOSE | re.ASCII,
)
_CODE_SIGN = re.compile(r"^(?:#|//|<)|[={}\\|]|\w\(|\s--?[a-z]", re.ASCII)
_LETTER = re.compile(r"[^\W\d_]")
_IS_WIDE = re.compile(f"[{WIDE}]")
_SENTENCE = re.compile(r"(?<!\S)[A-Z][a-z']*(?:[,;:]?\s+[\w'’`-]+){2,60}+[.!?](?!\w)")
_LONGEST_LINE = 300


def looks_like_code(line: str) -> bool:
    """For one stripped line among prose, so only what no sentence would look like counts."""
    return len(line) <= _LONGEST_LINE and _CODE_LINE.match(line) is not None


def reads_as_prose(block: str) -> bool:
    """For a block that is marked as code, so any sign of code counts against it."""
    lines = [line.strip() for line in block.splitlines() if line.strip()]
    if 10 * sum(bool(_CODE_SIGN.search(line)) or looks_like_code(line) for line in lines) > len(lines):
        return False
    return is_chinese(block) or _SENTENCE.search(block) is not None


def is_chinese(text: str) -> bool:
    return 2 * len(_IS_WIDE.findall(text)) > len(_LETTER.findall(text))
