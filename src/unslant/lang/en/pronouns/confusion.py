"""Whether "they" in a pronoun's place could be read as someone else."""

import re
from collections.abc import Sequence
from enum import IntEnum

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.lexicon import is_a, is_adverb, is_function_word, is_person, is_present, plural_verb
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.roles import Role
from unslant.lang.en.pronouns.they import Rewording

_NEAR = 10
"""Within so many tokens, a plural also draws an object or an owner to itself."""
_IN_MIND = 30
"""Within so many, a plural subject draws another subject to itself, even past a noun for one person."""
_ALREADY_THEY = re.compile(r"(?i)\bthey,? or $")


class Confusion(IntEnum):
    """How readily "they" would be taken for someone or something else."""

    NONE = 0
    SLIGHT = 1
    """The sense rules the other reading out, though the reader stumbles: a body, or things."""
    SERIOUS = 2
    """Several people are at hand, to whom a duty or a right would pass."""


def confusion(scope: Sequence[Tokens], since: tuple[int, int], pronoun: Rewording) -> Confusion:
    """`since` is the index in `scope`, and the place there, of the last noun for one person."""
    tokens = scope[-1]
    if pronoun.role is Role.REFLEXIVE or tokens[pronoun.place + 1].word in ("own", "who"):
        return Confusion.NONE
    if _ALREADY_THEY.search(tokens.text, 0, tokens[pronoun.place].start):
        return Confusion.SERIOUS
    words = [
        (sentence, place, (index, place) > since)
        for index, sentence in enumerate(scope)
        for place in range(pronoun.place if sentence is tokens else len(sentence))
    ]
    nearer = [(sentence, place) for sentence, place, is_nearer in words if is_nearer]
    is_subject = pronoun.role is Role.SUBJECT
    rivals = [word for word in (nearer if is_subject else nearer[-_NEAR:]) if is_several_people(*word)]
    if rivals and _rules_the_plural_out(tokens, pronoun, rivals):
        return Confusion.SLIGHT
    if rivals:
        return Confusion.SERIOUS
    in_mind = range(max(pronoun.place - _IN_MIND, 0), pronoun.place)
    if is_subject and any(is_several_people(tokens, place) and _heads_a_clause(tokens, place) for place in in_mind):
        return Confusion.SERIOUS
    if any(is_several_people(*word) or (is_subject and _is_a_body(*word)) for word in nearer):
        return Confusion.SLIGHT
    is_described = is_subject and tokens[pronoun.place + 1].word in ("is", "was")
    has_another_they = not {"they", "them", "their"}.isdisjoint(
        tokens.words(pronoun.place - _NEAR, pronoun.place + _NEAR)
    )
    has_things = any(_is_plural(*word) for word in nearer)
    return Confusion.SLIGHT if has_things and (is_described or has_another_they) else Confusion.NONE


def _rules_the_plural_out(tokens: Tokens, pronoun: Rewording, rivals: Sequence[tuple[Tokens, int]]) -> bool:
    """Whether the grammar shows that "they" is none of these plurals."""
    before = tokens.words(0, pronoun.place)
    if pronoun.role is not Role.SUBJECT:
        # "The members of his staff who accompany him" belong to him.
        return all(not FORMS.keys().isdisjoint(sentence.words(place - 2, place)) for sentence, place in rivals)
    is_their_chooser = before[-1:] == ["as"] and "such" in before  # "such officers as he may name"
    return is_their_chooser or (";" in before[-2:] and before[0] in ("he", "she"))


def is_several_people(tokens: Tokens, place: int) -> bool:
    word = tokens[place].word
    if is_a(word, "people"):
        return True
    before = tokens[place - 1 - is_adverb(tokens[place - 1].word)].word
    is_a_verb = is_present(word) and (is_person(before) or before in ("he", "she", "who"))
    return not is_a_verb and is_person(plural_verb(word) or "") and not _is_one_of_them(tokens, place)


def _is_one_of_them(tokens: Tokens, place: int) -> bool:
    """A plural that only says who or what is meant: each of the members, the Board of Directors."""
    words = " ".join(tokens.words(place - 5, place))
    if re.search(r"\b(?:each|one|any|either) of (?:the |its )?(?:\w+ )*$", f"{words} "):
        return True
    if tokens.words(place + 1, place + 3) in (["of", "his"], ["of", "her"]):
        return True
    return tokens[place - 1].word == "of" and tokens[place - 2].is_capitalised and tokens[place].is_capitalised


def _is_a_body(tokens: Tokens, place: int) -> bool:
    """A board or a team that is acted on or spoken to, and so could act next."""
    is_in_passing = any(is_a(word, "preposition") and word != "to" for word in tokens.words(place - 3, place))
    return is_a(tokens[place].word, "body") and not is_in_passing


def _is_plural(tokens: Tokens, place: int) -> bool:
    word = tokens[place].word
    return plural_verb(word) is not None and not is_function_word(word) and not tokens.is_finite(place)


def _heads_a_clause(tokens: Tokens, place: int) -> bool:
    """Whether a plural may be a subject: no preposition or verb governs it, or the list of nouns that it ends."""
    for back in range(place - 1, max(place - _NEAR, -1), -1):
        word = tokens[back].word
        if is_a(word, "subordinator", "wh") or word in (",", ";", ":") or (word == "and" and back < place - 1):
            break
        if is_a(word, "preposition") or is_a(word, "auxiliary"):
            return tokens.is_finite(tokens.after_adverbs(place + 1)) and back < place - 3
    return not any(is_a(word, "preposition") for word in tokens.words(place - 3, place))
