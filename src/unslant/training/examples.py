"""Labelled sentences, turned into targets for the heads."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from unslant.corpus.corgi import SPLITS, Row, parse_row
from unslant.corpus.labels import category_list, flag, sentence
from unslant.models.model import EDIT_HEAD
from unslant.results import CATEGORIES, InputError
from unslant.text.diff import character_edits, strip_comment
from unslant.text.files import read_json_lines

HEADS: dict[str, tuple[str, ...]] = {
    "corgi": ("biased",),
    "types": CATEGORIES,
    "stereotype": ("stereotype",),
    "kinds": CATEGORIES,
    "requirement": ("requirement",),
    "generic": ("generic",),
    EDIT_HEAD: ("edit",),
}
PRESUMED = 0.3
"""The weight of a label that was inferred, not given."""

_SPLIT_NAMES = {**{name: name for name in SPLITS}, "dev": "valid", "val": "valid", "validation": "valid"}


@dataclass(frozen=True, slots=True)
class Target:
    values: tuple[float, ...]
    weight: float = 1.0


@dataclass(frozen=True, slots=True)
class Example:
    """`edited` holds the spans that a rewrite changed, and is None where there is no rewrite to learn from."""

    text: str
    targets: dict[str, Target] = field(default_factory=dict)
    edited: tuple[tuple[int, int], ...] | None = None

    def labels(self, head: str) -> bool:
        """Whether this head's target was given, and not inferred."""
        return head in self.targets and self.targets[head].weight == 1


def harmless(text: str, *heads: str, weight: float = PRESUMED) -> Example:
    return Example(text, dict.fromkeys(heads, Target((0.0,), weight)))


def from_corgi(row: Row) -> Example:
    targets = {"corgi": Target((float(row.biased),))}
    if not row.biased:
        targets |= harmless(row.text, "stereotype", "requirement").targets
    elif row.labels:
        targets["types"] = Target(tuple(float(name in row.labels) for name in CATEGORIES))
    if row.rewrite is None:
        return Example(row.text, targets)
    edits = character_edits(row.text, strip_comment(row.rewrite, row.text))
    return Example(row.text, targets, tuple((edit.start, edit.end) for edit in edits))


def parse_example(row: dict[str, Any], place: str) -> Example:
    """Each key that the row has trains its head. What one label implies for another head is added at low weight."""
    text = sentence(row, place)
    given = {key: flag(row, key, place) for key in ("stereotype", "requirement", "generic") if key in row}
    if not given and "biased" not in row:
        raise InputError(f'{place}: no label; expected "biased", "stereotype", "requirement" or "generic"')
    implied: dict[str, Target] = {}
    if "stereotype" in given:
        implied["corgi"] = Target((float(given["stereotype"]),), PRESUMED / 2)
        # A stereotype about hiring may well be a requirement too.
        implied |= harmless(text, "requirement", weight=PRESUMED / (3 if given["stereotype"] else 1)).targets
    if "generic" in given:
        implied |= harmless(text, "stereotype", "requirement").targets
    if given.get("requirement") is False:
        implied |= harmless(text, "stereotype", "corgi").targets
    targets: dict[str, Target] = {key: Target((float(value),)) for key, value in given.items()}
    if kinds := category_list(row, "kinds", place):
        targets["kinds"] = Target(tuple(1 / (kinds.index(name) + 1) if name in kinds else 0.0 for name in CATEGORIES))
        implied["types"] = Target(tuple(float(name in kinds) for name in CATEGORIES), PRESUMED)
    corgi = from_corgi(parse_row(row, place)) if "biased" in row else Example(text)
    return Example(text, implied | corgi.targets | targets, corgi.edited)


def read_labelled(source: Path) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """The split, place and row of each line in a JSON Lines file, or in those below a folder.

    The split is the row's own `split`, else the name of its file or folder, else one row in ten goes to valid.
    """
    files = sorted(source.rglob("*.jsonl")) if source.is_dir() else [source]
    if not files:
        raise InputError(f"{source}: no .jsonl files")
    for file in files:
        named = _SPLIT_NAMES.get(file.stem) or _SPLIT_NAMES.get(file.parent.name)
        for place, row in read_json_lines(file):
            own = str(row.get("split") or "").strip().lower()
            if own and own not in _SPLIT_NAMES:
                raise InputError(f'{place}: "split" must be train, valid or test, not {row["split"]!r}')
            drawn = zlib.crc32(sentence(row, place).encode("utf-8", "replace")) % 10 == 0
            yield _SPLIT_NAMES.get(own) or named or ("valid" if drawn else "train"), place, row
