"""Telling a verb from a plural noun after "and": "he cooks and cleans", "he sells cars and trucks"."""

import re
from collections.abc import Container

from unslant.lang.en.grammar.lexicon import (
    is_a,
    is_adverb,
    is_function_word,
    is_participle,
    is_present,
    is_singular_auxiliary,
    is_verb,
    plural_verb,
)
from unslant.lang.en.grammar.tokens import Tokens

_VERB_AND_PREPOSITION = re.compile(
    r"(?:reports|returns|travels|moves) (?:\w+ly )?to\b|(?:works|lives|partners) (?:\w+ly )?(?:with|in|at|as)\b"
    r"|(?:focuses|works|lectures) (?:\w+ly )?on\b|(?:cares|searches|looks|asks) for\b|(?:deals|chats) with\b"
)
_SENDS = re.compile(r"\b(?:sends|writes|provides|submits|delivers|presents|gives|forwards|prepares|files)\b")
_ADJECTIVE_AFTER_NOUN = re.compile(
    r"(?:prior|due|next|ready|\w+(?:al|ant|ent|ive|ic|[ai]ble|ary|ar)) (?:to|for|with|in|on|at|from|under)\b"
    r"|(?:daily|weekly|monthly|quarterly|yearly|online|worldwide|nationwide)\b"
    r"|(?:overseas|abroad|onsite|worth|such|once|twice)\b"
)
JOINS = frozenset({"and", "but", "or", "nor", "yet", "then", "&", "so", ",", "/"})


def may_be_a_verb(tokens: Tokens, place: int) -> bool:
    base = plural_verb(tokens[place].word) or ""
    if base and _opens_an_object(tokens, place + 1) and not tokens[place].is_capitalised:
        is_unlisted = not is_a(tokens[place].word, "attributive") and plural_verb(tokens[place + 1].word) is not None
        if _can_be_a_verb(base) or (is_unlisted and not is_present(tokens[place + 1].word)):
            return True
    goes_on = tokens[place + 1].word in ("to", "with", "at", "as")
    return is_a(base, "mostly-verb") and (goes_on or not _follows_a_plural(tokens, place))


def may_be_a_noun(tokens: Tokens, place: int) -> bool:
    """For a word taken as a verb, with nothing after it to prove that: "pays interest and charges"."""
    before = tokens[place - 2].word
    ends_an_object = before.isalpha() and not (is_function_word(before) or is_adverb(before) or is_present(before))
    is_bare = tokens[place - 1].word in ("and", "or") and not tokens[place + 1].is_word
    is_sure = is_a(plural_verb(tokens[place].word) or "", "verb", "duty-verb") or is_a(before, "particle", "adjective")
    return is_bare and ends_an_object and not is_sure


def _can_be_a_verb(base: str) -> bool:
    return is_verb(base) or is_a(base, "duty-verb", "duty-either")


def _opens_an_object(tokens: Tokens, place: int) -> bool:
    """Whether a noun with no article may begin here."""
    word = tokens[place].word
    is_other = is_function_word(word) or is_participle(word) or is_adverb(word) or is_a(word, "after-object")
    describes = word.endswith("ing") or _ADJECTIVE_AFTER_NOUN.match(tokens.text, tokens[place].start)
    return word.replace("-", "").isalpha() and not is_other and not describes


def _has_a_bare_object(tokens: Tokens, place: int) -> bool:
    """True of "tracks projects". In "tests show" the first word is a subject, and in "claims staff" a modifier."""
    after = tokens[place + 1].word
    if not _opens_an_object(tokens, place + 1) or is_a(tokens[place].word, "attributive") or is_a(after, "past"):
        return False
    if is_a(after, "verb", "mostly-verb"):
        return False
    return not is_a(after, "adjective") or _opens_an_object(tokens, place + 2)


def _has_an_article_and_no_clause(tokens: Tokens, place: int) -> bool:
    """True of "marks the books", and false of "plums the farmer grew"."""
    if tokens[place + 1].word not in ("the", "a", "an", "his", "her", "their", "its", "our", "your"):
        return False
    for index in range(place + 3, place + 6):
        if is_a(tokens[index].word, "modal", "auxiliary") or tokens.is_finite(index):
            return False
        if is_function_word(tokens[index].word) or not tokens[index].is_word:
            break
    return tokens[place + 2].word not in ("same", "size", "most", "like")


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


def follows_a_bare_verb(tokens: Tokens, place: int, verbs: Container[int]) -> bool:
    """As "schedules" and "tracks" do in "he plans, schedules and tracks the work"."""
    back = place - 1
    while tokens[back].word in JOINS:
        back -= 1
    after = tokens[place + 1].word
    is_subject = is_a(after, "modal", "auxiliary", "past", "verb") or after == "of"
    return back in verbs and _can_be_a_verb(plural_verb(tokens[place].word) or "") and not is_subject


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
    if is_a(base, "verb", "duty-verb"):
        return not is_a(after, "modal", "auxiliary") or after == "being"
    is_time = is_a(tokens[place + 2].word, "time")
    has_object = is_a(after, "determiner", "pronoun") and not is_time
    if has_object and after not in ("that", "i", "he", "she", "we", "they", "such", "all", "both"):
        is_likely = _can_be_a_verb(base) or _has_an_article_and_no_clause(tokens, place)
        return is_likely or not _follows_a_plural(tokens, place)
    if not _can_be_a_verb(base) or is_a(after, "modal", "auxiliary") or is_a(after, "past"):
        return False
    return _neighbours_show_a_verb(tokens, place, base, present=present)


def _neighbours_show_a_verb(tokens: Tokens, place: int, base: str, *, present: bool) -> bool:
    """For a word that is as often a noun, and has no object with an article: "and reports to the board"."""
    token, after = tokens[place], tokens[place + 1].word
    if present and _has_a_bare_object(tokens, place):
        return True
    if _VERB_AND_PREPOSITION.match(tokens.text, token.start) and not _SENDS.search(tokens.text, 0, token.start):
        return True
    if is_adverb(tokens[place - 1].word) and tokens[place - 1].word not in ("even", "also", "only", "just"):
        return True
    if tokens[place - 2].word == tokens[place - 1].word or _follows_a_plural(tokens, place):
        return is_a(base, "mostly-verb") and (is_a(after, "particle") or _opens_an_object(tokens, place + 1))
    follows_verb = tokens[place - 3].word in ("he", "she") and present
    if is_a(base, "mostly-noun", "duty-either"):
        return follows_verb or is_a(after, "particle")
    return present or after == "to" or is_a(after, "particle") or after in ("in", "with", "at", "as")
