"""Counting how far each wording leans to a gender."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from unslant.genwriter.case import Biography

PRIOR = 4.0
"""The precision of a normal prior on the log odds ratio. It draws a wording that few people use towards no lean."""


def leans(people: Iterable[tuple[Biography, Collection[str]]]) -> dict[str, float]:
    """From each person's distinct wordings, Peto's log odds ratio within occupations, shrunken.

    Above 0, women's biographies have the wording more often than those of men in the same occupation.
    """
    occupations: defaultdict[str, list[tuple[Biography, Collection[str]]]] = defaultdict(list)
    for person, wordings in people:
        occupations[person.occupation].append((person, wordings))
    excess: defaultdict[str, float] = defaultdict(float)
    variance: defaultdict[str, float] = defaultdict(float)
    for members in occupations.values():
        women = [wordings for person, wordings in members if person.gender == "female"]
        size, share = len(members), len(women) / len(members)
        by_women = Counter(wording for wordings in women for wording in wordings)
        for wording, count in Counter(wording for _, wordings in members for wording in wordings).items():
            excess[wording] += by_women[wording] - count * share
            variance[wording] += count * share * (1 - share) * (size - count) / max(size - 1, 1)
    return {wording: excess[wording] / (variance[wording] + PRIOR) for wording in excess}
