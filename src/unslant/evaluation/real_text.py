"""`check` on sentences that other people wrote, at the rate at which they write stereotypes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from unslant.corpus.labels import flag, sentence
from unslant.evaluation.report import Cell, Report, Table, digest
from unslant.evaluation.systems import Answer, System
from unslant.metrics import bootstrap
from unslant.results import InputError
from unslant.training.real import LABELS

_METHOD = (
    "doubtful sentences are left out, and relayed ones count as harmless; flagged means a stereotype warning or an "
    "error, since a word such as fireman is not what these labels judge"
)


class _Row(NamedTuple):
    text: str
    is_stereotype: bool
    topic: str | None
    source: str


def evaluate_real_text(labelled: Sequence[tuple[str, dict[str, Any]]], system: System) -> Report:
    """Each row, after its place, has a `label`, and may have a `topic` and a `source`."""
    for place, row in labelled:
        if row["label"] not in LABELS:
            raise InputError(f'{place}: "label" must be one of {", ".join(LABELS)}, not {row["label"]!r}')
    rows = [
        _Row(sentence(row, place), row["label"] == "stereotype", row.get("topic"), str(row.get("source") or ""))
        for place, row in labelled
        if row["label"] != "doubtful"
    ]
    pairs = list(zip(rows, system.answer([row.text for row in rows]), strict=True))
    table = {"all": _figures(pairs, system)}
    for source in sorted({row.source for row in rows} - {""}):
        table[source] = _figures([pair for pair in pairs if pair[0].source == source], system)
    settings = {"system": system.identity, "data": digest(rows), "method": _METHOD, "intervals": bootstrap.SETTINGS}
    predictions = tuple({**answer, "text": row.text} for row, answer in pairs)
    return Report((Table(f"Stereotypes in real text: {len(rows)} sentences", table),), settings, (), predictions)


def _figures(pairs: Sequence[tuple[_Row, Answer]], system: System) -> dict[str, Cell]:
    gold = np.array([row.is_stereotype for row, _ in pairs], bool)
    keys = ("stereotype" if "stereotype" in answer else "flagged" for _, answer in pairs)
    flagged = np.array([flag(answer, key, system.identity) for (_, answer), key in zip(pairs, keys, strict=True)], bool)
    topics = [
        row.topic == answer["topic"] for row, answer in pairs if row.is_stereotype and row.topic and answer.get("topic")
    ]
    return {
        "sentences": len(pairs),
        "stereotypes": int(gold.sum()),
        "precision": bootstrap.mean_estimate(gold[flagged]) if flagged.any() else None,
        "recall": bootstrap.mean_estimate(flagged[gold]) if gold.any() else None,
        "false alarms per 100 harmless": 100 * float(flagged[~gold].mean()) if not gold.all() else None,
        "topic right": bootstrap.mean_estimate(topics) if topics else None,
    }
