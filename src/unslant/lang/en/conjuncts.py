"""Telling a verb from a plural noun after "and": "he cooks and cleans", "he sells cars and trucks"."""

import re

from unslant.lang.en.lexicon import (
    is_a,
    is_adverb,
    is_function_word,
    is_participle,
    is_singular_auxiliary,
    is_verb,
    plural_verb,
)
from unslant.lang.en.tokens import Tokens

_VERB_AND_PREPOSITION = re.compile(
    r"(?:reports|returns|travels|moves) (?:\w+ly )?to\b|(?:works|lives|partners) (?:\w+ly )?(?:with|in|at|as)\b"
    r"|(?:focuses|works|lectures) (?:\w+ly )?on\b|(?:cares|searches|looks|asks) for\b|(?:deals|chats) with\b"
)
_SENDS = re.compile(r"\b(?:sends|writes|provides|submits|delivers|presents|gives|forwards|prepares|files)\b")
JOINS = frozenset({"and", "but", "or", "nor", "yet", "then", "&", "so", ",", "/"})


def may_be_a_verb(tokens: Tokens, place: int) -> bool:
    word = tokens[place].word
    goes_on = tokens[place + 1].word in ("to", "with", "at", "as")
    return is_a(plural_verb(word) or "", "mostly-verb") and (goes_on or not _follows_a_plural(tokens, place))


def _follows_a_plural(tokens: Tokens, place: int) -> bool:
    """Whether a word could go on with a list of plural nouns: "cats and ducks"."""
    back = place - 1
    while tokens[back].word in JOINS:
        back -= 1
    word, before = tokens[back].word, tokens[back - 1].word
    if before in ("he", "she") or is_adverb(before) or (before in JOINS and is_a(plural_verb(word) or "", "verb")):
        return False
    if before == "," and tokens[back - 3].word in ("he", "she"):
        return False
    return plural_verb(word) is not None or before == "," or word in ("people", "children", "men", "women")


def is_surely_a_verb(tokens: Tokens, place: int, *, present: bool) -> bool:
    """Whether a word in -s after "and" is a verb and not a plural noun."""
    token, after = tokens[place], tokens[place + 1].word
    base = plural_verb(token.word)
    if base is None or (token.is_capitalised and not tokens[place + 1].is_capitalised):
        return False
    if is_singular_auxiliary(token.word):
        # After a comma it may open a question: "if he leaves, is this allowed?"
        asks = is_a(after, "wh") or (is_a(after, "determiner", "pronoun") and tokens.text.endswith("?"))
        return after not in ("he", "she", "it", "there") and not (tokens[place - 1].word == "," and asks)
    if token.is_capitalised or (after == "of" and not is_a(base, "verb") and base != "dream"):
        return False
    if is_a(base, "verb"):
        return not is_a(after, "modal", "auxiliary") or after == "being"
    is_time = is_a(tokens[place + 2].word, "time")
    has_object = is_a(after, "determiner", "pronoun") and not is_time
    if has_object and after not in ("that", "i", "he", "she", "we", "they", "such", "all", "both"):
        return is_verb(base) or not _follows_a_plural(tokens, place)
    if not is_verb(base) or is_a(after, "modal", "auxiliary") or is_a(after, "past"):
        return False
    if _VERB_AND_PREPOSITION.match(tokens.text, token.start) and not _SENDS.search(tokens.text, 0, token.start):
        return True
    if is_adverb(tokens[place - 1].word) and tokens[place - 1].word not in ("even", "also", "only", "just"):
        return True
    if tokens[place - 2].word == tokens[place - 1].word or _follows_a_plural(tokens, place):
        takes_noun = after.isalpha() and not (is_function_word(after) or is_participle(after) or is_adverb(after))
        return is_a(base, "mostly-verb") and (is_a(after, "particle") or (takes_noun and not after.endswith("ing")))
    follows_verb = tokens[place - 3].word in ("he", "she") and present
    if is_a(base, "mostly-noun"):
        return follows_verb or is_a(after, "particle")
    return present or after == "to" or is_a(after, "particle") or after in ("in", "with", "at", "as")
