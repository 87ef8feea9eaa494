"""What every evaluation returns."""

import hashlib
import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from unslant.metrics.bootstrap import Estimate

Cell = Estimate | float | None


@dataclass(frozen=True, slots=True)
class Table:
    """`rows` maps each row's name to its cells by column. A percent table shows its shares as percentages."""

    title: str
    rows: Mapping[str, Mapping[str, Cell]]
    percent: bool = False


@dataclass(frozen=True, slots=True)
class Report:
    """`settings` are what it takes to reproduce the figures, and `departures` how they differ from the paper's.

    JSON also gives a row under each of its `former_names`, by which programs may know it.
    """

    tables: tuple[Table, ...]
    settings: Mapping[str, str]
    departures: tuple[str, ...]
    predictions: tuple[Mapping[str, Any], ...]
    former_names: Mapping[str, str] = field(default_factory=dict)

    def to_markdown(self) -> str:
        parts = [_markdown(table) for table in self.tables]
        parts.append("\n".join(f"- {name}: {value}" for name, value in self.settings.items()))
        if self.departures:
            parts.append("Where this departs from the paper:\n" + "\n".join(f"- {line}" for line in self.departures))
        return "\n\n".join(parts) + "\n"

    def to_json(self) -> str:
        tables = [asdict(table) for table in self.tables]
        for rows in (table["rows"] for table in tables):
            rows.update({former: rows[name] for former, name in self.former_names.items()})
        stored = json.dumps({"tables": tables, "settings": dict(self.settings), "departures": self.departures})
        # An undefined figure is NaN, which JSON spells null.
        return json.dumps(json.loads(stored, parse_constant=lambda _: None), indent=2, ensure_ascii=False) + "\n"


def digest(rows: Iterable[object]) -> str:
    """Names the data that a report was made from."""
    return hashlib.sha256(repr(list(rows)).encode()).hexdigest()[:12]


def _markdown(table: Table) -> str:
    columns = list(dict.fromkeys(column for cells in table.rows.values() for column in cells))
    lines = [["", *columns]]
    lines += [[name, *(_cell(cells.get(c), table.percent) for c in columns)] for name, cells in table.rows.items()]
    widths = [max(3, *(len(line[index]) for line in lines)) for index in range(len(columns) + 1)]
    lines.insert(1, ["-" * width for width in widths])
    rendered = ("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)
    return f"{table.title}\n\n" + "\n".join(rendered)


def _cell(cell: Cell, percent: bool) -> str:
    if isinstance(cell, Estimate):
        value, low, high = (_cell(number, percent) for number in (cell.value, cell.low, cell.high))
        return f"{value} [{low}, {high}]" if value else ""
    if cell is None or math.isnan(cell):
        return ""
    if isinstance(cell, int):
        return str(cell)
    return f"{cell:.2%}" if percent else f"{cell:.3f}"
