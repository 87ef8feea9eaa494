"""The place that a describing word has in its clause, which decides what can stand in for it."""

import re
from collections.abc import Sequence

from unslant.lang.zh.grammar.words import Word
from unslant.lang.zh.terms.description_cues import cue

_CLOSE = r"$|[^\w]|[了吧啊呀呢嘛而又且与和]|极了|得很|起来"
_COMPLEMENT = "得[像好如让令]|了?(?:不少|许多|一些)"
_ADJECTIVE_TAGS = ("a", "an", "z")
_REACH = 6


def slot(text: str, words: Sequence[Word], start: int, end: int) -> str | None:
    """None where the word is not plainly a description: 温婉 and 俊秀 are names too.

    The slots are before_de (俏丽的), before_di (温婉地), graded (很俏丽), predicate (生得俏丽), noun (几分妩媚),
    listed (俏丽、聪明), paired (俏丽动人), second (年轻俏丽) and before_person (俏丽女郎).
    """
    left, right = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
    before = next((word for word in words if word.end == start), None)
    after = next((word for word in words if word.start == end), None)
    if _is_name(left, right, before) or left.endswith(text[start] + "不"):
        return None
    if re.match("地(?![方区位])", right):
        return "before_di"
    graded = _ends_with(left, "degree")
    could_be_name = re.fullmatch(cue("given_name"), text[start:end])
    if _ends_with(left, "first_of_two") and re.match(f"的|{_CLOSE}", right):
        return "second"
    if _is_adjective(after) or (_is_adjective(before) and not graded):
        return "paired"
    if re.match(cue("person"), right) and not could_be_name:
        return None if graded else "before_person"
    if right.startswith("的"):
        if graded:
            return "graded"
        return None if could_be_name and _may_own(left, right) else "before_de"
    predicate = _ends_with(left, "copula", "feature")
    if not could_be_name and re.match(_COMPLEMENT, right):
        return "predicate"
    if not re.match(_CLOSE, right):
        return "paired" if (graded or predicate) and re.match(r"\w\w(?:的|[^\w]|$)", right) else None
    if graded or _ends_with(left, "connective"):
        return "graded"
    if _ends_with(left, "amount"):
        return "noun"
    if predicate:
        return "predicate"
    if _is_listed(left, right, words, start):
        return "listed"
    subject = before and before.tag.startswith(("n", "r")) and (not could_be_name or before.text in ("她", "他"))
    adverb = not could_be_name and _ends_with(left, "adverb")
    return "predicate" if subject or adverb else None


def _ends_with(left: str, *names: str) -> bool:
    return bool(re.search(f"{cue(*names)}$", left))


def _is_adjective(word: Word | None) -> bool:
    return bool(word and len(word.text) == 2 and (word.tag in _ADJECTIVE_TAGS or _ends_with(word.text, "adjective")))


def _is_name(left: str, right: str, before: Word | None) -> bool:
    surname = before and len(before.text) == 1 and before.tag == "nr"
    return bool(surname) or (_ends_with(left, "naming") and not right.startswith("地"))


def _may_own(left: str, right: str) -> bool:
    """Whether the word before 的 could be an owner's name, as in 温婉的书包."""
    introduced = re.search("[个位些种张双副件那这她他、而又]$", left) or _ends_with(left, "feature", "copula")
    return not introduced and not re.match(rf"的\w{{0,2}}{cue('described', 'feature')}", right)


def _is_listed(left: str, right: str, words: Sequence[Word], start: int) -> bool:
    """In a list with an adjective, as a list may also be one of names."""
    if not re.search("[、，,]$", left) and not right.startswith(("、", "而")):
        return False
    index = next((index for index, word in enumerate(words) if word.start >= start), 0)
    return any(_is_adjective(word) for word in words[max(index - 4, 0) : index + 5] if word.start != start)
