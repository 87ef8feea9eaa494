"""Mending a gendered description as CORGI-PM's annotators do: a neutral word of like meaning, or a neutral noun."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from unslant.lang.lists import any_of, read_table
from unslant.lang.match import Match
from unslant.lang.zh.description_claims import gender_matters, is_claim
from unslant.lang.zh.description_cues import cue
from unslant.lang.zh.description_frames import clause_before, frame
from unslant.lang.zh.description_slots import slot
from unslant.lang.zh.voice import aside
from unslant.lang.zh.words import Word, segment
from unslant.text.prose import Sentence
from unslant.text.view import Change

_QUALITIES = read_table("zh", "descriptions.tsv")
_NOUNS = read_table("zh", "description_nouns.tsv")
_NEAR = 8
_ECHO = 14
_CONTEXT = 100

TRIGGERS = re.compile(any_of(row["word"] for row in _QUALITIES))
"""The describing words that `mend` can replace."""


def mend(sentence: Sentence, tags: Sequence[float]) -> Iterator[Match]:
    text = sentence.text
    candidates = list(_candidates().finditer(text))
    if not candidates or is_claim(text):
        return
    words = segment(text)
    written: list[str] = []
    for found in candidates:
        start, end = found.span()
        if _is_set_apart(sentence, start, end):
            continue
        if found["quality"]:
            new = _quality(text, words, found, written)
        elif gender_matters(found[0], text, sentence.before[-_CONTEXT:] + text + sentence.after[:_CONTEXT]):
            continue
        else:
            new = _role(text, words, found) if found["role"] else _noun(text, words, found)
        if new:
            written.append(new)
            yield Match(start, end, (new,), (Change(start, end, new),))


@cache
def _candidates() -> re.Pattern[str]:
    role = f"[男女]性?(?P<role>{cue('role', 'story_role')})"
    return re.compile(f"(?P<quality>{TRIGGERS.pattern})|{role}|{any_of(row['word'] for row in _NOUNS)}")


def _is_set_apart(sentence: Sentence, start: int, end: int) -> bool:
    """A title, a mention, classical Chinese, or a label in quotation marks of its own."""
    quotation = sentence.quotation(start, end)
    return bool(aside(sentence, start, end) or (quotation and quotation[1] - quotation[0] <= end - start + 6))


def _is_whole(words: Sequence[Word], start: int, end: int) -> bool:
    return any(word.start == start for word in words) and any(word.end == end for word in words)


def _quality(text: str, words: Sequence[Word], found: re.Match[str], written: Sequence[str]) -> str | None:
    start, end = found.span()
    place = slot(text, words, start, end)
    if not place or not _is_whole(words, start, end):
        return None
    near = text[max(start - _NEAR, 0) : end + _NEAR]
    around = text[max(start - _ECHO, 0) : start] + " " + text[end : end + _ECHO]
    beside = text[max(start - 2, 0) : start] + text[end : end + 2]
    for row in _QUALITIES:
        if row["word"] != found[0] or place not in (row["slots"].split() or [place]):
            continue
        if row["near"] and not any(word in near for word in row["near"].split()):
            continue
        new = row["replacement"]
        if new == "-":
            return None
        if new not in around and new not in written and not set(new) & set(beside) - set(found[0]):
            return new
    return None


def _role(text: str, words: Sequence[Word], found: re.Match[str]) -> str | None:
    start, end = found.span()
    if not _is_whole(words, start, end) or not _ends_phrase(words, end):
        return None
    place = frame(text, words, start, end)
    if place == "bare" and not re.fullmatch(cue("story_role"), found["role"]):
        return None
    return found["role"] if place not in (None, "lacked") else None


def _noun(text: str, words: Sequence[Word], found: re.Match[str]) -> str | None:
    start, end = found.span()
    if not _is_whole(words, start, end) or not _ends_phrase(words, end):
        return None
    place = frame(text, words, start, end)
    # 名 counts 男子 and 学生, but not a bare 人.
    miscounted = place != "aged" and re.search(r"[一两三几这那\d]名", clause_before(text, start))
    for row in _NOUNS:
        fits = row["word"] == found[0] and {place, "alone"} & set(row["frames"].split())
        if miscounted and row["replacement"] == "人":
            continue
        if fits and (not row["topic"] or re.search(cue(row["topic"]), text)):
            return row["replacement"]
    return None


def _ends_phrase(words: Sequence[Word], end: int) -> bool:
    """False where the noun only modifies the next one, as in 女性朋友 and 女子学校."""
    return not any(word.start == end and word.tag.startswith(("n", "vn")) for word in words)
