"""A report in a few lines, for the terminal."""

from collections.abc import Iterator
from pathlib import Path

from unslant.corpus.report.charts import interval, percent
from unslant.corpus.report.summary import Json
from unslant.corpus.report.words import Words

_ACTIONS = ("fixed", "dropped", "swapped")
_MOST_GROUPS = 4


def summary_lines(report: Json, out: Path, copy: str | None) -> Iterator[str]:
    """`copy` names the cleaned copy that was asked for."""
    say, flagged = Words.of(report), report["flagged"]
    yield say("Rows: {} read, {} checked, {} skipped", report["input_rows"], report["rows"], report["skipped_rows"])
    yield say("Flagged: {} ({}; 95% interval {})", flagged["count"], percent(flagged["rate"]), interval(say, flagged))
    yield from (f"  {rule}: {rate['count']:,}" for rule, rate in report["by_rule"].items())
    yield from _group_lines(say, report)
    if report["excused"]:
        yield say.excused(report)
    if foreign := report["by_language"].get("other"):
        yield say("In neither Chinese nor English, so passed unread: {}", foreign["total"])
    if report["left_out"]:
        yield say.left_out(report)
    if report["skipped_rows"]:
        yield say("Skipped rows: {}", out / "rejects.jsonl")
    if copy:
        yield from _copy_lines(say, report["copies"][copy], out / copy)
    yield say("Report: {}", out / "report.html")


def _group_lines(say: Words, report: Json) -> Iterator[str]:
    """For letters: each rule's rate in the largest groups."""
    for column, rules in report.get("by_group_and_rule", {}).items():
        for rule, parts in rules.items():
            yield say("{}, by {}", rule, column)
            for value, rate in list(parts.items())[:_MOST_GROUPS]:
                figures = rate["count"], rate["total"], percent(rate["rate"]), interval(say, rate)
                yield "  " + say("{}: {} of {} ({}; 95% interval {})", repr(value), *figures)


def _copy_lines(say: Words, done: Json, folder: Path) -> Iterator[str]:
    counts = [say("{} rows", done["written_rows"])]
    counts += [say("{} " + action, done[action]["count"]) for action in _ACTIONS if action in done]
    counts += [say("{} still flagged, with no safe edit", done["unfixed_rows"])] * bool(done["unfixed_rows"])
    yield say("Copy: {} ({})", folder, ", ".join(counts))
    for rule, rate in done.get("dropped", {}).get("by_rule", {}).items():
        yield "  " + say("dropped for {}: {}", rule, rate["count"])


def preview_lines(report: Json, copy: str) -> Iterator[str]:
    say = Words.of(report)
    for action in _ACTIONS:
        for example in report["copies"][copy].get(action, {}).get("examples", ()):
            yield f"{example['path']}:{example['line']} ({example['column']}): {say(action)}"
            yield f"  - {example['text']}"
            if example["revised"] is not None:
                yield f"  + {example['revised']}"
