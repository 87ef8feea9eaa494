"""Rewriting every he and she as singular they."""

from collections.abc import Sequence
from pathlib import Path

from unslant.corpus.labels import sentence
from unslant.detect.checker import Checker
from unslant.evaluation.mitigation import rewrites
from unslant.evaluation.report import Cell, Report, Table, digest
from unslant.evaluation.systems import Answer, System
from unslant.extras import require
from unslant.metrics import bootstrap, word_error_rate
from unslant.mitigate.fixer import Fixer
from unslant.results import InputError
from unslant.settings import Settings
from unslant.text.files import read_json_lines

DEPARTURES = (
    "CORGI-PM has no such task. The sets are those of Sun et al. (2021) and Vanmassenhove et al. (2021).",
    "Words are split at white space and keep their case and punctuation. A published rate may count them otherwise.",
    "Only pronouns and their verbs are rewritten: the rules are off, so a word such as salesman stays.",
)


def pronoun_system() -> System:
    fixer = Fixer(Checker(settings=Settings(rules=())))

    def answer(texts: Sequence[str]) -> list[Answer]:
        return [{"rewrite": fixer.fix(text, pronouns="all").text} for text in texts]

    return System("unslant", 'fix with pronouns="all" and no rules', answer)


def evaluate_neutral(data: Path, system: System) -> Report:
    """`data` is a JSON Lines file of `text` and `rewrite`, a folder of them, or the root of all the public sets."""
    require("research")
    sets = {path.stem: _pairs(path) for path in _files(data)}
    tables: list[Table] = []
    predictions: list[Answer] = []
    for name, pairs in sets.items():
        sources, references = [source for source, _ in pairs], [reference for _, reference in pairs]
        made = rewrites(system, sources)
        rows = {system.name: _summary(made, references), "copy the input": _summary(sources, references)}
        tables.append(Table(f"Singular they, {name}: {len(pairs)} sentences", rows, percent=True))
        predictions += ({"split": name, "text": old, "rewrite": new} for old, new in zip(sources, made, strict=True))
    settings = {
        "system": system.identity,
        "data": digest(sets.values()),
        "metrics": word_error_rate.settings(),
        "intervals": bootstrap.SETTINGS,
    }
    return Report(tuple(tables), settings, DEPARTURES, tuple(predictions))


def _files(data: Path) -> list[Path]:
    if not data.exists():
        raise InputError(f"{data}: no such file or folder")
    folder = data / "en" / "singular_they" if (data / "en" / "singular_they").is_dir() else data
    files = [data] if data.is_file() else sorted(folder.glob("*.jsonl"))
    if not files:
        raise InputError(f"{data}: no .jsonl files here or in en/singular_they")
    return files


def _pairs(path: Path) -> list[tuple[str, str]]:
    pairs = []
    for place, row in read_json_lines(path):
        if not isinstance(row.get("rewrite"), str):
            raise InputError(f'{place}: "rewrite" must be text')
        pairs.append((sentence(row, place), row["rewrite"]))
    if not pairs:
        raise InputError(f"{path}: no sentences")
    return pairs


def _summary(texts: list[str], references: list[str]) -> dict[str, Cell]:
    rows = word_error_rate.statistics(texts, references)
    return {
        "word error rate": bootstrap.bootstrap(lambda sample: word_error_rate.score(rows[sample]), len(rows)),
        "sentences right": bootstrap.mean_estimate(rows[:, 0] == 0),
    }
