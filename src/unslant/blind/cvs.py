"""A pile of CVs as numbered Word files for blind screening, and the key that says whose each is."""

import re
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from unslant import extras
from unslant.blind.key import COLUMNS, Key, Row, fingerprint
from unslant.blind.messages import NEEDS_REVIEW
from unslant.formats import load
from unslant.results import InputError, Lang, Revision, SettingsError
from unslant.text.files import write_atomically

_QUOTED = 80
_MARKS = (NEEDS_REVIEW.in_language("en"), NEEDS_REVIEW.in_language("zh"))
_WORDS = {
    "en": {
        "note": "“{}”: {}",
        "name": "It is in the file's name and still in the CV. Remove it if it is the candidate's name.",
        "missing": "Left out of the blind copy: {}",
        "changed": "The file has changed since the last run. Check that it is still the same person's.",
        "old": "An earlier release made this copy, and did not look for leaks. Delete it to have it made again.",
    },
    "zh": {
        "note": "“{}”：{}",
        "name": "文件名中的这个词仍在简历中。如果是候选人的姓名，请删除。",
        "missing": "匿名简历中缺少：{}",
        "changed": "此文件在上次运行后有改动，请确认仍属于同一人。",
        "old": "这份匿名简历由旧版本生成，未检查遗漏。删除后再次运行即可重新生成。",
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

    A second run keeps each file's number, and numbers new files after the rest. Raises at once if the run would put
    the key or an original among the copies, or mix with a run that had another key.
    """
    extras.require("files")
    originals = list({path.resolve(): path for path in paths}.values())
    _check_places(originals, out, key)
    table = Key(key)
    copies = {path.stem for path in out.glob("candidate-*.docx")}
    if copies - {row["candidate"] for row in table.rows}:
        raise SettingsError(f"{out}: it holds CVs from an earlier run that {key} does not list; name that run's key")
    if table.rows and not copies and key.resolve() != default_key(out):
        raise SettingsError(f"{key}: this key exists, but its copies are not in {out}; name their folder, or a new key")
    # The files are also written in this order, so that their times say no more than their numbers.
    secrets.SystemRandom().shuffle(originals)
    return _run(originals, out, table, revise, lang, encoding)


def default_key(out: Path) -> Path:
    return out.resolve().with_name(f"{out.resolve().name}-key.csv")


def _check_places(originals: Sequence[Path], out: Path, key: Path) -> None:
    folder = out.resolve()
    if out.exists() and not out.is_dir():
        raise SettingsError(f"{out}: this is a file; name a folder for the blind CVs")
    if key.resolve().is_relative_to(folder):
        raise SettingsError(f"{key}: the key would go to the reviewers with the CVs; put it outside {out}")
    if any(path.resolve().is_relative_to(folder) for path in originals):
        raise SettingsError(f"{out}: the original CVs are in this folder; name another for the blind ones")


def _run(
    originals: Sequence[Path], out: Path, key: Key, revise: Callable[[str], Revision], lang: Lang, encoding: str | None
) -> Iterator[BlindCV | InputError]:
    fingerprint_of = cache(_fingerprint_of)
    earlier, number, is_new = key.rows_of(originals, fingerprint_of), key.last_number, not key.path.exists()
    digits = max(3, len(str(number + len(originals) - len(earlier))))
    # No copy is written unless its row can be.
    key.save()
    try:
        for original in originals:
            row = earlier.get(original)
            path = out / f"{row['candidate'] if row else f'candidate-{number + 1:0{digits}}'}.docx"
            is_changed = row is not None and row["fingerprint"] not in ("", fingerprint_of(original))
            try:
                if row and path.exists() and not is_changed:
                    result, contents = _as_it_stands(path, original, row, lang), fingerprint_of(original)
                else:
                    data = load(original, str(original))
                    copy, contents = blind_cv(data, str(original), revise, lang, encoding), fingerprint(data)
                    write_atomically(path, copy.data)
                    notes = (*copy.notes, *[_WORDS[lang]["changed"]] * is_changed)
                    result = BlindCV(path, original, notes, copy.unchecked, copy.needs_review or is_changed)
            except InputError as error:
                key.record(None, {"original file": str(original), "notes": str(error).removeprefix(f"{original}: ")})
                yield error
                continue
            number += row is None
            status = NEEDS_REVIEW.in_language(lang) if result.needs_review else ""
            if row and not result.needs_review and row["status"] not in _MARKS:
                status = row["status"]
            cells = (path.stem, str(original), "\n".join(result.notes), status, contents)
            key.record(row, dict(zip(COLUMNS, cells, strict=True)))
            yield result
    finally:
        if is_new and not number:
            key.path.unlink(missing_ok=True)


def _fingerprint_of(original: Path) -> str:
    try:
        return fingerprint(load(original, str(original)))
    except InputError:
        return ""  # Blinding the file meets the same fault, and reports it.


def _as_it_stands(path: Path, original: Path, row: Row, lang: Lang) -> BlindCV:
    """A copy is not made again, as someone may have mended it by hand. The first release took no last look at it."""
    is_old = not row["fingerprint"]
    notes = (*row["notes"].splitlines(), *[_WORDS[lang]["old"]] * is_old)
    return BlindCV(path, original, notes, (), is_old or row["status"] in _MARKS)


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
    notes = [note if quoted in note else words["note"].format(quoted[:_QUOTED], note) for quoted, note in remarks]
    unchecked = tuple(part.in_language(lang) for part in cv.unchecked)
    notes += map(words["missing"].format, unchecked)
    needs_review = revision.needs_review or bool(from_file_name or cv.unchecked)
    return BlindCopy(write_blocks(blocks), tuple(dict.fromkeys(notes)), unchecked, needs_review)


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
