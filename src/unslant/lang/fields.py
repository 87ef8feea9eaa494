"""The personal fields of a CV in every language, since one CV often mixes them."""

import re
from functools import cache
from typing import NamedTuple

from unslant.lang import LANGUAGES
from unslant.lang.lists import read_table
from unslant.text.letters import HAN_RANGES


class Field(NamedTuple):
    """Patterns. `values` is empty where any value goes, and `bare` holds the values that need no label."""

    kind: str
    labels: str
    values: str
    bare: str

    def takes(self, value: str) -> bool:
        return bool(re.fullmatch(self.values, value, re.IGNORECASE))


@cache
def fields() -> tuple[Field, ...]:
    rows = [row for code in LANGUAGES for row in read_table(code, "blind/fields.tsv")]
    return tuple(
        Field(
            kind, *("|".join(row[key] for row in rows if row["kind"] == kind and row[key]) for key in Field._fields[1:])
        )
        for kind in dict.fromkeys(row["kind"] for row in rows)
    )


def fields_labelled(label: str) -> list[Field]:
    """A label may be given twice over: 性别/Gender."""
    first = re.split(rf"[/(（]|(?<=[{HAN_RANGES}]) ?(?=[A-Za-z])", label)[0].strip(" :：").replace("’", "'")
    return [field for field in fields() if re.fullmatch(field.labels, first, re.IGNORECASE)]
