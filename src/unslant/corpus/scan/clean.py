"""A later pass over a batch: its cleaned copy, from the findings that the first pass stored."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from unslant.corpus.scan.checking import REWRITES, ScanChecker, attempt
from unslant.corpus.scan.job import AGREEMENT_RULE, EXCUSED, SWAPPED, Cleaning, Job, Mark, Result, Task, is_wording
from unslant.corpus.scan.mentions import find_mentions
from unslant.corpus.scan.swapping import swap_row
from unslant.corpus.scan.tally import Tally
from unslant.corpus.sources.rows import Record, Text, Written
from unslant.corpus.sources.source import Source
from unslant.mitigate.fixer import Fixer
from unslant.results import Edit, Markup, Revision

_SHOWN = 240


class Cleaner:
    def __init__(self, job: Job, cleaning: Cleaning) -> None:
        self._cleaning, self._is_chat = cleaning, job.reading.chat
        self._checker = ScanChecker(job.settings, cleaning.takes)

    def __call__(self, task: Task) -> Result:
        stored, tally, fix = json.loads(task.marks), Tally(), cache(self._fix)
        self._checker.use_rewrites(stored.get(REWRITES, ()))
        written: list[Written] = []
        for index, row in enumerate(task.source.read(task.batch)):
            # The first release skipped a row with columns of its own. A scan that checks one gives it marks, if empty.
            marks = stored.get(str(index), None if isinstance(row, Record) and row.has_own_columns else ())
            if isinstance(row, Record) and marks is not None:
                own = [Mark(*fields) for fields in marks]
                # A row that lacks a marked text is not the one that was scanned. Uncounted, it stops the copy.
                if all(mark.text < len(row.texts) for mark in own):
                    tally.count("file", task.source.file.relative)
                    written += self._clean(task.source, row, own, fix, tally)
        tally.count("total", "written", len(written))
        output = task.source.write(task.batch, written, self._cleaning.layout)
        return Result(task.position, task.batch.position, output, tally)

    def _fix(self, context: str, markup: Markup) -> Revision:
        fixer, floor = Fixer(self._checker, suggesting=False), self._cleaning.floor
        fix = partial(fixer.fix, context, markup=markup, min_severity=floor, suggested=self._cleaning.suggested)
        return attempt(fix) or Revision(context)

    def _clean(
        self, source: Source, row: Record, marks: Sequence[Mark], fix: Callable[[str, Markup], Revision], tally: Tally
    ) -> Iterator[Written]:
        cleaning, kept = self._cleaning, Written(row)
        taken = [mark for mark in marks if cleaning.takes(mark)]
        # Edits lean on each other, as a verb's does on its pronoun's, so a turn that quotes is left whole.
        untouchable = {row.texts[mark.text] for mark in marks if mark.rule == EXCUSED}
        flagged: dict[Text, set[str]] = {}
        for mark in sorted(taken, key=lambda mark: mark.text):
            flagged.setdefault(row.texts[mark.text], set()).add(mark.rule)
        tally.count("total", "rows")
        if cleaning.fix and flagged:
            editable = (text for text in flagged if text not in untouchable)
            kept = Written(row, {text: _touching(text, fix(text.context, text.markup).edits) for text in editable})
            left = {text: self._rules_left(text, kept.edits.get(text, ()), rules) for text, rules in flagged.items()}
            flagged = {text: rules for text, rules in left.items() if rules}
        grounds = [(text, rule) for text, rules in flagged.items() for rule in rules if self._drops_for(rule)]
        if grounds and cleaning.drop:
            _count(tally, "dropped", source, Written(row, {grounds[0][0]: ()}))
            tally.counts["dropped rule"].update(sorted({rule for _, rule in grounds}))
            return
        if kept.changes:
            _count(tally, "fixed", source, kept)
        tally.count("total", "unfixed", cleaning.fix and bool(flagged))
        yield replace(kept, added={SWAPPED: False}) if cleaning.swap else kept
        if cleaning.swap and (taken or cleaning.swaps_every_row):
            twin = attempt(lambda: swap_row(source, kept))
            tally.count("total", "unswappable", twin is None)
            if twin and twin.changes != kept.changes:
                _count(tally, "swapped", source, twin)
                yield replace(twin, added={SWAPPED: True})

    def _drops_for(self, rule: str) -> bool:
        return not (self._is_chat and is_wording(rule))

    def _rules_left(self, text: Text, edits: Sequence[Edit], before: set[str]) -> set[str]:
        if not edits:
            return before
        page = self._checker.page(text.revised(edits), markup=text.markup)
        left = {verdict.rule.name for verdict in self._checker.verdicts(page, self._cleaning.floor)}
        # No edit takes back a "Yes".
        return left | (before & {AGREEMENT_RULE})


def _touching(text: Text, edits: Sequence[Edit]) -> list[Edit]:
    return [edit for edit in edits if edit.start <= text.end and edit.end >= text.start]


def _count(tally: Tally, action: str, source: Source, row: Written) -> None:
    record = row.record
    mentions = find_mentions([text.text for text in record.main_texts])
    tally.count("total", action)
    tally.count(f"{action} language", mentions.language)
    tally.count(f"{action} gender", mentions.gender)
    text, edits = max(row.edits.items(), key=lambda pair: (bool(pair[1]), pair[0] in record.texts))
    start = max(edits[0].start - text.start - _SHOWN // 3, 0) if edits else 0
    before, after = (_excerpt(each, start) for each in (text.text, text.revised(edits)))
    place = {"path": source.file.relative, "line": record.number, "column": text.column}
    tally.keep(action, {**place, "text": before, "revised": after if edits else None, "rank": 0})


def _excerpt(text: str, start: int) -> str:
    return "…" * bool(start) + text[start : start + _SHOWN] + "…" * (len(text) > start + _SHOWN)
