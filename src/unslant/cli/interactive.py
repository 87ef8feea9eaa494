"""Accepting a revision's edits one finding at a time."""

import sys
from itertools import groupby

from rich.text import Text

from unslant.cli.console import styled
from unslant.cli.inputs import Input
from unslant.reporting.terminal import printable
from unslant.reporting.text_format import excerpt
from unslant.results import Edit, Revision
from unslant.text.edits import apply_edits
from unslant.text.lines import Lines

_PROMPTS = {
    "en": "Apply? [y]es, [n]o, [a]ll the rest, [q]uit: ",
    "zh": "是否修改？[y] 是，[n] 否，[a] 其余全部，[q] 退出：",
}


class Review:
    """An answer of "all" or "quit" holds for later files too."""

    def __init__(self) -> None:
        self._standing: bool | None = None

    def __call__(self, source: Input, revision: Revision) -> Revision:
        lines = Lines(source.file.text)
        accepted: list[Edit] = []
        for _, members in groupby(revision.edits, key=lambda edit: edit.group):
            group = list(members)
            if self._ask(source, lines, group) if self._standing is None else self._standing:
                accepted += group
        return Revision(apply_edits(source.file.text, accepted), tuple(accepted), revision.notes)

    def _ask(self, source: Input, lines: Lines, group: list[Edit]) -> bool:
        console = styled(stderr=True)
        line, column = lines.position(group[0].start)
        reasons = " ".join(dict.fromkeys(edit.reason for edit in group))
        console.print(Text.assemble((printable(f"{source.name}:{line}:{column}: "), "bold"), printable(reasons)))
        spans = [(edit.start, edit.end) for edit in group]
        console.print(excerpt(lines, group[0].start, group[-1].end, spans, width=console.width), end="")
        for edit in group:
            console.print(
                Text.assemble("  ", (f"“{printable(edit.old)}”", "red"), " → ", (f"“{printable(edit.new)}”", "green"))
            )
        while True:
            console.print(_PROMPTS[source.checker.language(None)], end="")
            answer = (sys.stdin.readline() or "q").strip().lower()[:1]
            if answer in ("a", "q"):
                self._standing = answer == "a"
            if answer in ("y", "n", "a", "q"):
                console.print()
                return answer in ("y", "a")
