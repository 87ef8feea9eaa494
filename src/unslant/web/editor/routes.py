"""Files travel as base64 in JSON. A form's upload would be spooled to the disk."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Base64Bytes, Field

from unslant.results import InputError, Lang, Profile, Severity, Strictness, UnslantError
from unslant.web.access import MAX_FILE, Access
from unslant.web.editor.advice import advise
from unslant.web.editor.batch import Task, process
from unslant.web.editor.documents import open_file, save_file
from unslant.web.editor.fixes import llm_edits, safe_edits
from unslant.web.editor.own_cases import keep, rewrite_with
from unslant.web.editor.wording import fault_message
from unslant.web.engine import Engine
from unslant.web.replies import answer, reply
from unslant.web.schemas import Body, RewriteBody, TextBody
from unslant.web.workers import Lane

Mends = Annotated[list[dict[str, Any]], Field(max_length=200)]


class OwnSettings(Body):
    """What the user has set in the page. It comes with each request, and the server keeps none of it."""

    allow: list[Annotated[str, Field(pattern=r"\S")]] = Field(default=[], max_length=2000)
    strictness: Strictness | None = None


class DraftBody(TextBody):
    profile: Profile
    settings: OwnSettings = OwnSettings()


class AdviceBody(DraftBody):
    min_severity: Severity | None = None


class OwnRewriteBody(RewriteBody):
    mends: Mends


class KeepBody(Body):
    mends: Mends
    before: str
    after: str
    reason: str = Field(max_length=500)
    lang: Lang = "en"


class FileBody(Body):
    """`name` only gives the format, and is never opened."""

    name: str = Field(min_length=1, max_length=1000)
    data: Annotated[Base64Bytes, Field(strict=False)]
    lang: Lang = "en"


class SaveBody(FileBody):
    text: str
    opened_in: Lang = "en"


class BatchBody(FileBody):
    task: Task
    settings: OwnSettings = OwnSettings()


def editor_routes(engine: Engine, access: Access) -> APIRouter:
    router = APIRouter(prefix="/editor", include_in_schema=False)

    @router.get("/about")
    async def about() -> Response:
        settings = engine.checker.settings
        defaults = {"allow": settings.allow, "strictness": settings.strictness or "normal"}
        limits = {"max_file": MAX_FILE, "max_body": access.max_body}
        return reply({"llm": engine.llm and engine.llm.model, **defaults, **limits})

    @router.post("/advice")
    async def advice(body: AdviceBody, request: Request) -> Response:
        def job() -> object:
            checker = engine.with_settings(strictness=body.settings.strictness).checker
            return advise(checker, **_arguments(body), allow=body.settings.allow)

        return await _answer(request, engine.lane(body.text), body, job)

    @router.post("/fixes")
    async def fixes(body: DraftBody, request: Request) -> Response:
        own = engine.with_settings(**dict(body.settings))
        return await _answer(request, engine.lane(body.text), body, lambda: safe_edits(own, **_arguments(body)))

    @router.post("/llm")
    async def llm(body: DraftBody, request: Request) -> Response:
        own = engine.with_settings(**dict(body.settings))
        return await _answer(request, engine.long, body, lambda: llm_edits(own, **_arguments(body)))

    @router.post("/rewrite")
    async def rewrite(body: OwnRewriteBody, request: Request) -> Response:
        lane = engine.lane(body.text, asks_llm=True)
        return await _answer(request, lane, body, lambda: rewrite_with(engine, **dict(body)))

    @router.post("/case")
    async def case(body: KeepBody, request: Request) -> Response:
        return await _answer(
            request, engine.short, body, lambda: keep(body.mends, body.before, body.after, body.reason)
        )

    @router.post("/file/open")
    async def opened(body: FileBody, request: Request) -> Response:
        return await _answer(request, engine.long, body, lambda: open_file(**dict(body)))

    @router.post("/file/save")
    async def saved(body: SaveBody, request: Request) -> Response:
        return await _answer(request, engine.long, body, lambda: save_file(**dict(body)))

    @router.post("/file/batch")
    async def batch(body: BatchBody, request: Request) -> Response:
        own = engine.with_settings(**dict(body.settings))
        return await _answer(request, engine.long, body, lambda: process(own, **_arguments(body)))

    return router


def _arguments(body: Body) -> dict[str, Any]:
    return {key: value for key, value in body if key != "settings"}


async def _answer(
    request: Request, lane: Lane, body: TextBody | KeepBody | FileBody, job: Callable[[], object]
) -> Response:
    """A fault that the user can mend is put in the page's words."""

    def explained() -> object:
        try:
            return job()
        except UnslantError as error:
            name = body.name if isinstance(body, FileBody) else ""
            raise InputError(fault_message(error, body.lang or "en", name)) from None

    return await answer(request, lane, explained)
