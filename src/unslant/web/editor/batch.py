"""One file of a batch: a row for each ad, biography or CV in it, and the file with its verdicts and revised text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from unslant.blind.cvs import blind_cv
from unslant.formats import format_of, read_document
from unslant.formats.document import Outcome, Passage, ReadOptions
from unslant.genwriter.job_ads import Balance, balance
from unslant.reporting.revised import revised_bytes, revised_name
from unslant.results import Lang, Profile, Revision
from unslant.web.editor.documents import refuse_without_text
from unslant.web.editor.rows import Part, Row, record_of, rows_of
from unslant.web.editor.verdicts import verdict, with_unchecked_told
from unslant.web.editor.wording import for_the_page
from unslant.web.engine import Engine
from unslant.web.workers import stop_if_abandoned

Task = Literal[Profile, "blind"]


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
    refuse_without_text(document, name)
    unchecked = [part.in_language(lang) for part in document.unchecked]
    records: dict[str, list[tuple[Passage, Part]]] = {}
    placed = []
    for passage in document.passages:
        stop_if_abandoned()
        place, part = record_of(passage, name), _examined(engine, passage, task, lang)
        records.setdefault(place, []).append((passage, part))
        placed.append((place, part))
    rows = rows_of(records, unchecked)
    verdicts = {row.place: verdict(row, lang) for row in rows}
    outcomes = [Outcome(part.findings, part.revision, verdicts.get(place, "")) for place, part in placed]
    saved = revised_bytes(document, with_unchecked_told(document, outcomes, unchecked, lang), lang)
    return Processed(rows, revised_name(document, name), saved, unchecked)


def _examined(engine: Engine, passage: Passage, task: Task, lang: Lang) -> Part:
    text, markup, fields = passage.text, passage.markup, passage.locate(0).fields
    profile = "bio" if task == "blind" else task
    # The revision's notes offer the suggestions.
    check = partial(engine.checker.review, profile=profile, markup=markup, lang=lang, suggesting=False)
    review = check(text)
    revision, coded = Revision(text, notes=tuple(review.unchecked)), Balance()
    if task in ("bio", "blind"):
        revision = engine.writer.rewrite(text, markup=markup, blind=task == "blind", lang=lang)
    elif task == "job-ad":
        coded = balance(text, markup=markup, checker=engine.checker)
        if review.findings or coded != Balance():
            revision = engine.writer.rewrite(text, kind="job-ad", markup=markup, lang=lang)
        if coded == Balance():
            revision = replace(revision, notes=tuple(note for note in revision.notes if note.end))
    elif review.findings:
        revision = engine.fixer.fix(text, profile="general", markup=markup, lang=lang)
    # Nothing is written back to a workbook's notes and text boxes.
    if "sheet" in fields and "part" in fields:
        revision = Revision(text, notes=revision.notes)
    left = check(revision.text).findings if revision.edits else review.findings
    heading = str(fields.get("heading") or fields.get("key") or "")
    unread = sum(note.end - note.start for note in review.unchecked)
    return Part(heading, text, review.findings, for_the_page(revision), coded, left, unread)


def _blind_cv(engine: Engine, data: bytes, name: str, lang: Lang) -> Processed:
    parts = []

    def revise(text: str) -> Revision:
        revision = for_the_page(engine.writer.rewrite(text, blind=True, lang=lang))
        parts.append(Part("", text, (), Revision(revision.text, revision.edits)))
        return revision

    copy = blind_cv(data, name, revise, lang)
    row = Row("", "", parts, list(copy.notes), partly_read=bool(copy.unchecked), needs_review=copy.needs_review)
    return Processed([row], "candidate.docx", copy.data, copy.unchecked, anonymous=True)
