"""Findings as one JSON array."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from unslant.reporting.located import Located
from unslant.reporting.terminal import json_safe


def to_json(findings: Iterable[Located]) -> str:
    rows = [{"path": f.path, "line": f.line, "column": f.column, **asdict(f.finding)} for f in findings]
    return json_safe(json.dumps(rows, indent=2, ensure_ascii=False)) + "\n"
