"""Singular they: the changes that replace one pronoun."""

from collections.abc import Iterator
from dataclasses import dataclass

from unslant.lang.en.grammar.tokens import Token, Tokens
from unslant.lang.en.pronouns.agreement import agree
from unslant.lang.en.pronouns.coordination import Agreement
from unslant.lang.en.pronouns.roles import Role, pronouns_in
from unslant.lang.en.script import match_case
from unslant.lang.match import Match
from unslant.text.edits import apply_changes
from unslant.text.view import Change


@dataclass(frozen=True, slots=True)
class Rewording:
    """`place` is the pronoun's among the tokens. `certain` is false where a verb may have been misread."""

    place: int
    role: Role
    match: Match
    certain: bool


def rewordings(tokens: Tokens) -> Iterator[Rewording]:
    """One for each pronoun of the sentence. No word is changed by two of them."""
    taken: set[int] = set()
    those = False
    for place, role in pronouns_in(tokens):
        agreement = agree(tokens, place) if role is Role.SUBJECT else Agreement({})
        verbs = {index: word for index, word in agreement.verbs.items() if index not in taken}
        taken.update(verbs)
        word = role.value
        if role is Role.SUBJECT and tokens[place + 1].word == "who" and tokens.opens_clause(place):
            word, those = "those", True
        elif role is Role.REFLEXIVE and those:
            word = "themselves"
        certain = agreement.certain and not _is_unclear(tokens, place, role)
        yield Rewording(place, role, _match(tokens, place, {place: word} | verbs), certain)


def _is_unclear(tokens: Tokens, place: int, role: Role) -> bool:
    """Stress marks hide whether a noun follows "*his*", and "his and her" would become "their and their"."""
    after, then = tokens[place + 1], tokens[place + 2]
    if tokens[place].paired and (after.word == "/" or "respectively" in (after.word, then.word)):
        return True
    if role is Role.SUBJECT and tokens[place].paired and after.word in ("how", "what", "about", "to", "the"):
        return True  # "tell he or she how" would become "tell they".
    if after.word in ("*", ">") and after.start == tokens[place].end:
        return role is not Role.SUBJECT and tokens[place].word != "him" and then.is_word
    return after.word in ("and", "or") and then.word in ("his", "her") and tokens[place].word == "his"


def _match(tokens: Tokens, place: int, words: dict[int, str]) -> Match:
    changes: list[Change] = []
    for index, word in sorted(words.items()):
        change = Change(tokens[index].start, tokens[index].end, in_case(word, tokens[index], tokens))
        if word.startswith("'") and index == place + 1:
            # One word, one change: half of it would give "they's".
            pronoun = changes.pop()
            change = Change(pronoun.start, change.end, pronoun.new + change.new)
        changes.append(change)
    first = place - 1 - (tokens[place - 1].word == "'s") if place - 1 in words else place
    verb = tokens.after_adverbs(place + 1 + (words[place] == "those"))
    last = verb if verb in words else place + 1 if tokens[place + 1].word in ("'ll", "'d") else place
    start, end = tokens[first].start, tokens[last].end
    inside = (Change(a - start, b - start, new) for a, b, new in changes if start <= a < end)
    suggestion = apply_changes(tokens.text[start:end], inside)
    others = (suggestion[:-1] + match_case("ves", suggestion[1:]),) if words[place] == "themself" else ()
    return Match(start, end, (suggestion, *others), tuple(changes), "both" if tokens[place].paired else "")


def in_case(word: str, token: Token, tokens: Tokens) -> str:
    if token.word == "'s":
        return word.upper() if token.text.isupper() else word
    if not token.paired or token.text.isupper():
        return match_case(word, token.text)
    is_first = not any(character.isalnum() for character in tokens.text[: token.start])
    # "He/She" is often capitalised in mid-sentence, and "s/He" at the start.
    after_stop = tokens.text[: token.start].rstrip().endswith((":", ".", '"', "“"))
    has_capital = not token.text.islower()
    return word.capitalize() if has_capital and (is_first or after_stop) else word
