"""The size of an OpenDocument sheet, before it is built. A few bytes can repeat a cell a million times."""

from unslant.formats.excel.stream import Reader
from unslant.formats.tables.grid import CELLS
from unslant.text import size_limits


class SizeReader(Reader):
    """Raises once content.xml is over a limit. Empty cells count where they lie between filled ones."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._cells = self._characters_in_all = 0
        self._height = self._width = self._row = self._column = 0
        self._rows_repeated = self._columns_repeated = 1
        self._has_value = False

    def holds_text(self) -> bool:
        return "table-cell" in self.path

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        local = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        if tag == "table":
            self._cells += self._height * self._width
            self._height = self._width = self._row = 0
        elif tag == "table-row":
            self._rows_repeated, self._column = max(int(local.get("number-rows-repeated", 1)), 1), 0
            self._row += self._rows_repeated
        elif tag in ("table-cell", "covered-table-cell"):
            self._columns_repeated = max(int(local.get("number-columns-repeated", 1)), 1)
            self._column += self._columns_repeated
            self._has_value = "value-type" in local
        elif tag == "s":
            self._count_characters(max(int(local.get("c", 1)), 0))

    def end(self, tag: str) -> None:
        if tag in ("table-cell", "covered-table-cell") and ((text := self.take_text()) or self._has_value):
            self._height, self._width = self._row, max(self._width, self._column)
            size_limits.enforce(self.name, "the number of cells", self._cells + self._height * self._width, CELLS)
            self._count_characters(len(text))

    def _count_characters(self, count: int) -> None:
        self._characters_in_all += count * self._rows_repeated * self._columns_repeated
        size_limits.enforce(self.name, "the number of characters", self._characters_in_all, size_limits.CHARACTERS)
