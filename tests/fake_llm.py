"""An OpenAI-compatible server on loopback that says what a test tells it to.

def test_something(fake_llm):
    fake_llm.say("First reply.", Response(503), "Every later reply.")
    llm = fake_llm.client()
"""

import contextlib
import json
import os
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import pytest

from unslant.models.llm import LLM


@dataclass
class Response:
    """`body` is sent as JSON unless it is bytes. `hang` never answers, and `truncated` breaks off inside the body."""

    status: int = 200
    body: Any = b""
    headers: dict[str, str] = field(default_factory=dict)
    hang: bool = False
    truncated: bool = False


def completion(content: Any, finish_reason: str = "stop", **message: Any) -> Response:
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content, **message},
    }
    return Response(body={"id": "1", "object": "chat.completion", "created": 0, "model": "fake", "choices": [choice]})


Scripted = str | Response | Callable[[dict[str, Any]], str | Response]


class FakeLLM(ThreadingHTTPServer):
    """`requests` holds the JSON bodies received, `headers` their headers in lower case, and `paths` their paths."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests: list[dict[str, Any]] = []
        self.headers: list[dict[str, str]] = []
        self.paths: list[str] = []
        self.closing = threading.Event()
        self._script: list[Scripted] = [Response(500)]

    def say(self, *replies: Scripted) -> None:
        """Give these in turn, and the last for ever. A function is given the request's body."""
        self._script = list(replies)

    def client(self, **options: Any) -> LLM:
        return LLM("fake", **{"url": self.url, "retries": 0, **options})

    def next_response(self, request: dict[str, Any]) -> Response:
        reply = self._script.pop(0) if len(self._script) > 1 else self._script[0]
        reply = reply(request) if callable(reply) else reply
        return completion(reply) if isinstance(reply, str) else reply


class _Handler(BaseHTTPRequestHandler):
    server: FakeLLM

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.headers.append({name.lower(): value for name, value in self.headers.items()})
        self.server.paths.append(self.path)
        response = self.server.next_response(request)
        if response.hang:
            self.server.closing.wait(60)
            return
        body = response.body if isinstance(response.body, bytes) else json.dumps(response.body).encode()
        headers = {"Content-Type": "application/json", "Content-Length": str(len(body)), "retry-after-ms": "1"}
        with contextlib.suppress(ConnectionError):
            self.send_response(response.status)
            for name, value in (headers | response.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if response.truncated else body)

    def log_message(self, format: str, *args: Any) -> None:
        pass


@pytest.fixture
def fake_llm(monkeypatch: pytest.MonkeyPatch) -> Iterator[FakeLLM]:
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "UNSLANT_LLM_"))]:
        monkeypatch.delenv(name)
    with FakeLLM() as server:
        # Even a client that is given no URL stays on this machine.
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()
