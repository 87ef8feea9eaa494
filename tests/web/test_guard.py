import pytest

from unslant import SettingsError
from unslant.web.access import Access

BODY = {"text": "Call a fireman."}


def status(client, **headers):
    return client.post("/v1/check", json=BODY, headers=headers).status_code


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST.:8000", "127.0.0.1:9", "[::1]:8000"])
def test_loopback_answers_to_its_own_names(client, host):
    assert status(client, Host=host) == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "a@localhost", "192.0.2.1", ""])
def test_loopback_refuses_other_names(client, host):
    assert status(client, Host=host) == 400
    assert client.get("/", headers={"Host": host}).json()["field"] == "Host"


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", "http://["])
def test_other_origins_are_refused(client, origin):
    assert status(client, Origin=origin) == 403
    asked = client.options("/v1/check", headers={"Origin": origin, "Access-Control-Request-Method": "POST"})
    assert "access-control-allow-origin" not in asked.headers


def test_a_named_origin_and_host_are_let_in(start):
    client, site = start(origins=("https://Jobs.example/",), hosts=("tools.example",)), "https://jobs.example"
    asked = client.options("/v1/check", headers={"Origin": site, "Access-Control-Request-Method": "POST"})
    reply = client.post("/v1/check", json=BODY, headers={"Origin": site})
    assert asked.headers["access-control-allow-origin"] == reply.headers["access-control-allow-origin"] == site
    assert status(client, Host="tools.example", Origin="https://tools.example") == 200
    assert status(client, Origin="https://other.example") == 403


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "office.example"])
def test_any_address_but_loopback_needs_a_token_or_a_waiver(host):
    with pytest.raises(SettingsError, match="needs a token"):
        Access(host=host)
    assert Access(host=host, waive_token=True).admits_token("")


def test_a_token_guards_all_but_the_page_and_the_health_check(start):
    client = start(host="0.0.0.0", token="sesame")
    assert [status(client), status(client, Authorization="Bearer wrong")] == [401, 401]
    assert status(client, Authorization="Bearer sesame", Host="192.0.2.1:8765") == 200
    assert status(client, Authorization="Bearer sesame", Host="other.example") == 400
    assert [client.get(path).status_code for path in ("/healthz", "/editor/about")] == [200, 401]
    assert client.get("/openapi.json").json()["paths"]["/v1/fix"]["post"]["security"] == [{"token": []}]


def test_a_body_over_the_limit_gets_413_however_it_is_sent(start):
    client, headers = start(max_body=1000), {"Content-Type": "application/json"}
    fits = b'{"text": "%s"}' % (b" " * 988)
    assert client.post("/v1/check", content=fits, headers=headers).status_code == 200
    for content in (fits + b" ", iter([fits, b" "]), fits * 5000):
        reply = client.post("/v1/check", content=content, headers=headers)
        assert reply.status_code == 413
        assert "1,000 bytes" in reply.json()["detail"]


def test_every_reply_forbids_outside_content_and_caching(client):
    for reply in (client.get("/"), client.get("/static/missing.js"), client.post("/v1/check", json=BODY)):
        assert reply.headers["content-security-policy"].startswith("default-src 'none'")
        assert reply.headers["cache-control"] == "no-store"
