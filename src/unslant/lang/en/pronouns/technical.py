"""Software's manuals and comments, where "the user" or "the caller" is whoever runs or calls it.

The signs of rules and of conversation both mislead here. A manual says "you" and has no "shall", a comment drops its
articles, and products act as people do: "Git asks".
"""

import re

from unslant.lang.en.grammar.lexicon import is_a
from unslant.lang.en.grammar.names import people_named
from unslant.lang.en.grammar.register import without_quotations
from unslant.lang.en.grammar.tense import is_in_the_past
from unslant.lang.en.pronouns.occurrence import Occurrence
from unslant.lang.en.pronouns.rulebooks import is_someone_in_particular, is_surely_someone
from unslant.text.view import OPAQUE

_ROLE_REACH, _TOPIC_REACH = 300, 600
_WORD = re.compile(rf"[A-Za-z]+|{OPAQUE}")
_THE_WRITER = re.compile(r"\bI\b(?![.)/-])|\b(?:[Mm]y|me)\b")
_ONE_OF_THEM = re.compile(r"(?i)\b(?:my|our|this|former|original|previous|lead|chief) (?:\w+ )?\Z")
_FULL_NAME = re.compile(r"(?<![.!?] )\b[A-Z][a-z]+(?: [A-Z][a-z]+|'s)")


def is_anyone_in_software(one: Occurrence) -> bool:
    """Whether the pronoun follows such a role in technical prose, with nobody in particular about."""
    text, offset = one.setting.text, one.offset
    role_end = _end_of_last_role(text, max(offset - _ROLE_REACH, 0), offset)
    if role_end is None or one.setting.profile == "bio":
        return False
    around = text[max(offset - _TOPIC_REACH, 0) : min(offset + _TOPIC_REACH, one.setting.end)]
    if not (one.setting.is_source_code or _is_technical(around)) or one.has_a_gendered_antecedent:
        return False
    if is_in_the_past(one.tokens) or _THE_WRITER.search(without_quotations(one.tokens.text)):
        return False
    if any(map(is_surely_someone, one.context.mentions)) or people_named(around):
        return False
    return not _may_be_named_since(one, role_end)


def _may_be_named_since(one: Occurrence, start: int) -> bool:
    """By a name that no list has, as in "Ask a maintainer. Zorblat prefers his own"."""
    since = [placed for placed in one.earlier if placed.offset + placed.tokens[placed.mention.first].start >= start]
    names = (placed for placed in since if not is_a(placed.tokens[placed.mention.last].word, "software"))
    return any(map(is_someone_in_particular, names)) or bool(_FULL_NAME.search(one.setting.text, start, one.offset))


def _end_of_last_role(text: str, start: int, end: int) -> int | None:
    roles = [word for word in _WORD.finditer(text, start, end) if is_a(word[0].lower(), "in-software")]
    if not roles or _ONE_OF_THEM.search(text, max(roles[-1].start() - 30, 0), roles[-1].start()):
        return None
    return roles[-1].end()


def _is_technical(text: str) -> bool:
    words = {word.lower().removesuffix("s") for word in _WORD.findall(text)}
    sure = sum(is_a(word, "software") for word in words)
    likely = sum(word == OPAQUE or is_a(word, "often-software") for word in words)
    return sure + likely >= (2 if sure else 5)
