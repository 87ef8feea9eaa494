"""The files that a command was given, each with the checker that its settings ask for."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from unslant.cli.console import locale_language, report_error
from unslant.detect.checker import Checker
from unslant.models.model import Model
from unslant.results import InputError, Lang, Markup
from unslant.settings import Settings
from unslant.text.files import TextFile, decode, read_text
from unslant.text.folders import MARKUP_BY_SUFFIX, Ignore, ignore_patterns, walk

STANDARD_INPUT = "-"


@dataclass(frozen=True, slots=True)
class Input:
    name: str
    file: TextFile
    markup: Markup
    checker: Checker


class Inputs:
    """Iterating reports each unreadable file on one line, counts it in `failures`, and goes on."""

    def __init__(
        self,
        names: Sequence[str],
        *,
        markup: Markup | None = None,
        encoding: str | None = None,
        config: Path | None = None,
        model: str | None = None,
        lang: Lang | None = None,
    ) -> None:
        self.failures = 0
        self.names, self._markup, self._encoding, self._model, self._lang = names, markup, encoding, model, lang
        self._config = Settings.read(config) if config else None
        self._load_model = cache(Model)
        self._checker = cache(self._new_checker)
        self.lang = self._checker(Path.cwd()).language(None)

    def __iter__(self) -> Iterator[Input]:
        seen = set()
        for name in self.names:
            for path in self._files(name):
                try:
                    if isinstance(path, InputError):
                        raise path
                    if (identity := path.absolute()) not in seen:
                        seen.add(identity)
                        yield self._read(path, piped=name == STANDARD_INPUT)
                except InputError as error:
                    self.fail(error)

    def fail(self, error: InputError) -> None:
        report_error(error)
        self.failures += 1

    def _files(self, name: str) -> Sequence[Path | InputError]:
        path = Path(name)
        try:
            if name == STANDARD_INPUT or not path.is_dir():
                return [path]
        except OSError:
            return [path]
        return list(walk(path, self._excluded)) or [
            InputError(f"{name}: no files to check ({' '.join(MARKUP_BY_SUFFIX)})")
        ]

    def _read(self, path: Path, *, piped: bool) -> Input:
        if piped:
            file = decode(sys.stdin.buffer.read(), "standard input", encoding=self._encoding)
        else:
            file = read_text(path, encoding=self._encoding)
        markup = self._markup or MARKUP_BY_SUFFIX.get(path.suffix.lower(), "plain")
        return Input(str(path), file, markup, self._checker(path.absolute().parent))

    def _excluded(self, folder: Path) -> list[Ignore]:
        settings = self._checker(folder.absolute()).settings
        return [ignore_patterns(settings.path.parent, settings.exclude)] if settings.path else []

    def _new_checker(self, folder: Path) -> Checker:
        settings = self._config or Settings.find(folder)
        if settings.path is None:
            settings = Settings.find(Path.cwd())
        model = self._model or settings.model
        settings = replace(settings, lang=self._lang or settings.lang or locale_language())
        return Checker(model=self._load_model(model) if model else None, settings=settings)
