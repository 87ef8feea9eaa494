"""CORGI-PM, or any corpus in its scheme, as JSON Lines or as the authors' `.npy` files."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from unslant.corpus.labels import category_list, flag, sentence
from unslant.corpus.npy import read_npy
from unslant.results import CATEGORIES, InputError
from unslant.text.files import read_json_lines

SPLITS = ("train", "valid", "test")


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    biased: bool
    labels: tuple[str, ...] = ()
    rewrite: str | None = None


def corgi_folder(data: Path) -> Path:
    """`data` itself, or `data/zh/corgi` where it is the root of all the public sets."""
    if not data.exists():
        raise InputError(f"{data}: no such file or folder")
    return data / "zh" / "corgi" if (data / "zh" / "corgi").is_dir() else data


def read_corgi(data: Path, split: str, *, missing_ok: bool = False) -> list[Row]:
    """One split, from `SPLIT.jsonl` if it is there, and else from every `.npy` file."""
    folder = corgi_folder(data)
    if (path := folder / f"{split}.jsonl").is_file():
        rows = [parse_row(row, place) for place, row in read_json_lines(path)]
    else:
        files = [folder] if folder.suffix == ".npy" and folder.is_file() else sorted(folder.glob("*.npy"))
        rows = [row for file in files for row in _npy_rows(file, split)]
    if not rows and not missing_ok:
        raise InputError(
            f"{folder}: no {split} sentences; expected a folder with {split}.jsonl or CORGI-PM's .npy files"
        )
    return rows


def parse_row(row: dict[str, Any], place: str) -> Row:
    rewrite = row.get("rewrite")
    if rewrite is not None and not isinstance(rewrite, str):
        raise InputError(f'{place}: "rewrite" must be text or null')
    return Row(sentence(row, place), flag(row, "biased", place), category_list(row, "labels", place), rewrite or None)


def _npy_rows(path: Path, split: str) -> Iterator[Row]:
    stored = read_npy(path)
    try:
        part = stored.get(split)
        if part is None:
            return
        if "text" in part:
            yield from (Row(text.strip(), False) for text in part["text"])
            return
        for text, marks, rewrite in zip(part["ori_sentence"], part["bias_labels"], part["edit_sentence"], strict=True):
            labels = tuple(name for name, mark in zip(CATEGORIES, marks, strict=True) if int(mark))
            yield Row(text.strip(), True, labels, rewrite.strip() if isinstance(rewrite, str) else None)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path}: not a CORGI-PM .npy file ({type(error).__name__}: {error})") from None
