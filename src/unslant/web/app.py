"""The application: the API, the editor's routes and its files, behind the guard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, HTTPException, Response
from starlette.middleware.cors import CORSMiddleware

import unslant
from unslant.web.access import Access
from unslant.web.api import api_routes
from unslant.web.editor.routes import editor_routes
from unslant.web.engine import Engine
from unslant.web.guard import Guard
from unslant.web.replies import explain_faults
from unslant.web.schemas import Health

_STATIC = Path(__file__).with_name("static")
# Not from the system's table, which on Windows can call a script plain text.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_DESCRIPTION = """Finds, explains and rewrites gender bias in Chinese and English text.

`start` and `end` count Unicode code points in the text as it was sent, as Python strings do. A body may have up to
{:,} bytes."""


def create_app(engine: Engine, access: Access) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        engine.close()

    # FastAPI's own documentation pages load their scripts from other sites.
    app = FastAPI(
        title="unslant",
        version=unslant.__version__,
        description=_DESCRIPTION.format(access.max_body),
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.include_router(api_routes(engine))
    app.include_router(editor_routes(engine, access))
    _add_page(app)
    explain_faults(app)

    @app.get("/healthz", operation_id="health")
    async def health() -> Health:
        """Answers at once, however busy the server is, and needs no token."""
        return Health("ok", unslant.__version__)

    if access.token:
        description = app.openapi()
        description["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        for operations in description["paths"].values():
            operations.get("post", {})["security"] = [{"token": []}]
    app.add_middleware(Guard, access=access)
    if access.origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=access.allowed_origins,
            allow_methods=["POST"],
            allow_headers=["Authorization"],
            expose_headers=["Retry-After"],
        )
    return app


def _add_page(app: FastAPI) -> None:
    files = {
        path.relative_to(_STATIC).as_posix(): (path.read_bytes(), _MEDIA_TYPES[path.suffix])
        for path in _STATIC.rglob("*")
        if path.suffix in _MEDIA_TYPES
    }

    @app.api_route("/static/{name:path}", methods=["GET", "HEAD"], include_in_schema=False)
    async def static(name: str) -> Response:
        if name not in files:
            raise HTTPException(404)
        content, media_type = files[name]
        return Response(content, media_type=media_type)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> Response:
        return await static("index.html")
