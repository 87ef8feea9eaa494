"""The lines of each page of a PDF, or why they cannot be had."""

import io
import logging
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError, LimitReachedError

from unslant.formats.archive import damaged, misnamed
from unslant.formats.pdf_budget import Budget, too_large
from unslant.formats.pdf_cells import Grid
from unslant.formats.pdf_columns import IsAHeading
from unslant.formats.pdf_flow import PdfPage
from unslant.formats.pdf_geometry import Pen, Run, hand_over_text_in_pieces
from unslant.formats.pdf_lines import Line, lines_of
from unslant.results import InputError
from unslant.text.faults import WordedError
from unslant.text.messages import Message

_OCR = Message("run text recognition (OCR) on it, or check the original", "请先做文字识别（OCR），或核对原件。")
# Each of these follows a page's number.
SCANNED = Message("a scan or picture, not text; {}", "是扫描件或图片，不是文字。{}").filled(_OCR)
GARBLED = Message("garbled, as a font has no Unicode map; {}", "的字体导致文字乱码。{}").filled(_OCR)
EMPTY = Message("no text; if it shows any, {}", "没有可读取的文字。如果页面上有字，{}").filled(_OCR)
DAMAGED = Message("damaged; export it again", "已损坏，请重新导出。")

_NO_BYTES = Message("it is empty; copy it again", "文件是空的，请重新复制。")
_NEEDS_A_PASSWORD = Message(
    "it needs a password; open it and save or print a copy without one",
    "文件已加密。请打开后另存或打印一份不带密码的副本。",
)
_ENCRYPTED = Message("it is encrypted; save or print a copy without encryption", _NEEDS_A_PASSWORD.zh)

_NONSENSE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\uf8ff\ufffd]|(?:/[A-Za-z]{1,5}[0-9]+){4,}")
_A_LITTLE_TEXT = 150


def read_pages(data: bytes, name: str, is_a_heading: IsAHeading | None = None) -> list[PdfPage]:
    if b"%PDF-" not in data[:1024]:
        raise WordedError(misnamed("it is not a PDF, despite its name") if data else _NO_BYTES, name)
    budget = Budget(name)
    try:
        with _listening() as log:
            reader = PdfReader(io.BytesIO(data))
            if reader.is_encrypted and not reader.decrypt(""):
                raise WordedError(_NEEDS_A_PASSWORD, name)
            # Unpacking is quick and reading is slow, so a refusal comes before any page is read.
            for page in reader.pages:
                budget.unpack(page)
            return [_Reading(page, budget, log).read(is_a_heading) for page in reader.pages]
    except InputError:
        raise
    except DependencyError as error:
        with_a_command = 'it is encrypted; save or print a copy, or run pip install "pypdf[crypto]"'
        raise WordedError(_ENCRYPTED, name, in_a_terminal=with_a_command) from error
    except LimitReachedError as error:
        raise too_large(name) from error
    except Exception as error:  # On a damaged file pypdf raises nearly every built-in kind.
        raise damaged(name) from error


class _Log(logging.Handler):
    """pypdf passes over drawings that it cannot read, and says so only in its log."""

    skipped = False

    def emit(self, record: logging.LogRecord) -> None:
        self.skipped |= any(sign in str(record.msg) for sign in ("XFormObject", "XObject invocations"))


@contextmanager
def _listening() -> Iterator[_Log]:
    """With any handler in place, Python no longer prints pypdf's warnings on standard error."""
    logger, log = logging.getLogger("pypdf"), _Log()
    logger.addHandler(log)
    try:
        yield log
    finally:
        logger.removeHandler(log)


class _Reading:
    def __init__(self, page: PageObject, budget: Budget, log: _Log) -> None:
        self._page, self._budget, self._log = page, budget, log
        self._pen = Pen(page)
        self._runs: list[Run] = []
        self._unmapped = [""]
        self._picture_area = 0.0

    def read(self, is_a_heading: IsAHeading | None) -> PdfPage:
        self._log.skipped = False
        try:
            hand_over_text_in_pieces(self._page)
            self._page.extract_text(
                visitor_text=self._text, visitor_operand_before=self._operation, visitor_operand_after=self._pen.after
            )
            found = [*lines_of(self._runs, Grid(self._pen.rules), is_a_heading), *_filled_in(self._page)]
            area = abs(self._page.mediabox.width * self._page.mediabox.height)
        except (InputError, LimitReachedError, DependencyError):
            raise
        except Exception:
            return PdfPage([], DAMAGED)
        self._budget.spend()
        lines = [line for line in found if not _is_nonsense(line.text)]
        kept = "".join(line.text for line in lines)
        # A glyph that stands alone again and again is a bullet.
        unmapped = sum(len(one) for one in self._unmapped if len(one) > 1) + len(
            {one for one in self._unmapped if len(one) == 1}
        )
        lost = unmapped + sum(len(line.text) for line in found) - len(kept)
        if _is_scrambled(kept) or lost > 10 * len(kept):
            return PdfPage([], GARBLED)
        # A few glyphs with no meaning are icons.
        if lost > 20 or lost > len(kept):
            return PdfPage(lines, GARBLED)
        if not lines:
            return PdfPage([], SCANNED if self._picture_area else EMPTY)
        # Scanners stamp their name or a page number on the picture.
        if len(kept.encode()) < _A_LITTLE_TEXT and self._picture_area > area / 2:
            return PdfPage(lines, SCANNED)
        return PdfPage(lines, DAMAGED if self._log.skipped else None)

    def _operation(self, operator: bytes, operands: Any, matrix: list[float], _: Any) -> None:
        self._budget.spend(operations=1)
        self._pen.before(operator, operands, matrix)
        if operator in (b"Do", b"INLINE IMAGE"):
            self._picture_area += abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])

    def _text(self, text: str, _: Any, __: Any, font: Any, size: float) -> None:
        self._budget.spend(characters=len(text))
        text = text.strip("\n")
        run = self._pen.place(text, font, size)
        if _has_no_map(font) and text.strip():
            self._unmapped[-1] += "".join(text.split())
        elif run and text:
            self._runs.append(run._replace(text=text))
            self._unmapped += [""] * bool(self._unmapped[-1] and text.strip())
        elif text and self._runs:
            self._runs[-1] = self._runs[-1]._replace(text=self._runs[-1].text + text)


def _has_no_map(font: Any) -> bool:
    """Such a font's codes are only the numbers of its glyphs, though they may look like Chinese or any other text."""
    if font is None or "/ToUnicode" in font or "/Encoding" not in font:
        return False
    return font["/Encoding"] in ("/Identity-H", "/Identity-V")


def _is_nonsense(line: str) -> bool:
    return 5 * sum(map(len, _NONSENSE.findall(line))) > len(line)


def _is_scrambled(text: str) -> bool:
    """A wrong map gives letters, but not the share of vowels that words have."""
    letters = "".join(re.findall("[A-Za-z]{4,}", text))
    return len(letters) > max(80, len(text) / 3) and 5 * len(re.findall("(?i)[aeiouy]", letters)) < len(letters)


def _filled_in(page: PageObject) -> Iterator[Line]:
    """What was typed into a form or onto the page is kept apart from the page's own text."""
    notes = page.get("/Annots")
    for note in (notes.get_object() or ()) if notes is not None else ():
        if isinstance(note := note.get_object(), dict):
            holder = note["/Parent"] if "/V" not in note and "/Parent" in note else note
            key = "/Contents" if note.get("/Subtype") == "/FreeText" else "/V"
            value = holder[key] if isinstance(holder, dict) and key in holder else None
            if isinstance(value, str) and not value.startswith("/"):
                yield from (Line(line.strip(), math.nan, 0) for line in value.splitlines() if line.strip())
