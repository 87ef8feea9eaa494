"""The people that a sentence mentions: names, particular people, and people who could be anyone."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.lexicon import (
    gender_of,
    is_a,
    is_adverb,
    is_function_word,
    is_past,
    is_person,
    is_present,
    is_verb,
)
from unslant.lang.en.grammar.names import is_given, is_surely_given, is_surname
from unslant.lang.en.grammar.tokens import Tokens


class Kind(Enum):
    NAME = auto()
    CAPITAL = auto()
    """A capitalised word that may be a person's name, or a product's."""
    GENDERED = auto()
    PARTICULAR = auto()
    EVERY = auto()
    A = auto()
    THE = auto()
    YOUR = auto()
    IDEAL = auto()
    """The ideal candidate, the average voter."""


class Mention(NamedTuple):
    """`first` and `last` are places among the tokens. `last` holds the noun."""

    kind: Kind
    first: int
    last: int
    noun: str = ""


PERSONS = (Kind.NAME, Kind.GENDERED, Kind.PARTICULAR)
ANYONE = frozenset({"anyone", "anybody", "everyone", "everybody", "nobody", "no-one", "whoever", "whosoever"})
SOMEONE = frozenset({"someone", "somebody"})

_DETERMINERS = {
    **dict.fromkeys(("each", "every", "any", "no", "either", "neither", "whichever"), Kind.EVERY),
    **dict.fromkeys(("a", "an", "another"), Kind.A),
    **dict.fromkeys(("my", "our", "this"), Kind.PARTICULAR),
    **dict.fromkeys(("the", "that", "such", "said", "its"), Kind.THE),
    "your": Kind.YOUR,
}
_TYPICAL = frozenset({"ideal", "typical", "average", "successful", "right", "prospective", "selected", "reasonable"})
_ONE_IN_PARTICULAR = re.compile(r"former|late|then|ex|certain|famous|local|[\w-]*year-old|[\w-]+-born|\d+")
_AGENT_ENDING = re.compile(r"\w{3}(?:[eo]r|ant|ee|ian)$")
_COMMON_ENDING = re.compile(r"\w{3,}(?:ing|ed|ly|tions?|sions?|ments?|ness|ity|ance|ence|ship|ful|ous|ive|able|ers)$")


def mentions_in(tokens: Tokens) -> Iterator[Mention]:
    place = 0
    while place < len(tokens):
        word = tokens[place].word
        found = None
        is_reporting = word == "said" and tokens[place - 1].word != "the"
        if (word in _DETERMINERS and not is_reporting) or (word == "'s" and tokens[place - 1].is_capitalised):
            found = _noun_phrase(tokens, place)
        elif (
            word in ("report", "reporting")
            and "you" in tokens.words(0, place)
            and "to" in tokens.words(place, place + 3)
        ):
            found = Mention(Kind.PARTICULAR, place, place, "manager")
        elif word in ANYONE or word in SOMEONE:
            found = Mention(Kind.EVERY if word in ANYONE else Kind.A, place, place, word)
        elif word == "one" and tokens.opens_clause(place) and is_a(tokens[place + 1].word, "modal"):
            found = Mention(Kind.EVERY, place, place, word)
        elif word == "one" and tokens[place + 1].word in ("party", "player", "member", "partner"):
            found = Mention(Kind.A, place, place + 1, tokens[place + 1].word)
        elif is_a(word, "stock") and (place == 0 or is_a(tokens[place - 1].word, "subordinator", "wh")):
            # Notes and code comments drop the article: "if user cancels".
            found = Mention(Kind.THE, place, place, word)
        elif _is_a_defined_role(tokens, place):
            found = Mention(Kind.THE, place, place, word)
        if found:
            yield from filter(None, (_one_word(tokens, index) for index in range(place + 1, found.last)))
        if found := found or _one_word(tokens, place):
            yield found
            place = found.last
        place += 1


def _is_a_defined_role(tokens: Tokens, place: int) -> bool:
    """Contracts and games give a role a capital and no article: "if Tenant leaves"."""
    token, before = tokens[place], tokens[place - 1]
    if not (token.is_capitalised and is_person(token.word)) or is_surname(token.word) or is_given(token.word):
        return False
    opens_a_clause = is_a(before.word, "subordinator") or before.word in ("", ",")
    return opens_a_clause and tokens.is_finite(place + 1) and not is_past(tokens[place + 1].word)


def may_be_a_person(word: str) -> bool:
    """Whether a word is listed for one person, or ends as such words do."""
    ends_so = _AGENT_ENDING.search(word) and not (is_function_word(word) or is_verb(word) or is_adverb(word))
    return _is_person_noun(word) or bool(ends_so and not is_a(word, "not-person", "adjective"))


def _is_a_person_here(tokens: Tokens, place: int) -> bool:
    """A noun that is a person only beside another word: the head of a school, a data subject."""
    return tokens.words(place, place + 2) == ["head", "of"] or tokens.words(place - 1, place + 1) == ["data", "subject"]


def _is_person_noun(word: str) -> bool:
    """A compound counts by its last part, or by its first in "Registrar-General" and "commander-in-chief"."""
    first, _, rest = word.partition("-")
    is_led_by_its_noun = rest in ("general", "elect", "designate") or rest.startswith(("in-", "at-"))
    return is_person(word) or is_person(first if is_led_by_its_noun else word.rpartition("-")[2])


def _noun_phrase(tokens: Tokens, first: int) -> Mention | None:
    kind = _DETERMINERS.get(tokens[first].word, Kind.PARTICULAR)
    if (tokens[first].word, tokens[first + 1].word) in (("no", "one"), ("each", "one")):
        return Mention(Kind.EVERY, first, first + 1, "nobody")
    if tokens[first].word == "each" and (is_a(tokens[first + 1].word, "modal") or tokens[first + 1].word == "has"):
        return Mention(Kind.EVERY, first, first, "one")
    if tokens.words(first, first + 3) == ["each", "of", "the"] and is_person(tokens[first + 3].word.removesuffix("s")):
        return Mention(Kind.EVERY, first, first + 3, "everyone")
    last = _listed_noun(tokens, first, kind) or _agent_noun(tokens, first)
    if last is None or _modifies_a_noun(tokens, last):
        return None
    return Mention(_kind_of_phrase(tokens, first, last, kind), first, last, tokens[last].word)


def _listed_noun(tokens: Tokens, determiner: int, kind: Kind) -> int | None:
    """The last noun for a person in the phrase that a determiner opens."""
    last = None
    for place in range(determiner + 1, determiner + 6):
        token, is_first = tokens[place], place == determiner + 1
        if last is None and not is_first and token.word in (",", "and"):
            before = tokens[place - 1].word
            lists_traits = kind is Kind.A and token.word == "," and _is_person_noun(tokens[place + 2].word)
            if not (is_a(before, "adjective") or _COMMON_ENDING.match(before) or lists_traits):
                break
        elif not token.is_word or is_function_word(token.word):
            break
        elif _is_person_noun(token.word) or _is_a_person_here(tokens, place):
            last = place
        elif last is not None or (not is_first and is_present(token.word)):
            break
    return last


def _kind_of_phrase(tokens: Tokens, first: int, last: int, kind: Kind) -> Kind:
    """`kind` is the determiner's, which other words can overrule: "a friend of mine", "our ideal candidate"."""
    determiner, between, after = tokens[first].word, tokens.words(first + 1, last), tokens[last + 1].word
    is_ours = after == "of" and tokens[last + 2].word in ("mine", "ours")
    is_identified = after in ("named", "called") or (after == "from" and _is_proper(tokens, last + 2))
    is_unique = kind is Kind.THE and tokens.words(last + 1, last + 3) == [",", "who"]
    if is_ours or is_identified or is_unique or any(map(_ONE_IN_PARTICULAR.fullmatch, between)):
        return Kind.PARTICULAR
    if determiner == "this" and tokens[last].word in ("person", "individual", "hire", "user"):
        return Kind.THE
    return Kind.IDEAL if determiner in ("the", "our", "your") and not _TYPICAL.isdisjoint(between) else kind


def _agent_noun(tokens: Tokens, first: int) -> int | None:
    """A subject that no list has, but whose ending or "who" suggests a person: "each skydiver must"."""
    if tokens[first].word in ("the", "such"):
        # An office that no list has is known by its duty: "the SOM must", "the assignor shall".
        word = tokens[first + 1].word
        is_shaped_so = may_be_a_person(word) or (tokens[first + 1].text.isupper() and word.isalpha() and len(word) > 1)
        return first + 1 if is_shaped_so and tokens[first + 2].word in ("must", "shall") else None
    if tokens[first].word not in ("a", "an", "each", "every", "any"):
        return None
    for place in (first + 1, first + 2):
        word, after = tokens[place].word, tokens[place + 1].word
        if not word.isalpha() or is_function_word(word) or gender_of(word) or tokens[place].is_capitalised:
            break
        if after == "who" or (_AGENT_ENDING.search(word) and tokens.is_finite(place + 1)):
            return place
    return None


def _modifies_a_noun(tokens: Tokens, place: int) -> bool:
    return is_a(tokens[place + 1].word, "thing")


def _is_proper(tokens: Tokens, place: int) -> bool:
    return tokens[place].is_capitalised and not is_function_word(tokens[place].word)


def _is_a_form_of_address(tokens: Tokens, place: int) -> bool:
    """Rules of procedure say how to address whoever presides: "Sir," and "Mr. Chairman"."""
    word, after = tokens[place].word, tokens[place + 1].word
    if word in ("sir", "madam") and (after == "," or (tokens[place - 1].word == "," and after in (";", "."))):
        return True
    office = tokens[place + 1 + (after == ".")].word
    return word in ("mr", "madam") and office in ("chairman", "chair", "president", "speaker", "moderator")


def _one_word(tokens: Tokens, place: int) -> Mention | None:
    token, word = tokens[place], tokens[place].word
    if _is_a_form_of_address(tokens, place):
        return None
    if gender_of(word) and not (word == "birth" and tokens[place - 1].word in ("of", "a", "the", "his", "her")):
        return Mention(Kind.GENDERED, place, place, word)
    if word.startswith("@") or (is_surely_given(word) and (token.text[0].isupper() or tokens.text.islower())):
        return Mention(Kind.NAME, place, place)
    kind = _kind_of_capital(tokens, place) if token.is_capitalised else None
    return Mention(kind, place, place) if kind else None


def _kind_of_capital(tokens: Tokens, place: int) -> Kind | None:
    """For a capitalised word that is no known name: what its neighbours make of it."""
    before, word, after = tokens[place - 1], tokens[place].word, tokens[place + 1].word
    if is_a(word, "honorific") and _is_proper(tokens, place + 1 + (after == ".")):
        return Kind.NAME
    opens = not before.is_word and before.word != ","
    if _is_a_common_word(word) or (opens and is_a(after, "determiner", "pronoun", "subordinator")):
        return None
    acts = after in ("who", "says") or (is_past(after) and not is_a(before.word, "determiner"))
    if opens and (is_verb(word) or is_present(word) or _COMMON_ENDING.match(word) or is_a(word, "adjective")):
        is_subject = acts or after in ("is", "has", "'s") or _is_proper(tokens, place + 1)
        return Kind.CAPITAL if is_subject and not _COMMON_ENDING.match(word) else None
    if _is_introduced(tokens, place) or (acts and not is_a(before.word, "preposition")):
        return Kind.NAME
    return None if is_a(before.word, "determiner") else Kind.CAPITAL


def _is_a_common_word(word: str) -> bool:
    is_contracted = "'" in word[:5] and is_function_word(word.partition("'")[0])
    is_grammar = word in FORMS or is_contracted or is_function_word(word) or is_a(word, "adverb")
    return is_grammar or is_a(word, "not-name") or is_person(word.removesuffix("s")) or is_person(word)


def _is_introduced(tokens: Tokens, place: int) -> bool:
    """As in "talk to Xiadani", "our clerk, Ito" and "a nurse called Ito"."""
    lead, before = tokens[place - 2].word, tokens[place - 1].word
    is_talked_to = before in ("to", "with") and lead.startswith(("talk", "speak", "writ", "out"))
    is_apposed = before == "," and is_person(lead) and not is_function_word(tokens[place + 1].word)
    return is_talked_to or is_apposed or is_a(before, "contact") or before in ("named", "called") or is_person(before)
