"""An editor made of pygls's client, which talks to a real `unslant lsp` process."""

import asyncio
import sys
from collections import defaultdict

from lsprotocol import types
from pygls.lsp.client import LanguageClient

_PATIENCE = 300


class Editor:
    def __init__(self, folder, *arguments, capabilities=None):
        self._runner = asyncio.Runner()
        self._published = defaultdict(asyncio.Queue)
        self._versions = {}
        self.client = LanguageClient("editor", "1")

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def published(params):
            self._published[params.uri].put_nowait(params)

        self._wait(lambda: self.client.start_io(sys.executable, "-m", "unslant", "lsp", *arguments, cwd=folder))
        hello = types.InitializeParams(capabilities or types.ClientCapabilities(), root_uri=folder.as_uri())
        self.capabilities = self._wait(lambda: self.client.initialize_async(hello)).capabilities
        self._notify(self.client.initialized, types.InitializedParams())

    def open(self, uri, text, language="plaintext"):
        self._versions[uri] = 1
        item = types.TextDocumentItem(uri, language, 1, text)
        self._notify(self.client.text_document_did_open, types.DidOpenTextDocumentParams(item))
        return self.diagnostics(uri)

    def change(self, uri, text):
        self._versions[uri] += 1
        document = types.VersionedTextDocumentIdentifier(uri=uri, version=self._versions[uri])
        params = types.DidChangeTextDocumentParams(document, [types.TextDocumentContentChangeWholeDocument(text)])
        self._notify(self.client.text_document_did_change, params)

    def save(self, uri):
        params = types.DidSaveTextDocumentParams(types.TextDocumentIdentifier(uri))
        self._notify(self.client.text_document_did_save, params)

    def close(self, uri):
        self._versions[uri] = None
        params = types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri))
        self._notify(self.client.text_document_did_close, params)
        return self.diagnostics(uri)

    def diagnostics(self, uri):
        """The next ones that are published for the current version."""
        while (params := self._wait(self._published[uri].get)).version != self._versions[uri]:
            pass
        return list(params.diagnostics)

    def actions(self, uri, where, only=None):
        params = types.CodeActionParams(types.TextDocumentIdentifier(uri), where, types.CodeActionContext([], only))
        return list(self._wait(lambda: self.client.text_document_code_action_async(params)))

    def quit(self):
        self._wait(lambda: self.client.shutdown_async(None))
        self._notify(self.client.exit, None)
        self._wait(self.client.stop)
        self._runner.close()

    def _notify(self, send, params):
        async def sent():
            send(params)
            await asyncio.sleep(0)

        self._wait(sent)

    def _wait(self, start):
        async def finished():
            return await asyncio.wait_for(start(), _PATIENCE)

        return self._runner.run(finished())
