"""What a whole PDF may cost. pypdf has limits of its own, but only on one stream at a time."""

from typing import Any

from pypdf import PageObject
from pypdf.errors import LimitReachedError
from pypdf.generic import IndirectObject, StreamObject

from unslant.results import InputError
from unslant.text import size_limits
from unslant.text.faults import WordedError
from unslant.text.messages import Message

PAGE_BYTES = 20_000_000
"""For the unpacked contents of one page or drawing, which take many times that once parsed."""
OPERATIONS = 20_000_000
"""Steps of drawing. One small drawing can call another thousands of times over."""
# These hold no text, or lead back to the other pages.
_NOT_FOLLOWED = {"/Parent", "/P", "/Pages", "/Metadata", "/PieceInfo", "/Pattern", "/ColorSpace", "/ExtGState"}


def too_large(name: str) -> InputError:
    cause = Message(
        "a page or font is over the limit on unpacked size; print it to a new PDF",
        "某一页或某种字体过大。请重新打印为 PDF。",
    )
    return WordedError(cause, name)


class Budget:
    def __init__(self, name: str) -> None:
        self._name = name
        self._bytes = self._operations = self._characters = 0
        self._seen: set[int] = set()

    def spend(self, *, operations: int = 0, characters: int = 0) -> None:
        self._operations += operations
        self._characters += characters
        size_limits.enforce(self._name, "the number of drawing steps", self._operations, OPERATIONS)
        size_limits.enforce(self._name, "the number of characters", self._characters, size_limits.CHARACTERS)

    def unpack(self, page: PageObject) -> None:
        """Count the streams that the page's text needs. Its contents count each time that a page uses them."""
        try:
            self._unpack(page)
        except (InputError, LimitReachedError):
            raise
        except Exception:
            return  # Reading the page meets the same fault, and reports it.

    def _unpack(self, page: PageObject) -> None:
        contents: Any = page.get("/Contents")
        contents = None if contents is None else contents.get_object()
        streams = contents if isinstance(contents, list) else [contents]
        if sum(self._count(stream.get_object()) for stream in streams if stream is not None) > PAGE_BYTES:
            raise too_large(self._name)
        stack: list[Any] = [page.get("/Resources")]
        while stack:
            item = stack.pop()
            if isinstance(item, IndirectObject):
                if item.idnum not in self._seen:
                    self._seen.add(item.idnum)
                    stack.append(item.get_object())
            elif isinstance(item, list):
                stack += item
            elif isinstance(item, dict) and item.get("/Subtype") != "/Image":
                if self._count(item) > PAGE_BYTES and item.get("/Subtype") == "/Form":
                    raise too_large(self._name)
                stack += (value for key, value in item.items() if key not in _NOT_FOLLOWED)

    def _count(self, stream: object) -> int:
        try:
            size = len(stream.get_data()) if isinstance(stream, StreamObject) else 0
        except LimitReachedError:
            raise
        except Exception:
            return 0  # One damaged stream must not keep the others from being counted.
        self._bytes += size
        size_limits.enforce(self._name, "the unpacked size in bytes", self._bytes, size_limits.UNPACKED_BYTES)
        return size
