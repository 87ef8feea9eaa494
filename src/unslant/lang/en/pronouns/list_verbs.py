"""The verbs in a list's items whose subject is a pronoun before them: "if he: (a) has worked here; (b) is paid"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from unslant.lang.en.grammar.lexicon import is_a, is_past, is_present, plural_verb
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.agreement import agree
from unslant.lang.en.pronouns.passages import Part
from unslant.lang.en.pronouns.roles import Role
from unslant.lang.en.pronouns.they import Rewording
from unslant.lang.en.script import match_case
from unslant.text.view import Change

_STAND_IN = "he "
_OPENS_A_LIST = re.compile(r"\s*(?:,[^,]+,\s*)?[:—–-]*\s*\Z")
_AFTER_AND = re.compile(r"\b(?:and|or|but)(?: either| also)?\s*[:—–-]+\s*\Z")


def with_list_verbs(text: str, parts: Sequence[Part], index: int, tokens: Tokens, pronoun: Rewording) -> Rewording:
    """The rewording of a pronoun in `parts[index]`, with the verbs that it has in later parts."""
    if pronoun.role is not Role.SUBJECT or not {"he", "she"}.isdisjoint(tokens.words(pronoun.place + 1)):
        return pronoun
    following = tokens[tokens.after_adverbs(pronoun.place + 1)]
    has_no_verb = not following.word or bool(_OPENS_A_LIST.match(tokens.text, following.start))
    own = parts[index]
    if has_no_verb or _AFTER_AND.search(tokens.text):
        items = list(_items_under(text, parts, index))
    elif own.level and not any(tokens.is_finite(place) for place in range(pronoun.place)):
        items = list(_later_items(text, parts, index))
    else:
        return pronoun
    changes, certain = list(pronoun.match.changes), pronoun.certain or (has_no_verb and bool(items))
    for item in items:
        verbs, is_certain = _verbs(text[item.start : item.end])
        shift = item.start - own.start
        changes += (Change(start + shift, end + shift, new) for start, end, new in verbs)
        certain = certain and is_certain
    return replace(pronoun, match=replace(pronoun.match, changes=tuple(changes)), certain=certain)


def _items_under(text: str, parts: Sequence[Part], stem: int) -> Iterator[Part]:
    """The list's own items, without those of the lists inside it. With no markers, each line is one."""
    own = parts[stem].level
    for index in range(stem + 1, len(parts)):
        part, level = parts[index], parts[stem + 1].level
        is_a_bare_line = part.opens_paragraph and not part.level
        if is_a_bare_line and not level and part.finishes_another and not text.endswith(":", 0, part.end):
            yield part
        elif is_a_bare_line or (own and part.level == own):
            return
        elif level and part.level == level:
            yield part


def _later_items(text: str, parts: Sequence[Part], item: int) -> Iterator[Part]:
    """In "(a) he is bankrupt; or (b) has been convicted", the second item borrows the first one's subject."""
    for index in range(item + 1, len(parts)):
        part = parts[index]
        tokens = Tokens(text[part.start : part.end])
        word = tokens[tokens.after_adverbs(0)].word
        if part.level != parts[item].level or not part.finishes_another or not _is_a_verb(word):
            return
        yield part


def _verbs(item: str) -> tuple[list[Change], bool]:
    """The changes to one item, and whether they are certain. It is read as if it began with its subject."""
    skipped = _opening_phrase(Tokens(item))
    tokens = Tokens(_STAND_IN + item[skipped:])
    agreement, shift = agree(tokens, 0), skipped - len(_STAND_IN)
    changes = [
        Change(tokens[place].start + shift, tokens[place].end + shift, match_case(word, tokens[place].text))
        for place, word in agreement.verbs.items()
    ]
    first = tokens[tokens.after_adverbs(1)].word
    # After "either:", the verbs lie in a list further in.
    return changes, agreement.certain and (_is_a_verb(first) or plural_verb(first) is not None)


def _opening_phrase(tokens: Tokens) -> int:
    """The length of "in the case of a minor, " before the item's verb."""
    if is_a(tokens[0].word, "preposition", "subordinator") or tokens[0].word.endswith("ing"):
        for place, token in enumerate(tokens):
            if token.word == "," and _is_a_verb(tokens[tokens.after_adverbs(place + 1)].word):
                return tokens[place + 1].start
    return 0


def _is_a_verb(word: str) -> bool:
    return is_present(word) or is_past(word) or is_a(word, "modal", "auxiliary")
