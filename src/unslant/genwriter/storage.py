"""A case base on disk: one JSON file, with a format version and one case a line."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

from unslant.genwriter.case import Case, Category, Gender
from unslant.genwriter.mending.case import Framing, MendingCase
from unslant.results import InputError, Lang, SettingsError
from unslant.settings import choose
from unslant.text.files import read_text, write_atomically

KIND, FORMAT = "unslant case base", 2
_FORMAT_WITHOUT_MENDS = 1
_LONGEST_MEND = 500


def stored_cases(cases: Iterable[Case], mends: Sequence[MendingCase] = ()) -> str:
    """Without mends it is version 1, which the first release reads too."""
    version = FORMAT if mends else _FORMAT_WITHOUT_MENDS
    more = f', "mends": {_lines(mends)}' if mends else ""
    return f'{{"kind": "{KIND}", "format": {version}, "cases": {_lines(cases)}{more}}}\n'


def write_cases(path: Path, cases: Iterable[Case], mends: Sequence[MendingCase] = ()) -> None:
    write_atomically(path, stored_cases(cases, mends).encode("utf-8", "backslashreplace"))


def read_cases(path: Path) -> tuple[list[Case], list[MendingCase]]:
    text = read_text(path).text
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        stored = None
    is_a_case_base = isinstance(stored, dict) and stored.get("kind") == KIND
    if not is_a_case_base or not isinstance(stored.get("cases"), list) or not isinstance(stored.get("mends", []), list):
        raise InputError(f"{path}: not a case base, or a damaged one; make one with unslant cases build")
    if stored.get("format") not in (_FORMAT_WITHOUT_MENDS, FORMAT):
        raise InputError(f"{path}: format {stored.get('format')!r} is not 1 or 2; upgrade unslant, or build it again")
    cases = [_case(row, f"{path}: case {number}") for number, row in enumerate(stored["cases"], 1)]
    return cases, [as_mend(row, f"{path}: mend {number}") for number, row in enumerate(stored.get("mends", []), 1)]


def as_mend(row: Any, place: str) -> MendingCase:
    try:
        mend = MendingCase(**row)
    except TypeError:
        raise InputError(f"{place}: expected problem, solution and at most framing, lang, offered, reason") from None
    texts = (mend.problem, mend.solution, mend.reason)
    if not all(isinstance(text, str) and len(text) <= _LONGEST_MEND for text in texts):
        raise InputError(f"{place}: problem, solution and reason are texts of at most {_LONGEST_MEND} characters")
    if not isinstance(mend.offered, bool):
        raise InputError(f"{place}: offered is true or false")
    try:
        choose("framing", mend.framing, get_args(Framing))
        choose("lang", mend.lang, get_args(Lang))
    except SettingsError as error:
        raise InputError(f"{place}: {error}") from None
    if fault := mend.template.fault():
        raise InputError(f"{place}: {fault}")
    return mend


def _lines(cases: Iterable[Case | MendingCase]) -> str:
    return "[\n" + ",\n".join(json.dumps(asdict(case), ensure_ascii=False) for case in cases) + "\n]"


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
