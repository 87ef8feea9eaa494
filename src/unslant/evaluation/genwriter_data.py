"""The biographies of GenWriter's experiment: reading, sampling and masking them."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from unslant.corpus.labels import sentence
from unslant.genwriter.biographies import as_biography
from unslant.genwriter.case import Biography
from unslant.lang.lists import read_words
from unslant.results import InputError
from unslant.text.files import read_json_lines

TRAINING_SHARE = 0.9


@dataclass(frozen=True, slots=True)
class Bios:
    """`weights` says how many of the whole test set each of `test` stands for."""

    cases: Sequence[Biography]
    train: Sequence[Biography]
    test: Sequence[Biography]
    weights: Sequence[float]

    @property
    def occupations(self) -> list[str]:
        return sorted({one.occupation for one in self.test})


def read_bios(data: Path, *, per_group: int | None = None) -> Bios:
    """`per_group` keeps at most that many test biographies of each occupation and gender."""
    folder = data / "en" / "bios" if (data / "en" / "bios").is_dir() else data
    cases, train, test = (_read(folder / f"{name}.jsonl") for name in ("cases", "train", "test"))
    known = {one.occupation for one in train}
    if len(known) < 2:
        raise InputError(f"{folder / 'train.jsonl'}: a classifier needs at least two occupations")
    if unknown := sorted({one.occupation for one in test} - known):
        raise InputError(f"{folder / 'test.jsonl'}: no training biography has the occupation {unknown[0]!r}")
    chance = random.Random(0)
    weights: dict[int, float] = {}
    for group in groups(test):
        kept = chance.sample(group, min(per_group or len(group), len(group)))
        weights |= dict.fromkeys(kept, len(group) / len(kept))
    return Bios(cases, train, [test[i] for i in sorted(weights)], [weights[i] for i in sorted(weights)])


def groups(biographies: Sequence[Biography]) -> list[list[int]]:
    """The indices of each occupation's women, and of its men."""
    found = defaultdict(list)
    for index, one in enumerate(biographies):
        found[one.occupation, one.gender].append(index)
    return [found[key] for key in sorted(found)]


def left_out(train: Sequence[Biography], seed: int) -> set[int]:
    """The people whom a seed does not train on, in any row. Without this, a convex model's seeds would all agree."""
    chance = random.Random(seed)
    return {i for group in groups(train) for i in chance.sample(group, len(group) - round(len(group) * TRAINING_SHARE))}


def masker(occupations: Iterable[str]) -> Callable[[str], str]:
    """Deletes the occupations' own names, and the titles and qualifications that give them away."""
    names = (re.escape(name.replace("_", " ")) + "s?" for name in occupations)
    clues = map(_clue, sorted(read_words("en", "occupation_clues.txt")))
    return partial(re.compile(rf"\b(?:{'|'.join([*names, *clues])})\b", re.IGNORECASE).sub, "")


def _clue(entry: str) -> str:
    if "*" in entry or "." in entry:
        return re.escape(entry).replace(r"\*", "[a-z]{0,20}")
    return r"\.?".join(entry)


def _read(path: Path) -> list[Biography]:
    biographies = []
    for place, row in read_json_lines(path):
        sentence(row, place)
        if missing := [key for key in ("gender", "occupation") if not str(row.get(key) or "").strip()]:
            raise InputError(f'{place}: "{missing[0]}" is missing or empty')
        biographies.append(as_biography(row, place))
    if not biographies:
        raise InputError(f"{path}: no biographies")
    return biographies
