"""The documents that a command was given, each with the checker that its settings ask for."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from unslant.cli.console import about, locale_language, report_error
from unslant.detect.checker import Checker
from unslant.formats import load, read_document
from unslant.formats.document import NOT_CHECKED, Document, ReadOptions
from unslant.models.model import Model
from unslant.results import InputError, Lang, Markup, MissingExtraError, Strictness
from unslant.settings import Settings
from unslant.text.folders import Found, Ignore, expand, ignore_patterns

STANDARD_INPUT = "-"


@dataclass(frozen=True, slots=True)
class Input:
    """`relative` is the path below the folder that was named, and `data` the file as it was read."""

    name: str
    relative: Path
    data: bytes
    document: Document
    checker: Checker


class Inputs:
    """Iterating reports each unreadable file or part on one line, keeps it in `failures`, and goes on."""

    def __init__(
        self,
        names: Sequence[str],
        *,
        markup: Markup | None = None,
        encoding: str | None = None,
        columns: Sequence[str] | None = None,
        config: Path | None = None,
        model: str | None = None,
        strictness: Strictness | None = None,
        lang: Lang | None = None,
        force_exclude: bool = False,
        code: bool = False,
    ) -> None:
        self.names = names
        self.failures: list[str] = []
        self._options = ReadOptions(encoding=encoding, markup=markup, columns=tuple(columns or ()))
        self._model, self._lang, self._force_exclude, self._code = model, lang, force_exclude, code
        self._strictness = strictness
        self._config = Settings.read(config) if config else None
        self._load_model = cache(Model)
        self.checker = cache(self._new_checker)
        self.lang = self.checker(Path.cwd()).language(None)

    @cached_property
    def files(self) -> list[Found]:
        """Listed once and whole, so that a run never takes its own output for input."""
        files: dict[Path, Found] = {}
        for name in self.names:
            for found in expand(name, self._excluded, force_exclude=self._force_exclude, code=self._code):
                if isinstance(found, InputError):
                    self.fail(found)
                else:
                    files.setdefault(found.path.absolute(), found)
        return list(files.values())

    def __iter__(self) -> Iterator[Input]:
        for path, relative in self.files:
            name = str(path)
            checker = self.checker(path.absolute().parent)
            try:
                data = load(sys.stdin.buffer if name == STANDARD_INPUT else path, name)
                document = read_document(data, name, self._options)
            except (InputError, MissingExtraError) as error:
                self.fail(error, name)
                continue
            for part in document.unchecked:
                self.fail(InputError(NOT_CHECKED.filled(part).in_language(self.lang)), name)
            yield Input(name, relative, data, document, checker)

    @contextmanager
    def working_on(self, source: Input) -> Iterator[None]:
        """A fault in this file is reported under its name, and does not stop the others."""
        try:
            with about(source.name):
                yield
        except InputError as error:
            self.fail(error, source.name)

    def fail(self, error: Exception, name: str = "") -> None:
        line = str(error) if str(error).startswith(name) else f"{name}: {error}"
        report_error(line)
        self.failures.append(line)

    def _excluded(self, folder: Path) -> list[Ignore]:
        settings = self.checker(folder.absolute()).settings
        return [ignore_patterns(settings.path.parent, settings.exclude)] if settings.path else []

    def _new_checker(self, folder: Path) -> Checker:
        settings = self._config or Settings.find(folder)
        if settings.path is None:
            settings = Settings.find(Path.cwd())
        model = self._model or settings.model
        lang = self._lang or settings.lang or locale_language()
        settings = replace(settings, lang=lang, strictness=self._strictness or settings.strictness)
        return Checker(model=self._load_model(model) if model else None, settings=settings)
