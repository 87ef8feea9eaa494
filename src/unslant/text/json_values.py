"""Parsing JSON, with its faults in words. Every reader of JSON or JSON Lines goes through this."""

import json
import re
from collections.abc import Iterator
from typing import Any

from unslant.results import InputError
from unslant.text.lines import LINE_END


def parse_json(text: str, place: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{place}: not valid JSON ({cause_of(error)})") from None
    except (ValueError, RecursionError):
        raise InputError(f"{place}: not valid JSON (too deep or too long)") from None


def as_object(value: object, place: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"{place}: expected a JSON object")
    return value


def json_lines(text: str, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each line's object, after its place as `name:line`."""
    # Not splitlines(): JSON strings may hold U+2028 and the like unescaped.
    for number, line in enumerate(LINE_END.split(text), 1):
        if line.strip():
            place = f"{name}:{number}"
            yield place, as_object(parse_json(line, place), place)


def cause_of(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 3]
    if found.startswith(("]", "}")) and error.doc[: error.pos].rstrip().endswith(","):
        return "a comma before the closing bracket"
    if found.startswith(("//", "/*", "#")) and error.msg.startswith("Expecting"):
        return "a comment"
    if found.startswith("'") and error.msg.startswith("Expecting"):
        return "single quotes, as Python prints them"
    if found == "```":
        return "a Markdown fence"
    return error.msg[0].lower() + re.sub(r"(?: starting)? at$", "", error.msg[1:])
