"""The sentences that were set aside, as a sheet for someone to settle."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from unslant.corpus.annotation.answers import Answer
from unslant.corpus.annotation.assignment import REVIEWER
from unslant.corpus.annotation.forms import LABELS, REVIEW, sheet_language
from unslant.corpus.annotation.returned import ReturnedRow, read_sheet
from unslant.corpus.annotation.workbook import encode_workbook
from unslant.text.files import file_error, write_atomically

_OURS = re.compile(r"review(?:-\d+)?\.xlsx")


@dataclass(frozen=True, slots=True)
class Dispute:
    id: str
    text: str
    reason: str
    answers: tuple[Answer, ...]


def earlier_reviews(out: Path, encoding: str | None) -> dict[Path, list[ReturnedRow]]:
    files = sorted(file for file in out.glob("review*") if file.suffix.lower() in (".xlsx", ".csv", ".tsv"))
    return {file: read_sheet(file, LABELS, encoding=encoding) for file in files}


def write_review(out: Path, disputes: Sequence[Dispute], earlier: dict[Path, list[ReturnedRow]]) -> Path | None:
    """An earlier sheet that someone has typed in is left alone, and an untouched one gives way."""
    typed = [column.name for column in LABELS.columns if column.answer]
    rows = [
        {"id": d.id, "text": d.text, "reason": d.reason, "answers": _shown(d.answers), "annotator": REVIEWER}
        for d in disputes
    ]
    data = encode_workbook(REVIEW, rows, sheet_language(None, (d.text for d in disputes))) if rows else None
    for file, entries in earlier.items():
        untouched = all(e.annotator == REVIEWER and not any(e[name] for name in typed) for e in entries)
        if untouched and _OURS.fullmatch(file.name):
            try:
                file.unlink()
            except OSError as error:
                raise file_error(file, error) from None
    if data is None:
        return None
    names = (out / f"review{f'-{number}' * (number > 1)}.xlsx" for number in count(1))
    path = next(name for name in names if not name.exists())
    write_atomically(path, data)
    return path


def _shown(answers: Sequence[Answer]) -> str:
    lines = []
    for answer in answers:
        label = " ".join(({True: "B", False: "N", None: "?"}[answer.biased], *answer.labels))
        lines.append(f"{answer.annotator}: " + " | ".join(filter(None, (label, answer.rewrite, answer.note))))
    return "\n".join(lines)
