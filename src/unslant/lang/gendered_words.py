"""Each language's one table of gendered words. The header of `gendered_words.tsv` explains the columns."""

from functools import cache
from typing import Literal, NamedTuple

from unslant.lang.lists import read_table

Gender = Literal["female", "male"]

_GENDERS: dict[str, Gender] = {"female": "female", "male": "male"}


class GenderedWord(NamedTuple):
    word: str
    plural: str
    gender: Gender | None
    counterpart: str
    neutral: str
    neutral_plural: str
    uses: frozenset[str]
    rank: int | None

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.word, self.plural) if self.plural else (self.word,)


@cache
def gendered_words(code: str) -> tuple[GenderedWord, ...]:
    return tuple(
        GenderedWord(
            word=row["word"],
            plural=row.get("plural", ""),
            gender=_GENDERS.get(row["gender"]),
            counterpart=row["counterpart"],
            neutral=row["neutral"],
            neutral_plural=row.get("neutral_plural", ""),
            uses=frozenset(row["uses"].split()),
            rank=int(row["rank"]) if row["rank"] else None,
        )
        for row in read_table(code, "gendered_words.tsv")
    )


def words_for(code: str, use: str) -> list[GenderedWord]:
    return [word for word in gendered_words(code) if use in word.uses]


def forms_for(code: str, *uses: str, gender: Gender | None = None) -> frozenset[str]:
    """The singulars and plurals of the words with any of these uses, of one gender or of any."""
    words = (word for use in uses for word in words_for(code, use) if gender in (None, word.gender))
    return frozenset(form for word in words for form in word.forms)


@cache
def neutral_nouns(code: str) -> dict[str, tuple[str, str]]:
    """For each form that blinding replaces, the neutral word, and what follows "blind-" in its use."""
    return {
        form: (neutral, use.removeprefix("blind-"))
        for word in gendered_words(code)
        for use in word.uses
        if use.startswith("blind-")
        for form, neutral in ((word.word, word.neutral), (word.plural, word.neutral_plural))
        if neutral
    }
