"""A pile of CVs as numbered Word files for blind screening, and the key that says whose each is."""

import csv
import os
import re
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from unslant import extras
from unslant.blind.messages import NEEDS_REVIEW
from unslant.formats import load
from unslant.formats.delimited import FORMULA_START
from unslant.results import InputError, Lang, Revision, SettingsError
from unslant.text.files import file_error, write_atomically

_QUOTED = 80
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f]")
_WORDS = {
    "en": {
        "note": "“{}”: {}",
        "name": "It is in the file's name and still in the CV. Remove it if it is the candidate's name.",
        "missing": "Left out of the blind copy: {}",
    },
    "zh": {
        "note": "“{}”：{}",
        "name": "文件名中的这个词仍在简历中。如果是候选人的姓名，请删除。",
        "missing": "匿名简历中缺少：{}",
    },
}


@dataclass(frozen=True, slots=True)
class BlindCV:
    """`notes` are for whoever holds the key. `unchecked` names the parts that could not be read, and are left out."""

    path: Path
    original: Path
    notes: tuple[str, ...]
    unchecked: tuple[str, ...]
    needs_review: bool = False


class BlindCopy(NamedTuple):
    """`data` is a Word file."""

    data: bytes
    notes: tuple[str, ...]
    unchecked: tuple[str, ...]
    needs_review: bool


def blind_cvs(
    paths: Iterable[Path],
    out: Path,
    key: Path,
    revise: Callable[[str], Revision],
    *,
    lang: Lang = "en",
    encoding: str | None = None,
) -> Iterator[BlindCV | InputError]:
    """Write `out/candidate-001.docx` and so on, in a random order. `revise` gets each CV as one plain text.

    Raises at once if the run would put the key or an original among the copies, or mix with an earlier run.
    """
    extras.require("files")
    originals = list({path.resolve(): path for path in paths}.values())
    _check_places(originals, out, key)
    # The files are also written in this order, so that their times say no more than their numbers.
    secrets.SystemRandom().shuffle(originals)
    return _run(originals, out, key, revise, lang, encoding)


def _check_places(originals: Sequence[Path], out: Path, key: Path) -> None:
    folder = out.resolve()
    if out.exists() and not out.is_dir():
        raise SettingsError(f"{out}: this is a file; name a folder for the blind CVs")
    if key.resolve().is_relative_to(folder):
        raise SettingsError(f"{key}: the key would go to the reviewers with the CVs; put it outside {out}")
    if any(path.resolve().is_relative_to(folder) for path in originals):
        raise SettingsError(f"{out}: the original CVs are in this folder; name another for the blind ones")
    if os.path.lexists(key):
        raise SettingsError(
            f"{key}: this key exists, and is the only record of an earlier run; move it or name another"
        )
    if any(out.glob("candidate-*")):
        raise SettingsError(f"{out}: it holds CVs from an earlier run, with other numbers; name an empty folder")


def _run(
    originals: Sequence[Path], out: Path, key: Path, revise: Callable[[str], Revision], lang: Lang, encoding: str | None
) -> Iterator[BlindCV | InputError]:
    try:
        key.parent.mkdir(parents=True, exist_ok=True)
        key.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise file_error(key, error) from None
    written, digits = 0, max(3, len(str(len(originals))))
    try:
        _add_row(key, "candidate", "original file", "notes", "status")
        for original in originals:
            path = out / f"candidate-{written + 1:0{digits}}.docx"
            try:
                copy = blind_cv(load(original, str(original)), str(original), revise, lang, encoding)
                write_atomically(path, copy.data)
            except InputError as error:
                _add_row(key, "", str(original), str(error).removeprefix(f"{original}: "), "")
                yield error
                continue
            written += 1
            # Row by row, so that a run which is stopped still has its key.
            _add_row(
                key, path.stem, str(original), "\n".join(copy.notes), NEEDS_REVIEW.in_language(lang) * copy.needs_review
            )
            yield BlindCV(path, original, copy.notes, copy.unchecked, copy.needs_review)
    finally:
        if not written:
            key.unlink(missing_ok=True)


def blind_cv(
    data: bytes, name: str, revise: Callable[[str], Revision], lang: Lang, encoding: str | None = None
) -> BlindCopy:
    """One CV as a fresh Word file, with its notes and the parts that could not be read."""
    from unslant.blind.cv_text import read_cv
    from unslant.formats.word.fresh import write_blocks

    cv, words = read_cv(data, name, encoding), _WORDS[lang]
    try:
        revision = revise(cv.text)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    blocks = cv.revised(revision.edits)
    remarks = [(" ".join(cv.text[note.start : note.end].split()), note.message) for note in revision.notes]
    from_file_name = _from_file_name(Path(name), [block.text for block in blocks])
    remarks += ((word, words["name"]) for word in from_file_name)
    notes = [words["note"].format(quoted[:_QUOTED], message) if quoted else message for quoted, message in remarks]
    notes += map(words["missing"].format, cv.unchecked)
    needs_review = revision.needs_review or bool(from_file_name or cv.unchecked)
    return BlindCopy(write_blocks(blocks), tuple(dict.fromkeys(notes)), tuple(cv.unchecked), needs_review)


def _from_file_name(original: Path, lines: Sequence[str]) -> list[str]:
    """A second opinion, since a name that was not recognised gets no note of its own."""
    from unslant.blind.title import words_of_file_name

    words = words_of_file_name(original.stem)
    opening, whole = "\n".join(line[:40] for line in lines[:3]), "\n".join(lines)
    # Further down, one English word alone is more likely a job title's than a name's.
    longer = [*(" ".join(pair) for pair in pairwise(words)), *(word for word in words if not word.isascii())]

    def standing_in(text: str, phrases: Sequence[str]) -> list[str]:
        return [one for one in phrases if re.search(rf"(?i)(?<![a-z]){re.escape(one)}(?![a-z])", text)]

    found = standing_in(whole, longer)
    return found + [word for word in standing_in(opening, words) if not any(word in phrase for phrase in found)]


def _add_row(key: Path, *cells: str) -> None:
    # Excel needs the mark to read UTF-8. Quotes keep it from splitting at semicolons in locales that use them.
    try:
        with key.open("a", encoding="utf-8-sig", errors="backslashreplace", newline="") as stream:
            safe = ("'" * bool(FORMULA_START.match(cell)) + _CONTROLS.sub(" ", cell) for cell in cells)
            csv.writer(stream, quoting=csv.QUOTE_ALL).writerow(safe)
    except OSError as error:
        raise file_error(key, error) from None
