"""Where a biography's frames may stand in a Chinese sentence, and what may follow them."""

import re
from collections.abc import Iterator

from unslant.lang.slots import compiled

WORD_START = WORD_END = ""
CLAUSE_END = r"(?=[，。；]|$)"
NEGATION = re.compile("[不没未无非]")

_CLAUSE_START = re.compile("^|(?<=[，；])")
_LONGEST_NAME = 5
_YEAR = re.compile(r"[于在]?(\d{4}年)，?")


def subjects(text: str) -> Iterator[tuple[int, int]]:
    """Each span after which a verb about the person may start. It is empty where the subject is understood."""
    person = compiled("zh", "<Person>")
    for clause in _CLAUSE_START.finditer(text):
        start = clause.start()
        ends = range(start, min(start + _LONGEST_NAME, len(text)) + 1)
        yield from ((start, end) for end in ends if end == start or person.fullmatch(text, start, end))


def with_adverb(frame: str) -> str:
    return frame


def takes_no_other_object(rest: str, slot: str) -> bool:
    return not rest.startswith(("、", "和", "及"))


def strands(old: str, new: str, rest: str) -> bool:
    """Never: these frames end with their clause."""
    return False


def inside_sentence(value: str) -> str:
    return value


def join(before: str, value: str) -> str:
    return before + value


def slips(text: str) -> int:
    """How many particles are doubled."""
    return len(re.findall(r"([的了于在从])\1", text))


def with_time_first(text: str) -> str:
    """In a sentence about one event, the year may stand anywhere and mean the same."""
    years, rest = _YEAR.findall(text), _YEAR.sub("", text)
    return years[0] + rest if len(years) == 1 and not re.search("[，；并后前至起的]", rest) else text
