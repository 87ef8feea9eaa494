"""From predicted occupations to accuracy and TPR gaps, with their differences from the original."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from unslant.evaluation.genwriter_data import Bios
from unslant.evaluation.report import Cell, Table
from unslant.metrics.bootstrap import Estimate, Sample, bootstrap
from unslant.metrics.tpr_gap import Values, average_class_accuracy, tpr_gap

Runs = Sequence[Sequence[str]]
"""For each seed, an occupation for each test biography."""
_Measure = Callable[[Values, Sample], float]


def gap_tables(setting: str, rows: Mapping[str, Runs], bios: Bios) -> Iterator[Table]:
    gold, measures = np.array([one.occupation for one in bios.test]), _measures(bios)
    by_seed = {name: (np.array(runs) == gold).astype(float) for name, runs in rows.items()}
    correct = {name: runs.mean(axis=0) for name, runs in by_seed.items()}
    largest = Counter(gold).most_common(1)[0][0]

    def estimates(values: Values) -> dict[str, Cell]:
        return {column: _estimate(measure, values) for column, measure in measures.items()}

    scores = {name: estimates(values) for name, values in correct.items()}
    scores["always the largest class"] = estimates((gold == largest).astype(float))
    yield Table(f"Occupation, {setting}: {len(gold)} test biographies", scores)

    # Every measure is linear in `correct`, so its value on the difference is the paired difference.
    if (original := correct.pop("original", None)) is not None and correct:
        differences = {name: estimates(values - original) for name, values in correct.items()}
        yield Table(f"Difference from the original, {setting}", differences)
    everyone = np.arange(len(gold))
    spread = {
        name: {c: float(np.std([measure(run, everyone) for run in runs], ddof=1)) for c, measure in measures.items()}
        for name, runs in by_seed.items()
        if len(runs) > 1
    }
    if spread:
        yield Table(f"Standard deviation over seeds, {setting}", spread)


def _measures(bios: Bios) -> dict[str, _Measure]:
    occupations = bios.occupations
    classes = np.array([occupations.index(one.occupation) for one in bios.test])
    male, weights = np.array([one.gender == "male" for one in bios.test]), np.array(bios.weights)

    def accuracy(correct: Values, sample: Sample) -> float:
        return average_class_accuracy(correct[sample], classes[sample], weights[sample])

    def gap(index: int) -> _Measure:
        return lambda correct, sample: tpr_gap(correct[sample], classes[sample] == index, male[sample])

    return {"average class accuracy": accuracy} | {f"TPR gap, {name}": gap(i) for i, name in enumerate(occupations)}


def _estimate(measure: _Measure, correct: Values) -> Estimate:
    return bootstrap(lambda sample: measure(correct, sample), len(correct))
