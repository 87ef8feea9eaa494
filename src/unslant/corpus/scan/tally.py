"""The counts and examples behind a report. They add up batch by batch, and stay small however many rows there are."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

MOST_GROUPS = 1000
OTHER_GROUPS = "(all others)"

_MOST_EXAMPLES = 10

Example = dict[str, Any]


class Tally:
    """`counts` maps a table's name to its counts. `examples` are lists in which a higher `rank` comes first."""

    def __init__(self, stored: Mapping[str, Any] | None = None) -> None:
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.examples: dict[str, list[Example]] = {}
        if stored:
            self.counts.update({table: Counter(counts) for table, counts in stored["counts"].items()})
            self.examples.update(stored["examples"])

    def stored(self) -> dict[str, Any]:
        return {"counts": self.counts, "examples": self.examples}

    def count(self, table: str, key: str, amount: int = 1) -> None:
        self.counts[table][key] += amount

    def count_row(self, table: str, key: str, *, flagged: bool) -> None:
        self.count(table, key)
        self.count(f"flagged {table}", key, flagged)

    def keep(self, kind: str, example: Example) -> None:
        """Of equals the earliest stay, and a text stands once."""
        kept = self.examples.setdefault(kind, [])
        if not any(example["text"] == other["text"] for other in kept):
            kept.append(example)
            kept.sort(key=lambda each: -each["rank"])
            del kept[_MOST_EXAMPLES:]

    def add(self, other: "Tally") -> None:
        for table, counts in other.counts.items():
            if table.startswith("group "):
                self._add_groups(table, counts, other.counts[f"flagged {table}"])
            elif not table.startswith("flagged group "):
                self.counts[table].update(counts)
        for kind, examples in other.examples.items():
            for example in examples:
                self.keep(kind, example)

    def _add_groups(self, table: str, rows: Counter[str], flagged: Counter[str]) -> None:
        known = self.counts[table]
        for value, count in rows.items():
            key = value if value in known or len(known) < MOST_GROUPS else OTHER_GROUPS
            known[key] += count
            self.count(f"flagged {table}", key, flagged[value])
