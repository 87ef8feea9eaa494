"""The results of merging, rating and counting, as JSON."""

import json
from dataclasses import asdict
from typing import Any

from unslant.reporting.json_format import dump

FORMAT = 1


def report_json(result: Any) -> str:
    # An undefined figure is NaN, which JSON spells null.
    plain = json.loads(json.dumps(asdict(result), default=str), parse_constant=lambda _: None)
    return dump({"format": FORMAT, **plain})
