"""The guard, which every rewrite must pass.

It accepts only what it can show to mean the same: the two sentences must be equal once each stock frame is put in
its family's first wording. That is what keeps every fact in its role, and the tense as it was.
"""

import re
from collections import Counter
from functools import lru_cache

from unslant.genwriter.adapt import adapt
from unslant.genwriter.frames import Reading, families, read_frames, stock_frames
from unslant.lang import LANGUAGES
from unslant.results import Lang

_BRACKETED = re.compile(r"\[[^][]*\]|【[^【】]*】|\{[^{}]*\}|<[^<>]*>")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_PRONOUN = re.compile(r"(?i)\b(?:s?he|hi[sm]|hers?|they|their|them)\b|[他她]")
_CAPITALISED = re.compile(r"(?<=[\s(])[A-ZÀ-Þ][\w'-]*")
_TOKEN = re.compile(r"[A-Za-z\d]+|[^\s,，.。]")
_ENDING = re.compile(r"[.!?。！？]+$")
_MOST_FRAMES = 12


def fault(before: str, after: str, lang: Lang) -> str | None:
    """Why `after` may not replace the sentence `before`, or None if it may."""
    return _surface_fault(before, after, lang) or (None if meaning(before, lang) == meaning(after, lang) else "meaning")


def frame_fault(before: str, after: str, reading: Reading, case: str, lang: Lang) -> str | None:
    """The same, where `after` has the stock frame `case` in place of `reading`."""
    old, new = reading.frame, stock_frames(lang)[case]
    if old is None or old.family != new.family:
        return "meaning"
    if _TOKEN.findall(before.replace("-", " ")) == _TOKEN.findall(after.replace("-", " ")):
        return "punctuation only"
    if not any(again.frame is new and _filled(again) == _filled(reading) for again in read_frames(after, lang)):
        return "roles"
    # The last slot may have run on into a second phrase, as in "the Society of Arts and President of the Club".
    last = reading.slots[-1][1] if old.template.endswith("]") else ""
    if LANGUAGES[lang].frames.strands(old.text, new.text, last + before[reading.end :]):
        return "grammar"
    return _surface_fault(before, after, lang)


def _filled(reading: Reading) -> list[tuple[str, str]]:
    return sorted(slot for slot in reading.slots if slot[1])


def _surface_fault(before: str, after: str, lang: Lang) -> str | None:
    language = LANGUAGES[lang].frames
    kept = {"placeholder": _BRACKETED, "numbers": _NUMBER, "pronouns": _PRONOUN, "polarity": language.NEGATION}
    for name, pattern in kept.items():
        if Counter(map(str.lower, pattern.findall(before))) != Counter(map(str.lower, pattern.findall(after))):
            return name
    for one, other in ((before, after), (after, before)):
        if any(name not in other for name in _CAPITALISED.findall(one)):
            return "names"
    if _ENDING.findall(before) != _ENDING.findall(after):
        return "punctuation"
    if language.slips(after) > language.slips(before) or (before[:1].isupper() and after[:1].islower()):
        return "grammar"
    return None


@lru_cache(maxsize=1024)
def meaning(sentence: str, lang: Lang) -> tuple[str, ...]:
    """The sentence's words, with every stock frame in its family's first wording."""
    for _ in range(_MOST_FRAMES):
        plainer = (
            adapt(sentence, reading, first.text, lang)
            for reading in read_frames(sentence, lang)
            if reading.frame and (first := families(lang)[reading.frame.family][0]) is not reading.frame
        )
        if (reworded := next(filter(None, plainer), None)) is None:
            break
        sentence = reworded
    return tuple(_TOKEN.findall(LANGUAGES[lang].frames.with_time_first(sentence).lower()))
