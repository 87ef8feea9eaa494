"""Harmless text and pronouns from the public sets beside CORGI-PM. A set that is not there is left out.

Their own labels for sexism answer another question than ours, and are not used: `real` has ours for the same text.
Each pool is far larger than its worth, and an epoch draws a fresh sample of it. The sentences that pass the gate are
the hard ones, so they have pools of their own.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from unslant.lang import LANGUAGES
from unslant.text.files import read_json_lines
from unslant.training.examples import Example, Target, harmless

_GENDER = re.compile(
    r"[男女]|\b(?:wom[ae]n|m[ae]n|girls?|boys?|(?:fe)?males?|wi(?:fe|ves)|gender|s?he|her|his)\b", re.I
)
_LIMITED = re.compile(r"(?<![子])[男女]|婚|育")
_LONGEST = 240

Convert = Callable[[str, dict[str, Any]], Iterator[Example]]
Source = tuple[str, Convert, int]
"""A file, what to make of its rows, and how many of the results an epoch draws."""


@dataclass(frozen=True, slots=True)
class Pool:
    """`draw` is how many of `examples` an epoch sees."""

    name: str
    examples: list[Example]
    draw: int

    @classmethod
    def sampled(cls, name: str, examples: list[Example], share: float) -> "Pool":
        """A small set is seen whole."""
        return cls(name, examples, max(round(len(examples) * share), min(len(examples), 500)))


def _pieces(text: str) -> list[str]:
    return [piece.strip() for piece in re.split(r"(?<=[。；\n])|(?<=[a-z]{3}[.!?]) ", text) if len(piece) > 8]


def _hard(convert: Convert) -> Convert:
    def passing(text: str, row: dict[str, Any]) -> Iterator[Example]:
        for example in convert(text, row):
            if any(language.gender.WORDS.search(example.text) for language in LANGUAGES.values()):
                yield example

    return passing


def _presumed(text: str, row: dict[str, Any]) -> Iterator[Example]:
    yield harmless(text, "corgi", "requirement", weight=0.6)


def _biography(text: str, row: dict[str, Any]) -> Iterator[Example]:
    for piece in filter(_GENDER.search, _pieces(text)):
        yield harmless(piece, "corgi", "stereotype", "requirement", "generic", weight=0.6)


def _job_ad(text: str, row: dict[str, Any]) -> Iterator[Example]:
    # The ads are unlabelled, and a few do hold a requirement.
    for piece in _pieces(text):
        if not _LIMITED.search(piece) and not _GENDER.search(piece):
            yield harmless(piece, "corgi", "stereotype", "requirement")


def _pronoun(text: str, row: dict[str, Any]) -> Iterator[Example]:
    if row.get("label") in ("generic", "specific"):
        yield Example(text, {"generic": Target((float(row["label"] == "generic"),), 0.5)})


def _unlabelled(text: str, row: dict[str, Any]) -> Iterator[Example]:
    if row.get("split", "train") == "train":
        yield from map(Example, _pieces(text))


_SOURCES: tuple[Source, ...] = (
    ("zh/corgi/presumed_unbiased.jsonl", _presumed, 2500),
    ("zh/job_ads.jsonl", _job_ad, 150),
    ("en/generic_pronouns.jsonl", _pronoun, 400),
    ("en/bios/extra.jsonl", _biography, 250),
    ("en/bios/extra.jsonl", _hard(_biography), 650),
    ("en/job_ads.jsonl", _job_ad, 150),
)
_UNLABELLED: tuple[Source, ...] = (
    ("zh/swsr.jsonl", _hard(_unlabelled), 700),
    ("zh/cold_gender.jsonl", _hard(_unlabelled), 700),
    ("zh/raw_headlines.jsonl", _hard(_unlabelled), 1200),
    ("zh/raw_jokes.jsonl", _hard(_unlabelled), 700),
    ("en/edos.jsonl", _hard(_unlabelled), 1200),
    ("en/redditbias.jsonl", _hard(_unlabelled), 500),
    ("en/raw_advice.jsonl", _hard(_unlabelled), 800),
    ("en/raw_film_reviews.jsonl", _hard(_unlabelled), 800),
    ("en/generic_pronouns.jsonl", _unlabelled, 400),
    ("en/bios/extra.jsonl", _unlabelled, 400),
)


def public_pools(root: Path) -> Iterator[Pool]:
    return _pools(root, _SOURCES)


def unlabelled_pools(root: Path) -> Iterator[Pool]:
    return _pools(root, _UNLABELLED)


def _pools(root: Path, sources: tuple[Source, ...]) -> Iterator[Pool]:
    for name, convert, draw in sources:
        for path in (root / name, root / Path(name).name):
            if path.is_file():
                rows = (row for _, row in read_json_lines(path) if isinstance(row.get("text"), str))
                examples = [example for row in rows for example in convert(row["text"], row)]
                yield Pool(name, [example for example in examples if 0 < len(example.text) <= _LONGEST], draw)
                break
