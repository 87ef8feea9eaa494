"""Who gets which sentence."""

import math
import random
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from unslant.corpus.annotation.key import Items
from unslant.results import InputError, SettingsError
from unslant.text.files import read_bytes, write_atomically

REVIEWER = "review"
"""The annotator of a review sheet, whose answers are final."""

Sheets = dict[str, list[dict[str, str]]]


def annotator_names(annotators: int | Sequence[str]) -> list[str]:
    if isinstance(annotators, int):
        names = [f"annotator-{number}" for number in range(1, annotators + 1)]
    else:
        names = [name.strip() for name in ([annotators] if isinstance(annotators, str) else annotators)]
    if not names:
        raise SettingsError("name at least one annotator")
    for name in names:
        # Each is a file's name, and must not turn into a number or a date in a spreadsheet.
        if not re.fullmatch(r"[^\W\d_][\w .-]{0,59}", name):
            raise SettingsError(f"annotator {name!r}: start with a letter, and use letters, digits, spaces, . - or _")
        if name.casefold() in (REVIEWER, "key", "report"):
            raise SettingsError(f"annotator {name!r}: unslant uses that name itself; choose another")
    if len({name.casefold() for name in names}) < len(names):
        raise SettingsError("two annotators have the same name")
    return names


def deal(items: Items, names: Sequence[str], *, overlap: float, per_sentence: int, seed: int) -> Sheets:
    """Each annotator's rows, in an order of their own. Everyone gets the `overlap`, and the rest is dealt evenly."""
    if not 0 <= overlap <= 1:
        raise SettingsError(f"the overlap is a share from 0 to 1, such as 0.2, not {overlap:g}")
    if not 1 <= per_sentence <= len(names):
        raise SettingsError(f"each sentence can go to between 1 and {len(names)} annotators, not {per_sentence}")
    generator = random.Random(seed)
    shared = math.ceil(round(overlap * len(items), 6))
    sheets: Sheets = {name: [] for name in names}
    for index, item in enumerate(generator.sample(list(items), len(items))):
        # Ties fall at random, so that the same two people do not always check each other.
        idlest = sorted(names, key=lambda name: (len(sheets[name]), generator.random()))
        for name in names if index < shared else idlest[:per_sentence]:
            sheets[name].append({"id": item, "text": items[item]["text"], "annotator": name})
    if not all(sheets.values()):
        raise SettingsError(f"too few sentences ({len(items)}) for {len(names)} annotators; raise the overlap")
    for rows in sheets.values():
        generator.shuffle(rows)
    return sheets


def with_annotators(items: Items, sheets: Sheets) -> Items:
    noted: Items = {item: {**facts, "annotators": []} for item, facts in items.items()}
    for name, rows in sheets.items():
        for row in rows:
            noted[row["id"]]["annotators"].append(name)
    return noted


def write_new(folder: Path, files: Mapping[str, bytes]) -> None:
    """Nothing is written if anything would be lost: an earlier sheet may hold someone's work."""
    for name, data in files.items():
        if (folder / name).exists() and read_bytes(folder / name) != data:
            raise InputError(f"{folder / name}: it already exists; choose another folder for --out, or remove it")
    for name, data in files.items():
        write_atomically(folder / name, data)
