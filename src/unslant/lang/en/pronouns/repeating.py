"""Repeating the noun where "they" could be read as someone else: "the landlord must repair"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.lexicon import is_a, is_adverb, is_function_word, is_person, is_present, plural_verb
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.binding import PlacedMention, is_own_subject
from unslant.lang.en.pronouns.mentions import ANYONE, PERSONS, SOMEONE, Kind, may_be_a_person
from unslant.lang.en.pronouns.roles import Role
from unslant.lang.en.pronouns.statements import is_description
from unslant.lang.en.pronouns.they import Rewording, in_case
from unslant.lang.match import Match
from unslant.text.view import Change

_NEAR = 10
"""Within so many tokens, a plural also draws an object or an owner to itself."""
_ALREADY_THEY = re.compile(r"(?i)\bthey,? or $")


class Confusion(IntEnum):
    """How readily "they" would be taken for someone or something else."""

    NONE = 0
    SLIGHT = 1
    """The sense rules the other reading out, though the reader stumbles: a body, or things."""
    SERIOUS = 2
    """Several people are at hand, to whom a duty or a right would pass."""


def sure_antecedent(
    scope: Sequence[Tokens], mentions: Sequence[PlacedMention], pronoun: Rewording
) -> PlacedMention | None:
    """The one person whom the pronoun can stand for. `scope` holds the sentences to look in, the pronoun's last."""
    tokens = scope[-1]
    people = [
        placed
        for placed in mentions
        if any(placed.tokens is sentence for sentence in scope)
        if placed.mention.noun and not is_description(placed.tokens, placed.mention)
    ]
    if pronoun.role is Role.OBJECT:
        people = [
            one for one in people if one.tokens is not tokens or not is_own_subject(tokens, one.mention, pronoun.place)
        ]
    if (
        not people
        or any(one.mention.kind in PERSONS for one in people)
        or any(_unlisted(scope, mentions, pronoun.place))
    ):
        return None
    first, *others = people
    if not any(map(_is_a_subject, people)) or (people[-1].tokens is not tokens and _has_a_pronoun_before(first)):
        return None
    # "The tenant" comes back to "a tenant", but "another tenant" is someone new.
    is_one_person = all(
        other.mention.noun == first.mention.noun
        and other.mention.kind is Kind.THE
        and set(_words(other)) <= set(_words(first))
        for other in others
    )
    return people[-1] if is_one_person else None


def _is_a_subject(placed: PlacedMention) -> bool:
    """Where the one noun that we know is no subject, the pronoun may well stand for a subject that we do not."""
    tokens, mention = placed.tokens, placed.mention
    before, after = tokens[mention.first - 1].word, tokens[mention.last + 1]
    opens = tokens.opens_clause(mention.first) or is_a(before, "subordinator", "wh")
    modifies_a_noun = after.text.islower() and not (
        is_function_word(after.word)
        or is_adverb(after.word)
        or after.word.endswith("ing")
        or tokens.is_finite(mention.last + 1)
    )
    return opens and after.word != "'s" and not modifies_a_noun


def _has_a_pronoun_before(placed: PlacedMention) -> bool:
    """Then that sentence was about someone from further back."""
    return not FORMS.keys().isdisjoint(placed.tokens.words(0, placed.mention.first))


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
    if any(_is_several_people(*word) for word in (nearer if is_subject else nearer[-_NEAR:])):
        return Confusion.SERIOUS
    if is_subject and any(
        _is_several_people(tokens, place) and _heads_a_clause(tokens, place) for place in range(pronoun.place)
    ):
        return Confusion.SERIOUS
    if any(_is_several_people(*word) or (is_subject and _is_a_body(*word)) for word in nearer):
        return Confusion.SLIGHT
    is_described = is_subject and tokens[pronoun.place + 1].word in ("is", "was")
    has_another_they = not {"they", "them", "their"}.isdisjoint(
        tokens.words(pronoun.place - _NEAR, pronoun.place + _NEAR)
    )
    has_things = any(_is_plural(*word) for word in nearer)
    return Confusion.SLIGHT if has_things and (is_described or has_another_they) else Confusion.NONE


def with_noun(tokens: Tokens, pronoun: Rewording, antecedent: PlacedMention) -> Rewording | None:
    """The noun in the pronoun's place. Its verbs then stay as they are."""
    token = tokens[pronoun.place]
    if pronoun.role is Role.REFLEXIVE or tokens[pronoun.place + 1].word.startswith(("'", "*")):
        return None
    noun = _definite(antecedent) + ("'s" if pronoun.role in (Role.DETERMINER, Role.POSSESSIVE) else "")
    new = in_case(noun, token, tokens)
    match = Match(token.start, token.end, (new,), (Change(token.start, token.end, new),), pronoun.match.variant)
    return replace(pronoun, match=match, certain=True)


def _definite(placed: PlacedMention) -> str:
    tokens, mention = placed.tokens, placed.mention
    if mention.noun in ANYONE | SOMEONE or mention.noun == "one":
        return "that person"
    noun = tokens[mention.last]
    if mention.first == mention.last:
        # A contract's "Employee" takes no article.
        return noun.text if noun.is_capitalised and mention.first else f"the {noun.word}"
    first = last = mention.last
    if noun.text[0].isupper():
        while first - 1 > mention.first and tokens[first - 1].text[0].isupper():
            first -= 1
        while tokens[last + 1].is_capitalised and not is_function_word(tokens[last + 1].word):
            last += 1
    elif mention.last - mention.first <= 3 and mention.kind is not Kind.IDEAL:
        first = mention.first + 1
    other = "other " if tokens[mention.first].word == "another" else ""
    return (
        f"{'your' if mention.kind is Kind.YOUR else 'the'} {other}{tokens.text[tokens[first].start : tokens[last].end]}"
    )


def _words(placed: PlacedMention) -> list[str]:
    return placed.tokens.words(placed.mention.first + 1, placed.mention.last + 1)


def _unlisted(scope: Sequence[Tokens], mentions: Sequence[PlacedMention], end: int) -> Iterator[str]:
    """Words that may be for one more person, though they made no mention: "or agent", "the assignor"."""
    for tokens in scope:
        taken = {
            place
            for one in mentions
            if one.tokens is tokens
            for place in range(one.mention.first, one.mention.last + 1)
        }
        for place in range(end if tokens is scope[-1] else len(tokens)):
            goes_on_a_title = place - 1 in taken and tokens[place].is_capitalised
            is_a_bare_each = tokens[place].word in ("each", "one") and (
                tokens.is_finite(place + 1) or tokens[place + 1].word in (",", "of")
            )
            if place not in taken and not goes_on_a_title and (is_a_bare_each or may_be_a_person(tokens[place].word)):
                yield tokens[place].word


def _is_several_people(tokens: Tokens, place: int) -> bool:
    word, before = tokens[place].word, tokens[place - 1].word
    if is_a(word, "people"):
        return True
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
    return not any(is_a(word, "preposition") for word in tokens.words(place - 3, place))
