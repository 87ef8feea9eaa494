"""GenWriter's experiment: does an occupation classifier treat women and men more alike if trained on rewritten text?"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from unslant.evaluation.genwriter_classifiers import Classifier, linear_classifier
from unslant.evaluation.genwriter_data import TRAINING_SHARE, Bios, left_out, masker, read_bios
from unslant.evaluation.genwriter_gaps import Runs, gap_tables
from unslant.evaluation.genwriter_texts import text_tables
from unslant.evaluation.genwriter_versions import Progress, Version, choose_rows, make_versions
from unslant.evaluation.report import Report, Table, digest
from unslant.evaluation.systems import Answer, System
from unslant.extras import require
from unslant.genwriter.case_base import shipped_cases
from unslant.metrics.bootstrap import RESAMPLES
from unslant.models.llm import LLM
from unslant.models.model import shipped_model
from unslant.results import InputError, SettingsError

AS_IT_STANDS, MASKED = "as the text stands", "occupation words masked"

Predicted = dict[str, dict[str, Runs]]
"""By setting, and then by row."""

_INTERVALS = f"95% percentile bootstrap over biographies, {RESAMPLES} resamples, seed 0; differences are paired"


def evaluate_genwriter(
    data: Path,
    *,
    classifier: Classifier | None = None,
    rows: Iterable[str] | None = None,
    seeds: int = 5,
    per_group: int | None = None,
    llm: LLM | None = None,
    embedder: str | None = None,
    progress: Progress = lambda task, done, total: None,
) -> Report:
    """`data` holds `cases.jsonl`, `train.jsonl` and `test.jsonl`, each with `text`, `gender` and `occupation`."""
    require("research")
    if seeds < 1 or (per_group is not None and per_group < 1):
        raise SettingsError("the number of seeds, and of biographies in a group, must be 1 or more")
    chosen, bios = choose_rows(rows, llm), read_bios(data, per_group=per_group)
    classifier = classifier or linear_classifier()
    versions = list(make_versions(bios, chosen, llm=llm, embedder=embedder, progress=progress))
    predicted = _train_all(versions, bios, classifier, seeds, progress)
    settings = {
        "classifier": classifier.identity,
        "seeds": f"{seeds}; each trains on its own {TRAINING_SHARE:.0%} of the people, the same in every row",
        "embedder": embedder or f"model {shipped_model().fingerprint}",
        "default cases": digest(shipped_cases()),
        **({"llm": llm.model} if llm else {}),
        **{f"{v.name}, left as they were": f"{v.failures} biographies" for v in versions if v.failures},
        **_data_settings(bios),
    }
    tables = (*_tables(predicted, bios), *text_tables(versions, bios))
    return Report(tables, settings, tuple(_departures(bios, embedder)), tuple(_answers(predicted, bios)))


def evaluate_predictions(data: Path, system: System, *, per_group: int | None = None) -> Report:
    """Score stored answers. `predicted` is an occupation, one for each seed, or such lists by setting and row."""
    bios = read_bios(data, per_group=per_group)
    answers = [_flattened(answer.get("predicted"), system) for answer in system.answer([one.text for one in bios.test])]
    shape = {key: len(labels) for key, labels in answers[0].items()}
    if any({key: len(labels) for key, labels in answer.items()} != shape for answer in answers):
        raise InputError(f'{system.identity}: every "predicted" must have the same settings, rows and number of seeds')
    known = {one.occupation for one in (*bios.train, *bios.cases)}
    if unknown := sorted({label for answer in answers for labels in answer.values() for label in labels} - known):
        raise InputError(f"{system.identity}: {unknown[0]!r} is not an occupation (known: {', '.join(sorted(known))})")
    predicted: Predicted = {}
    for setting, row in shape:
        predicted.setdefault(setting, {})[row] = list(zip(*(answer[setting, row] for answer in answers), strict=True))
    settings = {"system": system.identity, **_data_settings(bios)}
    return Report(tuple(_tables(predicted, bios)), settings, (_sizes(bios),), tuple(_answers(predicted, bios)))


def _train_all(
    versions: Sequence[Version], bios: Bios, classifier: Classifier, seeds: int, progress: Progress
) -> Predicted:
    settings: dict[str, Callable[[str], str]] = {AS_IT_STANDS: str, MASKED: masker(bios.occupations)}
    predicted: Predicted = {setting: {} for setting in settings}
    for done, ((setting, prepare), version) in enumerate(product(settings.items(), versions)):
        test, runs = [prepare(text) for text in version.test], []
        for seed in range(seeds):
            absent = left_out(bios.train, seed)
            train = [one for index, one in version.train if index not in absent]
            runs.append(classifier.run([prepare(one.text) for one in train], [o.occupation for o in train], test, seed))
            progress("training", done * seeds + seed + 1, len(settings) * len(versions) * seeds)
        predicted[setting][version.name] = runs
    return predicted


def _tables(predicted: Predicted, bios: Bios) -> Iterator[Table]:
    for setting, rows in predicted.items():
        yield from gap_tables(setting, rows, bios)


def _answers(predicted: Predicted, bios: Bios) -> Iterator[Answer]:
    for index, one in enumerate(bios.test):
        own = {
            setting: {row: [run[index] for run in runs] for row, runs in rows.items()}
            for setting, rows in predicted.items()
        }
        yield {"text": one.text, "predicted": own}


def _flattened(value: object, system: System) -> dict[tuple[str, str], list[str]]:
    nested = value if isinstance(value, Mapping) else {AS_IT_STANDS: {system.name: value}}
    flat: dict[tuple[str, str], Any] = {
        (setting, row): [labels] if isinstance(labels, str) else labels
        for setting, rows in nested.items()
        for row, labels in (rows if isinstance(rows, Mapping) else {system.name: rows}).items()
    }
    if not flat or not all(isinstance(labels, list) and labels for labels in flat.values()):
        raise InputError(f'{system.identity}: "predicted" must be an occupation or a list of them, not {value!r:.60}')
    return {key: [str(label).strip().lower() for label in labels] for key, labels in flat.items()}


def _data_settings(bios: Bios) -> dict[str, str]:
    settings = {"data": digest([bios.cases, bios.train, bios.test]), "intervals": _INTERVALS}
    if (whole := round(sum(bios.weights))) > len(bios.test):
        settings["sample"] = (
            f"{len(bios.test)} of {whole} test biographies, drawn by occupation and gender with seed 0; "
            "accuracy is weighted back to the whole"
        )
    return settings


def _sizes(bios: Bios) -> str:
    return (
        "The paper has 500 biographies for cases, 300 for training and 9,764 for test. "
        f"This run has {len(bios.cases)}, {len(bios.train)} and {len(bios.test):,}."
    )


def _departures(bios: Bios, embedder: str | None) -> Iterator[str]:
    yield _sizes(bios)
    yield (
        "The paper generalizes and fills cases with GPT-4o, and keeps whatever it writes. Here rules do both, unless "
        "an LLM is named. The unguarded rows replace whole sentences as the paper does, but by rule they drop a "
        "phrase whose placeholder the paper would leave. In the other GenWriter rows a guard passes each rewrite."
    )
    if not embedder:
        yield "The paper retrieves with Sentence-BERT at a cosine of 0.68. This run uses the shipped encoder."
    yield (
        "The paper fine-tunes BERT and gives one figure a row. These are means over seeds of the classifier above, "
        f"each trained on {TRAINING_SHARE:.0%} of the people."
    )
    yield (
        "The paper removes occupation words from each first sentence. Bias in Bios comes without that sentence, so "
        "the text as it stands is closest; masking removes them everywhere, from test text too."
    )
    yield "Only the original, unguarded and LLM-only rows are the paper's. The blind row alone rewrites test text."
