"""Software's manuals and comments, where "the user" or "the caller" is whoever runs or calls it.

The signs of rules and of conversation both mislead here. A manual says "you" and has no "shall", a comment drops its
articles, and products act as people do: "Git asks".
"""

import re
from collections.abc import Callable

from unslant.lang.en.grammar.lexicon import is_a
from unslant.lang.en.grammar.names import people_named
from unslant.lang.en.grammar.register import without_quotations
from unslant.lang.en.grammar.tense import is_in_the_past, is_narrative
from unslant.lang.en.pronouns.occurrence import Occurrence
from unslant.lang.en.pronouns.rulebooks import is_someone_in_particular, is_surely_someone
from unslant.text.view import OPAQUE

_PHRASE_REACH, _ROLE_REACH, _TOPIC_REACH = 80, 300, 600
_ALL_BUT_SURE = 0.9
_WORD = re.compile(rf"[A-Za-z]+|{OPAQUE}")
_THE_WRITER = re.compile(r"\bI\b(?![.)/-])|\b(?:[Mm]y|me)\b")
_ONE_OF_THEM = re.compile(r"(?i)\b(?:my|our|this|former|original|previous|lead|chief) (?:\w+ )?\Z")
# A biography's "is a senior developer", and "developer at Initech".
_BEFORE_A_JOB = re.compile(r"\b(?:is|was|as|been|became) (?:\w+ly )?(?:an?|the|one of) [\w ,/-]*\Z")
_AFTER_A_JOB = re.compile(r" (?:at|of|for|with|from|in) [A-Z]")
_FULL_NAME = re.compile(r"(?<![.!?] )\b[A-Z][a-z]+(?: [A-Z][a-z]+|'s)")


def is_anyone_in_software(one: Occurrence) -> bool:
    return one.setting.profile != "bio" and (_follows_a_role(one) or _shares_a_sentence_with_a_role(one))


def _follows_a_role(one: Occurrence) -> bool:
    """Whether the pronoun follows such a role in technical prose, with nobody in particular about."""
    text, offset = one.setting.text, one.offset
    role_end = _end_of_last_role(text, max(offset - _ROLE_REACH, 0), offset, _is_a_role)
    if role_end is None:
        return False
    around = _around(one)
    if not (one.setting.is_source_code or _is_technical(around)) or one.has_a_gendered_antecedent:
        return False
    if _tells_of_an_event(one, has_the_role=role_end > one.part.start):
        return False
    if any(map(is_surely_someone, one.context.mentions)) or people_named(around):
        return False
    return not _may_be_named_since(one, role_end)


def _shares_a_sentence_with_a_role(one: Occurrence) -> bool:
    """Manuals credit people all over. With the judge's backing, a name in another sentence does not count."""
    text, sentence = one.setting.text, one.tokens.text
    if _end_of_last_role(text, one.part.start, one.offset, _is_a_role_here) is None or one.has_a_gendered_antecedent:
        return False
    if not (one.setting.is_source_code or _is_technical(_around(one), signs_needed=3)):
        return False
    if one.did_something or _tells_of_an_event(one, has_the_role=True) or people_named(sentence):
        return False
    if any(map(is_surely_someone, one.since(0))) or _may_be_named_since(one, one.part.start):
        return False
    return (one.probability or 0) >= _ALL_BUT_SURE


def _around(one: Occurrence) -> str:
    return one.setting.text[max(one.offset - _TOPIC_REACH, 0) : min(one.offset + _TOPIC_REACH, one.setting.end)]


def _is_a_role(word: str) -> bool:
    return is_a(word, "in-software")


def _is_a_role_here(word: str) -> bool:
    return is_a(word, "in-software", "often-in-software")


def _tells_of_an_event(one: Occurrence, *, has_the_role: bool) -> bool:
    """Of the pronoun's sentence. A comment's past tense is no event: "the user gave no name, so ask him"."""
    if has_the_role and one.setting.is_source_code:
        return False
    is_past = is_in_the_past(one.tokens) if has_the_role else is_narrative(one.tokens)
    return is_past or _THE_WRITER.search(without_quotations(one.tokens.text)) is not None


def _may_be_named_since(one: Occurrence, start: int) -> bool:
    """By a name that no list has, as in "Ask a maintainer. Zorblat prefers his own"."""
    since = [placed for placed in one.earlier if placed.offset + placed.tokens[placed.mention.first].start >= start]
    names = (placed for placed in since if not is_a(placed.tokens[placed.mention.last].word, "software"))
    return any(map(is_someone_in_particular, names)) or bool(_FULL_NAME.search(one.setting.text, start, one.offset))


def _end_of_last_role(text: str, start: int, end: int, is_a_role: Callable[[str], bool]) -> int | None:
    roles = [word for word in _WORD.finditer(text, start, end) if is_a_role(word[0].lower())]
    if not roles:
        return None
    start, end = roles[-1].span()
    before = text[max(start - _PHRASE_REACH, 0) : start]
    is_one_persons = _ONE_OF_THEM.search(before) or _BEFORE_A_JOB.search(before) or _AFTER_A_JOB.match(text, end)
    return None if is_one_persons else end


def _is_technical(text: str, *, signs_needed: int = 5) -> bool:
    words = {word.lower().removesuffix("s") for word in _WORD.findall(text)}
    sure = sum(is_a(word, "software") for word in words)
    likely = sum(word == OPAQUE or is_a(word, "often-software") for word in words)
    return sure + likely >= (2 if sure else signs_needed)
