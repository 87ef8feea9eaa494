"""Repeating the noun where "they" could be read as someone else: "the landlord must repair"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.lexicon import is_a, is_adverb, is_function_word, is_verb
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.binding import PlacedMention, is_own_subject
from unslant.lang.en.pronouns.confusion import Confusion, confusion, is_several_people
from unslant.lang.en.pronouns.context import Pronoun
from unslant.lang.en.pronouns.coordination import has_discretion
from unslant.lang.en.pronouns.mentions import ANYONE, PERSONS, SOMEONE, Kind, may_be_a_person
from unslant.lang.en.pronouns.roles import Role
from unslant.lang.en.pronouns.statements import is_description
from unslant.lang.en.pronouns.they import Rewording, in_case
from unslant.lang.match import Match
from unslant.text.view import Change


def clearest_rewordings(chain: Sequence[Pronoun]) -> Iterator[Rewording]:
    """For each of one person's pronouns: singular they, or the noun again."""
    repeated: dict[Tokens, int] = {}
    antecedent, previous = None, chain[0]
    for pronoun in chain:
        _, they, scope, earlier = pronoun
        if antecedent is None or _has_someone_between(previous, pronoun):
            antecedent = sure_antecedent(scope, earlier, they)
        previous = pronoun
        confused = confusion(scope, _last_noun(pronoun, repeated), they)
        if confused is Confusion.NONE and they.certain:
            yield they
        elif antecedent and (noun := with_noun(scope[-1], they, antecedent)):
            repeated[scope[-1]] = they.place
            yield noun
        else:
            yield replace(they, certain=they.certain and confused is not Confusion.SERIOUS)


def _last_noun(pronoun: Pronoun, repeated: dict[Tokens, int]) -> tuple[int, int]:
    """Its index in the scope, and its place there. `repeated` has the place of each sentence's last repeated noun."""
    _, they, scope, earlier = pronoun
    nouns = [(scope.index(one.tokens), one.mention.last) for one in earlier if _is_one(one) and one.tokens in scope]
    nouns += [(index, repeated[tokens]) for index, tokens in enumerate(scope) if tokens in repeated]
    nouns += [(len(scope) - 1, place) for place in range(they.place) if may_be_a_person(scope[-1][place].word)]
    return max(nouns, default=(0, -1))


def _is_one(placed: PlacedMention) -> bool:
    return placed.mention.noun not in ("", "men", "women")


def _has_someone_between(previous: Pronoun, pronoun: Pronoun) -> bool:
    """If not, the later pronoun stands for the same noun as the earlier."""
    start, tokens = (previous.offset, previous.rewording.place), pronoun.scope[-1]
    if any((one.offset, one.mention.first) > start and _is_one(one) for one in pronoun.earlier):
        return True
    if tokens is previous.scope[-1]:
        return any(map(may_be_a_person, tokens.words(start[1], pronoun.rewording.place)))
    # A later sentence may have a subject that no list knows.
    has_own_nouns = any(is_a(word, "article") for word in tokens.words(0, pronoun.rewording.place))
    return has_own_nouns or any(map(may_be_a_person, previous.scope[-1].words(start[1])))


def sure_antecedent(
    scope: Sequence[Tokens], mentions: Sequence[PlacedMention], pronoun: Rewording
) -> PlacedMention | None:
    """The one person whom the pronoun can stand for. `scope` holds the sentences to look in, the pronoun's last."""
    tokens = scope[-1]
    people = [
        placed
        for placed in mentions
        if any(placed.tokens is sentence for sentence in scope)
        if _is_one(placed) and not is_description(placed.tokens, placed.mention)
        if not _heads_the_pronouns_clause(placed, tokens, pronoun)
    ]
    if pronoun.role is Role.OBJECT:
        people = [
            one for one in people if one.tokens is not tokens or not is_own_subject(tokens, one.mention, pronoun.place)
        ]
    if not people or any(one.mention.kind in PERSONS for one in people):
        return None
    if _decides(tokens, pronoun) and len({one.mention.noun for one in people if _is_a_subject(one)}) == 1:
        people = [one for one in people if _is_a_subject(one)]
    elif any(_unlisted(scope, mentions, pronoun.place)):
        return None
    first, *others = people
    if not any(_is_a_subject(one) or (pronoun.role is Role.DETERMINER and _is_to_act(one)) for one in people):
        return None
    if pronoun.role is not Role.OBJECT and _is_inside_a_who_clause(tokens, people[-1], pronoun.place):
        return None
    # From an earlier sentence, only if nothing since could be the antecedent under a noun that we do not know.
    has_own_nouns = any(is_a(word, "article", "people") or word in FORMS for word in tokens.words(0, pronoun.place))
    if people[-1].tokens is not tokens and (has_own_nouns or _has_a_pronoun_before(first)):
        return None
    # "The tenant" comes back to "a tenant", but "another tenant" is someone new.
    is_one_person = all(
        other.mention.noun == first.mention.noun
        and (other.mention.kind is Kind.THE or other.tokens[other.mention.first].word == "each")
        and set(_words(other)) <= set(_words(first))
        for other in others
    )
    return people[-1] if is_one_person else None


def _decides(tokens: Tokens, pronoun: Rewording) -> bool:
    """In "the Secretary may fine an operator as he deems fit", the one who decides is the one who may act."""
    return pronoun.role is Role.SUBJECT and has_discretion(tokens, pronoun.place)


def _heads_the_pronouns_clause(placed: PlacedMention, tokens: Tokens, pronoun: Rewording) -> bool:
    """In "the person against whom he complains", he is anyone but that person."""
    between = tokens.words(placed.mention.last + 1, pronoun.place)
    return placed.tokens is tokens and between[-1:] in (["whom"], ["whose"]) and len(between) <= 3


def _is_to_act(placed: PlacedMention) -> bool:
    """As in "enables the keeper to hold", where the noun is the subject of an infinitive."""
    tokens, mention = placed.tokens, placed.mention
    is_an_object = not is_a(tokens[mention.first - 1].word, "preposition")
    return is_an_object and tokens[mention.last + 1].word == "to" and is_verb(tokens[mention.last + 2].word)


def _is_a_subject(placed: PlacedMention) -> bool:
    """Where the one noun that we know is no subject, the pronoun may well stand for a subject that we do not."""
    tokens, mention = placed.tokens, placed.mention
    before, after = tokens[mention.first - 1].word, tokens[mention.last + 1]
    opens = tokens.opens_clause(mention.first) or is_a(before, "subordinator", "wh")
    if before == "should" and tokens.opens_clause(mention.first - 1):
        return after.word != "'s"
    modifies_a_noun = after.text.islower() and not (
        is_function_word(after.word)
        or is_adverb(after.word)
        or after.word.endswith("ing")
        or tokens.is_finite(mention.last + 1)
    )
    return opens and after.word != "'s" and not modifies_a_noun


def _is_inside_a_who_clause(tokens: Tokens, placed: PlacedMention, place: int) -> bool:
    """In "must employ staff who show that he or she is fit", the writer's pronoun has slipped to the plural."""
    start = placed.mention.last + 2 if placed.tokens is tokens else 0
    return any(tokens[index].word == "who" and is_several_people(tokens, index - 1) for index in range(start, place))


def _has_a_pronoun_before(placed: PlacedMention) -> bool:
    """Then that sentence was about someone from further back."""
    return not FORMS.keys().isdisjoint(placed.tokens.words(0, placed.mention.first))


def with_noun(tokens: Tokens, pronoun: Rewording, antecedent: PlacedMention) -> Rewording | None:
    """The noun in the pronoun's place. Its verbs then stay as they are."""
    token = tokens[pronoun.place]
    if pronoun.role is Role.REFLEXIVE or tokens[pronoun.place + 1].word.startswith(("'", "*")):
        return None
    # "He or they" is one person or several, and the noun would say one.
    if re.search(r"(?i)\bthe(?:y|m|ir)", token.text):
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


def _is_one_of_several_people(tokens: Tokens, place: int) -> bool:
    is_of_things = tokens[place + 2].word in FORMS and not is_several_people(tokens, place + 3)
    return tokens[place + 1].word == "of" and not is_of_things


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
                tokens.is_finite(place + 1) or tokens[place + 1].word == "," or _is_one_of_several_people(tokens, place)
            )
            if place not in taken and not goes_on_a_title and (is_a_bare_each or may_be_a_person(tokens[place].word)):
                yield tokens[place].word
