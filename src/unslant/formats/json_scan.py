"""Finding the strings of a JSON text and where they stand, which the json module does not tell."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from unslant.text import size_limits
from unslant.text.faults import WordedError
from unslant.text.json_values import cause_of
from unslant.text.messages import Message

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{},]')
_LINE = re.compile(r"[^\r\n]+")
_SPACE = re.compile(r"\s*")
_MOST_LISTED = 100
# Only validity matters here, so nothing is built, and no number is too long.
_VALIDATOR = json.JSONDecoder(object_pairs_hook=lambda _: None, parse_int=len, parse_float=len)

Path = tuple[str | int, ...]


class JsonString(NamedTuple):
    """A string value between `start` and `end`, without its quotes, or with `is_key` the key that ends `path`."""

    path: Path
    start: int
    end: int
    is_key: bool


def valid_spans(text: str, name: str, *, by_line: bool) -> tuple[list[tuple[int, int]], list[Message]]:
    """The stretches that are valid JSON, and a message for each line of JSON Lines that is not.

    People give either kind of file the other's suffix, so `by_line` only settles how a fault is reported.
    """
    fault = _fault(text, name)
    if fault is None:
        return [(0, len(text))], []
    spans, messages, bad, number, cursor = [], [], 0, 1, 0
    for line in _LINE.finditer(text):
        gap = text[cursor : line.start()]
        number, cursor = number + len(gap) - gap.count("\r\n"), line.end()
        error = _fault(line[0], name)
        if error is None:
            if line[0].lstrip()[:1] in ("{", "[") or (by_line and line[0].strip()):
                spans.append(line.span())
            continue
        bad += 1
        if not by_line and not spans:
            break
        if bad <= _MOST_LISTED:
            english = f"line {number}: not valid JSON ({cause_of(error)} at column {error.colno})"
            messages.append(Message(english, f"第 {number} 行不是有效的 JSON。"))
    if not spans:
        cause = Message(f"not valid JSON ({cause_of(fault)})", "不是有效的 JSON。")
        raise WordedError(cause, name, (fault.lineno, fault.colno))
    if bad > _MOST_LISTED:
        more = Message("{} more lines: not valid JSON", "另有 {} 行不是有效的 JSON。")
        messages.append(more.filled(f"{bad - _MOST_LISTED:,}"))
    return spans, messages


def _fault(text: str, name: str) -> json.JSONDecodeError | None:
    """What keeps the text from being a run of JSON values."""
    cursor = 0
    try:
        while (space := _SPACE.match(text, cursor)) and space.end() < len(text):
            cursor = _VALIDATOR.raw_decode(text, space.end())[1]
    except json.JSONDecodeError as error:
        return error
    except RecursionError:
        _enforce_depth(name, size_limits.NESTING + 1)
    return None


def _enforce_depth(name: str, depth: int) -> None:
    size_limits.enforce(name, "the depth of nesting", depth, size_limits.NESTING, "flatten the data")


def entries(text: str, start: int, end: int, name: str) -> Iterator[JsonString]:
    """The keys and string values of a valid stretch."""
    path: list[str | int] = []
    wants_key = False
    for token in _TOKEN.finditer(text, start, end):
        first, last = token.span()
        mark = text[first]
        if mark == '"':
            if wants_key:
                path[-1] = unescape(text[first + 1 : last - 1])
            yield JsonString(tuple(path), first + 1, last - 1, wants_key)
            wants_key = False
        elif mark in "[{":
            wants_key = mark == "{"
            path.append("" if wants_key else 0)
            _enforce_depth(name, len(path))
        elif mark != ",":
            path.pop()
            wants_key = False
        elif isinstance(path[-1], int):
            path[-1] += 1
        else:
            wants_key = True


def unescape(raw: str) -> str:
    """Half a surrogate pair, as a cut emoji leaves, becomes U+FFFD: no tokenizer or terminal takes it."""
    return re.sub("[\ud800-\udfff]", "\ufffd", json.loads(f'"{raw}"')) if "\\" in raw else raw


def label(path: Path) -> str:
    """As in messages[2].content."""
    steps = (
        f".{step}"
        if isinstance(step, str) and re.fullmatch(r"[\w-]+", step)
        else json.dumps([step], ensure_ascii=False)
        for step in path
    )
    return "".join(steps).removeprefix(".")
