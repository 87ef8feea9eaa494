"""Results and faults as JSON. No fault repeats the user's text, or logs it."""

import json
import logging
import traceback
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import fields
from pathlib import PurePath
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from unslant.models.llm import LLMError
from unslant.results import InputError, MissingExtraError, SettingsError, UnslantError
from unslant.web.workers import AbandonedError, BusyError, Lane

_STATUSES = {InputError: 422, SettingsError: 422, MissingExtraError: 501, LLMError: 502}

logger = logging.getLogger(__name__)


def _plain(value: Any) -> object:
    if isinstance(value, bytes):
        return b64encode(value).decode()
    return {field.name: getattr(value, field.name) for field in fields(value)}


def reply(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    # A lone surrogate, which JSON can carry and UTF-8 cannot, goes back as the escape that it came as.
    body = json.dumps(value, default=_plain, ensure_ascii=False, separators=(",", ":"))
    return Response(body.encode("utf-8", "backslashreplace"), status, headers, "application/json")


def fault(status: int, detail: str, *, field: str | None = None, headers: Mapping[str, str] | None = None) -> Response:
    return reply({"detail": f"{field}: {detail}" if field else detail, "field": field}, status, headers)


def busy() -> Response:
    return fault(503, "the server is busy; try again in a moment", headers={"Retry-After": "1"})


async def answer(request: Request, lane: Lane, job: Callable[[], object]) -> Response:
    """Once the body has been read, all that can still be received is word that the client has gone."""
    try:
        return await lane.run(lambda: reply(job()), request.receive)
    except (BusyError, AbandonedError):
        return busy()
    except UnslantError as error:
        return fault(next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 500), str(error))
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        logger.error("%s in %s, line %s", type(error).__name__, PurePath(place.filename).name, place.lineno)
        return fault(500, "unslant failed on this text; the server's log says where")


def explain_faults(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> Response:
        if error.status_code == 400:
            return fault(400, "not JSON in UTF-8, or nested too deep", field="body")
        return fault(error.status_code, error.detail.lower(), headers=error.headers)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return fault(400, f"not valid JSON at character {first['loc'][-1]}", field="body")
        field = "".join(f"[{step}]" if isinstance(step, int) else step[:60] for step in first["loc"][1:])
        if not field:
            return fault(422, "it must be a JSON object, sent as Content-Type: application/json", field="body")
        if first["type"] == "extra_forbidden":
            at_start = field in ("llm", "llm_url", "cases", "model")
            return fault(422, "only the server's start can set this" if at_start else "no such key", field=field)
        message = first["msg"].removeprefix("Value error, ")
        return fault(422, message[0].lower() + message[1:], field=field)
