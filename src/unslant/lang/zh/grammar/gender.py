"""Gendered words and pronouns. `WORDS` is the gate: without one of them, a sentence says nothing about gender."""

import re
from collections.abc import Iterator

from unslant.lang.gendered_words import Gender, forms_for
from unslant.lang.lists import any_of, read_words

_OTHER_SENSES = read_words("zh", "not_gender_words.txt")
_WORDS = forms_for("zh", "gate")


def _unless_within(word: str) -> str:
    """The word, where it is no part of a longer one with another sense."""
    longer = (other.partition(word) for other in sorted(_OTHER_SENSES) if word in other)
    return word + "".join(f"(?!(?<={before}{word}){after})" for before, _, after in longer)


_AMBIGUOUS = sorted(word for word in _WORDS if any(word in other for other in _OTHER_SENSES))
_ANY_WORD = "|".join([any_of(_WORDS.difference(_AMBIGUOUS)), *map(_unless_within, _AMBIGUOUS)])
# Every sentence meets this pattern, and one test of a character is cheaper than trying each alternative.
WORDS = re.compile(f"(?=[{''.join(sorted({word[0] for word in _WORDS}))}])(?:{_ANY_WORD})")

_PERSONAL = re.compile("[他她](?![们俩])")
_OTHER_SENSE = re.compile(
    "(?<![尤极])其他|吉他|利他(?=[主行心性精的，。])|排他|维他|马耳他|犹他|无他|别无他|他人(?![很真好呢缘品]|长得|生[中的])|他(?:乡|国(?![家籍内外])|杀(?![了死人害])|律(?!师)|山之|汀|莫昔|克莫)"
    "|他日(?![常语记前后程益夜])|他[妈娘]的|(?<![保看接托主尽监掌不别])管他(?=呢|的[，。！]|什么|三七|是|谁)|[睡喝吃玩干杀打闹唱查赚]他个|[你我]来他往|你我他|顾左右而言他"
    "|[另挪移改作]作?他用|他处(?![理于在境事罚分])|[另改]?[嫁谋寻投]他[就途路]|她(?:经济|力量|时代)"
)
_BOTH = re.compile("[他她] ?(?:[/／、]|或者?|和|与|还是) ?[他她](?![们的]?[妈爸])|[他她] ?[（(]或?[他她][）)]")


def describes(text: str) -> bool:
    from unslant.lang.zh.terms.descriptions import TRIGGERS

    return bool("她" in text or pronoun_genders(text) or TRIGGERS.search(text))


def personal_pronouns(text: str, *, pairs: bool = False) -> Iterator[int]:
    """Where 他 or 她 stands for one person. The halves of 他或她 and 他和她 count only with `pairs`."""
    patterns = [_OTHER_SENSE] if pairs else [_OTHER_SENSE, _BOTH]
    taken = {i for pattern in patterns for found in pattern.finditer(text) for i in range(*found.span())}
    return (found.start() for found in _PERSONAL.finditer(text) if found.start() not in taken)


def paired_pronouns(text: str) -> Iterator[tuple[int, int]]:
    """他/她, 他或她 and 他（她）."""
    return (found.span() for found in _BOTH.finditer(text) if not re.search("[、和与还]", found[0]))


def pronoun_genders(text: str) -> list[Gender]:
    """The gender of each pronoun for one person."""
    return ["female" if text[at] == "她" else "male" for at in personal_pronouns(text, pairs=True)]
