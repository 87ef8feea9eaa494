"""The stock frames: families of wordings that say the same thing, and where a sentence uses one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import get_args

from unslant.genwriter.case import PLACEHOLDER, Category
from unslant.lang import LANGUAGES
from unslant.lang.lists import read_table
from unslant.lang.slots import slot_pattern
from unslant.results import Lang
from unslant.settings import choose

PERSON, ANYWHERE = "[Person]", "…"
_CHOICE = re.compile(r"\(([^()]*)\)")

Slots = tuple[tuple[str, str], ...]
"""Each placeholder's name and its words, in reading order."""


@dataclass(frozen=True, eq=False)
class Frame:
    """`rest` says what may follow it: see `frames.tsv`. One that is not `writable` is only ever replaced."""

    text: str
    family: str
    category: Category
    rest: str
    writable: bool
    lang: Lang

    @cached_property
    def template(self) -> str:
        """What is matched and filled: without the marks at either end, and with any place for an adverb."""
        return LANGUAGES[self.lang].frames.with_adverb(self.text.removeprefix(ANYWHERE).rstrip(".。"))

    @cached_property
    def names(self) -> list[str]:
        return PLACEHOLDER.findall(self.template)

    @cached_property
    def literals(self) -> list[str]:
        return [words.strip() for words in PLACEHOLDER.split(self.template)[::2] if words.strip()]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """It leaves out a leading subject, which the language finds."""
        language = LANGUAGES[self.lang].frames
        pieces = PLACEHOLDER.split(self.template.removeprefix(PERSON))
        body = "".join(f"({slot_pattern(self.lang, p)})" if i % 2 else re.escape(p) for i, p in enumerate(pieces))
        opening = language.WORD_START if self.text.startswith(ANYWHERE) else ""
        ending = language.CLAUSE_END if self.rest == "end" else language.WORD_END
        return re.compile(opening + body + ("(?=[.。]$)" if self.text.endswith((".", "。")) else ending))


@dataclass(frozen=True, slots=True)
class Reading:
    """`sentence[start:end]` is `text` with `slots` filled in. Without a `frame`, it is the whole sentence."""

    start: int
    end: int
    text: str
    slots: Slots
    frame: Frame | None = None


@cache
def stock_frames(lang: Lang) -> dict[str, Frame]:
    """Every frame, by its text."""
    frames = {}
    for row in read_table(lang, "frames.tsv"):
        category = choose("category", row["category"], get_args(Category))
        for written in row["frames"].split(" ; "):
            choices = [piece.split("|") if i % 2 else [piece] for i, piece in enumerate(_CHOICE.split(written))]
            for marked in map("".join, product(*choices)):
                text = marked.replace("!", "")
                frames[text] = Frame(text, row["family"], category, row["rest"], text == marked, lang)
    return frames


@cache
def families(lang: Lang) -> dict[str, list[Frame]]:
    grouped: dict[str, list[Frame]] = {}
    for frame in stock_frames(lang).values():
        grouped.setdefault(frame.family, []).append(frame)
    return grouped


@lru_cache(maxsize=1024)
def read_frames(sentence: str, lang: Lang) -> tuple[Reading, ...]:
    """Every use of a stock frame, the longest first. They may overlap."""
    present = [frame for frame in stock_frames(lang).values() if all(words in sentence for words in frame.literals)]
    subjects = list(LANGUAGES[lang].frames.subjects(sentence)) if present else []
    readings = [reading for frame in present for reading in _uses(frame, sentence, subjects)]
    return tuple(sorted(readings, key=lambda reading: (reading.start - reading.end, reading.start)))


def _uses(frame: Frame, sentence: str, subjects: list[tuple[int, int]]) -> Iterator[Reading]:
    language = LANGUAGES[frame.lang].frames
    matches: list[tuple[int, list[str], re.Match[str] | None]]
    if frame.text.startswith(PERSON):
        matches = [(start, [sentence[start:end]], frame.pattern.match(sentence, end)) for start, end in subjects]
    elif frame.text.startswith(ANYWHERE):
        matches = [(found.start(), [], found) for found in frame.pattern.finditer(sentence)]
    else:
        matches = [(0, [], frame.pattern.match(sentence))]
    for start, subject, match in matches:
        if match and (frame.rest != "same" or language.takes_no_other_object(sentence[match.end() :], frame.names[-1])):
            values = map(language.inside_sentence, (*subject, *match.groups()))
            yield Reading(start, match.end(), frame.text, tuple(zip(frame.names, values, strict=True)), frame)
