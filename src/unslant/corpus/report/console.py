"""A report in a few lines, for the terminal."""

from collections.abc import Iterator
from pathlib import Path

from unslant.corpus.report.charts import interval, percent
from unslant.corpus.report.summary import Json

_ACTIONS = ("fixed", "dropped", "swapped")


def summary_lines(report: Json, out: Path, copy: str | None) -> Iterator[str]:
    """`copy` names the cleaned copy that was asked for."""
    flagged = report["flagged"]
    yield f"Rows: {report['input_rows']:,} read, {report['rows']:,} checked, {report['skipped_rows']:,} skipped"
    yield f"Flagged: {flagged['count']:,} ({percent(flagged['rate'])}; 95% interval {interval(flagged)})"
    yield from (f"  {rule}: {rate['count']:,}" for rule, rate in report["by_rule"].items())
    if foreign := report["by_language"].get("other"):
        yield f"In neither Chinese nor English, so passed unread: {foreign['total']:,}"
    if report["skipped_rows"]:
        yield f"Skipped rows: {out / 'rejects.jsonl'}"
    if copy:
        done = report["copies"][copy]
        counts = [f"{done['written_rows']:,} rows", *(f"{done[a]['count']:,} {a}" for a in _ACTIONS if a in done)]
        counts += [f"{done['unfixed_rows']:,} still flagged, with no safe edit"] * bool(done["unfixed_rows"])
        yield f"Copy: {out / copy} ({', '.join(counts)})"
    yield f"Report: {out / 'report.html'}"


def preview_lines(report: Json, copy: str) -> Iterator[str]:
    for action in _ACTIONS:
        for example in report["copies"][copy].get(action, {}).get("examples", ()):
            yield f"{example['path']}:{example['line']} ({example['column']}): {action}"
            yield f"  - {example['text']}"
            if example["revised"] is not None:
                yield f"  + {example['revised']}"
