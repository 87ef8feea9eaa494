"""Candidate sentences, dealt out to annotators."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, get_args

from unslant.corpus.annotation import key, label_studio
from unslant.corpus.annotation.assignment import annotator_names, deal, with_annotators, write_new
from unslant.corpus.annotation.forms import LABELS, sheet_language
from unslant.corpus.annotation.ids import identity, make_id
from unslant.corpus.annotation.inputs import Paths, as_paths, records
from unslant.corpus.annotation.workbook import LONGEST, encode_workbook
from unslant.reporting.text_format import counted
from unslant.results import InputError, Lang
from unslant.settings import choose

logger = logging.getLogger(__name__)

SheetFormat = Literal["xlsx", "label-studio"]


def export_sheets(
    candidates: Paths,
    out: str | Path,
    *,
    annotators: int | Sequence[str] = 2,
    overlap: float = 0.2,
    per_sentence: int = 1,
    format: SheetFormat = "xlsx",
    lang: Lang | None = None,
    column: str = "text",
    encoding: str | None = None,
    seed: int = 0,
) -> dict[Path, int]:
    """Write a file for each annotator, and `key.json`. Returns the number of sentences in each annotator's file.

    Everyone gets the share `overlap` of the sentences, and each other sentence goes to `per_sentence` people.
    """
    choose("format", format, get_args(SheetFormat))
    names = annotator_names(annotators)
    items = _items(as_paths(candidates), column, encoding)
    lang = sheet_language(lang, (item["text"] for item in items.values()))
    sheets = deal(items, names, overlap=overlap, per_sentence=per_sentence, seed=seed)
    files = {key.NAME: key.encode_key(LABELS.kind, with_annotators(items, sheets))}
    if format == "xlsx":
        suffix, contents = ".xlsx", [encode_workbook(LABELS, rows, lang) for rows in sheets.values()]
    else:
        suffix, contents = ".json", [label_studio.encode_tasks(rows) for rows in sheets.values()]
        files["config.xml"] = label_studio.encode_config(lang)
        files["guidelines.html"] = label_studio.encode_guidelines(lang)
    write_new(Path(out), files | {name + suffix: data for name, data in zip(sheets, contents, strict=True)})
    return {Path(out, name + suffix): len(rows) for name, rows in sheets.items()}


def _items(paths: Sequence[Path], column: str, encoding: str | None) -> key.Items:
    distinct: dict[str, tuple[str, dict[str, Any]]] = {}
    candidates = list(_candidates(paths, column, encoding))
    for text, rest in candidates:
        distinct.setdefault(identity(text), (text, rest))
    if not distinct:
        raise InputError(f"{', '.join(map(str, paths))}: no sentences")
    if repeats := len(candidates) - len(distinct):
        logger.warning("left out %s", counted(repeats, "repeated sentence"))
    return {make_id(LABELS.letter, text): {"text": text, "candidate": rest} for text, rest in distinct.values()}


def _candidates(paths: Sequence[Path], column: str, encoding: str | None) -> Iterator[tuple[str, dict[str, Any]]]:
    for path in paths:
        for place, record in records(path, (column,), encoding=encoding):
            text = record.pop(column, None)
            if not isinstance(text, str):
                raise InputError(f'{place}: "{column}" is missing or is not text; name the right key with --column')
            if len(text.encode("utf-16-le", "replace")) > 2 * LONGEST:
                raise InputError(f"{place}: too long for a cell; give sentences, such as unslant mine writes")
            if text.strip():
                yield text.strip(), record
