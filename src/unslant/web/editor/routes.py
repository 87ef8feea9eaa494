"""Files travel as base64 in JSON. A form's upload would be spooled to the disk."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Base64Bytes, Field

from unslant.results import Lang, Profile
from unslant.web.access import MAX_FILE, Access
from unslant.web.editor.advice import advise
from unslant.web.editor.batch import Task, process
from unslant.web.editor.documents import open_file, save_file
from unslant.web.editor.own_cases import keep, rewrite_with
from unslant.web.engine import Engine
from unslant.web.replies import answer, reply
from unslant.web.schemas import Body, CheckBody, RewriteBody

Mends = Annotated[list[dict[str, Any]], Field(max_length=200)]


class AdviceBody(CheckBody):
    profile: Profile


class OwnRewriteBody(RewriteBody):
    mends: Mends


class KeepBody(Body):
    mends: Mends
    before: str
    after: str
    reason: str = Field(max_length=500)


class FileBody(Body):
    """`name` only gives the format, and is never opened."""

    name: str = Field(min_length=1, max_length=1000)
    data: Annotated[Base64Bytes, Field(strict=False)]


class SaveBody(FileBody):
    text: str


class BatchBody(FileBody):
    task: Task
    lang: Lang


def editor_routes(engine: Engine, access: Access) -> APIRouter:
    router = APIRouter(prefix="/editor", include_in_schema=False)

    @router.get("/about")
    async def about() -> Response:
        return reply({"llm": engine.llm and engine.llm.model, "max_file": MAX_FILE, "max_body": access.max_body})

    @router.post("/advice")
    async def advice(body: AdviceBody, request: Request) -> Response:
        return await answer(request, engine.lane(body.text), lambda: advise(engine.checker, **dict(body)))

    @router.post("/rewrite")
    async def rewrite(body: OwnRewriteBody, request: Request) -> Response:
        lane = engine.lane(body.text, asks_llm=True)
        return await answer(request, lane, lambda: rewrite_with(engine, **dict(body)))

    @router.post("/case")
    async def case(body: KeepBody, request: Request) -> Response:
        return await answer(request, engine.short, lambda: keep(**dict(body)))

    @router.post("/file/open")
    async def opened(body: FileBody, request: Request) -> Response:
        return await answer(request, engine.long, lambda: open_file(body.data, body.name))

    @router.post("/file/save")
    async def saved(body: SaveBody, request: Request) -> Response:
        return await answer(request, engine.long, lambda: {"data": save_file(body.data, body.name, body.text)})

    @router.post("/file/batch")
    async def batch(body: BatchBody, request: Request) -> Response:
        return await answer(request, engine.long, lambda: process(engine, **dict(body)))

    return router
