"""One file of a batch: a row for each ad, biography or CV in it, and the file with its verdicts and revised text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from unslant.blind.cvs import blind_cv
from unslant.detect.review import Review
from unslant.formats import format_of, read_document
from unslant.formats.document import Outcome, Passage, ReadOptions
from unslant.genwriter.job_ads import Balance, balance
from unslant.genwriter.rewriter import without_all_clear
from unslant.reporting.revised import revised_bytes, revised_name
from unslant.results import Finding, InputError, Lang, Profile, Revision
from unslant.web.engine import Engine
from unslant.web.workers import stop_if_abandoned

Task = Literal[Profile, "blind"]

_TITLE = 80
_RECORD = re.compile(r"[^\[]*\[\d+\]")


@dataclass(frozen=True, slots=True)
class Part:
    """A passage of which there is something to say."""

    heading: str
    text: str
    findings: Sequence[Finding]
    revision: Revision
    balance: Balance = field(default_factory=Balance)


@dataclass(frozen=True, slots=True)
class Row:
    """`place` is empty where the row is the whole file. `notes` concern no one place."""

    place: str
    title: str
    parts: list[Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    foreign: bool = False
    needs_review: bool = False


@dataclass(frozen=True, slots=True)
class Processed:
    """An `anonymous` file holds nothing of the original, and must not go out under its name."""

    rows: list[Row]
    name: str
    data: bytes
    unchecked: Sequence[str]
    anonymous: bool = False


def process(engine: Engine, data: bytes, name: str, task: Task, lang: Lang) -> Processed:
    if task == "blind" and format_of(name) in ("plain", "word", "pdf"):
        return _blind_cv(engine, data, name, lang)
    document = read_document(data, name, ReadOptions())
    if not any(passage.text.strip() for passage in document.passages):
        raise InputError(f"{name}: {'; '.join(document.unchecked) or 'it has no text'}")
    records: dict[str, list[tuple[Part, Review]]] = {}
    outcomes = []
    for passage in document.passages:
        stop_if_abandoned()
        part, review = _examined(engine, passage, task, lang)
        outcomes.append(Outcome(part.findings, part.revision))
        records.setdefault(_record(passage, name), []).append((part, review))
    headed = {_sheet(place) for place, examined in records.items() if any(part.heading for part, _ in examined)}
    rows = [
        row
        for place, examined in records.items()
        # A table's title and header are checked too, but they are no ads.
        if (row := _row(place, examined)).parts or _sheet(place) not in headed or any(p.heading for p, _ in examined)
    ]
    return Processed(rows, revised_name(document, name), revised_bytes(document, outcomes, lang), document.unchecked)


def _examined(engine: Engine, passage: Passage, task: Task, lang: Lang) -> tuple[Part, Review]:
    text, markup, fields = passage.text, passage.markup, passage.locate(0).fields
    profile = "bio" if task == "blind" else task
    # The revision's notes offer the suggestions.
    review = engine.checker.review(text, profile=profile, markup=markup, lang=lang, suggesting=False)
    revision, coded = Revision(text, notes=tuple(review.unchecked)), Balance()
    if task in ("bio", "blind"):
        revision = without_all_clear(engine.writer.rewrite(text, markup=markup, blind=task == "blind", lang=lang))
    elif task == "job-ad":
        coded = balance(text, markup=markup, checker=engine.checker)
        if review.findings or coded != Balance():
            revision = engine.writer.rewrite(text, kind="job-ad", markup=markup, lang=lang)
        if coded == Balance():
            revision = replace(revision, notes=tuple(note for note in revision.notes if note.end))
    elif review.findings:
        revision = engine.fixer.fix(text, profile="general", markup=markup, lang=lang)
    return Part(str(fields.get("heading") or fields.get("key") or ""), text, review.findings, revision, coded), review


def _record(passage: Passage, name: str) -> str:
    """What the passages of one ad share: a table's row, a line of JSON Lines, or an item of a JSON list."""
    place = passage.locate(0)
    if "sheet" in place.fields:
        return f"{place.fields['sheet']}!{place.line}"
    if format_of(name) == "delimited":
        return str(place.fields["row"])
    if name.lower().endswith(".json"):
        return found[0] if (found := _RECORD.match(place.label)) else ""
    return str(place.line) if "key" in place.fields else ""


def _sheet(record: str) -> str:
    return record.rpartition("!")[0]


def _row(place: str, examined: list[tuple[Part, Review]]) -> Row:
    parts = [part for part, _ in examined]
    first_lines = (part.text.strip().partition("\n")[0].lstrip("# ")[:_TITLE] for part in parts)
    unread = sum(note.end - note.start for _, review in examined for note in review.unchecked)
    return Row(
        place,
        next(filter(None, first_lines), ""),
        [part for part in parts if part.findings or part.revision.edits or part.revision.notes],
        foreign=2 * unread > sum(len(part.text) for part in parts),
        needs_review=any(part.revision.needs_review for part in parts),
    )


def _blind_cv(engine: Engine, data: bytes, name: str, lang: Lang) -> Processed:
    parts = []

    def revise(text: str) -> Revision:
        revision = engine.writer.rewrite(text, blind=True, lang=lang)
        parts.append(Part("", text, (), Revision(revision.text, revision.edits)))
        return revision

    copy = blind_cv(data, name, revise, lang)
    row = Row("", "", parts, list(copy.notes), needs_review=copy.needs_review)
    return Processed([row], "candidate.docx", copy.data, copy.unchecked, anonymous=True)
