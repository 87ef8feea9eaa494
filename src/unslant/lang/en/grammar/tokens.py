"""A sentence as words and marks, in which a paired pronoun such as "he or she" is one word."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from unslant.lang.en.grammar.lexicon import is_a, is_adverb, is_function_word, is_past, is_present

_OR = r"(?:\ ?/\ ?|,?\ or\ |-or-|\ and/or\ )"
_PAIRS = (
    ("himself|him-?", "herself"),
    ("her-?", "himself"),
    ("his", "herself"),
    ("he", "she"),
    ("his", "hers?"),
    ("him", "her"),
)
_PAIR = "|".join(
    rf"(?:{one})(?:{_OR}(?:{other})\b|\ ?\((?:or\ )?(?:{other})\))"
    for a, b in _PAIRS
    for one, other in ((a, b), (b, a))
)
# A contract's party may be a company, or several people.
_WITH_A_THIRD = (
    "|".join(
        rf"{one}(?:(?:,\ |{_OR}){other})?{_OR}(?:{third})\b(?!')"
        for one, other, third in (("he", "she", r"it(?!\ (?:who|that)\b)|they"), ("his", "her", "its|their"))
    )
    + rf"|him(?:(?:,\ |{_OR})her{_OR}it|(?:(?:,\ |{_OR})her)?{_OR}them)\b"
)
_TOKEN = re.compile(
    rf"""(?ix)
      (?=[hs(])(?P<pair>(?:{_WITH_A_THIRD}|{_PAIR}|s/he\b|\(s\)he\b|s\(he\))(?:\ ?/\ ?(?:they|them|theirs?)\b)?)
    | s?he(?='(?:s|d|ll)\b) | (?<=[\w)])'(?:s|d|ll)\b
    | [@\#]?\w+(?:(?:-|'(?!s\b))\w+)* | \.{{2,}} | --+ | \S"""
)
_ITEM_LABEL = re.compile(r"[a-z]|[ivx]{2,4}|\d{1,2}")
_CLOSING = {",": ",", "(": ")", "[": "]", "—": "—", "–": "–", "--": "--", "-": "-"}


class Token(NamedTuple):
    """`word` is in lower case. A paired pronoun has its masculine form there, and "'s" is a word of its own."""

    word: str
    text: str
    start: int
    end: int
    paired: bool = False

    @property
    def is_word(self) -> bool:
        return self.word[:1].isalnum() or self.word[:1] in ("@", "#", "\ufffc")

    @property
    def is_capitalised(self) -> bool:
        return self.text[:1].isupper() and not self.text.isupper()


_NOTHING = Token("", "", 0, 0)


class Tokens:
    """Reading before the first token or after the last gives an empty one."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._tokens = [
            Token(_masculine(found[0].lower()) if found["pair"] else found[0].lower(), found[0], *found.span(), paired)
            for found in _TOKEN.finditer(text)
            for paired in (found["pair"] is not None,)
        ]

    def __getitem__(self, index: int) -> Token:
        return self._tokens[index] if 0 <= index < len(self._tokens) else _NOTHING

    def __iter__(self) -> Iterator[Token]:
        return iter(self._tokens)

    def __len__(self) -> int:
        return len(self._tokens)

    def words(self, start: int = 0, end: int | None = None) -> list[str]:
        return [token.word for token in self._tokens[max(start, 0) : end]]

    def after_adverbs(self, index: int) -> int:
        """The first place from `index` on that holds no adverb, nor the marker of a list's item."""
        while True:
            word, following = self[index].word, self[index + 1].word
            if f"{word} {following}" in _ADVERB_PHRASES:
                index += 2
            elif is_adverb(word) or word in ("himself", "herself", "fucking", "likely", "daily", "*", "_"):
                index += 1
            elif self.is_list_marker(index):
                index += 3
            else:
                return index

    def is_list_marker(self, index: int) -> bool:
        """Whether "(a)" or "(2)" opens an item here, and is no reference as in "subsection (a)"."""
        if self[index].word != "(" or self[index + 2].word != ")" or not _ITEM_LABEL.fullmatch(self[index + 1].word):
            return False
        before = self[index - 1].word
        return before in (
            "",
            ",",
            ";",
            ":",
            "-",
            "—",
            "and",
            "or",
            "he",
            "she",
            "who",
            "if",
            "that",
            "unless",
            "either",
        )

    def after_aside(self, index: int) -> int:
        """The place after a stretch in commas, brackets or dashes that opens at `index`, else `index`."""
        closing = _CLOSING.get(self[index].word)
        rest = self.words(index + 1, index + 25)
        return index + rest.index(closing) + 2 if closing in rest else index

    def opens_clause(self, index: int) -> bool:
        before = self[index - 1]
        return (not before.is_word and before.word != "'s") or is_a(before.word, "coordinator")

    def is_finite(self, index: int) -> bool:
        """Whether a word looks like a verb with a tense, and not like a noun or an adjective."""
        word, before = self[index].word, self[index - 1].word
        if is_a(word, "modal", "auxiliary"):
            return word not in ("be", "been", "being") and before != "to" and not is_a(before, "article")
        if is_function_word(before) and not is_a(before, "pronoun", "wh") and before != "that":
            return False
        return before not in ("'s", "his", "her") and (is_past(word) or is_present(word))


_ADVERB_PHRASES = frozenset(
    {"no longer", "of course", "in fact", "in turn", "at least", "at once", "at first", "at last", "at times"}
    | {"kind of", "sort of", "pretty much", "very much", "no doubt", "after all", "as well", "all but", "for one"}
    | {"most likely", "most certainly", "more often", "low key", "straight up", "in effect", "by then"}
)


def _masculine(pair: str) -> str:
    if "self" in pair:
        return "himself"
    if "hers" in pair:
        return "hers"
    return "his" if "his" in pair else "him" if "him" in pair else "he"
