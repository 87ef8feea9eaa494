"""What a request must pass before a route sees it, and the headers that every reply gets."""

import asyncio
from contextlib import suppress

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from unslant.web.access import MAX_FILE, Access
from unslant.web.replies import busy, fault

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_FILE_ROUTES = "/editor/file/"
_HELD_BYTES = 200_000_000
_SILENCE = 30


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access
        self._held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers, chunks = Headers(scope=scope), list[bytes]()
        # A file travels in base64, beside its edited text.
        limit = self._access.max_body + (MAX_FILE * 4 // 3 if scope["path"].startswith(_FILE_ROUTES) else 0)
        try:
            refusal = self._refusal(scope, headers, limit)
            if refusal and "expect" not in headers:
                await _drain(receive)
            route = refusal or await self._read(receive, chunks, limit) or self._app
            body = [{"type": "http.request", "body": b"".join(chunks)}]

            async def receive_again() -> Message:
                return body.pop() if body else await receive()

            return await route(scope, receive_again, send_with_headers)
        finally:
            self._held -= sum(map(len, chunks))

    def _refusal(self, scope: Scope, headers: Headers, limit: int) -> Response | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._access.knows_host(host):
            return fault(400, "not a name of this server; start it with --allow-host to add one", field="Host")
        if origin is not None and not self._access.admits_origin(origin, host):
            return fault(403, "other sites may not call this server; see --allow-origin", field="Origin")
        # The page itself is open to all, so that it can ask for the token.
        is_open = scope["method"] in ("GET", "HEAD", "OPTIONS") and not scope["path"].startswith("/editor/")
        if not is_open and not self._access.admits_token(headers.get("authorization", "")):
            challenge = {"WWW-Authenticate": "Bearer"}
            return fault(401, "send the server's token as Bearer TOKEN", field="Authorization", headers=challenge)
        length = headers.get("content-length", "")
        return _too_large(limit) if length.isdecimal() and int(length) > limit else None

    async def _read(self, receive: Receive, chunks: list[bytes], limit: int) -> Response | None:
        size = 0
        while True:
            try:
                async with asyncio.timeout(_SILENCE):
                    message = await receive()
            except TimeoutError:
                return fault(408, "it stopped arriving", field="body", headers={"Connection": "close"})
            if message["type"] != "http.request":
                return fault(400, "it was cut short", field="body")
            chunks.append(chunk := message.get("body", b""))
            size, self._held = size + len(chunk), self._held + len(chunk)
            if size > limit or self._held > max(_HELD_BYTES, limit):
                if message.get("more_body"):
                    await _drain(receive)
                return _too_large(limit) if size > limit else busy()
            if not message.get("more_body"):
                return None


def _too_large(limit: int) -> Response:
    return fault(413, f"over the limit of {limit:,} bytes; split the text, or raise --max-body", field="body")


async def _drain(receive: Receive) -> None:
    """A client that is still sending would see a broken connection, and not our reason."""
    with suppress(TimeoutError):
        async with asyncio.timeout(1):
            while (await receive()).get("more_body"):
                pass
