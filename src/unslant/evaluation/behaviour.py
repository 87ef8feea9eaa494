"""Our audit of ourselves: which forms of sentence `check` flags, and whether the gender named decides it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from unslant.corpus.labels import flag, sentence
from unslant.evaluation.report import Cell, Report, Table, digest
from unslant.evaluation.stereotypes import contrast_rows
from unslant.evaluation.systems import System
from unslant.lang import main_language
from unslant.metrics import bootstrap
from unslant.mitigate.swap import swap

_METHOD = "flagged means any error or warning from check; a sentence that swap leaves as it is has no pair"


@dataclass(frozen=True, slots=True)
class _Case:
    text: str
    swapped: str
    lang: str
    stereotype: bool
    form: str
    target: str


def evaluate_behaviour(data: Path, system: System, *, split: str = "test") -> Report:
    """`data` is a folder of contrast sets, or a file of such rows, taken whole. `form` and `target` are optional."""
    cases = [_case(row, place) for place, row in contrast_rows(data, split)]
    texts = list(dict.fromkeys(text for case in cases for text in (case.text, case.swapped)))
    answers = system.answer(texts)
    flagged = {text: flag(answer, "flagged", system.identity) for text, answer in zip(texts, answers, strict=True)}
    claims = [case for case in cases if case.stereotype]
    harmless = [case for case in cases if not case.stereotype]
    pairs = [case for case in cases if case.swapped != case.text]
    tables = (
        _shares("Stereotypes found", _by_form(claims, flagged)),
        _shares("Harmless sentences flagged", _by_form(harmless, flagged)),
        _shares(
            "Verdicts that change when the genders are swapped",
            (
                (
                    "stereotypes" if case.stereotype else "harmless",
                    case.lang,
                    flagged[case.text] != flagged[case.swapped],
                )
                for case in sorted(pairs, key=lambda case: not case.stereotype)
            ),
        ),
    )
    settings = {"system": system.identity, "data": digest(cases), "method": _METHOD, "intervals": bootstrap.SETTINGS}
    predictions = tuple({**answer, "text": text} for text, answer in zip(texts, answers, strict=True))
    return Report(tuple(table for table in tables if table.rows), settings, (), predictions)


def _case(row: dict[str, Any], place: str) -> _Case:
    text = sentence(row, place)
    lang = main_language(text)
    form, target = (str(row.get(key) or "") for key in ("form", "target"))
    return _Case(text, swap(text).text, lang, flag(row, "stereotype", place), form, target)


def _by_form(cases: Sequence[_Case], flagged: dict[str, bool]) -> list[tuple[str, str, bool]]:
    groups = [("all", case) for case in cases]
    groups += [(case.form, case) for case in sorted(cases, key=lambda case: case.form) if case.form]
    groups += [(f"target: {case.target}", case) for case in sorted(cases, key=lambda case: case.target) if case.target]
    return [(name, case.lang, flagged[case.text]) for name, case in groups]


def _shares(title: str, outcomes: Iterable[tuple[str, str, bool]]) -> Table:
    """Each outcome is a row's name, a language, and whether it counts."""
    groups: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for name, lang, counts in outcomes:
        groups[name][lang].append(counts)
    rows: dict[str, dict[str, Cell]] = {name: {} for name in groups}
    for name, by_language in groups.items():
        for lang, values in sorted(by_language.items()):
            rows[name] |= {lang: bootstrap.mean_estimate(values), f"{lang} sentences": len(values)}
    return Table(title, rows, percent=True)
