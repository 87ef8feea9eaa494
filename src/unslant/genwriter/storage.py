"""A case base on disk: one JSON file, with a format version and one case a line."""

import json
import math
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

from unslant.genwriter.case import Case, Category, Gender
from unslant.results import InputError, Lang, SettingsError
from unslant.settings import choose
from unslant.text.files import read_text, write_atomically

KIND, FORMAT = "unslant case base", 1


def write_cases(path: Path, cases: Iterable[Case]) -> None:
    lines = ",\n".join(json.dumps(asdict(case), ensure_ascii=False) for case in cases)
    stored = f'{{"kind": "{KIND}", "format": {FORMAT}, "cases": [\n{lines}\n]}}\n'
    write_atomically(path, stored.encode("utf-8", "backslashreplace"))


def read_cases(path: Path) -> list[Case]:
    text = read_text(path).text
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or stored.get("kind") != KIND or not isinstance(stored.get("cases"), list):
        raise InputError(f"{path}: not a case base, or a damaged one; make one with unslant cases build")
    if stored.get("format") != FORMAT:
        raise InputError(f"{path}: format {stored.get('format')!r} is not {FORMAT}; upgrade unslant, or build it again")
    return [_case(row, f"{path}: case {number}") for number, row in enumerate(stored["cases"], 1)]


def _case(row: Any, place: str) -> Case:
    try:
        case = Case(**row)
        choose("category", case.category, get_args(Category))
        choose("lang", case.lang, get_args(Lang))
        if case.gender is not None:
            choose("gender", case.gender, get_args(Gender))
        if (
            isinstance(case.text, str)
            and case.text.strip()
            and isinstance(case.people, int)
            and math.isfinite(case.lean)
        ):
            return case
    except SettingsError as error:
        raise InputError(f"{place}: {error}") from None
    except TypeError:
        pass
    raise InputError(f"{place}: expected gender, category and text, and at most lean, people and lang besides")
