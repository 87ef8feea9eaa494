"""Findings and edits in the protocol's terms."""

from collections.abc import Iterator, Sequence

from lsprotocol import types
from pygls.workspace import PositionCodec

from unslant.lsp.analysis import Analysis
from unslant.mitigate.choices import Choice
from unslant.results import Edit, Finding, Lang, Note
from unslant.text.edits import apply_edits
from unslant.text.lines import Lines
from unslant.text.messages import Message

FIX_ALL = "source.fixAll.unslant"

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "hint": types.DiagnosticSeverity.Hint,
}
_CHANGE = Message("Change to “{}”", "改为“{}”")
_REMOVE = Message("Remove “{}”", "删除“{}”")
_SUGGESTED = Message("Suggestion, which changes the claim: “{}”", "建议（会改变原意）：“{}”")
_ALL_SAFE = Message("Make all of unslant's safe edits", "应用 unslant 的全部安全修改")


class Answers:
    """For one version of one file. With no `version`, edits do not say which one they were made for."""

    def __init__(self, uri: str, text: str, version: int | None, codec: PositionCodec) -> None:
        self._uri, self._version, self._codec = uri, version, codec
        # pygls would also end a line at a form feed, which no editor does.
        self._lines = Lines(text)

    def diagnostic(self, mark: Finding | Note) -> types.Diagnostic:
        return types.Diagnostic(
            self._range(mark.start, mark.end),
            mark.message,
            severity=_SEVERITIES[mark.severity] if isinstance(mark, Finding) else types.DiagnosticSeverity.Information,
            code=mark.rule if isinstance(mark, Finding) else None,
            source="unslant",
        )

    def actions(self, analysis: Analysis, asked: types.Range, only: Sequence[str] | None) -> list[types.CodeAction]:
        def is_wanted(kind: str) -> bool:
            return not only or any(f"{kind}.".startswith(f"{prefix}.") for prefix in only)

        actions = list(self._quick_fixes(analysis, asked)) if is_wanted("quickfix") else []
        # Editors ask at every move of the cursor, so the whole file is fixed only where it may be wanted.
        if is_wanted(FIX_ALL) and (only or actions) and analysis.safe_edits:
            title = _ALL_SAFE.in_language(analysis.checker.language(None))
            actions.append(types.CodeAction(title, kind=FIX_ALL, edit=self._edit(analysis.safe_edits)))
        return actions

    def _quick_fixes(self, analysis: Analysis, asked: types.Range) -> Iterator[types.CodeAction]:
        review = analysis.review
        for finding, verdict in zip(review.findings, review.verdicts, strict=True) if review else ():
            diagnostic = self.diagnostic(finding)
            if diagnostic.range.start <= asked.end and asked.start <= diagnostic.range.end:
                for choice in analysis.choices.of(verdict):
                    yield types.CodeAction(
                        _title(analysis.text, finding, choice, analysis.checker.language(None)),
                        kind=types.CodeActionKind.QuickFix,
                        diagnostics=[diagnostic],
                        is_preferred=choice.safe,
                        edit=self._edit(choice.edits),
                    )

    def _edit(self, edits: Sequence[Edit]) -> types.WorkspaceEdit:
        changes = [types.TextEdit(self._range(edit.start, edit.end), edit.new) for edit in edits]
        if self._version is None:
            return types.WorkspaceEdit(changes={self._uri: changes})
        document = types.OptionalVersionedTextDocumentIdentifier(uri=self._uri, version=self._version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(document, changes)])

    def _range(self, start: int, end: int) -> types.Range:
        return types.Range(self._position(start), self._position(end))

    def _position(self, offset: int) -> types.Position:
        line, column = self._lines.position(offset)
        return types.Position(line - 1, self._codec.client_num_units(self._lines.text[offset - column + 1 : offset]))


def _title(text: str, finding: Finding, choice: Choice, lang: Lang) -> str:
    if choice.label:
        return _CHANGE.in_language(lang).format(choice.label)
    if not choice.suggested and not any(edit.new for edit in choice.edits):
        return _REMOVE.in_language(lang).format("… ".join(" ".join(edit.old.split()) for edit in choice.edits))
    start = min(finding.start, *(edit.start for edit in choice.edits))
    after = len(text) - max(finding.end, *(edit.end for edit in choice.edits))
    revised = apply_edits(text, choice.edits)
    words = " ".join(revised[start : len(revised) - after].split())
    return (_SUGGESTED if choice.suggested else _CHANGE).in_language(lang).format(words)
