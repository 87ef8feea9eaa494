"""What the commands that revise text share: print it, show a diff, or save it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import typer

from unslant.cli.console import BAD_INPUT, emit, tell
from unslant.cli.inputs import STANDARD_INPUT, Input, Inputs
from unslant.formats.document import Outcome, Passage, Place
from unslant.reporting.diff import passage_diffs
from unslant.reporting.located import where
from unslant.reporting.revised import revised_bytes, revised_name
from unslant.reporting.text_format import counted
from unslant.results import InputError, Profile, Revision, SettingsError
from unslant.text.edits import offset_mover
from unslant.text.files import free_copy_name, replace_unchanged, write_atomically
from unslant.text.lines import Lines

Revise = Callable[[Input, Passage], Revision]


def revise_all(
    inputs: Inputs,
    revise: Revise,
    *,
    diff: bool,
    write: bool,
    out: Path | None = None,
    findings: bool = True,
    profile: Profile | None = None,
) -> None:
    """With `findings`, a format that has room for them also gets those of `profile`."""
    if diff + write + (out is not None) > 1:
        raise SettingsError("choose one of --diff, --write and --out")
    if write and STANDARD_INPUT in inputs.names:
        raise SettingsError("standard input cannot be changed in place; name a file")
    written: set[Path] = set()
    for source in inputs:
        with inputs.working_on(source):
            wanted = findings and source.document.annotates and not diff
            # Suggestions reach the file through the revision's notes.
            review = partial(source.checker.review, profile=profile, suggesting=False)
            outcomes = [
                Outcome(review(p.text, markup=p.markup).findings if wanted else (), revise(source, p))
                for p in source.document.passages
            ]
            if diff:
                emit(passage_diffs(source.name, source.document.passages, [each.revision for each in outcomes]))
            elif write:
                _write_in_place(source, outcomes)
            else:
                _deliver(source, outcomes, out and _target(source, out, inputs.names, written))
            _tell_notes(source, outcomes, rewritten=write)
    raise typer.Exit(BAD_INPUT if inputs.failures else 0)


def _write_in_place(source: Input, outcomes: Sequence[Outcome]) -> None:
    document = source.document
    if document.save is None:
        raise InputError("this format is read only; use --diff, or --out for its revised text")
    if document.saved_as:
        raise InputError(f"this format is read only; leave out --write for a revised copy as {document.saved_as}")
    if any(each.revision.edits or (document.annotates and (each.findings or each.revision.notes)) for each in outcomes):
        replace_unchanged(Path(source.name), source.data, document.save(outcomes, source.checker.language(None)))
        _tell_written(source, outcomes, Path(source.name))


def _deliver(source: Input, outcomes: Sequence[Outcome], target: Path | None) -> None:
    """Text is printed unless it has a target. A Word or Excel file cannot be, so it gets a copy."""
    document = source.document
    data = revised_bytes(document, outcomes, source.checker.language(None))
    encoding = document.encoding if document.save else "utf-8"
    if target is None and encoding:
        emit(data.decode(encoding, "replace").removeprefix("\ufeff"), data)
        return
    target = target or free_copy_name(Path(revised_name(document, source.name)))
    write_atomically(target, data)
    _tell_written(source, outcomes, target)


def _target(source: Input, out: Path, names: Sequence[str], written: set[Path]) -> Path:
    one_file = len(names) == 1 and Path(names[0]) == Path(source.name) and out.suffix and not out.is_dir()
    target = out if one_file else out / source.relative
    target = target.parent / revised_name(source.document, target.name)
    if target.resolve() == Path(source.name).resolve():
        raise InputError("--out would overwrite it; use --write for that")
    if target.resolve() in written:
        raise InputError(f"not written, as another file of this run went to {target}")
    written.add(target.resolve())
    return target


def _tell_written(source: Input, outcomes: Sequence[Outcome], target: Path) -> None:
    count = sum(len(each.revision.edits) for each in outcomes)
    chinese = source.checker.language(None) == "zh"
    tell(f"{target}: {f'已写入 {count} 处修改' if chinese else counted(count, 'edit') + ' written'}")


def _tell_notes(source: Input, outcomes: Sequence[Outcome], *, rewritten: bool) -> None:
    word = "说明" if source.checker.language(None) == "zh" else "note"
    for passage, outcome in zip(source.document.passages, outcomes, strict=True):
        revision = outcome.revision
        if not revision.notes:
            continue
        moved, lines = offset_mover(revision.edits), Lines(revision.text)
        for note in revision.notes:
            place = passage.locate(note.start)
            # In a text file that was rewritten, the writer looks for the note where it now stands.
            if rewritten and not place.label:
                place = Place(*lines.position(moved(note.start)))
            tell(f"{where(source.name, place)}: {word}: {note.message}")
