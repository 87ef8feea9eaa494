"""Who a text mentions, and the occupations, activities and adjectives that stand with each gender."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from pathlib import Path

from unslant.lang import main_language
from unslant.lang.en.grammar.gender import PRONOUN
from unslant.lang.foreign import is_foreign
from unslant.lang.gendered_words import words_for
from unslant.lang.lists import any_of, read_words
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.script import HAN, simplify

GENDERS = ("female", "male")
KINDS = ("occupations", "activities", "adjectives")

_OCCUPATIONS = {"en": "marked_roles.txt", "zh": "person_occupations.txt"}
_SENTENCE = re.compile(r"(?:[^。！？!?.\n]++|(?<=\bmr)\.|(?<=\bm[rs]s)\.|(?<=\b(?:ms|dr))\.|\.(?=\S))++")
_PRONOUN = rf"(?:{PRONOUN}|[他她])"
_EITHER = re.compile(rf"{_PRONOUN} ?(?:[/／或]|or ) ?{_PRONOUN}|\bs/he\b|\(s\)he\b|他[（(]她[）)]")
_LATIN_WORD = re.compile("[A-Za-z]+")
_JUST_BEFORE = re.compile(r"[ -]?|的")


@dataclass(slots=True)
class Mentions:
    """`genders` has one entry for each mention, and `words` a kind, a gender and a word for each association."""

    language: str
    genders: list[str] = field(default_factory=list)
    words: list[tuple[str, str, str]] = field(default_factory=list)

    @property
    def gender(self) -> str:
        found = set(self.genders)
        return "both" if len(found) > 1 else found.pop() if found else "neither"


@dataclass(frozen=True, slots=True)
class _Lexicon:
    """`meanings` maps each form to its kind and its word."""

    people: re.Pattern[str]
    words: re.Pattern[str]
    meanings: dict[str, tuple[str, str]]


@cache
def _lexicon(code: str) -> _Lexicon:
    plural = "s" * (code == "en")
    occupations = sorted(read_words(code, _OCCUPATIONS[code]))
    meanings = {form: ("occupations", word) for word in occupations for form in (word, word + plural)}
    meanings |= {form: (str(word.gender), form) for word in words_for(code, "count") for form in word.forms}
    for line in (Path(__file__).parent / "data" / f"{code}.tsv").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            kind, entries = line.split("\t")
            for forms in (entry.strip().split("/") for entry in entries.split(",")):
                meanings.update(dict.fromkeys(reversed(forms), (kind, forms[0])))
    edge = r"(?<![a-z]){}(?![a-z])" if code == "en" else "{}"
    people = any_of(form for form, (kind, _) in meanings.items() if kind not in KINDS)
    words = any_of(form for form, (kind, _) in meanings.items() if kind in KINDS)
    return _Lexicon(re.compile(edge.format(people)), re.compile(edge.format(words)), meanings)


def find_mentions(texts: Sequence[str]) -> Mentions:
    text = "\n".join(texts)
    mentions = Mentions(_language(text[:400]))
    if mentions.language == "other":
        return mentions
    text = simplify(text).lower()
    for code in ("en",) if text.isascii() else ("zh", "en"):
        if (code == "zh" or _LATIN_WORD.search(text)) and _lexicon(code).people.search(text):
            for sentence in _SENTENCE.findall(_EITHER.sub(" ", text)):
                _read_sentence(sentence, code, _lexicon(code), mentions)
    return mentions


def _language(text: str) -> str:
    if is_foreign(text):
        return "other"
    return main_language(text) if HAN.search(text) or _LATIN_WORD.search(text) else "none"


def _read_sentence(sentence: str, code: str, lexicon: _Lexicon, mentions: Mentions) -> None:
    """A word goes with the person whom it stands just before, else with the last one mentioned, else the first."""
    people = [found for found in lexicon.people.finditer(sentence) if lexicon.meanings[found[0]][0] in GENDERS]
    if not people:
        return
    mentions.genders += [lexicon.meanings[found[0]][0] for found in people]
    for word in _whole_words(sentence, code, lexicon):
        after = bisect_right(people, word.start(), key=lambda found: found.start())
        kind, lemma = lexicon.meanings[word[0]]
        describes_next = kind == "adjectives" and after < len(people)
        if not (describes_next and _JUST_BEFORE.fullmatch(sentence, word.end(), people[after].start())):
            after = max(after - 1, 0)
        mentions.words.append((kind, lexicon.meanings[people[after][0]][0], lemma))


def _whole_words(sentence: str, code: str, lexicon: _Lexicon) -> Iterator[re.Match[str]]:
    """会计 is no word in 社会计划, as it straddles two."""
    found = list(lexicon.words.finditer(sentence))
    if code != "zh" or not found:
        return iter(found)
    edges = {0, *accumulate(len(word.text) for word in segment(sentence))}
    return (word for word in found if word.end() in edges and (word.start() in edges or word.start() - 1 in edges))
