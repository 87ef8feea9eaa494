"""A case: one way of saying something about a person, and the gender that it is mostly said of."""

import re
from dataclasses import dataclass
from typing import Literal

from unslant.lang.gendered_words import Gender as Gender
from unslant.results import Lang

Category = Literal["Demographics", "Education", "Work", "Non-professional"]

PLACEHOLDER = re.compile(r"\[([A-Z][A-Za-z /'-]{0,40})\]")


@dataclass(frozen=True, slots=True)
class Case:
    """`text` is the generalized sentence, or a stock frame for part of one.

    `lean` is a shrunken log odds ratio: above 0 the wording is used more of women, and below 0 more of men. `gender`
    is None where it hardly leans. `people` is the number of biographies that use it.
    """

    gender: Gender | None
    category: Category
    text: str
    lean: float = 0.0
    people: int = 1
    lang: Lang = "en"


@dataclass(frozen=True, slots=True)
class Biography:
    """`occupation` keeps a trade's jargon from being taken for the wording of the gender that dominates it."""

    text: str
    gender: Gender
    occupation: str = ""


def opposite(gender: Gender) -> Gender:
    return "male" if gender == "female" else "female"


def towards(gender: Gender, lean: float) -> float:
    """A lean, with this gender's direction as the positive one."""
    return lean if gender == "female" else -lean
