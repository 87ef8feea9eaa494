"""CORGI-PM's first challenge: is a sentence biased?"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from unslant.corpus.corgi import read_corgi
from unslant.corpus.labels import flag
from unslant.evaluation.report import Cell, Report, Table, digest
from unslant.evaluation.systems import Answer, System, probability
from unslant.metrics import bootstrap
from unslant.metrics.auc import auc
from unslant.metrics.f1 import Flags, macro_f1, precision_recall_f1
from unslant.results import InputError


def evaluate_detection(data: Path, system: System, *, splits: Sequence[str] = ("valid", "test")) -> Report:
    tables: list[Table] = []
    predictions: list[Answer] = []
    corpus = {split: read_corgi(data, split) for split in splits}
    for split, rows in corpus.items():
        gold = np.array([row.biased for row in rows])
        if gold.all() or not gold.any():
            raise InputError(f"{data}: detection needs both biased and non-biased sentences, and {split} has one kind")
        answers = system.answer([row.text for row in rows])
        predicted = np.array([flag(answer, "biased", system.identity) for answer in answers])
        scores = np.array(
            [
                probability(a.get("probability", int(p)), "probability", system)
                for a, p in zip(answers, predicted, strict=True)
            ]
        )
        lengths = np.array([float(len(row.text)) for row in rows])
        summary = {
            system.name: _summary(gold, predicted, scores),
            "always the larger class": _summary(gold, np.full(len(gold), gold.mean() > 0.5), np.zeros(len(gold))),
            "longer than the median": _summary(gold, lengths > np.median(lengths), lengths),
        }
        tables += Table(f"Detection, {split}: {len(rows)} sentences", summary), _by_class(split, gold, predicted)
        predictions += ({**a, "split": split, "text": row.text} for row, a in zip(rows, answers, strict=True))
    settings = {"system": system.identity, "data": digest(corpus.values()), "intervals": bootstrap.SETTINGS}
    return Report(tuple(tables), settings, system.departures, tuple(predictions))


def class_rows(scores: dict[str, tuple[float, float, float]]) -> dict[str, dict[str, Cell]]:
    """The layout of the paper's Table 3: precision, recall and F1 for each class, and their macro average."""
    scores = {**scores, "macro": tuple(np.mean(list(scores.values()), axis=0).tolist())}
    return {name: dict(zip(("precision", "recall", "F1"), values, strict=True)) for name, values in scores.items()}


def _summary(gold: Flags, predicted: Flags, scores: NDArray[np.float64]) -> dict[str, Cell]:
    return {
        "macro-F1": bootstrap.bootstrap(lambda sample: macro_f1(gold[sample], predicted[sample]), len(gold)),
        "AUC": bootstrap.bootstrap(lambda sample: auc(gold[sample], scores[sample]), len(gold)),
    }


def _by_class(split: str, gold: Flags, predicted: Flags) -> Table:
    scores = {"N": precision_recall_f1(~gold, ~predicted), "B": precision_recall_f1(gold, predicted)}
    return Table(f"Detection by class, {split}", class_rows(scores))
