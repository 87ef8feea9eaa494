"""Mending a gendered description as CORGI-PM's annotators do: a neutral word of like meaning, or a neutral noun."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from unslant.lang.lists import any_of, read_table
from unslant.lang.match import Match
from unslant.lang.zh.grammar.voice import aside
from unslant.lang.zh.grammar.words import Word, segment
from unslant.lang.zh.terms.description_claims import gender_matters, is_a_partner, is_about_one_person, is_claim
from unslant.lang.zh.terms.description_cues import cue
from unslant.lang.zh.terms.description_frames import clause_before, frame
from unslant.lang.zh.terms.description_slots import slot
from unslant.text.prose import Sentence
from unslant.text.view import Change

_Row = dict[str, str]

_QUALITIES = read_table("zh", "descriptions.tsv")
_NOUNS = read_table("zh", "description_nouns.tsv")
_PARTNERS = {row["word"]: row for row in _NOUNS if row["frames"] == "partner"}
# An edit needs this much support, either from the tagger or as the share of the word's uses that the corpus edits so.
_SUPPORT = 0.25
_ALSO_FITS = {"second": "paired", "before_person": "before_de"}
_NEAR = 8
_ECHO = 14
_CONTEXT = 100
_LABEL_MARGIN = 6

TRIGGERS = re.compile(any_of(row["word"] for row in _QUALITIES if not re.fullmatch(cue("everyday"), row["word"])))
"""The describing words that make a sentence worth the model's reading."""


def mend(sentence: Sentence, tags: Sequence[float]) -> Iterator[Match]:
    """One match for each safe replacement. `tags` is each character's chance of being changed by the annotators."""
    text = sentence.text
    candidates = list(_candidates().finditer(text))
    if candidates and is_claim(text):
        candidates = [found for found in candidates if found["quality"] and is_about_one_person(text, found.start())]
    if not candidates:
        return
    words = segment(text)
    nearby = sentence.before[-_CONTEXT:] + text + sentence.after[:_CONTEXT]
    written: list[str] = []
    for found in candidates:
        start, end = found.span()
        if not _is_whole(words, found) or _is_set_apart(sentence, start, end):
            continue
        if found["quality"]:
            row = _quality(words, found, written)
        elif found[0] in _PARTNERS:
            row = _PARTNERS[found[0]] if is_a_partner(found, words, nearby) else None
        elif gender_matters(found[0], text, nearby):
            continue
        else:
            row = _role(words, found) if found["role"] else _noun(words, found)
        if row and max(_rate(row), *tags[start:end]) >= _SUPPORT:
            written.append(row["replacement"])
            yield Match(start, end, (row["replacement"],), (Change(start, end, row["replacement"]),))


@cache
def _candidates() -> re.Pattern[str]:
    qualities, nouns = (any_of(row["word"] for row in table) for table in (_QUALITIES, _NOUNS))
    # 男主人设 is 男主 and 人设, though jieba finds 男主人 in it.
    return re.compile(f"(?P<quality>{qualities})|[男女]性?(?P<role>{cue('role', 'story_role')})(?!设)|{nouns}")


def _rate(row: _Row) -> float:
    count, _, seen = row["corpus"].partition("/")
    return int(count) / int(seen) if seen else 0.0


def _is_whole(words: Sequence[Word], found: re.Match[str]) -> bool:
    """jieba takes 中年男人 for one word."""
    start, end = found.span()
    first = start - 2 if re.fullmatch(cue("before_person"), found.string[max(start - 2, 0) : start]) else start
    return any(word.start in (first, start) for word in words) and any(word.end == end for word in words)


def _is_set_apart(sentence: Sentence, start: int, end: int) -> bool:
    """A title, a mention, classical Chinese, or a label in quotation marks of its own."""
    quotation = sentence.quotation(start, end)
    is_label = quotation and quotation[1] - quotation[0] <= end - start + _LABEL_MARGIN
    return bool(is_label or aside(sentence, start, end))


def _quality(words: Sequence[Word], found: re.Match[str], written: Sequence[str]) -> _Row | None:
    text, (start, end) = found.string, found.span()
    place = slot(text, words, start, end)
    near = text[max(start - _NEAR, 0) : end + _NEAR]
    around = f"{text[max(start - _ECHO, 0) : start]} {text[end : end + _ECHO]}"
    beside = set(text[max(start - 2, 0) : start] + text[end : end + 2]) - set(found[0])
    for row in _QUALITIES:
        if row["word"] != found[0] or not place or not _fits(place, row["slots"].split()):
            continue
        if row["near"] and not any(word in near for word in row["near"].split()):
            continue
        new = row["replacement"]
        if new == "-":
            return None
        # 英俊帅气 must not become 好看好看, nor 娴静文雅 the jingle 文静文雅.
        if new not in around and new not in written and beside.isdisjoint(new):
            return row | {"replacement": new + "的" * (place == "before_person")}
    return None


def _fits(place: str, slots: Sequence[str]) -> bool:
    return not slots or place in slots or _ALSO_FITS.get(place) in slots


def _role(words: Sequence[Word], found: re.Match[str]) -> _Row | None:
    place = frame(found.string, words, *found.span())
    if place in (None, "lacked", "some") or (place == "bare" and not re.fullmatch(cue("story_role"), found["role"])):
        return None
    return None if _is_compounded(words, found) else {"replacement": found["role"], "corpus": ""}


def _noun(words: Sequence[Word], found: re.Match[str]) -> _Row | None:
    text = found.string
    place = frame(text, words, *found.span())
    if _is_compounded(words, found):
        return None
    # 名 and 位 count 男子 and 中年人, but not a bare 人 or 小孩.
    miscounted = place not in ("aged", "placed") and re.search(
        r"[一两三几这那\d是]名" if place == "described" else r"[一两三几这那\d是][名位]",
        clause_before(text, found.start()),
    )
    # 十九岁的人 says that someone is old enough to know better.
    miscounted = miscounted or (place == "described" and re.search("岁", clause_before(text, found.start())))
    for row in _NOUNS:
        fits = row["word"] == found[0] and not {place, "alone"}.isdisjoint(row["frames"].split())
        on_topic = not row["topic"] or re.search(cue(row["topic"]), text)
        if fits and on_topic and not (miscounted and row["replacement"] in ("人", "的人", "小孩")):
            return row
    return None


def _is_compounded(words: Sequence[Word], found: re.Match[str]) -> bool:
    """Whether the noun only modifies the next one, as in 女性朋友 and 女子学校."""
    after = next((word for word in words if word.start == found.end()), None)
    return bool(after and after.tag.startswith(("n", "vn")) and not re.match(cue("part", "feature"), after.text))
