"""The report's own words, in the language of the scan's messages. Why a row was skipped stays in English."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from unslant.corpus.report.summary import Json
from unslant.corpus.sources.formats.tables import ABOVE_HEADER, NOTES


@dataclass(frozen=True, slots=True)
class Words:
    lang: str

    @classmethod
    def of(cls, report: Json) -> "Words":
        return cls(report["settings"].get("lang") or "en")

    def __call__(self, english: str, *values: object) -> str:
        """`english` is a line of `words.zh.tsv`, and `values` fill its braces."""
        shown = (f"{value:,}" if isinstance(value, int) else value for value in values)
        return (_chinese()[english] if self.lang == "zh" else english).format(*shown)

    def excused(self, report: Json) -> str:
        quoted, asked = (report["excused"].get(reason, 0) for reason in ("quoted", "asked"))
        return self("Findings that do not count: {} in text that a task quotes, {} in what users ask", quoted, asked)

    def left_out(self, report: Json) -> str:
        names = (self(name) if name in (ABOVE_HEADER, NOTES) else repr(name) for name in report["left_out"])
        return self("Not read: {}", ", ".join(names))


@cache
def _chinese() -> dict[str, str]:
    lines = Path(__file__).with_name("words.zh.tsv").read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines if not line.startswith("#"))
