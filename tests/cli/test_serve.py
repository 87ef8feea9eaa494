import os
import re
import signal
import socket
import subprocess
import sys
import threading
import webbrowser

import httpx
import pytest

from unslant.web import server


@pytest.fixture
def bound_to(monkeypatch):
    """The addresses that the command asked for. It gets loopback, and returns without serving."""
    hosts, listen = [], server.listen
    monkeypatch.delenv("UNSLANT_TOKEN", raising=False)
    monkeypatch.setattr(server, "listen", lambda host, port: hosts.append(host) or listen("127.0.0.1", 0))
    monkeypatch.setattr(server, "run", lambda app, bound: None)
    return hosts


def test_it_binds_to_loopback_and_opens_the_browser(cli, bound_to, monkeypatch):
    urls, opened = [], threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda url: urls.append(url) or opened.set())
    run = cli("serve", "--open")
    assert opened.wait(60)
    assert bound_to == ["127.0.0.1"]
    assert urls[0] in run.err


def test_another_address_is_not_bound_without_a_token_or_a_waiver(cli, bound_to, monkeypatch):
    refused = cli("serve", "--host", "0.0.0.0")
    assert (refused.status, bound_to) == (2, [])
    assert "--no-token" in refused.err
    assert cli("serve", "--host", "0.0.0.0", "--no-token").status == 0
    monkeypatch.setenv("UNSLANT_TOKEN", "sesame")
    run = cli("serve", "--host", "0.0.0.0")
    assert (run.status, bound_to) == (0, ["0.0.0.0"] * 2)
    assert "sesame" not in run.err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("--token", ""), "a token is made of"),
        (("--token", "sesame", "--no-token"), "choose one"),
        (("--allow-origin", "*"), "--allow-origin takes a site"),
        (("--allow-host", "https://tools.example"), "--allow-host takes a name"),
        (("--cases", "missing.json"), "missing.json"),
    ],
)
def test_a_bad_option_stops_the_start(cli, bound_to, arguments, complaint):
    run = cli("serve", *arguments)
    assert (run.status, bound_to) == (2, [])
    assert complaint in run.err


def test_a_port_in_use(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("serve", "--port", taken.getsockname()[1])
    assert run.status == 2
    assert "is in use" in run.err


@pytest.mark.skipif(os.name == "nt", reason="there is no SIGINT to send")
def test_the_real_command_logs_and_writes_nothing_and_stops_cleanly(tmp_path):
    command = [sys.executable, "-m", "unslant", "serve", "--port", "0"]
    environment = os.environ | {"TMPDIR": str(tmp_path), "UNSLANT_TOKEN": ""}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            body = {"text": "Call a fireman.\n\nunslant: ignore[secret]"}
            reply = httpx.post(f"{url}v1/check?secret", json=body, timeout=120, trust_env=False)
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=120)[0], process.returncode) == ("", 0)
        finally:
            process.kill()
    assert reply.json()["findings"][0]["text"] == "fireman"
    assert not list(tmp_path.iterdir())
