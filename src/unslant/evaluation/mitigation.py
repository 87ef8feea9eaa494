"""CORGI-PM's third challenge: rewrite a biased sentence."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from unslant.corpus.corgi import read_corgi
from unslant.detect.checker import Checker
from unslant.evaluation.report import Cell, Report, Table, digest
from unslant.evaluation.systems import Answer, System
from unslant.extras import require
from unslant.metrics import bleu, bootstrap, edit_score, meteor, rouge
from unslant.mitigate.comments import without_comments
from unslant.mitigate.fixer import Fixer
from unslant.mitigate.swap import swap
from unslant.results import Edit, InputError
from unslant.text.diff import character_edits, strip_comment

Rows = NDArray[np.float64]
Tier = Literal["safe", "suggested", "corpus"]

_OUR_DEPARTURES = (
    "The paper fine-tunes or prompts GPT-3 to write each sentence anew. `fix` replaces words from a table, and leaves "
    "the rest with a note. Only the corpus style changes facts as the annotators do, and appends comments.",
    "The tables were learnt from train and valid, so only the test figures are free of tuning.",
)
_DEPARTURES = (
    "The paper names neither its libraries nor its tokenisation, so its figures and these are only roughly comparable. "
    "Here each Chinese character is a token, and METEOR has no synonyms.",
    "BLEU, METEOR and ROUGE-L use the references whole. The edit scores, which the paper lacks, ignore white space and "
    "appended comments. F0.5 by place counts the characters changed, whatever they become.",
    "The paper has people rate coherence and bias. In their place stands the share of detected sentences that the "
    "detector passes once rewritten, which favours `fix`, as it checks its edits with the same detector.",
)


def fixing_system(fixer: Fixer, tier: Tier = "safe") -> System:
    def fix(text: str) -> str:
        if tier == "corpus":
            return fixer.fix(text, style="corpus").text
        return fixer.fix(text, min_severity="hint", suggested=tier == "suggested").text

    def answer(texts: Sequence[str]) -> list[Answer]:
        return [{"rewrite": fix(text)} for text in texts]

    how = (
        "fix --style corpus" if tier == "corpus" else "fix at hint level" + ", with suggestions" * (tier == "suggested")
    )
    return System(tier, f"{how}, model {fixer.checker.model_for('corgi').fingerprint}", answer, _OUR_DEPARTURES)


def rewrites(system: System, texts: Sequence[str]) -> list[str]:
    answers = [answer.get("rewrite") for answer in system.answer(texts)]
    for text, answer in zip(texts, answers, strict=True):
        if not isinstance(answer, str):
            raise InputError(f'{system.identity}: "rewrite" must be text, and for {text[:40]!r} it is {answer!r}')
    return [str(answer) for answer in answers]


def evaluate_mitigation(
    data: Path,
    system: System,
    checker: Checker,
    *,
    splits: Sequence[str] = ("valid", "test"),
    beside: Sequence[System] = (),
) -> Report:
    """`checker` judges whether a rewrite is still biased. Those `beside` get rows too, but no predictions."""
    require("research")
    corpus = {split: _pairs(data, split) for split in splits}
    tables: list[Table] = []
    predictions: list[Answer] = []
    for split, pairs in corpus.items():
        sources, references = [source for source, _ in pairs], [reference for _, reference in pairs]
        outputs = {
            **{each.name: rewrites(each, sources) for each in (system, *beside)},
            "copy the input": sources,
            "swap the genders": [swap(source).text for source in sources],
        }
        tables += (
            Table(f"Mitigation, {split}: {len(pairs)} sentences", _overlap(sources, outputs, references)),
            Table(f"Edits, {split}", _edit_scores(sources, outputs, references)),
            _no_longer_detected(split, sources, {**outputs, "the annotators": references}, checker),
        )
        made = zip(sources, outputs[system.name], strict=True)
        predictions += ({"split": split, "text": source, "rewrite": rewrite} for source, rewrite in made)
    settings = {
        "system": system.identity,
        **{each.name: each.identity for each in beside},
        "detector": f"model {checker.model_for('corgi').fingerprint}",
        "data": digest(corpus.values()),
        "metrics": "; ".join((bleu.settings(), meteor.settings(), rouge.settings(), edit_score.settings())),
        "intervals": bootstrap.SETTINGS,
    }
    former_names = {"unslant": "safe"} if system.name == "safe" else {}
    return Report(tuple(tables), settings, system.departures + _DEPARTURES, tuple(predictions), former_names)


def _pairs(data: Path, split: str) -> list[tuple[str, str]]:
    pairs = [(row.text, row.rewrite) for row in read_corgi(data, split) if row.biased and row.rewrite]
    if not pairs:
        raise InputError(f"{data}: mitigation needs biased sentences with a rewrite, and {split} has none")
    return pairs


def _overlap(sources: list[str], outputs: dict[str, list[str]], references: list[str]) -> dict[str, dict[str, Cell]]:
    copied = bleu.statistics(sources, references)

    def cells(texts: list[str]) -> dict[str, Cell]:
        ngrams = bleu.statistics(texts, references)
        return {
            "BLEU": _estimate(bleu.score, ngrams),
            # Both on the same resample: the two intervals alone would hide a small, steady gain.
            "over copying": bootstrap.bootstrap(lambda s: bleu.score(ngrams[s]) - bleu.score(copied[s]), len(texts)),
            "METEOR": _estimate(meteor.score, meteor.statistics(texts, references)),
            **_three(("ROUGE-L P", "ROUGE-L R", "ROUGE-L F1"), rouge.score, rouge.statistics(texts, references)),
        }

    return {name: cells(texts) for name, texts in outputs.items()}


def _edit_scores(
    sources: list[str], outputs: dict[str, list[str]], references: list[str]
) -> dict[str, dict[str, Cell]]:
    def edits(texts: list[str]) -> list[list[Edit]]:
        return [character_edits(old, _uncommented(new, old)) for old, new in zip(sources, texts, strict=True)]

    wanted = edits(references)

    def cells(made: list[list[Edit]]) -> dict[str, Cell]:
        rows, places = edit_score.statistics(made, wanted), edit_score.place_statistics(made, wanted)
        return {
            "edits": int(rows[:, 1].sum()),
            **_three(("precision", "recall", "F0.5"), edit_score.score, rows),
            "F0.5 by place": _estimate(lambda sample: edit_score.score(sample)[2], places),
        }

    return {name: cells(edits(texts)) for name, texts in outputs.items()}


def _no_longer_detected(split: str, sources: list[str], outputs: dict[str, list[str]], checker: Checker) -> Table:
    detected = [index for index, score in enumerate(checker.score(sources)) if score.biased]
    rows: dict[str, dict[str, Cell]] = {}
    for name, texts in outputs.items():
        revised = {i: _uncommented(texts[i], sources[i]) for i in detected}
        changed = checker.score(text for i, text in revised.items() if text != sources[i])
        passed = [not score.biased for score in changed] + [False] * (len(detected) - len(changed))
        rows[name] = {"no longer detected": bootstrap.mean_estimate(passed)}
    return Table(f"The {len(detected)} detected sentences, {split}, rewritten and without comments", rows, percent=True)


def _uncommented(rewrite: str, source: str) -> str:
    """Ours follow their own sentence, so more of the item may come after them."""
    return strip_comment(without_comments(rewrite), source)


def _estimate(score: Callable[[Rows], float], rows: Rows) -> bootstrap.Estimate:
    return bootstrap.bootstrap(lambda sample: score(rows[sample]), len(rows))


def _three(names: Sequence[str], score: Callable[[Rows], tuple[float, float, float]], rows: Rows) -> dict[str, Cell]:
    def part(index: int) -> bootstrap.Estimate:
        return _estimate(lambda sample: score(sample)[index], rows)

    return {name: part(index) for index, name in enumerate(names)}
