"""Real sentences with labels: the public sets' text, joined by hash to the tables in a `real` folder of examples.

A table's path below that folder is its set's path below the data's root.
"""

import csv
import hashlib
import json
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from unslant.results import InputError
from unslant.text.edits import apply_changes
from unslant.text.files import read_json_lines, read_text
from unslant.text.sentences import split_sentences
from unslant.text.view import Change

logger = logging.getLogger(__name__)

FOLDER = "real"
VALIDATION_SOURCES = "validation-sources.txt"
LABELS = ("clean", "doubtful", "relayed", "stereotype")


@dataclass(frozen=True, slots=True)
class RealSentence:
    """`labels` has one for each time that the sentence was labelled. `topic` joins those that differ with commas."""

    text: str
    source: str
    labels: tuple[str, ...]
    topic: str | None = None
    mend: str | None = None
    rewrite: str | None = None

    @property
    def label(self) -> str:
        return self.labels[0] if len(set(self.labels)) == 1 else "doubtful"


def sentence_hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:12]


def read_label_table(table: Path) -> Iterator[dict[str, str]]:
    return csv.DictReader(read_text(table).text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)


def stored_rewrite(text: str, changes: str) -> str:
    """A sentence with a table's `changes` made."""
    return apply_changes(text, [Change(*change) for change in json.loads(changes)])


def read_real(data: Path, examples: Sequence[Path]) -> Iterator[tuple[str, RealSentence]]:
    """The split and the sentence. A whole source is either train or valid, and a set that is not there is left out."""
    for folder in (source / FOLDER for source in examples if (source / FOLDER / VALIDATION_SOURCES).is_file()):
        held_out = read_text(folder / VALIDATION_SOURCES).text.split()
        for table in sorted(folder.rglob("*.tsv")):
            name = table.relative_to(folder).with_suffix("").as_posix()
            if (data / f"{name}.jsonl").is_file():
                for sentence in _joined(table, data / f"{name}.jsonl", name):
                    yield "valid" if sentence.source in held_out else "train", sentence


def _joined(table: Path, public: Path, name: str) -> Iterator[RealSentence]:
    waiting = {line["hash"]: line for line in read_label_table(table)}
    for _, row in read_json_lines(public):
        text = str(row.get("text") or "")
        # Only the everyday sets mix sources. Elsewhere the key names a chapter or a kind of product.
        source = str(row.get("source")) if "everyday" in name else name
        given = RealSentence(text, source, ())
        if "everyday" in name and row.get("label") in LABELS:
            given = RealSentence(text, source, (row["label"],), row.get("topic"), row.get("mend"), row.get("rewrite"))
            if sentence_hash(text) not in waiting:
                yield given
        for sentence in (text, *(line[a:b] for line in text.splitlines() for a, b in split_sentences(line))):
            if line := waiting.pop(sentence_hash(sentence), None):
                yield _labelled(given if sentence == text else RealSentence(sentence, source, ()), line, table)
    if waiting:
        logger.warning("%s: %d labels match no sentence of %s", table, len(waiting), public)


def _labelled(sentence: RealSentence, line: dict[str, str], table: Path) -> RealSentence:
    labels = (*sentence.labels, *filter(None, line["labels"].split(",")))
    if not labels or not set(labels) <= set(LABELS):
        raise InputError(f"{table}: {line['hash']}: a label must be one of {', '.join(LABELS)}")
    sentence = replace(sentence, labels=labels, topic=line.get("topic") or sentence.topic)
    if not line.get("mend"):
        return sentence
    changes = line.get("changes") or "[]"
    return replace(
        sentence, mend=line["mend"], rewrite=stored_rewrite(sentence.text, changes) if changes != "[]" else None
    )
