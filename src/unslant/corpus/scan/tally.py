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
                self._add_groups(table, other)
            elif not table.startswith("flagged group "):
                self.counts[table].update(counts)
        for kind, examples in other.examples.items():
            for example in examples:
                self.keep(kind, example)

    def _add_groups(self, table: str, other: "Tally") -> None:
        known, flagged = self.counts[table], other.counts[f"flagged {table}"]
        by_rule = [name for name in other.counts if name.startswith(rule_table(table, ""))]
        for value, count in other.counts[table].items():
            key = value if value in known or len(known) < MOST_GROUPS else OTHER_GROUPS
            known[key] += count
            self.count(f"flagged {table}", key, flagged[value])
            for name in by_rule:
                self.count(name, key, other.counts[name][value])


def rule_table(group_table: str, rule: str) -> str:
    """The name of the table that counts each group's rows with a finding of this rule."""
    return f"flagged {group_table}\t{rule}"
