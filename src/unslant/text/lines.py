"""Lines and columns, as an editor counts them."""

import re
from bisect import bisect_right

LINE_END = re.compile(r"\r\n|\r|\n")


def line_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in LINE_END.finditer(text))]


class Lines:
    def __init__(self, text: str) -> None:
        self.text = text
        self._starts = line_starts(text)

    def position(self, offset: int) -> tuple[int, int]:
        """The line and the column in characters, both from 1."""
        line = bisect_right(self._starts, offset)
        return line, offset - self._starts[line - 1] + 1

    def span(self, line: int) -> tuple[int, int]:
        """Where a line starts and ends, without its line end."""
        start = self._starts[line - 1]
        if line == len(self._starts):
            return start, len(self.text)
        end = self._starts[line]
        return start, end - (2 if self.text.endswith("\r\n", start, end) else 1)
