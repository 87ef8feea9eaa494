"""Findings as one JSON array."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from unslant.reporting.located import Located
from unslant.reporting.terminal import json_safe


def to_json(findings: Iterable[Located]) -> str:
    return dump([_row(located) for located in findings])


def dump(value: object) -> str:
    return json_safe(json.dumps(value, indent=2, ensure_ascii=False)) + "\n"


def _row(located: Located) -> dict[str, Any]:
    place = located.place
    labelled = {"place": {"label": place.label, **place.fields}} if place.label else {}
    return {"path": located.path, "line": place.line, "column": place.column, **labelled, **asdict(located.finding)}
