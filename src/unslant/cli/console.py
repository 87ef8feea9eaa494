"""Standard output for results, and standard error for everything else."""

import errno
import io
import locale
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from rich.console import Console

from unslant.reporting.terminal import printable
from unslant.results import Lang
from unslant.text.files import file_error

FINDINGS, BAD_INPUT = 1, 2

_current_file: ContextVar[str | None] = ContextVar("current_file", default=None)


class _ToStandardError(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(": ".join(filter(None, ("unslant", _current_file.get(), record.getMessage()))))


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    logger = logging.getLogger("unslant")
    if not any(isinstance(handler, _ToStandardError) for handler in logger.handlers):
        logger.addHandler(_ToStandardError())


@contextmanager
def about(name: str) -> Iterator[None]:
    """What the library logs meanwhile concerns this file."""
    token = _current_file.set(name)
    try:
        yield
    finally:
        _current_file.reset(token)


@contextmanager
def reporting_unwritten_output() -> Iterator[None]:
    """A full disk under standard output is an error like any other, whichever library was printing."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        # Python flushes once more as it exits, which would print the error again and change the status to 120.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise file_error(error.filename or "cannot write the output", error) from None


def styled(*, stderr: bool = False) -> Console:
    """Rich's markup is off, so that brackets in a user's text stay brackets."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def tell(line: str) -> None:
    sys.stderr.write(printable(line) + "\n")


def report_error(error: Exception | str) -> None:
    tell(f"unslant: {error}")


def emit(text: str, data: bytes | None = None) -> None:
    """A terminal gets `text` made safe. A pipe or file gets `data` untouched, or else `text` in UTF-8."""
    if sys.stdout.isatty():
        sys.stdout.write(printable(text.replace("\r\n", "\n"), keep="\n\t"))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode("utf-8", "backslashreplace") if data is None else data)
    sys.stdout.flush()


def locale_language() -> Lang:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    # Windows calls its locales "Chinese (Simplified)_China" and the like.
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
