"""Findings as GitHub Actions annotations."""

from collections.abc import Iterable
from pathlib import PurePath

from unslant.reporting.located import Located
from unslant.reporting.terminal import printable
from unslant.results import Lang
from unslant.text.offering import offer

_COMMANDS = {"error": "error", "warning": "warning", "hint": "notice"}
# Escaped so, a file's name or text can neither end the command nor start another.
_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_PROPERTY = {**_MESSAGE, ":": "%3A", ",": "%2C"}


def to_github(findings: Iterable[Located], failures: Iterable[str] = (), lang: Lang = "en") -> str:
    lines = [_annotation(located, lang) for located in findings]
    lines += [f"::error title=unslant::{_escaped(failure, _MESSAGE)}" for failure in failures]
    return "".join(line + "\n" for line in lines)


def _annotation(located: Located, lang: Lang) -> str:
    finding, place, end = located.finding, located.place, located.end
    properties = {"file": PurePath(located.path).as_posix(), "line": place.line}
    if not place.label:
        # GitHub takes columns only within one line.
        properties |= (
            {"col": place.column, "endColumn": end.column} if end.line == place.line else {"endLine": end.line}
        )
    properties["title"] = f"unslant {finding.rule}"
    listed = ",".join(f"{key}={_escaped(str(value), _PROPERTY)}" for key, value in properties.items())
    message = f"{place.label}: {finding.message}" if place.label else finding.message
    if not finding.safe:
        message += "\n" + offer(finding.suggestions, lang)
    return f"::{_COMMANDS[finding.severity]} {listed}::{_escaped(message, _MESSAGE)}"


def _escaped(text: str, escapes: dict[str, str]) -> str:
    return printable(text.translate(str.maketrans(escapes)))
