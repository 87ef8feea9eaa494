"""Keeping a sentence grammatical when some of its words change."""

import re

from unslant.text.view import Change

_ARTICLE = re.compile(r"(?i)(?<![\w'-])(an?) [\"“‘(]?$")
_VOWEL_SOUND = re.compile(
    r"(?i:hour|honou?r|honest|heir|(?!eu|ewe|onc?e\b|uni(?![mnd])|u[bkrstv][aeiou]|ukr)[aeiou])|8|1[18]\b"
)
_IRREGULAR = {"human": "humans", "hero": "heroes", "man": "men", "wife": "wives", "person": "people", "trix": "trices"}
_INITIALS = re.compile(r"(?:[A-Z]|[B-DF-HJ-NP-TV-XZ]{2}[A-Z]?|U[KNSX]A?|EU)\b(?!')")


def article_for(words: str) -> str:
    if _INITIALS.match(words):
        return "an" if words[0] in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(words) else "a"


def replace_words(text: str, start: int, end: int, new: str) -> tuple[Change, ...]:
    """The change, with one to "a" or "an" before it if that must follow. An empty `new` deletes."""
    change = Change(start, end, new)
    article = _ARTICLE.search(text, max(start - 5, 0), start)
    following = new or text[end:].lstrip()
    if article is None or not following or article_for(following) == article[1].lower():
        return (change,)
    wanted = article_for(following)
    shouted = article[1].isupper() and following.isupper()
    return Change(*article.span(1), wanted.upper() if shouted else article[1][0] + wanted[1:]), change


def plural_of(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    for ending, plural in _IRREGULAR.items():
        if head.endswith(ending):
            return head.removesuffix(ending) + plural + of + rest
    if head.endswith("y") and head[-2] not in "aeou":
        return f"{head[:-1]}ies{of}{rest}"
    return head + ("es" if head.endswith(("s", "x", "ch", "sh")) else "s") + of + rest
