"""How closely a sentence's grammar ties a pronoun to a phrase that it might stand for."""

from dataclasses import dataclass
from itertools import pairwise

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.lexicon import (
    is_a,
    is_participle,
    is_past,
    is_person,
    is_verb,
)
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.mentions import ANYONE, SOMEONE, Mention
from unslant.lang.en.pronouns.roles import Role
from unslant.lang.en.pronouns.they import Rewording


@dataclass(frozen=True, slots=True)
class PlacedMention:
    """A mention, with its sentence's tokens, offset and number in the paragraph."""

    mention: Mention
    tokens: Tokens
    offset: int
    number: int


def acts(placed: PlacedMention) -> bool:
    """Whether a capitalised word is a subject or an owner, as a person's name usually is."""
    tokens, place = placed.tokens, placed.mention.last
    after = tokens.after_adverbs(max(tokens.after_aside(place + 1), place + 1))
    return not is_a_place(placed) and (tokens.is_finite(after) or tokens[place + 1].word == "'s")


def is_a_place(placed: PlacedMention) -> bool:
    """Or a product or a firm: people seldom come after "the" or "in"."""
    tokens, first = placed.tokens, placed.mention.first
    while tokens[first - 1].is_capitalised and not is_a(tokens[first - 1].word, "preposition", "determiner"):
        first -= 1
    return is_a(tokens[first - 1].word, "determiner") or tokens[first - 1].word in ("in", "at", "on", "of", "into")


def is_tightly_bound(tokens: Tokens, mention: Mention, pronoun: Rewording) -> bool:
    """As in "a user forgets his password": an owner or a reflexive in the phrase's own clause."""
    in_one_clause = {",", ";", ":"}.isdisjoint(tokens.words(mention.last, pronoun.place))
    return in_one_clause and pronoun.role in (Role.DETERMINER, Role.REFLEXIVE)


def is_loosely_bound(placed: PlacedMention, tokens: Tokens, pronoun: Rewording) -> bool:
    """Signs that the pronoun is someone whom the reader already knows, as in "nobody has her number"."""
    mention, place = placed.mention, pronoun.place
    if pronoun.role is Role.SUBJECT and is_past(tokens[tokens.after_adverbs(place + 1)].word):
        return not is_a(mention.noun, "stock")
    if mention.noun not in ANYONE and mention.noun not in SOMEONE:
        is_listed = is_person(mention.noun.rpartition("-")[2]) or mention.noun == "one"
        return not (is_listed or placed.tokens[mention.last + 1].word in ("who", "must"))
    if FORMS[tokens[place].word] == "female":
        return True
    is_supposed = is_a(placed.tokens[mention.first - 1].word, "subordinator")
    if pronoun.role is Role.SUBJECT and tokens[place + 1].word in ("is", "'s"):
        return True
    return not is_supposed and (pronoun.role is Role.OBJECT or mention.noun in SOMEONE or placed.tokens is not tokens)


def is_a_known_woman(placed: PlacedMention, tokens: Tokens, pronoun: Rewording) -> bool:
    """After "someone" or "everyone", a generic "she" is far rarer than a woman whom the reader knows."""
    mention, place = placed.mention, pronoun.place
    if FORMS[tokens[place].word] != "female" or mention.noun not in ANYONE | SOMEONE:
        return False
    is_bound = pronoun.role is Role.REFLEXIVE or tokens[place + 1].word == "own" or "must" in placed.tokens.words()
    return not (is_bound or is_a(placed.tokens[mention.first - 1].word, "subordinator"))


def is_own_subject(tokens: Tokens, mention: Mention, place: int) -> bool:
    """In "every client trusts him", the client would be "himself", so "him" is someone else."""
    if mention.last > place or tokens[place - 1].word in (
        "with",
        "before",
        "behind",
        "around",
        "near",
        "on",
        "upon",
        "against",
        "by",
    ):
        return False
    # In "a sale to the buyer does not bind him", the buyer is no subject.
    before = tokens[mention.first - 1].word
    if is_a(before, "preposition") and not is_a(before, "subordinator") and before not in ("for", "of"):
        return False
    between = tokens.words(mention.last + 1, place)
    if between[:1] == ["who"]:
        between = between[1:]
    if any(
        is_a(word, "coordinator", "subordinator", "wh", "determiner") or word in (",", ";", ":", "'s")
        for word in between
    ):
        return False
    if any(is_participle(word) or is_a(word, "adjective") for word in between[-2:-1]):
        return False
    return not any(word == "to" and is_verb(following) for word, following in pairwise(between))
