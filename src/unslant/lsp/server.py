"""The server. One thread does the checking, so the editor's messages are always read."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

import unslant
from unslant.lsp.analysis import Analysis
from unslant.lsp.answers import FIX_ALL, Answers
from unslant.lsp.project import Options, markup_for
from unslant.results import Finding, Note, UnslantError

T = TypeVar("T")

PAUSE = 1.0
"""The seconds without typing after which the whole file is checked."""


class Server(LanguageServer):
    def __init__(self, options: Options) -> None:
        # Whole texts, as pygls and the editors do not count lines alike.
        super().__init__("unslant", unslant.__version__, types.TextDocumentSyncKind.Full)
        self._options = options
        self._worker = ThreadPoolExecutor(1)
        self._analyses: dict[str, Analysis] = {}
        self._checks: dict[str, asyncio.Task[None]] = {}

    def check(self, uri: str, *, is_typing: bool = False) -> None:
        """Check a file and publish its findings, in place of any check of it that is under way."""
        if uri in self._checks:
            self._checks[uri].cancel()
        self._checks[uri] = asyncio.create_task(self._check(uri, is_typing))
        self._checks[uri].add_done_callback(self._report_crash)

    def check_all(self) -> None:
        for uri in list(self._checks):
            self.check(uri)

    def forget(self, uri: str) -> None:
        if uri in self._checks:
            self._checks.pop(uri).cancel()
        self._analyses.pop(uri, None)
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    async def actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        uri = params.text_document.uri
        if uri not in self._checks:
            return []
        answers, analysis = self._answers(uri), self._analyses.get(uri)
        try:
            if not analysis or not analysis.review or analysis.text != self.workspace.get_text_document(uri).source:
                # Editors also ask while one types. Away from every finding, that is not worth a whole check.
                is_unasked = params.context.trigger_kind == types.CodeActionTriggerKind.Automatic
                if is_unasked and not params.context.diagnostics and not params.context.only:
                    return []
                analysis = await self._analyse(uri)
            return await self._work(answers.actions, analysis, params.range, params.context.only) if analysis else []
        except UnslantError:
            return []  # The file's diagnostic gives the cause.

    async def _check(self, uri: str, is_typing: bool) -> None:
        try:
            if is_typing and (last := self._analyses.get(uri)):
                text = self.workspace.get_text_document(uri).source
                self._analyses[uri] = await self._work(last.after_typing, text)
                self._publish(uri, self._analyses[uri].marks)
                await asyncio.sleep(PAUSE)
            analysis = await self._analyse(uri)
        except UnslantError as error:
            self._analyses.pop(uri, None)
            self._publish(uri, [Note(0, 0, f"Not checked: {error}")])
            return
        if analysis:
            self._analyses[uri] = analysis
        else:
            self._analyses.pop(uri, None)
        self._publish(uri, analysis.marks if analysis else [])

    async def _analyse(self, uri: str) -> Analysis | None:
        document = self.workspace.get_text_document(uri)
        text, language_id = document.source, document.language_id or ""
        # A file that was never saved takes the workspace's settings.
        saved = to_fs_path(uri) if uri.startswith("file:") else None
        path = Path(saved or Path(self.workspace.root_path or ".", "untitled"))

        def analyse() -> Analysis | None:
            checker = self._options.checker_for(path)
            return Analysis.of(checker, text, markup_for(path.name, language_id, text)) if checker else None

        return await self._work(analyse)

    async def _work(self, function: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, function, *arguments)

    def _publish(self, uri: str, marks: Sequence[Finding | Note]) -> None:
        diagnostics = list(map(self._answers(uri).diagnostic, sorted(marks, key=lambda mark: mark.start)))
        version = self.workspace.get_text_document(uri).version
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, version))

    def _answers(self, uri: str) -> Answers:
        document, workspace = self.workspace.get_text_document(uri), self.client_capabilities.workspace
        knows_versions = workspace and workspace.workspace_edit and workspace.workspace_edit.document_changes
        return Answers(uri, document.source, document.version if knows_versions else None, document.position_codec)

    def _report_crash(self, check: "asyncio.Task[None]") -> None:
        if not check.cancelled() and (error := check.exception()):
            message = f"unslant could not check this file: {error!r}"
            self.window_show_message(types.ShowMessageParams(types.MessageType.Error, message))


def create_server(options: Options) -> Server:
    server = Server(options)

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        server.check(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeTextDocumentParams) -> None:
        server.check(params.text_document.uri, is_typing=True)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def saved(params: types.DidSaveTextDocumentParams) -> None:
        if params.text_document.uri.endswith(("/.unslant.toml", "/pyproject.toml")):
            server.check_all()
        else:
            server.check(params.text_document.uri)

    @server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def settings_changed(_: types.DidChangeWatchedFilesParams) -> None:
        server.check_all()

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        server.forget(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(["quickfix", FIX_ALL]))
    async def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
        return await server.actions(params)

    return server
