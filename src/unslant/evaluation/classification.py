"""CORGI-PM's second challenge: in which ways is a biased sentence biased?"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from unslant.corpus.corgi import read_corgi
from unslant.corpus.labels import category_list
from unslant.evaluation.detection import class_rows
from unslant.evaluation.report import Cell, Report, Table, digest
from unslant.evaluation.systems import Answer, System, probability
from unslant.metrics import bootstrap
from unslant.metrics.auc import auc
from unslant.metrics.f1 import Flags, precision_recall_f1
from unslant.results import CATEGORIES, InputError

_DEPARTURES = ("A type is present where the released column holds 1. The paper's Table 1 counts the zeros.",)


def evaluate_classification(data: Path, system: System, *, splits: Sequence[str] = ("valid", "test")) -> Report:
    tables: list[Table] = []
    predictions: list[Answer] = []
    corpus = {split: [row for row in read_corgi(data, split) if row.biased] for split in splits}
    for split, rows in corpus.items():
        if not rows:
            raise InputError(f"{data}: no biased sentences in {split}")
        answers = system.answer([row.text for row in rows])
        if not all("labels" in answer for answer in answers):
            raise InputError(f'{system.identity}: "labels" is missing')
        gold = _flags([row.labels for row in rows])
        predicted = _flags([category_list(answer, "labels", system.identity) for answer in answers])
        scores = np.array([_scores(answer, flags, system) for answer, flags in zip(answers, predicted, strict=True)])
        summary = {
            system.name: {"macro-F1": _macro_f1(gold, predicted)},
            "always all three": {"macro-F1": _macro_f1(gold, np.ones_like(gold))},
        }
        tables += (
            Table(f"Types, {split}: {len(rows)} biased sentences", summary),
            _by_type(split, gold, predicted, scores),
        )
        predictions += ({**a, "split": split, "text": row.text} for row, a in zip(rows, answers, strict=True))
    settings = {"system": system.identity, "data": digest(corpus.values()), "intervals": bootstrap.SETTINGS}
    return Report(tuple(tables), settings, _DEPARTURES + system.departures, tuple(predictions))


def _flags(labels: Sequence[Sequence[str]]) -> Flags:
    return np.array([[name in names for name in CATEGORIES] for names in labels])


def _scores(answer: Answer, flags: Flags, system: System) -> list[float]:
    """Without probabilities, the labels themselves are ranked."""
    given = answer.get("categories")
    if not isinstance(given, dict):
        return [float(flag) for flag in flags]
    return [probability(given.get(name), f"categories.{name}", system) for name in CATEGORIES]


def _macro_f1(gold: Flags, predicted: Flags) -> Cell:
    def statistic(sample: bootstrap.Sample) -> float:
        return float(
            np.mean([precision_recall_f1(g, p)[2] for g, p in zip(gold[sample].T, predicted[sample].T, strict=True)])
        )

    return bootstrap.bootstrap(statistic, len(gold))


def _auc(gold: Flags, scores: NDArray[np.float64]) -> Cell:
    return bootstrap.bootstrap(lambda sample: auc(gold[sample], scores[sample]), len(gold))


def _by_type(split: str, gold: Flags, predicted: Flags, scores: NDArray[np.float64]) -> Table:
    rows = class_rows({name: precision_recall_f1(gold[:, i], predicted[:, i]) for i, name in enumerate(CATEGORIES)})
    for i, name in enumerate(CATEGORIES):
        rows[name] |= {
            "AUC": _auc(gold[:, i], scores[:, i]),
            "predicted positive": float(predicted[:, i].mean()),
            "truly positive": float(gold[:, i].mean()),
        }
    return Table(f"Types by class, {split}", rows)
