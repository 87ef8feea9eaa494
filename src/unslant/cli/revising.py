"""What the commands that revise text share: print it, show a diff, or write it back."""

from collections.abc import Callable

import typer

from unslant.cli.console import BAD_INPUT, about, emit, tell
from unslant.cli.inputs import STANDARD_INPUT, Input, Inputs
from unslant.reporting.diff import unified_diff
from unslant.reporting.text_format import counted
from unslant.results import InputError, Revision, SettingsError
from unslant.text.edits import offset_mover
from unslant.text.files import rewrite_text
from unslant.text.lines import Lines


def revise_all(inputs: Inputs, revise: Callable[[Input], Revision], *, diff: bool, write: bool) -> None:
    if diff and write:
        raise SettingsError("--diff and --write do not go together")
    if write and STANDARD_INPUT in inputs.names:
        raise SettingsError("standard input cannot be changed in place; name a file")
    for source in inputs:
        try:
            with about(source.name):
                revision = revise(source)
            _deliver(source, revision, diff=diff, write=write)
        except InputError as error:
            inputs.fail(error)
    raise typer.Exit(BAD_INPUT if inputs.failures else 0)


def _deliver(source: Input, revision: Revision, *, diff: bool, write: bool) -> None:
    chinese = source.checker.language(None) == "zh"
    if diff:
        emit(unified_diff(source.name, source.file.text, revision.text))
    elif not write:
        emit(revision.text, source.file.encode(revision.text, source.name))
    elif revision.edits:
        rewrite_text(source.name, source.file, revision.text)
        count = len(revision.edits)
        tell(f"{source.name}: {f'已写入 {count} 处修改' if chinese else counted(count, 'edit') + ' written'}")
    moved = offset_mover(revision.edits)
    # A note's place is given in the file as it now stands.
    lines = Lines(revision.text if write else source.file.text)
    for note in revision.notes:
        line, column = lines.position(moved(note.start) if write else note.start)
        tell(f"{source.name}:{line}:{column}: {'说明' if chinese else 'note'}: {note.message}")
