import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

from unslant import Revision
from unslant.web.engine import Engine
from unslant.web.workers import AbandonedError, stop_if_abandoned

PATIENCE = 60


def test_long_texts_fill_their_own_lane_and_then_get_503(start, monkeypatch):
    engine, release = Engine(), threading.Event()
    monkeypatch.setattr(engine.fixer, "fix", lambda text, **_: release.wait(PATIENCE) and Revision("done"))
    client = start(engine)
    with ThreadPoolExecutor(7) as clients:
        try:
            sent = [clients.submit(client.post, "/v1/fix", json={"text": "长" * 5000}) for _ in range(7)]
            refused = next(as_completed(sent)).result()
            assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
            assert client.post("/v1/check", json={"text": "Call a fireman."}).json()["findings"]
            assert client.get("/healthz").is_success
            assert sum(one.done() for one in sent) == 1
        finally:
            release.set()
    assert sorted(one.result().status_code for one in sent) == [200] * 6 + [503]
    assert client.post("/v1/fix", json={"text": "长" * 5000}).is_success


def test_work_stops_when_its_client_has_gone(start, monkeypatch):
    engine, started, stopped = Engine(), threading.Event(), threading.Event()

    def endless(text, **_):
        started.set()
        try:
            for _ in range(PATIENCE * 100):
                stop_if_abandoned()
                time.sleep(0.01)
        except AbandonedError:
            stopped.set()

    monkeypatch.setattr(engine.fixer, "fix", endless)
    with socket.create_connection(("127.0.0.1", start(engine).base_url.port)) as connection:
        connection.sendall(
            b"POST /v1/fix HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 12\r\n\r\n"
            b'{"text": ""}'
        )
        assert started.wait(PATIENCE)
    assert stopped.wait(PATIENCE)
