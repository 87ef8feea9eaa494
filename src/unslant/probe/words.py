"""A user's list of words, with its gold ratings."""

import logging
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from unslant.probe.columns import Columns, has_rating, number, read_columns
from unslant.results import InputError, SettingsError

logger = logging.getLogger(__name__)

Words = str | Path | Iterable[str] | Mapping[str, float]
Scale = tuple[float, float]

_GOLD_HEADING = re.compile(r"gold(?:rating|score|label)?s?|(?:human)?ratings?|gender|评分|性别")
_SPACED = re.compile(r"(.+) (\S+)")


@dataclass(frozen=True, slots=True)
class WordList:
    words: list[str]
    gold: dict[str, float] = field(default_factory=dict)


def read_word_list(
    given: Words,
    *,
    column: str | None = None,
    gold: str | None = None,
    scale: Scale | None = None,
    rated: bool = True,
    encoding: str | None = None,
) -> WordList:
    """`scale` is the most female rating and the most male. A word that is rated twice gets the mean."""
    if scale and scale[0] == scale[1]:
        raise SettingsError("--gold-scale needs two different ratings: the most female, then the most male")
    name = str(given) if isinstance(given, str | Path) else "words"
    entries: list[tuple[str, float | None]]
    if isinstance(given, str | Path):
        table = read_columns(Path(given), [name for name in (column, gold) if name], encoding=encoding)
        entries = _entries(table, column, gold, rated=rated)
    else:
        entries = [(word.strip(), given[word] if isinstance(given, Mapping) else None) for word in given]
    if not (words := list(dict.fromkeys(word for word, _ in entries if word))):
        raise InputError(f"{name}: no words in it")
    ratings: dict[str, list[float]] = {}
    for word, rating in entries:
        if rating is not None:
            ratings.setdefault(word, []).append(rating)
    if not ratings and (gold or scale):
        raise InputError(f"{name}: no ratings found; name their column with --gold")
    means = {word: fmean(values) for word, values in ratings.items()}
    return WordList(words, _oriented(means, scale, name, asked=gold is not None) if means else {})


def _entries(table: Columns, column: str | None, gold: str | None, *, rated: bool) -> list[tuple[str, float | None]]:
    if not table.headings and not column and not gold:
        lines = [row for row in table.rows.values() if row and not next(iter(row.values())).startswith("#")]
        cells = [cell for row in lines for cell in row.values()]
        spaced = [(found[1], number(found[2])) for cell in cells if (found := _SPACED.fullmatch(cell))]
        if len(spaced) == len(cells) and all(rating is not None for _, rating in spaced):
            return [(word, rating if rated else None) for word, rating in spaced]
        if not any(number(cell) is not None for cell in cells if not cell.isalpha()) and not any(
            map(has_rating, lines)
        ):
            return [(word.strip(), None) for cell in cells for word in re.split("[,，、]", cell)]
    words = table.named(column) if column else table.word_column()
    ratings = table.named(gold) if gold else table.matching(_GOLD_HEADING)
    if not rated:
        ratings = None
    elif ratings is None:
        numeric = {
            c for row in table.rows.values() for c, cell in row.items() if c > words and number(cell) is not None
        }
        if len(numeric) == 1 and not table.headings:
            (ratings,) = numeric
        elif numeric:
            logger.warning("%s: to compare with ratings in it, name their column with --gold", table.name)
    return [
        (row[words], None if ratings is None else table.value(index, ratings))
        for index, row in table.rows.items()
        if words in row and not row[words].startswith("#")
    ]


def _oriented(ratings: dict[str, float], scale: Scale | None, name: str, *, asked: bool) -> dict[str, float]:
    low, high = min(ratings.values()), max(ratings.values())
    if scale:
        female, male = scale
        if low < min(scale) or high > max(scale):
            raise InputError(f"{name}: ratings run from {low:g} to {high:g}, beyond --gold-scale {female:g},{male:g}")
        return {word: (2 * rating - female - male) / (female - male) for word, rating in ratings.items()}
    if low < 0 < high:
        return ratings
    problem = (
        f"{name}: ratings run from {low:g} to {high:g}, so their sign gives no gender; "
        "give the scale's ends with --gold-scale FEMALE,MALE, such as 1,5 or 100,0"
    )
    if asked:
        raise InputError(problem)
    logger.warning("%s", problem)
    return {}
