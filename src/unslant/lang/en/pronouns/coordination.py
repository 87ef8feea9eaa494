"""The later verbs that share a pronoun as their subject."""

import re
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from unslant.lang.en.grammar.lexicon import (
    is_a,
    is_adverb,
    is_function_word,
    is_past,
    is_person,
    is_present,
    is_singular_auxiliary,
    plural_verb,
)
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.conjuncts import (
    JOINS,
    follows_a_bare_verb,
    is_surely_a_verb,
    may_be_a_noun,
    may_be_a_verb,
)
from unslant.lang.en.pronouns.rivals import PLURAL_SUBJECTS, Rival

_NOUNS_IN_S = ("summons", "premises", "damages")
_DISCRETION = re.compile("(?:deem|determine|consider|find|think|see|prescribe|designate|direct|specify)s?")
_LONGEST_DISCRETION = 8
"""In tokens, from the first verb of "as he deems necessary or finds fit" to its last."""
_RELATIVES = ("who", "whoever", "which")
ENDS_CLAUSE = frozenset({".", "?", "!", ";", ":"})


class Agreement(NamedTuple):
    """The new word for each verb, by its place. `certain` is false where a verb may belong to another subject."""

    verbs: dict[int, str]
    certain: bool = True


class _Reading(Enum):
    """What the word after a joint is."""

    OWN_VERB = auto()
    PERHAPS_OWN_VERB = auto()
    PERHAPS_NO_VERB = auto()
    NO_VERB = auto()
    ANOTHER_CLAUSE = auto()


class _Clause:
    """A pronoun at `subject`, and its own verb at `first`."""

    def __init__(self, tokens: Tokens, subject: int, first: int) -> None:
        self.tokens, self.subject, self.first = tokens, subject, first
        self.is_present = not is_past(tokens[first].word)
        self.is_main = tokens.opens_clause(subject) or is_adverb(tokens[subject - 1].word)
        self.has_outer_verb = not self.is_main and _verb_before(tokens, subject)


def coordinated(tokens: Tokens, subject: int, first: int) -> Agreement:
    """Later verbs of the same subject: "he signs in, reads the news and leaves"."""
    clause, rival = _Clause(tokens, subject, first), Rival(tokens)
    verbs: dict[int, str] = {}
    certain, place = True, first
    end = min(first + _LONGEST_DISCRETION, len(tokens)) if has_discretion(tokens, subject) else len(tokens)
    while (place := place + 1) < end:
        word = tokens[place].word
        if word == "(":
            place = max(tokens.after_aside(place) - 1, place)
        elif word in ('"', "“") and (closing := _closing_quote(tokens, place)):
            place = closing
        elif word == ";" or _is_a_joint(tokens, place):
            verb = _next_conjunct(tokens, place)
            if rival.takes(place, verb):
                place = verb
                continue
            opens_an_item = word == ";" or any(map(tokens.is_list_marker, range(place, verb)))
            reading = _as_an_item(clause, place, verb) if opens_an_item else _as_a_conjunct(clause, place, verb, verbs)
            if reading is _Reading.ANOTHER_CLAUSE:
                break
            if reading in (_Reading.OWN_VERB, _Reading.PERHAPS_OWN_VERB):
                plural = plural_verb(tokens[verb].word)
                if plural and (not rival.verb or _is_nearer_in_kind(tokens[verb].word, tokens[first].word, rival.verb)):
                    verbs[verb] = plural
                # In "he may find that the owner pays late or keeps no books", a modal is not joined to such a verb.
                is_surely_the_rivals = verb not in verbs and is_a(tokens[first].word, "modal")
                certain, place = certain and (not rival.verb or is_surely_the_rivals), verb
            certain = certain and reading in (_Reading.OWN_VERB, _Reading.NO_VERB)
        elif word in ENDS_CLAUSE:
            break
        else:
            rival.read(place)
    return Agreement(verbs, certain)


def _is_a_joint(tokens: Tokens, place: int) -> bool:
    """In "if the board so directs", "so" is an adverb."""
    word, before = tokens[place].word, tokens[place - 1].word
    return word in JOINS and not (word == "so" and (is_person(before) or is_a(before, "body")))


def has_discretion(tokens: Tokens, subject: int) -> bool:
    """Whether the pronoun's clause is one such as "as he deems fit" or "as he may direct"."""
    verb = subject + 1 + is_a(tokens[subject + 1].word, "modal")
    return tokens[subject - 1].word in ("as", "than") and _DISCRETION.fullmatch(tokens[verb].word) is not None


def _as_an_item(clause: _Clause, join: int, verb: int) -> _Reading:
    """What follows a semicolon or a marker such as "(b)"."""
    tokens, subject, word = clause.tokens, clause.subject, clause.tokens[verb].word
    markers = [place for place in range(join) if tokens.is_list_marker(place)]
    list_follows_subject = any(subject < marker < clause.first for marker in markers)
    # In "who (a) says that he is ill, or (b) is absent", the items are not the pronoun's.
    item_start = max((marker for marker in markers if marker < subject), default=0)
    is_inside_an_item = any(tokens.is_finite(place) for place in range(item_start, subject))
    if not list_follows_subject and (is_inside_an_item or _starts_a_clause(tokens, verb, expected=True)):
        return _Reading.ANOTHER_CLAUSE
    is_a_verb = is_present(word) or word == "was" or (list_follows_subject and plural_verb(word) is not None)
    if is_a_verb and (list_follows_subject or is_surely_a_verb(tokens, verb, present=clause.is_present)):
        return _Reading.OWN_VERB
    has_a_marker = any(map(tokens.is_list_marker, range(join, verb)))
    return _Reading.NO_VERB if has_a_marker or list_follows_subject else _Reading.ANOTHER_CLAUSE


def _as_a_conjunct(clause: _Clause, join: int, verb: int, verbs: Collection[int]) -> _Reading:
    """What follows a comma, "and" or "or". `verbs` are the places of the pronoun's later verbs so far."""
    tokens, first = clause.tokens, clause.first
    if reading := _plain_reading(clause, join, verb):
        return reading
    only_comma = tokens[join].word == "," and JOINS.isdisjoint(tokens.words(join + 1, verb))
    may_resume_main_clause = only_comma and not clause.is_main
    in_a_series = clause.is_present and follows_a_bare_verb(tokens, verb, {first, *verbs})
    if not (in_a_series or is_surely_a_verb(tokens, verb, present=clause.is_present)):
        if (may_resume_main_clause or not only_comma) and _starts_a_clause(
            tokens, verb, expected=may_resume_main_clause
        ):
            return _Reading.ANOTHER_CLAUSE
        return _Reading.PERHAPS_NO_VERB if clause.is_present and may_be_a_verb(tokens, verb) else _Reading.NO_VERB
    is_in_a_relative_clause = not {"which", "whom", "whose"}.isdisjoint(tokens.words(0, clause.subject))
    if only_comma and is_in_a_relative_clause and not clause.is_present and is_present(tokens[verb].word):
        return _Reading.ANOTHER_CLAUSE
    if may_resume_main_clause and _is_an_aside_on_a_subject(clause, verb):
        return _Reading.ANOTHER_CLAUSE
    if may_resume_main_clause and not _series_goes_on(tokens, verb, has_outer_verb=clause.has_outer_verb):
        return _Reading.ANOTHER_CLAUSE
    if clause.has_outer_verb and _is_the_outer_subjects(clause, join, verb, is_second=not verbs):
        return _Reading.ANOTHER_CLAUSE
    either = clause.has_outer_verb and _may_be_the_outer_verbs(clause, join, verb)
    return _Reading.PERHAPS_OWN_VERB if either or may_be_a_noun(tokens, verb) else _Reading.OWN_VERB


def _plain_reading(clause: _Clause, join: int, verb: int) -> _Reading | None:
    """The cases that two or three words settle."""
    tokens, first = clause.tokens, clause.first
    word, after = tokens[verb].word, tokens[verb + 1].word
    if verb == first + 2 and is_a(tokens[first].word, "auxiliary") and is_singular_auxiliary(word):
        return _Reading.OWN_VERB  # "is or was"
    if verb == first + 2 and is_present(word) and is_singular_auxiliary(after):
        return _Reading.OWN_VERB  # "the car which he stops and searches is"
    follows_at_once = verb == first + 2 and tokens[join].word == "or" and not is_a(tokens[first].word, "auxiliary")
    if follows_at_once and plural_verb(tokens[first].word) and plural_verb(word) and is_a(after, "determiner"):
        return _Reading.OWN_VERB  # "hides or detains a witness", though no list has the second verb
    if plural_verb(word) == tokens[join - 1].word:
        return _Reading.NO_VERB  # "claim or claims"
    if word in _NOUNS_IN_S and not is_a(after, "determiner", "pronoun"):
        return _Reading.NO_VERB
    is_described = after == "which" or (word == "proceeds" and is_past(after))
    if is_described and not is_a(plural_verb(word) or "", "verb"):
        return _Reading.NO_VERB  # "and books which", "or proceeds held"
    follows_another_relative = not {"who", "whom", "which"}.isdisjoint(tokens.words(0, clause.subject))
    if word == "who" and tokens[verb - 1].word in ("and", "or") and follows_another_relative:
        return _Reading.ANOTHER_CLAUSE  # "whom he suspects and who refuses"
    return _Reading.ANOTHER_CLAUSE if tokens[verb - 1].word == "there" and is_a(word, "auxiliary") else None


def _is_an_aside_on_a_subject(clause: _Clause, verb: int) -> bool:
    """In "the guide, when he is posted, takes a step and halts", the first verb after the comma is the guide's."""
    tokens = clause.tokens
    waiting = _subject_without_a_verb(tokens, clause.subject)
    is_a_series_of_bare_verbs = verb == clause.first + 2 and tokens[verb + 1].word in JOINS
    if not waiting or is_a_series_of_bare_verbs:
        return False
    has_a_later_verb = any(
        tokens[place].word == "," and is_a(tokens[place + 1].word, "modal", "auxiliary")
        for place in range(verb, len(tokens))
    )
    # "Whoever" needs a verb of its own before the main one.
    return waiting in _RELATIVES or not has_a_later_verb


def _subject_without_a_verb(tokens: Tokens, pronoun: int) -> str:
    """The first word of a subject that the pronoun's aside parts from its verb: "any person, knowing that he"."""
    commas = [place for place in range(pronoun) if tokens[place].word == ","]
    for opening, comma in reversed(list(zip([-1, *commas], commas, strict=False))):
        if tokens.is_finite(tokens.after_adverbs(comma + 1)) and not is_past(tokens[comma + 1].word):
            break
        if tokens[comma - 1].word in _RELATIVES:
            return tokens[comma - 1].word
        first = opening + 1 + is_a(tokens[opening + 1].word, "subordinator")
        if is_a(tokens[first].word, "determiner"):
            return "" if any(map(tokens.is_finite, range(first, comma))) else tokens[first].word
    return ""


def _is_the_outer_subjects(clause: _Clause, join: int, verb: int, *, is_second: bool) -> bool:
    """As "pays" is in "the user picks the plan he wants and pays for it"."""
    tokens, subject, word = clause.tokens, clause.subject, clause.tokens[join].word
    follows_at_once = join == clause.first + 1
    if follows_at_once and word in ("or", "nor"):
        return False
    if not _is_reported(tokens, subject) and ((word == "," and is_second) or not clause.is_present):
        return True
    # In "for all he posts and shares" the second verb lacks an object, as the first does.
    shares_the_gap = follows_at_once and not tokens[verb + 1].is_word
    if _is_relative(tokens, subject) and not shares_the_gap:
        return True
    return follows_at_once and is_a(tokens[verb + 1].word, "determiner") and _follows_a_noun(tokens, subject)


def _next_conjunct(tokens: Tokens, join: int) -> int:
    """Where the next item begins, past the rest of ", and, if need be, then"."""
    place = tokens.after_adverbs(join + 1)
    if tokens[join].word in (",", ";") and tokens[place].word in JOINS - {","}:
        join, place = place, tokens.after_adverbs(place + 1)
    if tokens[join].word != "," and tokens[place].word in (",", "("):
        return tokens.after_adverbs(max(tokens.after_aside(place), place + 1))
    return tokens.after_adverbs(place + 1) if tokens[place].word in JOINS - {","} else place


def _is_nearer_in_kind(verb: str, own: str, rival: str) -> bool:
    """Joined verbs tend to be alike, which is the best guess between two subjects."""
    if is_past(rival) != is_past(verb):
        return is_past(own) == is_past(verb)
    return is_singular_auxiliary(verb) and not is_a(rival, "auxiliary") and rival != "'s"


def _closing_quote(tokens: Tokens, place: int) -> int | None:
    if tokens[place + 1].start > tokens[place].end:
        return None
    return next((index for index in range(place + 1, len(tokens)) if tokens[index].word in ('"', "”")), None)


def _verb_before(tokens: Tokens, subject: int) -> bool:
    """Whether an earlier verb of this clause has a singular subject, which could own a later verb too."""
    for place in range(subject - 1, -1, -1):
        word = tokens[place].word
        if word in ENDS_CLAUSE or word in PLURAL_SUBJECTS:
            return False
        if (is_present(word) or word == "was") and tokens.is_finite(place):
            return True
        if tokens[place - 1].word in ("who", "whoever") and plural_verb(word):
            return True
    return False


def _is_reported(tokens: Tokens, subject: int) -> bool:
    return is_a(tokens[subject - 1].word, "speech") or tokens[subject - 1].word in ("that", "because")


def _is_relative(tokens: Tokens, subject: int) -> bool:
    """As in "takes the seat he wants"."""
    return not is_a(tokens[subject - 1].word, "subordinator", "speech", "wh")


def _follows_a_noun(tokens: Tokens, subject: int) -> bool:
    """As in "picks a topic that he likes", but not "tells the nurse that he is ill"."""
    noun = tokens[subject - 2].word
    if tokens[subject - 1].word not in ("that", "which") or is_person(noun) or is_a(noun, "speech", "adjective"):
        return False
    has_article = any(is_a(word, "determiner") for word in tokens.words(subject - 4, subject - 2))
    is_other = tokens.is_finite(subject - 2) or is_function_word(noun) or is_adverb(noun)
    return not is_other and (has_article or is_present(tokens[subject - 3].word))


def _may_be_the_outer_verbs(clause: _Clause, join: int, verb: int) -> bool:
    """Whether a later verb reads as well with the subject of the clause around the pronoun's."""
    tokens, subject = clause.tokens, clause.subject
    is_unlike_the_first = is_a(tokens[clause.first].word, "auxiliary") and not is_a(tokens[verb].word, "auxiliary")
    if tokens[join].word == "," and (is_unlike_the_first or is_a(tokens[clause.first].word, "modal")):
        return True
    # A penal clause lists its offences so: "whoever takes a boat when he is drunk or lends it".
    if join > clause.first + 1 and not {"who", "whoever"}.isdisjoint(tokens.words(0, subject)):
        return True
    if tokens[subject - 1].word in ("as", "before", "after") or "who" in tokens.words(subject - 3, subject):
        return True
    # "If the court finds that he is fit, or is satisfied that" has two findings of the court's.
    is_another_finding = "that" in tokens.words(verb + 1, verb + 3) or "opinion" in tokens.words(verb + 1, verb + 4)
    if is_another_finding and "that" in tokens.words(0, subject):
        return True
    return _follows_a_noun(tokens, subject) and is_a(tokens[verb + 1].word, "determiner", "pronoun")


def _starts_a_clause(tokens: Tokens, place: int, *, expected: bool) -> bool:
    """Whether a new subject and its verb begin here. Less proof is needed where a main clause is `expected`."""
    word = tokens[place].word
    if word in ("he", "she", "it", "there") or word in PLURAL_SUBJECTS:
        return word != "it" or tokens.is_finite(place + 1) or tokens[place + 1].word == "'s"
    if not (is_a(word, "determiner") or tokens[place].is_capitalised):
        return False
    for index in range(place + 1, place + 5):
        other = tokens[index].word
        is_likely = expected or is_surely_a_verb(tokens, index, present=False)
        if is_a(other, "modal", "auxiliary", "past") or (tokens.is_finite(index) and is_likely):
            return True
        if is_function_word(other) or not (tokens[index].is_word or other == "'s"):
            break
    return False


def _series_goes_on(tokens: Tokens, verb: int, *, has_outer_verb: bool) -> bool:
    """Whether a verb after a bare comma is the middle of a list, and not the main verb resuming."""
    inside_an_aside = has_outer_verb and "," in tokens.words(0, verb - 1)
    return not inside_an_aside and any(
        tokens[place].word in ("and", "or", "then")
        and is_surely_a_verb(tokens, tokens.after_adverbs(place + 1), present=True)
        for place in range(verb + 1, len(tokens))
    )
