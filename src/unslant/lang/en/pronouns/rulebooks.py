"""Pronouns in rules and instructions, where a role stands for whoever holds it, however far back it was named."""

import re
from collections.abc import Sequence
from functools import lru_cache

from unslant.lang.en.grammar.lexicon import gender_of, is_a, is_person
from unslant.lang.en.grammar.names import could_be_a_name, is_given, is_surely_given, is_title, people_named
from unslant.lang.en.grammar.tense import is_in_the_past
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.binding import PlacedMention, is_a_place
from unslant.lang.en.pronouns.mentions import ANYONE, PERSONS, SOMEONE, Kind
from unslant.lang.en.pronouns.statements import is_description, tells_of_an_occasion
from unslant.lang.match import Certainty
from unslant.lang.register import Register

_DEFINED = re.compile(r"""\((?:the |hereinafter )?["“](?:[A-Z]\w+ )?([A-Z][a-z]+)["”]\)""")
_NAME_REACH = 60


@lru_cache(maxsize=1)
def held_roles(document: str) -> frozenset[str]:
    """The defined terms that a contract gives to a named person: Priya Nair (the "Executive")."""
    return frozenset(
        found[1].lower()
        for found in _DEFINED.finditer(document)
        if people_named(document[max(found.start() - _NAME_REACH, 0) : found.start()].rpartition(")")[2])
    )


def is_surely_someone(placed: PlacedMention) -> bool:
    """A given name, a handle, "Dr. Ito" or "my dentist"."""
    tokens, mention = placed.tokens, placed.mention
    word, after = tokens[mention.last].word, tokens[mention.last + 1].word
    if mention.kind is Kind.PARTICULAR:
        # "The Company's auditor" and "a local official" are still roles.
        return tokens[mention.first].word in ("my", "our", "this") or after in ("named", "called")
    if mention.kind is not Kind.NAME:
        return False
    if is_title(word):
        return True
    is_part_of_a_place = is_a(tokens[mention.last - 1].word, "article") or is_a(after, "not-after-title")
    return word.startswith("@") or (is_surely_given(word) and not (is_part_of_a_place or is_a(word, "not-name")))


def is_someone_in_particular(placed: PlacedMention) -> bool:
    """Rules capitalise their offices, bodies and defined terms, so a capital alone makes no name."""
    if is_surely_someone(placed):
        return True
    tokens, mention = placed.tokens, placed.mention
    word, before = tokens[mention.last].word, tokens[mention.last - 1]
    if mention.kind not in (Kind.NAME, Kind.CAPITAL) or is_title(word) or is_surely_given(word):
        return False
    if is_a_place(placed) or is_a(word.removesuffix("s"), "not-name") or word.endswith(("tion", "ment")):
        return False
    after = tokens[mention.last + 1]
    is_an_office = any(is_person(piece) for piece in word.split("-"))
    is_in_a_longer_name = any(
        one.is_capitalised and not could_be_a_name(one.word) for one in (before, after) if one.start
    )
    acts = tokens.is_finite(tokens.after_adverbs(mention.last + 1)) or after.word == "'s"
    return (
        could_be_a_name(word)
        and not (is_an_office or is_in_a_longer_name)
        and (acts or (is_given(word) and after.is_capitalised))
    )


def has_a_gendered_antecedent(recent: Sequence[PlacedMention], gender: str) -> bool:
    """Whether the last sentence with a noun is about a man or a woman as such: "a widow", but not "his wife"."""
    nouns = [one for one in recent if one.mention.noun and not is_description(one.tokens, one.mention)]
    nouns = [one for one in nouns if one.number == nouns[-1].number]
    nouns = [one for one in nouns if not _is_a_relative_or_listed(one)]
    # Rules hardly ever say "she" for anyone, so there any woman will do.
    return any(has_given_gender(one, gender) for one in (nouns if gender == "female" else nouns[:1] + nouns[-1:]))


def is_any_man(recent: Sequence[PlacedMention], *, is_among_rules: bool) -> bool:
    """Older rules say "each man" for each person. Beside a woman or a husband, it means a man."""
    gendered = [one for one in recent if one.mention.kind is Kind.GENDERED]
    is_every_man = any(
        not {"each", "every", "any", "neither"}.isdisjoint(one.tokens.words(one.mention.last - 3, one.mention.last))
        for one in gendered
    )
    return all(one.mention.noun in ("man", "men") for one in gendered) and (is_every_man or is_among_rules)


def _is_a_relative_or_listed(placed: PlacedMention) -> bool:
    """As in "his dependent father" and "a parent, brother or sister"."""
    tokens, place = placed.tokens, placed.mention.last
    if placed.mention.kind is not Kind.GENDERED:
        return False
    is_beside_the_other_gender = any(
        gender_of(word) not in (None, gender_of(placed.mention.noun)) for word in tokens.words(place - 3, place + 4)
    )
    return is_beside_the_other_gender or not {"his", "her"}.isdisjoint(tokens.words(place - 2, place))


def has_given_gender(placed: PlacedMention, gender: str) -> bool:
    """A wife, a widower or a pregnant employee. A plural cannot be whom the pronoun stands for."""
    noun = placed.mention.noun
    is_plural = noun.endswith(("men", "s")) and not noun.endswith("ss")
    is_of_birth = noun == "birth" and placed.tokens[placed.mention.last - 1].word not in (
        "give",
        "gives",
        "giving",
        "given",
    )
    return placed.mention.kind is Kind.GENDERED and gender_of(noun) == gender and not is_plural and not is_of_birth


def certainty_in(
    register: Register, tokens: Tokens, people: Sequence[PlacedMention], *, is_item: bool
) -> Certainty | None:
    """For a pronoun with nobody in particular before it. `people` are the mentions that it could stand for."""
    roles = [one for one in people if one.mention.noun and one.mention.kind is not Kind.GENDERED]
    is_supposed = not {"if", "where", "unless", "who", "whether"}.isdisjoint(tokens.words())
    if is_in_the_past(tokens) and not (is_item or (is_supposed and register is Register.RULES)):
        return None
    if register is Register.RULES:
        return Certainty.SURE if roles else Certainty.LIKELY
    roles = list(filter(is_a_role, roles))
    if tells_of_an_occasion(tokens) or (roles and is_in_the_past(roles[-1].tokens)):
        return None
    if not roles:
        return None
    return Certainty.SURE if register is Register.HANDBOOK else Certainty.LIKELY


def is_a_role(placed: PlacedMention) -> bool:
    """Not "everyone", after which a pronoun is often someone else, nor a plot's "retired detective"."""
    tokens, mention = placed.tokens, placed.mention
    is_a_character = any(is_a(word, "character") for word in tokens.words(mention.first, mention.last))
    is_specified = mention.kind in PERSONS or is_a_character or is_description(tokens, mention)
    return not is_specified and mention.noun not in ANYONE | SOMEONE
