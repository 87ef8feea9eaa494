"""The user's question, which the paper does not ask: does `check` warn of stereotypes, and of nothing else?"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from unslant.corpus.labels import category_list, flag, sentence
from unslant.detect.checker import Checker
from unslant.evaluation.real_text import evaluate_real_text
from unslant.evaluation.report import Cell, Report, Table, digest
from unslant.evaluation.systems import Answer, System
from unslant.lang import main_language
from unslant.metrics import bootstrap
from unslant.metrics.f1 import Flags, macro_f1
from unslant.results import CATEGORIES, InputError
from unslant.training.examples import read_labelled

_METHOD = "flagged means any error or warning from check; a kind is right if it is among the sentence's labelled kinds"


def checking_system(checker: Checker) -> System:
    def answer(text: str) -> Answer:
        page = checker.page(text)
        verdicts = [verdict for verdict in checker.verdicts(page, "warning") if verdict.severity != "hint"]
        claims = [verdict.hit for verdict in verdicts if verdict.rule.is_claim]
        return {
            "flagged": bool(verdicts),
            "stereotype": bool(claims) or any(verdict.severity == "error" for verdict in verdicts),
            "kinds": list(claims[0].categories) if claims else [],
            "topic": claims[0].topic if claims else None,
            "gated": not any(page.gendered()),
        }

    identity = f"model {checker.model_for('stereotype').fingerprint}"
    return System("unslant", identity, lambda texts: [answer(text) for text in texts])


def evaluate_stereotypes(data: Path, system: System, *, split: str = "test") -> Report:
    """`data` is a folder of contrast sets, or a file, taken whole, whose rows say `label`, `stereotype` or `sexist`."""
    labelled = contrast_rows(data, split)
    if all("label" in row and "stereotype" not in row and "sexist" not in row for _, row in labelled):
        return evaluate_real_text(labelled, system)
    rows = [_row(row, place) for place, row in labelled]
    answers = system.answer([row["text"] for row in rows])
    table: dict[str, dict[str, Cell]] = {}
    for code in sorted({row["lang"] for row in rows}):
        pairs = [(row, answer) for row, answer in zip(rows, answers, strict=True) if row["lang"] == code]
        table |= _language_rows(code, pairs, system)
    settings = {"system": system.identity, "data": digest(rows), "method": _METHOD, "intervals": bootstrap.SETTINGS}
    predictions = tuple({**answer, "text": row["text"]} for row, answer in zip(rows, answers, strict=True))
    return Report((Table(f"Stereotypes: {len(rows)} sentences", table),), settings, (), predictions)


def contrast_rows(data: Path, split: str) -> list[tuple[str, dict[str, Any]]]:
    """Each row after its place: all those of a file, or those of a folder's split that say `stereotype`."""
    whole = data.is_file()
    rows = [
        (place, row) for name, place, row in read_labelled(data) if whole or (name == split and "stereotype" in row)
    ]
    if not rows:
        raise InputError(f'{data}: no {split} sentences labelled "stereotype"')
    return rows


def _row(row: dict[str, Any], place: str) -> dict[str, Any]:
    text = sentence(row, place)
    return {
        "text": text,
        "lang": main_language(text),
        "gold": flag(row, "sexist" if "sexist" in row else "stereotype", place),
        "kinds": category_list(row, "kinds", place),
    }


def _language_rows(
    code: str, pairs: Sequence[tuple[dict[str, Any], Answer]], system: System
) -> dict[str, dict[str, Cell]]:
    gold = np.array([row["gold"] for row, _ in pairs])
    ours = _detection(gold, np.array([flag(answer, "flagged", system.identity) for _, answer in pairs]))
    trivial = _detection(gold, np.ones_like(gold))
    named = [(row["kinds"], category_list(answer, "kinds", system.identity)) for row, answer in pairs if row["kinds"]]
    if named := [(kinds, given) for kinds, given in named if given]:
        commonest = max(CATEGORIES, key=lambda name: sum(name in kinds for kinds, _ in named))
        ours["kind right"] = bootstrap.mean_estimate([given[0] in kinds for kinds, given in named])
        ours["main kind right"] = bootstrap.mean_estimate([given[0] == kinds[0] for kinds, given in named])
        trivial["kind right"] = bootstrap.mean_estimate([commonest in kinds for kinds, _ in named])
    if gated := [bool(answer["gated"]) for row, answer in pairs if row["gold"] and "gated" in answer]:
        ours["lost at the gate"] = float(np.mean(gated))
    return {f"{code}: {system.name}": ours, f"{code}: flag all, commonest kind": trivial}


def _detection(gold: Flags, flagged: Flags) -> dict[str, Cell]:
    return {
        "found": bootstrap.mean_estimate(flagged[gold]),
        "harmless flagged": bootstrap.mean_estimate(flagged[~gold]),
        "macro-F1": bootstrap.bootstrap(lambda sample: macro_f1(gold[sample], flagged[sample]), len(gold)),
    }
