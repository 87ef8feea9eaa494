"""`unslant serve`."""

import threading
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from unslant import extras
from unslant.cli import options
from unslant.cli.console import tell
from unslant.results import Lang
from unslant.settings import Settings
from unslant.web.access import MAX_BODY, Access

_LANG = "The language of the API's messages.  [default: en]"


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8765,
    host: Annotated[str, typer.Option(help="The address to bind. Any but loopback needs a token.")] = "127.0.0.1",
    open_browser: Annotated[bool, typer.Option("--open", help="Open the editor in the browser.")] = False,
    token: Annotated[str | None, typer.Option(envvar="UNSLANT_TOKEN", help="What every request must give.")] = None,
    no_token: Annotated[bool, typer.Option("--no-token", help="Let anyone who can reach the address in.")] = False,
    allow_host: Annotated[list[str] | None, typer.Option(help="Another name of this server. Repeats.")] = None,
    allow_origin: Annotated[list[str] | None, typer.Option(help="A site whose pages may call it. Repeats.")] = None,
    max_body: Annotated[int, typer.Option(min=1000, help="The most bytes in a request.")] = MAX_BODY,
    cases: Annotated[Path | None, typer.Option(help="A file from unslant cases build or add.")] = None,
    llm: options.Llm = None,
    llm_url: options.LlmUrl = None,
    llm_timeout: options.LlmTimeout = options.TIMEOUT,
    llm_temperature: options.LlmTemperature = None,
    llm_extra: options.LlmExtra = None,
    lang: Annotated[Lang | None, typer.Option(help=_LANG)] = None,
    model: options.ModelOption = None,
    strictness: options.StrictnessOption = None,
    config: Annotated[Path | None, typer.Option(help="A settings file, for the nearest one to this folder.")] = None,
) -> None:
    """Serve an editor for the browser, and an HTTP API."""
    access = Access(
        host=host,
        token=token,
        waive_token=no_token,
        hosts=tuple(allow_host or ()),
        origins=tuple(allow_origin or ()),
        max_body=max_body,
    )
    extras.require("web")
    import webbrowser

    from unslant.web import server
    from unslant.web.app import create_app
    from unslant.web.engine import Engine

    settings = Settings.read(config) if config else Settings.find(Path.cwd())
    settings = replace(
        settings,
        lang=lang or settings.lang,
        model=model or settings.model,
        strictness=strictness or settings.strictness,
    )
    engine = Engine(
        settings, llm=options.llm_client(llm, llm_url, llm_timeout, llm_temperature, llm_extra), cases=cases
    )
    with server.listen(host, port) as bound:
        engine.warm()
        app, url = create_app(engine, access), server.url_of(bound)
        tell(f"unslant is at {url} (Ctrl+C stops it)")
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.run(app, bound)
