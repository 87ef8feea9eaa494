"""People's names by the word lists: runs of capitalised words, and the lists that tell a name from other words."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from unslant.lang.en.grammar.lexicon import is_a, is_function_word, is_person
from unslant.lang.lists import read_table, read_words

_LATIN = [character for character in map(chr, (*range(0x250), *range(0x1E00, 0x1F00))) if character.isalpha()]
_UPPER = f"[{''.join(filter(str.isupper, _LATIN))}]"
_LETTER = "[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]"
_WORD = rf"(?:[ae]l-|d')?{_UPPER}{_LETTER}*+(?:(?:-(?!(?:based|led|trained|born)\b)|'(?![sS]\b)){_LETTER}++)*+(?![\d@])"
_HONORIFICS = "Mrs Mr Ms Mx Miss Sir Dame Madam Madame Mme Mlle Smt Shri Mister Herr Frau"
_TITLES = f"{_HONORIFICS} Dra Dr Doctor Professor Prof"
_TITLE_WORDS = frozenset(_TITLES.lower().split()) - {"doctor", "professor", "madam", "mister"}
HONORIFIC = rf"(?:{'|'.join(_HONORIFICS.split())}|MRS|MISS|M[RS](?=\.))"
_TITLE = rf"(?:{'|'.join(_TITLES.split())}|MRS|MISS|M[RS](?=\.)|DR|PROF)(?:\. ?| )"
_PARTICLE = "(?:van|von|de[rnl]?|della|d[aiou]s?|l[ae]|bint?i?|ibn|ter|[ae]l)"
_DEGREE = r"(?:M\.D|D\.O|Ph\.D|R\.N|D\.D\.S|P\.A|[BM]\.[AS])\b"
_PIECE = rf"(?!{_TITLE}|{_DEGREE})(?:{_UPPER}\.(?= ?{_UPPER})|{_WORD})"
_NICKNAME = rf"""(?:["“‘']{_WORD}["”’']|\((?:n[eé]e )?{_WORD}\)) """
# Compiled on first use: most checks ask only whether a word is a given name.
_RUN = (
    rf"(?<![A-Za-zÀ-ɏ\d'@-])(?P<title>(?:{_TITLE}|\({HONORIFIC}\.?\) )*)"
    rf"(?P<name>(?:{_PARTICLE} ){{0,2}}{_PIECE}(?:(?: (?:{_NICKNAME})?(?:{_PARTICLE} )*|(?<=\.)){_PIECE}){{0,9}})"
)
_WORDS = re.compile(rf"(?<!{_LETTER}){_WORD}")
_RANKS = ("vice", "acting", "assistant", "associate", "honorary", "senior", "junior")
_SUFFIXES = ("jr", "sr", "ii", "iii", "iv")
_CREDENTIAL = re.compile(r"[A-Z]{2,5}(?:-[A-Z]{1,2})?|Ph[Dd]|[BM]Sc|PharmD|PsyD|Esq")
_PINYIN_GIVEN_NAME = re.compile(
    "(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])(?:[iu]?ang|[iu]?an|i?ong|[ei]ng|i?ao|u?ai|[eu]i|[oi]u|[eiu]n|[iu][ae]|uo|[aeiou])"
    "|an|ai|ao|en|er){1,2}"
)
_OPENS_A_PLACE = ("st", "saint", "san", "santa", "mount", "mt", "fort", "lake", "port", "new", "los", "las", "johns")


class Run(NamedTuple):
    """`start` takes in the title. `words` are in lower case, without initials; `spans` says where each stands."""

    start: int
    end: int
    title: str
    words: tuple[str, ...]
    spans: tuple[tuple[int, int], ...]
    is_body: bool


@cache
def _listed(name: str) -> frozenset[str]:
    return read_words("en", f"names/{name}.txt")


@cache
def _given_names() -> dict[str, str]:
    return {word: row["kind"] for row in read_table("en", "names/given.tsv") for word in row["words"].split(", ")}


def is_given(word: str) -> bool:
    return word.partition("-")[0] in _given_names()


def is_surely_given(word: str) -> bool:
    """A given name that is rarely anything else, as "April" and "Mark" are."""
    return _given_names().get(word) == "sure"


def is_title(word: str) -> bool:
    """A word such as "Mrs" or "Dr", in lower case, which only ever stands before a person's name."""
    return word in _TITLE_WORDS


def is_surname(word: str) -> bool:
    return word in _listed("surnames")


def is_pinyin(word: str) -> bool:
    """One or two syllables, as in a Chinese given name."""
    return bool(_PINYIN_GIVEN_NAME.fullmatch(word.replace("-", "")))


def is_romanised_chinese(words: Sequence[str]) -> bool:
    """A surname and a given name in pinyin, in either order."""
    return any(
        surname in _listed("pinyin_surnames") and is_pinyin("".join(given))
        for surname, given in ((words[0], words[1:]), (words[-1], words[:-1]))
    )


def is_ordinary(word: str) -> bool:
    known = _listed("ordinary")
    return is_function_word(word) or all(
        piece in known or piece.removesuffix("s") in known for piece in re.split("[-']", word) if len(piece) > 1
    )


def is_not_a_person(word: str) -> bool:
    return word in _listed("not_people")


def could_be_a_name(word: str) -> bool:
    return is_given(word) or is_surname(word) or not (is_ordinary(word) or is_not_a_person(word))


@cache
def _run() -> re.Pattern[str]:
    return re.compile(_RUN)


@lru_cache(maxsize=256)
def runs(text: str) -> tuple[Run, ...]:
    return tuple(run for found in _run().finditer(text) for run in _trimmed(found))


def _trimmed(found: re.Match[str]) -> Iterator[Run]:
    """Without the words before a name ("When", "Surgeon") and the letters after it."""
    text, title = found.string, found["title"]
    pieces = list(_WORDS.finditer(text, *found.span("name")))
    while len(pieces) > 1 and _CREDENTIAL.fullmatch(pieces[-1][0]) and not pieces[-2][0][-2:].isupper():
        is_given_and_family_name = len(pieces) == 2 and len(title) < 2
        if pieces[-1][0].lower() in _SUFFIXES or is_surname(pieces[-1][0].lower()) or is_given_and_family_name:
            break
        pieces.pop()
    opens_a_place = any(piece[0].lower() in _OPENS_A_PLACE for piece in pieces[:-1])
    is_body, count = opens_a_place and not title, len(pieces)
    while pieces and not title and _is_a_lead(pieces[0][0], text[pieces[0].end() : pieces[0].end() + 1]):
        is_body |= pieces.pop(0)[0].lower() in ("the", "university", "college")
    named = [piece for piece in pieces if len(piece[0]) > 1 and piece[0].lower() not in _SUFFIXES]
    named = [piece for piece in named[:-1] if not re.fullmatch("Van|Von|De[rn]?|La", piece[0])] + named[-1:]
    if named := named or (pieces if title else []):
        words = tuple(piece[0].lower() for piece in named)
        is_body |= not _listed("bodies").isdisjoint(words[bool(title) and not is_ordinary(words[0]) :])
        start = found.start() if title or len(pieces) == count else pieces[0].start()
        is_body |= text.endswith(("St. ", "Mt. ", "Notre "), 0, start)
        yield Run(start, pieces[-1].end(), title, words, tuple(piece.span() for piece in named), is_body)


def _is_a_lead(piece: str, following: str) -> bool:
    if len(piece) == 1:
        return following != "."
    word = piece.lower()
    if word.endswith(("enly", "ally", "ntly", "tely", "ngly")) and len(word) > 6:
        return True
    return (
        word != "van" and is_ordinary(word) and not is_given(word) and (is_function_word(word) or not is_surname(word))
    )


def people_named(text: str) -> list[Run]:
    """The runs that are surely someone's name."""
    return list(filter(_is_a_person, runs(text)))


def with_capitals_only_on_names(text: str, *, surely: bool) -> str:
    """The text at the same length, with offices and function words in lower case: "The Clerk" names nobody.

    With `surely`, so is every word that is not known to be part of a person's name.
    """
    persons = [(run.start, run.end) for run in people_named(text)] if surely else []
    opening = len(text) - len(text.lstrip("\"'“‘( "))

    def cased(found: re.Match[str]) -> str:
        word = found[0].lower()
        is_an_office = (is_person(word) or is_a(word, "body") or word in _RANKS) and not (
            is_given(word) or is_surname(word)
        )
        is_common = _is_never_a_name(word, opens=found.start() == opening)
        is_unknown = surely and not any(start <= found.start() < end for start, end in persons)
        return word if (is_an_office or is_common or is_unknown) and len(word) == len(found[0]) else found[0]

    return _WORDS.sub(cased, text)


def _is_never_a_name(word: str, *, opens: bool) -> bool:
    """A sentence's first word has its capital anyway, so there any ordinary word will do."""
    if word.partition("'")[0] == "i" or is_given(word) or is_title(word):
        return False
    is_listed = is_function_word(word) or is_a(word, "adverb") or word.endswith("day")
    return is_listed or (opens and _is_a_lead(word, ""))


def _is_a_person(run: Run) -> bool:
    words = [word for word in run.words if not is_person(word) or is_surname(word)]
    if run.is_body or not words:
        return False
    return (
        bool(run.title)
        or any(map(is_surely_given, words))
        or is_surname(words[-1])
        or (is_given(words[0]) and len(words) > 1)
    )
