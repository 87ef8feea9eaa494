"""The files that a name stands for, less those that git or the user's settings ignore."""

import glob
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from unslant.formats import FOLDER_SUFFIXES
from unslant.results import InputError
from unslant.text.files import file_error
from unslant.text.markup.suffixes import source_language

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# Word's lock files, macOS's resource forks, and the copies that `fix` makes.
_LOCK_FILE = re.compile(r"~\$|\._|\.~lock\.")
_OUR_COPY = re.compile(r"\.unslant(?:-\d+)?\.\w+$")
_MINIFIED = re.compile(r"\.min\.(?:js|css)$")
_NEVER_ENTERED = {"node_modules", "__pycache__", "site-packages"}

Ignore = tuple[Path, "GitIgnoreSpec"]
"""Patterns, after the folder that they are relative to."""


def ignore_patterns(folder: Path, patterns: Sequence[str]) -> Ignore:
    from pathspec import GitIgnoreSpec

    valid: list[str] = []
    for pattern in patterns:
        try:
            GitIgnoreSpec.from_lines([pattern])
        except ValueError:
            continue  # Git, too, passes over a pattern that it cannot read.
        valid.append(pattern)
    return folder.resolve(), GitIgnoreSpec.from_lines(valid)


class Found(NamedTuple):
    path: Path
    relative: Path


def expand(
    name: str, excluded: Callable[[Path], Sequence[Ignore]], *, force_exclude: bool = False, code: bool = False
) -> Iterator[Found | InputError]:
    """A file, the files below a folder, or those of a glob that the shell did not expand."""
    paths = [Path(name)]
    if glob.escape(name) != name and not os.path.lexists(name):
        paths = [Path(match) for match in sorted(glob.glob(name, recursive=True))] or paths  # noqa: PTH207
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 - pathlib raises on a name that is too long.
            below = [
                each if isinstance(each, InputError) else Found(each, each.relative_to(path))
                for each in walk(path, excluded, code=code)
            ]
            yield from below or [InputError(f"{path}: no documents in this folder")] * (len(paths) == 1)
        elif not _LOCK_FILE.match(path.name) and not (
            force_exclude and is_ignored(path.resolve(), False, excluded(path.parent))
        ):
            yield Found(path, Path(path.name))


def walk(
    folder: Path, excluded: Callable[[Path], Sequence[Ignore]], *, code: bool = False
) -> Iterator[Path | InputError]:
    """Files with a known suffix, in order of name, and an error for each folder that cannot be listed.

    `excluded` gives the user's patterns for a folder. Hidden folders and links to folders are not entered.
    With `code`, source files count too.
    """
    resolved = folder.resolve()
    # Only inside a repository do the ignore files above a folder apply to it.
    root = next((parent for parent in (resolved, *resolved.parents) if (parent / ".git").exists()), resolved)
    above = [parent for parent in reversed(resolved.parents) if parent.is_relative_to(root)]
    inherited = [*_local_excludes(root), *(ignore for parent in above for ignore in _gitignore(parent))]
    # A folder that is named is wanted, even if git ignores it.
    stack = [(folder, [] if is_ignored(resolved, True, inherited) else inherited)]
    while stack:
        current, ignores = stack.pop()
        ignores = [*ignores, *(_local_excludes(current) if current != folder else ()), *_gitignore(current)]
        try:
            entries = sorted(os.scandir(current), key=lambda entry: entry.name)
        except OSError as error:
            yield file_error(current, error)
            continue
        real, patterns, below = current.resolve(), [*ignores, *excluded(current)], []
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            if is_ignored(real / entry.name, is_folder, patterns):
                continue
            if is_folder and not entry.name.startswith(".") and entry.name not in _NEVER_ENTERED:
                below.append((current / entry.name, ignores))
            elif entry.is_file() and _is_wanted(entry.name, code=code):
                yield current / entry.name
        stack += reversed(below)


def _is_wanted(name: str, *, code: bool) -> bool:
    if source_language(name):
        return code and not _LOCK_FILE.match(name) and not _MINIFIED.search(name)
    return Path(name).suffix.lower() in FOLDER_SUFFIXES and not _LOCK_FILE.match(name) and not _OUR_COPY.search(name)


def _gitignore(folder: Path) -> list[Ignore]:
    return [ignore_patterns(folder, lines)] if (lines := _lines(folder / ".gitignore")) else []


def _local_excludes(root: Path) -> list[Ignore]:
    """`.git/info/exclude`. In a worktree or a submodule, `.git` is a file that names the real folder."""
    git = root / ".git"
    for line in _lines(git)[:1]:
        git = root / line.removeprefix("gitdir:").strip()
    for line in _lines(git / "commondir")[:1]:
        git /= line
    return [ignore_patterns(root, lines)] if (lines := _lines(git / "info" / "exclude")) else []


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text("utf-8-sig", "replace").splitlines()
    except OSError:
        return []


def is_ignored(path: Path, is_folder: bool, ignores: Sequence[Ignore]) -> bool:
    """The innermost file with a matching pattern decides."""
    for folder, spec in reversed(ignores):
        if path.is_relative_to(folder):
            verdict = spec.check_file(path.relative_to(folder).as_posix() + "/" * is_folder).include
            if verdict is not None:
                return verdict
    return False
