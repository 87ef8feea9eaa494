"""Findings for people: the message, then the source line with the span underlined."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from unslant.reporting.located import Located, where
from unslant.reporting.terminal import printable
from unslant.results import Lang, Severity
from unslant.settings import SEVERITIES
from unslant.text.diff import differences
from unslant.text.lines import Lines
from unslant.text.messages import Message

_STYLES = {"error": "bold red", "warning": "bold yellow", "hint": "bold cyan"}
_NAMES = {"error": Message("error", "错误"), "warning": Message("warning", "警告"), "hint": Message("hint", "提示")}
_SUGGESTION = Message("   = suggestion: ", "   = 建议改写：")
_CONTEXT = 24


def describe(located: Located, lines: Lines, *, lang: Lang, width: int) -> Text:
    finding, place = located.finding, located.place
    style = _STYLES[finding.severity]
    rule = finding.rule + (f" {', '.join(finding.categories)}" if finding.categories else "")
    heading = Text.assemble(
        (f"{printable(where(located.path, place))}: ", "bold"),
        (_NAMES[finding.severity].in_language(lang), style),
        f" [{rule}] {printable(finding.message)}\n",
    )
    shown = heading + excerpt(
        lines, finding.start, finding.end, finding.cues, style=style, width=width, numbered=not place.label
    )
    for suggestion in () if finding.safe else finding.suggestions:
        shown.append(_SUGGESTION.in_language(lang), "dim").append(with_changes(finding.text, suggestion)).append("\n")
    return shown


def with_changes(old: str, new: str) -> Text:
    """`new` on one line, with the words that `old` lacks in colour."""
    old, new = (" ".join(text.split()) for text in (old, new))
    shown, cursor = Text(), 0
    for start, end, words in differences(old, new):
        shown.append(printable(old[cursor:start])).append(printable(words), "green")
        cursor = end
    return shown.append(printable(old[cursor:]))


def excerpt(
    lines: Lines,
    start: int,
    end: int,
    cues: Sequence[tuple[int, int]] = (),
    *,
    style: str = "bold",
    width: int = 100,
    numbered: bool = True,
) -> Text:
    """The lines of a span, folded to `width`. Carets mark the cues, or the whole span if it has none."""
    first, last = lines.position(start)[0], lines.position(max(end - 1, start))[0]
    gutter = len(str(last)) + 1
    room = max(width - gutter - 4, 30)
    shown = Text()
    for number in range(first, last + 1):
        line_start, line_end = lines.span(number)
        left, right = line_start, line_end
        if right - left > room or cell_len(lines.text[left:right]) > room:
            left, right = max(left, start - _CONTEXT), min(right, end + _CONTEXT)
        cells = [("…", " ")] * (left > line_start)
        for index in range(left, right):
            marked = "^" if not cues or any(a <= index < b for a, b in cues) else "~"
            cells.append((printable(lines.text[index].replace("\t", " ")), marked if start <= index < end else " "))
        cells += [("…", " ")] * (right < line_end)
        for row, (source, marks) in enumerate(_folded(cells, room)):
            shown.append(f"{number if numbered and not row else '':>{gutter}} | ", "dim").append(source + "\n")
            if marks.strip():
                shown.append(f"{'':>{gutter}} | ", "dim").append(marks.rstrip() + "\n", style)
    return shown


def _folded(cells: Sequence[tuple[str, str]], room: int) -> list[tuple[str, str]]:
    """A wide character takes two marks, and a combining one none."""
    rows = [("", "")]
    for character, mark in cells:
        if len(rows[-1][1]) + cell_len(character) > room:
            rows.append(("", ""))
        rows[-1] = (rows[-1][0] + character, rows[-1][1] + mark * cell_len(character))
    return rows


def summary(severities: Sequence[Severity], files: int, failures: int, lang: Lang) -> str:
    counts = Counter(severities)
    found = [(counts[name], _NAMES[name].in_language(lang)) for name in reversed(SEVERITIES) if counts[name]]
    if lang == "zh":
        listed = "，".join(f"{count} 个{name}" for count, name in found) or "未发现问题"
        return f"已检查 {files} 个文件：{listed}。" + f"另有 {failures} 处未能检查。" * bool(failures)
    listed = ", ".join(counted(*pair) for pair in found) or "no findings"
    return f"Checked {counted(files, 'file')}: {listed}." + f" Not checked: {failures}, as named above." * bool(
        failures
    )


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
