"""Accepting a revision's edits one finding at a time."""

import sys
from itertools import groupby

from rich.text import Text

from unslant.cli.console import styled
from unslant.cli.inputs import Input
from unslant.formats.document import Passage
from unslant.reporting.located import where
from unslant.reporting.terminal import printable
from unslant.reporting.text_format import excerpt
from unslant.results import Edit, Revision
from unslant.text.edits import apply_edits
from unslant.text.lines import Lines
from unslant.text.messages import Message

_PROMPT = Message("Apply? [y]es, [n]o, [a]ll the rest, [q]uit: ", "是否修改？[y] 是，[n] 否，[a] 其余全部，[q] 退出：")


class Asker:
    """An answer of "all" or "quit" holds for later files too."""

    def __init__(self) -> None:
        self._standing: bool | None = None

    def __call__(self, source: Input, passage: Passage, revision: Revision) -> Revision:
        lines = Lines(passage.text)
        accepted: list[Edit] = []
        for _, members in groupby(revision.edits, key=lambda edit: edit.group):
            group = list(members)
            if self._ask(source, passage, lines, group) if self._standing is None else self._standing:
                accepted += group
        return Revision(apply_edits(passage.text, accepted), tuple(accepted), revision.notes)

    def _ask(self, source: Input, passage: Passage, lines: Lines, group: list[Edit]) -> bool:
        console = styled(stderr=True)
        place = passage.locate(group[0].start)
        reasons = " ".join(dict.fromkeys(edit.reason for edit in group))
        console.print(Text.assemble((printable(f"{where(source.name, place)}: "), "bold"), printable(reasons)))
        spans = [(edit.start, edit.end) for edit in group]
        console.print(
            excerpt(lines, group[0].start, group[-1].end, spans, width=console.width, numbered=not place.label), end=""
        )
        for edit in group:
            console.print(
                Text.assemble("  ", (f"“{printable(edit.old)}”", "red"), " → ", (f"“{printable(edit.new)}”", "green"))
            )
        while True:
            console.print(_PROMPT.in_language(source.checker.language(None)), end="")
            answer = (sys.stdin.readline() or "q").strip().lower()[:1]
            if answer in ("a", "q"):
                self._standing = answer == "a"
            if answer in ("y", "n", "a", "q"):
                console.print()
                return answer in ("y", "a")
