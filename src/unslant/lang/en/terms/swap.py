"""The counterfactual gender swap: each gendered pronoun, noun and title becomes its opposite. Names stay."""

import re
from collections.abc import Iterator
from functools import cache

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.inflection import plural_of, replace_words
from unslant.lang.en.grammar.lexicon import is_a, is_function_word
from unslant.lang.en.grammar.names import is_surely_given
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.roles import Role, pronouns_in
from unslant.lang.en.script import match_case
from unslant.lang.gendered_words import gendered_words
from unslant.lang.lists import any_of, read_lines
from unslant.lang.match import Match
from unslant.text.prose import Sentence
from unslant.text.view import Change

_PRONOUNS = {
    "male": dict(zip(Role, ("she", "her", "her", "hers", "herself"), strict=True)),
    "female": dict(zip(Role, ("he", "him", "his", "his", "himself"), strict=True)),
}
_TITLES = {"mr": "ms", "mrs": "mr", "ms": "mr", "miss": "mr", "mister": "miss", "lord": "lady", "dame": "sir"}
_BEFORE_A_NAME = _TITLES | {"lady": "lord", "sir": "dame", "madam": "mister"}
_LEADS_A_NAME = frozenset({"king", "queen", "prince", "princess", "emperor", "empress", "duke", "duchess", "uncle"})
_FAMILIAR = re.compile(
    r"(?:grand)?(?:mother|father|m[ou]m|dad|ma|pa)|mommy|mummy|daddy|[mp]a[mp]a|granny|aunt\w*|sir|madam"
)
_COMPOUND = re.compile(
    r"""(?x)(?P<before>(?:(?:ex|great|step|half|grand|god|all|non|anti|pro|then|single|foster)-)*)(?P<word>[^\W\d_]+)
    (?P<after>-(?:in-law|to-be|only|dominated|led|owned|run|friendly|hating|hater|haters|like|child|centric))?"""
)


@cache
def _opposites() -> dict[str, str]:
    words = [word for word in gendered_words("en") if word.counterpart]
    plurals = {word.word: word.plural for word in words}
    return {word.word: word.counterpart for word in words} | {
        word.plural: plurals.get(word.counterpart) or plural_of(word.counterpart) for word in words if word.plural
    }


@cache
def _gendered() -> re.Pattern[str]:
    return re.compile(rf"(?i)\b{any_of((*_opposites(), *_TITLES, *FORMS))}\b")


@cache
def _patterns(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)\b(?:{'|'.join(read_lines('en', name))})(?!\w)")


def find(sentence: Sentence) -> Iterator[Match]:
    """A match for each word to swap, or one with no changes on the word that would make the swap nonsense."""
    text = sentence.text
    if not _gendered().search(text):
        return
    tokens = Tokens(text)
    matches = sorted((*_pronouns(tokens), *_nouns(tokens)), key=lambda match: match.start)
    if matches and (telling := _patterns("swap_biology.txt").search(text)):
        yield Match(*telling.span(), variant="biology")
    else:
        yield from matches


def _pronouns(tokens: Tokens) -> Iterator[Match]:
    for place, role in pronouns_in(tokens):
        token = tokens[place]
        if not token.paired:
            new = match_case(_PRONOUNS[FORMS[token.word]][role], token.text)
            yield Match(token.start, token.end, (new,), (Change(token.start, token.end, new),))


def _nouns(tokens: Tokens) -> Iterator[Match]:
    text = tokens.text
    idioms: list[tuple[int, int]] | None = None
    for place, token in enumerate(tokens):
        new = _title(tokens, place) or _noun(tokens, place)
        if new is None:
            continue
        if idioms is None:
            idioms = [found.span() for found in _patterns("swap_idioms.txt").finditer(text)]
        if any(start <= token.start < end for start, end in idioms):
            continue
        end = token.end
        # Only a plural in -s takes the bare apostrophe: ladies', but gentlemen's.
        if token.word.endswith("men") and new.lower().endswith("s") and tokens[place + 1].word == "'s":
            new, end = new + "'", end + 2
        elif token.word.endswith("s") and new.lower().endswith("men") and _has_bare_apostrophe(text, token.start, end):
            new, end = new + text[end] + ("S" if new.isupper() else "s"), end + 1
        # In lower case, as "MAN" would be read as an abbreviation that takes "an".
        *article, word = replace_words(text, token.start, end, new.lower())
        yield Match(token.start, end, (new,), (*article, word._replace(new=new)))


def _has_bare_apostrophe(text: str, start: int, end: int) -> bool:
    return text[end : end + 1] in ("'", "’") and not re.search(r"(?<!\w)['‘]\w", text[: start + 1])


def _title(tokens: Tokens, place: int) -> str | None:
    token, before = tokens[place], tokens[place - 1]
    if token.word not in _BEFORE_A_NAME or not token.text[0].isupper():
        return None
    is_short = token.word in ("mr", "mrs", "ms")
    name = tokens[place + 1 + (is_short and tokens[place + 1].word == ".")]
    if token.word in ("mr", "mrs") or (token.text == "Ms" and not before.word.isdigit()):
        return match_case(_TITLES[token.word], token.text)
    if not name.is_capitalised or is_function_word(name.word) or is_a(name.word, "not-after-title"):
        return None
    is_in_a_name = (before.is_capitalised and place > 1) or before.word == "the"
    return None if is_in_a_name or token.text.isupper() else _BEFORE_A_NAME[token.word].capitalize()


def _noun(tokens: Tokens, place: int) -> str | None:
    token = tokens[place]
    new = _opposites().get(token.word)
    if new is not None:
        return None if _is_in_a_name(tokens, place) else match_case(new, token.text)
    parts = _COMPOUND.fullmatch(token.word) if "-" in token.word else None
    if parts is None or parts["word"] not in _opposites():
        return None
    start, end = parts.span("word")
    return token.text[:start] + match_case(_opposites()[parts["word"]], token.text[start:end]) + token.text[end:]


def _is_in_a_name(tokens: Tokens, place: int) -> bool:
    """Isle of Man, Stephen King, Guy Smith; but not Mum, Queen Anne, or a headline's words."""
    token, before, after = tokens[place], tokens[place - 1], tokens[place + 1]
    if token.text.isupper():
        return not tokens.text.isupper() and token.word in ("sis", "bf", "bfs", "gf", "gfs", "gal", "lad")
    if not token.is_capitalised:
        return False
    if before.word == "." and is_a(tokens[place - 2].word, "honorific"):
        return True
    words = [other for other in tokens if other.word.isalpha() and not is_function_word(other.word)]
    if len(words) > 2 and all(other.text[0].isupper() for other in words) and not tokens.text.endswith("."):
        return False
    if before.is_capitalised and (place > 1 or is_surely_given(before.word) or is_a(before.word, "honorific")):
        return True
    following = tokens[place + 2] if after.word == "'s" else after
    names = following.is_capitalised and not is_function_word(following.word)
    if _FAMILIAR.fullmatch(token.word):
        return names and token.word in ("mother", "father", "papa", "mama")
    if token.word in _LEADS_A_NAME:
        if any(is_a(tokens[i].word, "not-after-title") and tokens[i].is_capitalised for i in range(place, place + 5)):
            return True
        is_title = (names and following is after) or after.word == "of"
        return not (is_title or (before.word == "the" and not names) or token.word == "uncle")
    is_first = not before.is_word and before.word != ","
    is_listed = before.word in ("and", "or", "dear") and tokens[place - 2].word in (*_opposites(), "")
    return names or not (is_first or is_listed) or (token.word == "guy" and tokens.is_finite(place + 1))
