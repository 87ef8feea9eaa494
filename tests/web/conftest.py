import shutil
import threading
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from unslant.web import server
from unslant.web.access import Access
from unslant.web.app import create_app
from unslant.web.engine import Engine

PATIENCE = 120
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def serving(engine, access):
    """A client of a real server. It listens on loopback, whatever address `access` was told."""
    with server.listen("127.0.0.1", 0) as bound:
        running = server.server_for(create_app(engine, access))
        thread = threading.Thread(target=running.run, args=([bound],), daemon=True)
        url = server.url_of(bound)
        thread.start()
        try:
            with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as client:
                yield client
        finally:
            running.should_exit = True
            thread.join(PATIENCE)


@pytest.fixture(scope="module")
def client():
    with serving(Engine(), Access()) as client:
        yield client


@pytest.fixture
def start():
    with ExitStack() as servers:
        yield lambda engine=None, **access: servers.enter_context(serving(engine or Engine(), Access(**access)))


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("no chromium on PATH")
    playwright = pytest.importorskip("playwright.sync_api")
    playwright.expect.set_options(timeout=PATIENCE * 1000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, client):
    """Opens the editor. A script's error, a breach of the content policy or an outside request fails the test."""
    contexts, faults = [], []

    def visit(server=client, **options):
        url = str(server.base_url)
        contexts.append(browser.new_context(**{"locale": "en-GB", **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(url) or faults.append(sent.url))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture
def compose():
    """Types as a pinyin input method does: letters that are no text yet, and then the characters."""

    def compose(page, letters, characters):
        method = page.context.new_cdp_session(page)
        for end in (1, len(letters)):
            method.send("Input.imeSetComposition", {"text": letters[:end], "selectionStart": end, "selectionEnd": end})
        method.send("Input.insertText", {"text": characters})

    return compose


@pytest.fixture
def upload():
    def upload(page, files):
        payloads = [{"name": name, "mimeType": "application/octet-stream", "buffer": d} for name, d in files.items()]
        page.set_input_files("#picker", payloads)

    return upload


@pytest.fixture
def downloaded():
    def downloaded(page, button):
        with page.expect_download() as started:
            page.click(button)
        return started.value.suggested_filename, started.value.path().read_bytes()

    return downloaded
