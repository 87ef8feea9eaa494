"""Reading the biographies that a case base is built from."""

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from unslant.formats.document import ReadOptions
from unslant.genwriter.case import Biography, Gender
from unslant.genwriter.gender import infer_gender
from unslant.results import InputError
from unslant.text.files import read_bytes

logger = logging.getLogger(__name__)

_GENDERS: dict[str, Gender] = {
    **dict.fromkeys(("female", "f", "woman", "女", "女性"), "female"),
    **dict.fromkeys(("male", "m", "man", "男", "男性"), "male"),
}


class Columns(NamedTuple):
    text: str = "text"
    gender: str = "gender"
    occupation: str = "occupation"


_USUAL = Columns()


class _NoGenderError(InputError):
    """A row that is sound, but about no one whom the cases can be counted for."""


def as_biography(row: Mapping[str, object], place: str, columns: Columns = _USUAL) -> Biography:
    """A missing gender is inferred from the pronouns."""
    if not isinstance(row, Mapping):
        raise InputError(f"{place}: expected a mapping with text and gender, not {type(row).__name__}")
    if not isinstance(text := row.get(columns.text), str):
        raise InputError(f"{place}: no text under {columns.text!r} (found: {', '.join(map(str, row))})")
    given = "" if row.get(columns.gender) is None else str(row[columns.gender]).strip()
    if (gender := _GENDERS.get(given.lower()) if given else infer_gender(text)) is None:
        fault = f"gender {given!r} is not female or male" if given else "no gender is given, and the text shows none"
        raise _NoGenderError(f"{place}: {fault}")
    return Biography(text, gender, str(row.get(columns.occupation) or "").strip().lower())


def read_biographies(path: Path, columns: Columns = _USUAL, *, encoding: str | None = None) -> list[Biography]:
    """From CSV, TSV, Excel or JSON Lines. Rows about neither a woman nor a man are left out, with one warning."""
    biographies, skipped = [], []
    # `import unslant` reaches this module, and should not load the readers of tables and workbooks.
    from unslant.formats.records import normalise, read_records

    options, keys = ReadOptions(encoding=encoding, columns=(columns.text,)), Columns(*map(normalise, columns))
    for place, row in read_records(read_bytes(path), str(path), options):
        try:
            biographies.append(as_biography(row, place, keys))
        except _NoGenderError as error:
            skipped.append(error)
    if not biographies:
        raise skipped[0] if skipped else InputError(f"{path}: no biographies")
    if skipped:
        logger.warning(
            "left out %d of %d rows; the first is %s", len(skipped), len(skipped) + len(biographies), skipped[0]
        )
    return biographies
