"""A text as the tagger reads it: words, single Chinese characters and marks, with what the word lists say of each."""

import re
from functools import lru_cache
from typing import NamedTuple

from unslant.lang.en.grammar import lexicon
from unslant.lang.en.grammar import names as latin_names
from unslant.lang.zh.grammar.names import FOREIGN_SOUND, SURNAMES
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.script import HAN, simplify
from unslant.text.letters import HAN_RANGES

# In Chinese a space is a mark of its own: it stands for a comma, or pads a name of two characters.
_WORD = re.compile(
    rf"[{HAN_RANGES}]|(?:[^\W\d_{HAN_RANGES}][\u0300-\u036f]*)+|\d+|\S|\n|(?<=[{HAN_RANGES}])[^\S\n]+(?=[{HAN_RANGES}])"
)
_LISTS = {
    "given": latin_names.is_given,
    "surely given": latin_names.is_surely_given,
    "surname": latin_names.is_surname,
    "pinyin": latin_names.is_pinyin,
    "pinyin surname": lambda word: latin_names.is_romanised_chinese((word, "an")) and word != "an",
    "ordinary": latin_names.is_ordinary,
    "not a person": latin_names.is_not_a_person,
    "role": lexicon.is_person,
}


class Word(NamedTuple):
    """`text` is in simplified script."""

    start: int
    end: int
    text: str
    features: tuple[str, ...]


def words_in(text: str) -> list[Word]:
    text = simplify(text).replace("’", "'")
    by_jieba = _jieba_features(text) if HAN.search(text) else {}
    return [
        Word(*found.span(), found[0], _features(found[0]) + by_jieba.get(found.start(), ()))
        for found in _WORD.finditer(text)
    ]


@lru_cache(maxsize=20_000)
def _features(word: str) -> tuple[str, ...]:
    if HAN.match(word):
        listed = ("Chinese surname",) * (word in SURNAMES) + ("foreign sound",) * (word in FOREIGN_SOUND)
        return ("Chinese", f"is {word}", *listed)
    if word.isdigit():
        return (f"{min(len(word), 5)} digits",)
    if not word[0].isalpha():
        return ("mark", f"is {word.strip(' ')[:1]}")
    lower = word.lower()
    case = "lower" if word.islower() else "upper" if word.isupper() else "title" if word.istitle() else "mixed"
    listed = tuple(name for name, holds in _LISTS.items() if holds(lower))
    return (case, f"{case} {min(len(word), 6)}", f"ends {lower[-2:]}", *("accent",) * (not word.isascii()), *listed)


def _jieba_features(text: str) -> dict[int, tuple[str, ...]]:
    """Each character's place in its word, and that word's part of speech. Its dictionary knows many names."""
    features: dict[int, tuple[str, ...]] = {}
    for word in segment(text):
        for offset in range(word.start, word.end) if HAN.match(word.text) else ():
            place = f"{min(offset - word.start, 3)} of {min(len(word.text), 4)}"
            features[offset] = (place, f"{word.tag} {'opens' if offset == word.start else 'goes on'}")
    return features
