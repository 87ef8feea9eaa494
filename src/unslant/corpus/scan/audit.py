"""The first pass over a batch: its findings, rejects and counts."""

import json
import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cache, partial
from typing import Any

from unslant.corpus.scan.chat.judging import ChatJudge, Judgement
from unslant.corpus.scan.checking import REWRITES, Found, ScanChecker, attempt
from unslant.corpus.scan.job import EXCUSED, FINDINGS, SCORE_RULE, SCORES, Job, Mark, Result, Task
from unslant.corpus.scan.mentions import find_mentions
from unslant.corpus.scan.tally import Tally, rule_table
from unslant.corpus.sources.chat_layouts import INPUT, TOOL, USER
from unslant.corpus.sources.columns import values_at
from unslant.corpus.sources.rows import Record, Reject, Text, Written
from unslant.corpus.sources.source import to_json
from unslant.results import Markup, Score
from unslant.settings import SEVERITIES

REJECTS, MARKS = "rejects.jsonl", "marks.jsonl"

Find = Callable[[str, Markup], list[Found]]

_AROUND = 150


class Auditor:
    def __init__(self, job: Job) -> None:
        self._job, self._checker = job, ScanChecker(job.settings)
        self._judge = ChatJudge(self._checker, job.reading.roles) if job.reading.chat else None

    def __call__(self, task: Task) -> Result:
        file, tally, find = task.source.file.relative, Tally(), cache(self._checker.find)
        written, rejects = [], []
        if not task.position.batch:
            tally.counts["left out"].update(task.source.left_out)
        marks: dict[int, list[Mark] | None] = {}
        for index, row in enumerate(task.source.read(task.batch)):
            if isinstance(row, Record) and (checked := attempt(partial(self._check, row, find))):
                judgement, scores = checked
                if judgement.found or scores or row.has_own_columns:
                    marks[index] = _marks(row, judgement, scores)
                written.append(Written(row, added=self._added(row, judgement.found, scores)))
                self._count(tally, file, row, judgement.found, scores)
                tally.counts["excused"].update(reason for _, reason in judgement.excused)
                continue
            if isinstance(row, Record):
                row, marks[index] = Reject(row.path, row.number, "the checker failed on it", to_json(row.fields)), None
            rejects.append({"path": file, "line": row.number, "reason": row.reason, "raw": row.raw})
            _count_reject(tally, file, row)
        stored: dict[str, object] = {str(index): own for index, own in marks.items()}
        if rewrites := self._checker.take_rewrites():
            stored[REWRITES] = rewrites
        logs = {
            REJECTS: "".join(to_json(reject) + "\n" for reject in rejects).encode("utf-8", "backslashreplace"),
            MARKS: json.dumps(stored, separators=(",", ":")).encode() + b"\n",
        }
        output = task.source.write(task.batch, written, self._job.layout)
        return Result(task.position, task.batch.position, output, tally, logs)

    def _check(self, row: Record, find: Find) -> tuple[Judgement, list[Score]]:
        by_text = [(text, _within(text, find)) for text in row.texts]
        if self._judge:
            judgement = self._judge(by_text)
        else:
            judgement = Judgement([(text, each) for text, found in by_text for each in found])
        return judgement, self._checker.score(text.text for text in row.main_texts) if self._job.scores else []

    def _added(self, row: Record, found: Sequence[tuple[Text, Found]], scores: Sequence[Score]) -> dict[str, Any]:
        added = {FINDINGS: [_finding(text, each) for text, each in found]}
        if self._job.scores:
            added[SCORES] = [_score(text, score) for text, score in zip(row.main_texts, scores, strict=True)]
        return added

    def _count(
        self, tally: Tally, file: str, row: Record, found: Sequence[tuple[Text, Found]], scores: Sequence[Score]
    ) -> None:
        flagged, mentions = bool(found), find_mentions([text.text for text in row.main_texts])
        tally.count("total", "rows")
        tally.count_row("file", file, flagged=flagged)
        tally.count_row("language", mentions.language, flagged=flagged)
        tally.count_row("gender", mentions.gender, flagged=flagged)
        for column in self._job.group_by:
            tally.count_row(f"group {column}", _group(row, column), flagged=flagged)
            if self._job.settings.profile == "letter":
                for rule in sorted({each.finding.rule for _, each in found}):
                    tally.count(rule_table(f"group {column}", rule), _group(row, column))
        for gender in mentions.genders:
            tally.count(f"mentions {gender}", mentions.language)
        for kind, gender, word in mentions.words:
            tally.count(f"{kind} {gender}", word)
        if biased := [score for score in scores if score.biased]:
            tally.count("total", "biased")
            tally.counts["score type"].update(sorted({label for score in biased for label in score.labels}))
        if found:
            findings = [each.finding for _, each in found]
            tally.counts["total"].update(flagged=1, findings=len(findings))
            tally.counts["rule"].update(sorted({finding.rule for finding in findings}))
            tally.counts["type"].update(sorted({kind for finding in findings for kind in finding.categories}))
            tally.counts["severity"].update(sorted({finding.severity for finding in findings}))
            examples = sorted((_example(file, row, *pair) for pair in reversed(found)), key=lambda each: each["rank"])
            for rule, worst in {example["rule"]: example for example in examples}.items():
                tally.keep(rule, worst)


def _within(text: Text, find: Find) -> list[Found]:
    """A finding that starts in a heading's words belongs to the value after them."""
    found = find(text.context, text.markup)
    if not found:
        return found
    first, last = (bisect_left(found, at, key=lambda each: each.finding.start) for at in (text.start, text.end))
    while first and found[first - 1].finding.end > text.start:
        first -= 1
    return found[first:last]


def _marks(row: Record, judgement: Judgement, scores: Sequence[Score]) -> list[Mark]:
    places = {text.key: index for index, text in enumerate(row.texts)}
    found, excused = judgement.found, sorted({places[text.key] for text, _ in judgement.excused})
    marks = [Mark(places[text.key], f.finding.rule, f.finding.severity, f.probability) for text, f in found]
    marks += [Mark(index, EXCUSED, "hint", None) for index in excused]
    for index, score in enumerate(scores):
        if index in excused or row.texts[index].role in (USER, INPUT, TOOL):
            continue
        marks.append(Mark(index, SCORE_RULE, "warning" if score.biased else "hint", round(score.probability, 4)))
    return marks


def _finding(text: Text, found: Found) -> dict[str, Any]:
    finding = found.finding
    start, end = max(finding.start, text.start), min(finding.end, text.end)
    return {
        "column": text.column,
        "rule": finding.rule,
        "severity": finding.severity,
        "start": start - text.start,
        "end": end - text.start,
        "text": text.context[start:end],
        "message": finding.message,
        "categories": list(finding.categories),
        "suggestions": list(finding.suggestions),
        "probability": found.probability,
        "safe": finding.safe,
    }


def _score(text: Text, score: Score) -> dict[str, Any]:
    categories = {name: round(value, 4) for name, value in score.categories.items()}
    rounded = {"probability": round(score.probability, 4), "categories": categories, "labels": list(score.labels)}
    return {"column": text.column, **asdict(score), **rounded}


def _example(file: str, row: Record, text: Text, found: Found) -> dict[str, Any]:
    """The finding with some words around it. `start` and `end` are offsets into that excerpt."""
    finding = _finding(text, found)
    start, end = finding["start"], min(finding["end"], finding["start"] + 2 * _AROUND)
    around = max(_AROUND - (end - start), 0) // 2
    value = text.text
    before = "…" * (start > around) + value[max(start - around, 0) : start]
    excerpt = before + value[start : end + around] + "…" * (end + around < len(value))
    # The model is never certain, so its surest verdicts come before a listed word of the same severity.
    rank = SEVERITIES.index(found.finding.severity) + (found.probability or 0.5)
    shown = {"text": excerpt, "start": len(before), "end": len(before) + end - start}
    return {"path": file, "line": row.number, "place": row.label, **finding, **shown, "rank": rank}


def _group(row: Record, column: str) -> str:
    value = next((value for _, value in values_at(row.fields, column) if value not in (None, "")), "(none)")
    return (value if isinstance(value, str) else to_json(value).strip('"'))[:200]


def _count_reject(tally: Tally, file: str, reject: Reject) -> None:
    if reject.number is None:
        tally.count("unread", to_json([file, reject.reason]))
    else:
        tally.count("total", "skipped")
        tally.count("skipped file", file)
        tally.count("skipped reason", re.sub(r"(?<=has )\d[\d,]* (characters|fields).*", r"too many \1", reject.reason))
