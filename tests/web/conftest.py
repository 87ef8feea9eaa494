import threading
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from unslant.web import server
from unslant.web.access import Access
from unslant.web.app import create_app
from unslant.web.engine import Engine

PATIENCE = 120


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
