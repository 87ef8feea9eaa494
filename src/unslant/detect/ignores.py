"""Ignore comments: `unslant: ignore`, `ignore-next-line` and `ignore-file`, each with an optional `[rule, …]`."""

import logging
import re

from unslant.detect.rules import all_rules
from unslant.results import SettingsError
from unslant.settings import choose
from unslant.text.lines import Lines
from unslant.text.prose import Prose

_COMMENT = re.compile(r"unslant[:：] ?ignore(-next-line|-file)?(?![\w-])(?: ?\[([^\]\r\n]{0,300})\])?")
_NEXT_FILLED_LINE = re.compile(r"[^\r\n]*+\s*+")
_WHOLE_FILE = 0

logger = logging.getLogger(__name__)


class Ignores:
    def __init__(self, prose: Prose) -> None:
        self._rules: dict[int, set[str]] = {}
        comments = [found for found in _COMMENT.finditer(prose.source) if not prose.is_code(found.start())]
        self._lines = Lines(prose.source if comments else "")
        for comment in comments:
            line = self._lines.position(comment.start())[0]
            place = {None: line, "-next-line": self._next_filled_line(comment.end()), "-file": _WHOLE_FILE}[comment[1]]
            names = re.findall(r"[^\s,]+", comment[2] or "") or list(all_rules())
            self._rules.setdefault(place, set()).update(names)
            for name in names:
                try:
                    choose("rule", name, all_rules())
                except SettingsError as error:
                    logger.warning("line %d: %s", line, error)

    def _next_filled_line(self, offset: int) -> int:
        """Formatters put a blank line after a comment, and reStructuredText needs one."""
        following = _NEXT_FILLED_LINE.match(self._lines.text, offset)
        return self._lines.position(following.end() if following else offset)[0]

    def cover(self, rule: str, start: int, end: int) -> bool:
        """Whether a comment silences this rule on any line that the span touches."""
        if not self._rules:
            return False
        lines = range(self._lines.position(start)[0], self._lines.position(max(end - 1, start))[0] + 1)
        return any(rule in self._rules.get(line, ()) for line in (_WHOLE_FILE, *lines))
