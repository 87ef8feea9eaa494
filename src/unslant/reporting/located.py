"""A finding with its place in a file."""

from collections.abc import Iterable
from dataclasses import dataclass

from unslant.results import Finding
from unslant.text.lines import Lines


@dataclass(frozen=True, slots=True)
class Located:
    """`line` and `column` count from 1, in characters."""

    path: str
    line: int
    column: int
    finding: Finding


def locate(path: str, lines: Lines, findings: Iterable[Finding]) -> list[Located]:
    return [Located(path, *lines.position(finding.start), finding) for finding in findings]
