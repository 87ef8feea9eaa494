"""Accepting a revision's edits, and choosing among its suggestions, one finding at a time."""

import sys
from itertools import groupby

from rich.console import Console
from rich.text import Text

from unslant.cli.console import styled
from unslant.cli.inputs import Input
from unslant.detect.placing import Draft
from unslant.formats.document import Passage
from unslant.reporting.located import where
from unslant.reporting.terminal import printable
from unslant.reporting.text_format import excerpt, with_changes
from unslant.results import Edit, Note, Revision
from unslant.text.diff import phrase_differences
from unslant.text.edits import apply_edits
from unslant.text.lines import Lines
from unslant.text.messages import Message
from unslant.text.offering import APPLIED, DELETE, offer

_PROMPT = Message("Apply? [y]es, [n]o, [a]ll the rest, [q]uit: ", "是否修改？[y] 是，[n] 否，[a] 其余全部，[q] 退出：")
_CHOOSE = Message(
    "A suggestion changes the claim. Take [{}], [n]one, or [q]uit: ",
    "建议改写会改变观点。[{}] 采用，[n] 不采用，[q] 退出：",
)


class Asker:
    """An answer of "all" or "quit" holds for later files too. "All" means the safe edits, unless told otherwise."""

    def __init__(self, *, all_takes_suggestions: bool = False) -> None:
        self._standing: bool | None = None
        self._all_takes_suggestions = all_takes_suggestions

    def __call__(self, source: Input, passage: Passage, revision: Revision) -> Revision:
        lines, lang = Lines(passage.text), source.checker.language(None)
        groups = [list(members) for _, members in groupby(revision.edits, key=lambda edit: edit.group)]
        questions: list[list[Edit] | Note] = [*groups, *(note for note in revision.notes if note.suggestions)]
        accepted: list[Edit] = []
        taken: list[Note] = []
        for question in sorted(questions, key=lambda each: each.start if isinstance(each, Note) else each[0].start):
            if not isinstance(question, Note):
                if self._ask(source, passage, lines, question) if self._standing is None else self._standing:
                    accepted += question
            elif (chosen := self._choose(source, passage, lines, question)) is not None:
                taken.append(question)
                old = passage.text[question.start : question.end]
                reason, group = APPLIED.in_language(lang), len(groups) + len(taken)
                accepted += [
                    Edit(question.start + start, question.start + end, old[start:end], new, reason, group, safe=False)
                    for start, end, new in phrase_differences(old, chosen)
                ]
        # A suggestion holds the safe edits of its sentence already.
        accepted = [edit for edit in accepted if not edit.safe or not any(_overlap(edit, note) for note in taken)]
        draft = Draft()
        for edit in accepted:
            draft.add([edit])
        accepted = draft.edits
        rewritten = [edit for edit in accepted if not edit.safe]
        notes = (note for note in revision.notes if note not in taken and not any(_overlap(e, note) for e in rewritten))
        return Revision(apply_edits(passage.text, accepted), tuple(accepted), tuple(notes))

    def _ask(self, source: Input, passage: Passage, lines: Lines, group: list[Edit]) -> bool:
        reasons = " ".join(dict.fromkeys(edit.reason for edit in group))
        console = _show(source, passage, lines, reasons, [(edit.start, edit.end) for edit in group])
        for edit in group:
            console.print(
                Text.assemble("  ", (f"“{printable(edit.old)}”", "red"), " → ", (f"“{printable(edit.new)}”", "green"))
            )
        return self._answer(console, _PROMPT.in_language(source.checker.language(None)), "ynaq") in "ya"

    def _choose(self, source: Input, passage: Passage, lines: Lines, note: Note) -> str | None:
        if self._standing is False:
            return None
        if self._standing and self._all_takes_suggestions:
            return note.suggestions[0]
        lang = source.checker.language(None)
        reason = note.message.partition(offer(note.suggestions, lang))[0].strip()
        console = _show(source, passage, lines, reason, [(note.start, note.end)])
        numbered = {str(number): suggestion for number, suggestion in enumerate(note.suggestions, 1)}
        for number, suggestion in numbered.items():
            shown = with_changes(passage.text[note.start : note.end], suggestion) or DELETE.in_language(lang)
            console.print(Text.assemble(f"  {number}. ", shown))
        prompt = _CHOOSE.in_language(lang).format("/".join(numbered))
        answer = self._answer(console, prompt, "".join(numbered) + "ynq" + "a" * self._all_takes_suggestions)
        return note.suggestions[0] if answer in "ya" else numbered.get(answer)

    def _answer(self, console: Console, prompt: str, letters: str) -> str:
        while True:
            console.print(Text(prompt), end="")
            answer = (sys.stdin.readline() or "q").strip().lower()[:1]
            if answer and answer in letters:
                if answer in "aq":
                    self._standing = answer == "a"
                console.print()
                return answer


def _show(source: Input, passage: Passage, lines: Lines, reason: str, spans: list[tuple[int, int]]) -> Console:
    console, place = styled(stderr=True), passage.locate(spans[0][0])
    console.print(Text.assemble((printable(f"{where(source.name, place)}: "), "bold"), printable(reason)))
    console.print(
        excerpt(lines, spans[0][0], spans[-1][1], spans, width=console.width, numbered=not place.label), end=""
    )
    return console


def _overlap(edit: Edit, note: Note) -> bool:
    return edit.start < note.end and note.start < edit.end
