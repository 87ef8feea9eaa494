"""What blinding leaks, what it says of that, and what it loses.

The judge shares no code or word list with blinding: it knows each person's name from the data.
"""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from unslant.corpus.labels import sentence
from unslant.evaluation.report import Cell, Report, Table, digest
from unslant.results import InputError, Revision
from unslant.text.files import read_json_lines
from unslant.text.letters import HAN_RANGES

_STATES_A_GENDER = re.compile(
    r"\b(?:[Ss]he|he|[Hh]ers?|him|[Hh]is|(?:him|her)self|Mrs?\.?(?= )|Ms\.|(?i:(?:fe)?male|woman|actress))\b"
    r"|(?<![其吉])[他她](?![们們人])|先生|女士|小姐|(?<!\w)[男女]性?(?!\w)"
)
_YEAR = re.compile(r"(?<![\w/.-])(?:19|20)\d\d(?![\d/])", re.ASCII)


class Person(NamedTuple):
    """`keep` are employers, schools and the like, as the text writes them."""

    text: str
    name: str
    keep: tuple[str, ...]


def evaluate_blind(data: Path, revise: Callable[[str], Revision]) -> Report:
    """`data` is a JSON Lines file of `text`, with `name` and `keep` where they are known, or a folder of such files."""
    files = sorted(data.glob("*.jsonl")) if data.is_dir() else [data]
    if not files:
        raise InputError(f"{data}: no .jsonl files here")
    sets = {path.stem: list(_people(path)) for path in files}
    rows: dict[str, Mapping[str, Cell]] = {}
    predictions: list[Mapping[str, Any]] = []
    started = time.process_time()
    for name, people in sets.items():
        judged = [judge(person, revise(person.text)) for person in people]
        rows[name] = _summary(judged)
        predictions += ({"split": name, **row} for row in judged)
    speed = len(predictions) / max(time.process_time() - started, 1e-6)
    settings = {"data": digest(sets.values()), "texts a second of processor time": f"{speed:.0f}"}
    return Report((Table("Blind screening", rows, percent=True),), settings, (), tuple(predictions))


def _people(path: Path) -> Iterator[Person]:
    for place, row in read_json_lines(path):
        name, keep = row.get("name", ""), row.get("keep", [])
        if not (isinstance(name, str) and isinstance(keep, list) and all(isinstance(one, str) for one in keep)):
            raise InputError(f'{place}: "name" must be text, and "keep" a list of texts')
        yield Person(sentence(row, place), name, tuple(keep))


def judge(person: Person, revision: Revision) -> dict[str, Any]:
    forms = _forms(person.name)
    facts = [fact for fact in dict.fromkeys((*person.keep, *_YEAR.findall(person.text))) if fact in person.text]
    return {
        "text": person.text,
        "rewrite": revision.text,
        "named": not person.name or bool(forms.search(person.text)),
        "leaks": [*forms.findall(revision.text), *_STATES_A_GENDER.findall(revision.text)],
        "keeps_the_name": bool(forms.search(revision.text)),
        "needs_review": revision.needs_review,
        "notes": [note.message for note in revision.notes],
        "facts": len(facts),
        "lost": [fact for fact in facts if fact not in revision.text],
    }


def _forms(name: str) -> re.Pattern[str]:
    """Each Latin word of the name, and a Chinese name with or without its surname."""
    words = re.findall(rf"[^\W\d_{HAN_RANGES}]{{2,}}", name)
    # In lower case, a short word of a name is more likely an ordinary one.
    latin = [f"(?i:{word})" if len(word) > 4 else f"{word.capitalize()}|{word.upper()}" for word in words]
    pieces = re.findall(f"[{HAN_RANGES}]+", name)
    whole = "".join(pieces)
    chinese = {whole, "".join(reversed(pieces)), *pieces, whole[1:] if len(pieces) == 1 else ""}
    patterns = [*(f"(?<![A-Za-z])(?:{word})(?![A-Za-z])" for word in latin), *(one for one in chinese if len(one) > 1)]
    return re.compile("|".join(sorted(patterns, reverse=True)) or "(?!)")


def _summary(judged: list[dict[str, Any]]) -> dict[str, Cell]:
    def share(count: int, total: int) -> float | None:
        return count / total if total else None

    leaking, clean = [row for row in judged if row["leaks"]], [row for row in judged if not row["leaks"]]
    named = [row for row in clean if row["named"]]
    facts = sum(row["facts"] for row in judged)
    return {
        "texts": len(judged),
        "leak": share(len(leaking), len(judged)),
        "of the name": share(sum(row["keeps_the_name"] for row in judged), len(judged)),
        "leak in silence": sum(not row["needs_review"] for row in leaking),
        "clean but marked": share(sum(row["needs_review"] for row in clean), len(clean)),
        "the same, of named texts": share(sum(row["needs_review"] for row in named), len(named)),
        "facts kept": share(facts - sum(len(row["lost"]) for row in judged), facts),
    }
