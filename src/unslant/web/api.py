"""The public routes."""

from typing import Any

from fastapi import APIRouter, Request, Response

from unslant.results import Revision
from unslant.web.engine import Engine
from unslant.web.replies import answer
from unslant.web.schemas import BlindRevision, CheckBody, Fault, Findings, FixBody, RewriteBody, ScoreBody, Scores

_FAULTS: dict[int | str, dict[str, Any]] = {
    status: {"model": Fault, "description": description}
    for status, description in {
        400: "The body is not JSON, or the Host header is not a name of this server.",
        401: "The token is missing or wrong.",
        403: "The request came from another site.",
        413: "The body is over the limit.",
        422: "A key is missing or unknown, or has a wrong value.",
        503: "The server is busy. Try again after Retry-After seconds.",
    }.items()
}


def api_routes(engine: Engine) -> APIRouter:
    router = APIRouter(prefix="/v1", responses=_FAULTS, generate_unique_id_function=lambda route: route.name)

    @router.post("/check", response_model=Findings)
    async def check(body: CheckBody, request: Request) -> Response:
        """Findings in reading order."""

        def job() -> object:
            review = engine.checker.review(**dict(body))
            return {"findings": review.findings} | ({"unchecked": review.unchecked} if review.unchecked else {})

        return await answer(request, engine.lane(body.text), job)

    @router.post("/fix", response_model=Revision)
    async def fix(body: FixBody, request: Request) -> Response:
        """Mend what can be mended safely, with a note for the rest."""
        return await answer(request, engine.lane(body.text, asks_llm=True), lambda: engine.fixer.fix(**dict(body)))

    @router.post("/rewrite", response_model=Revision | BlindRevision)
    async def rewrite(body: RewriteBody, request: Request) -> Response:
        """Reword a biography or job ad so that it signals a gender less."""

        def job() -> Revision | BlindRevision:
            revision = engine.writer.rewrite(**dict(body))
            if not body.blind:
                return revision
            return BlindRevision(revision.text, revision.edits, revision.notes, revision.needs_review)

        return await answer(request, engine.lane(body.text, asks_llm=True), job)

    @router.post("/score", response_model=Scores)
    async def score(body: ScoreBody, request: Request) -> Response:
        """Each sentence's verdict in the CORGI-PM scheme, which is validated on Chinese only."""
        # However short a sentence is, it costs a run of the encoder.
        lane = engine.lane("".join(sentence.ljust(100) for sentence in body.sentences))
        return await answer(request, lane, lambda: Scores(engine.checker.score(body.sentences)))

    return router
