"""Reading XML without building a tree. A sheet can hold millions of cells, and saving needs their byte offsets."""

import codecs
import re
from xml.parsers import expat

from unslant.formats.archive import HAS_A_DTD, damaged
from unslant.results import InputError
from unslant.text import size_limits
from unslant.text.faults import WordedError

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


class Reader:
    """A subclass hears of each element by its local name."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.path: list[str] = []
        self.parser = expat.ParserCreate()
        self._pieces: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        """An element opens. It is already the last of `path`."""

    def end(self, tag: str) -> None:
        """An element closes. It has already left `path`."""

    def holds_text(self) -> bool:
        # rPh holds the pronunciation that East Asian input methods store beside a cell's text.
        return self.path[-1] in ("t", "v") and "rPh" not in self.path

    def take_text(self) -> str:
        """The text since the last call, with Excel's `_x000D_` escapes read."""
        text = "".join(self._pieces)
        self._pieces.clear()
        if "_x" not in text:
            return text
        text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
        return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")

    def run(self, xml: bytes) -> None:
        parser = self.parser
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._characters, self._refuse_dtd
        try:
            parser.Parse(xml, True)
        except InputError:
            raise
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise damaged(self.name) from error

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.path.append(tag := tag.rpartition(":")[2])
        if len(self.path) > size_limits.NESTING:
            size_limits.enforce(
                self.name, "the depth of nesting", len(self.path), size_limits.NESTING, "save a fresh copy"
            )
        self.start(tag, attributes)

    def _end(self, _tag: str) -> None:
        self.end(self.path.pop())

    def _characters(self, text: str) -> None:
        if self.holds_text():
            self._pieces.append(text)

    def _refuse_dtd(self, *_: object) -> None:
        raise WordedError(HAS_A_DTD, self.name)


def as_utf8(xml: bytes) -> bytes:
    """The format also allows UTF-16, into which we could not splice."""
    if not xml.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return xml
    return re.sub(r"\A<\?xml[^>]*>", "", xml.decode("utf-16", "replace")).encode()
