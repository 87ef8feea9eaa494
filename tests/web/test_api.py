import json
from dataclasses import asdict

import pytest

import unslant
from unslant.web.engine import Engine

TEXT = "🙂 If a pilot is late, he tells the foreman. 司机两名，男性优先。We want an aggressive closer."
BIO = "Ms. Doe is a surgeon. She has over 15 years of experience."


def as_json(value):
    return json.loads(json.dumps(value, default=asdict))


@pytest.mark.parametrize("options", [{}, {"profile": "job-ad", "lang": "zh"}, {"min_severity": "error"}])
def test_check_answers_as_the_function_does(client, options):
    findings = client.post("/v1/check", json={"text": TEXT, **options}).json()["findings"]
    assert findings == as_json(unslant.check(TEXT, **options))
    assert findings
    assert all(TEXT[finding["start"] : finding["end"]] == finding["text"] for finding in findings)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("fix", {"text": TEXT}),
        ("fix", {"text": "Ask *her* or `he`.", "markup": "markdown", "pronouns": "all"}),
        ("rewrite", {"text": "Ms. Doe is a surgeon. She was lucky enough to join Inkly."}),
        ("rewrite", {"text": BIO, "blind": True, "gender": "female"}),
        ("rewrite", {"text": TEXT, "kind": "job-ad"}),
    ],
)
def test_a_revision_is_the_functions(client, route, body):
    revision = client.post(f"/v1/{route}", json=body).json()
    added = {"needs_review": False} if body.get("blind") else {}
    assert revision == as_json(getattr(unslant, route)(**body)) | added
    assert revision["edits"]


def test_a_biography_with_nothing_to_mend_comes_back_unchanged(client):
    revision = client.post("/v1/rewrite", json={"text": BIO}).json()
    assert revision == as_json(unslant.rewrite(BIO))
    assert (revision["text"], revision["edits"]) == (BIO, [])


def test_a_blind_text_that_needs_review_says_so_and_why(client):
    text = "Jane Doe is a nurse. She took maternity leave."
    revision = client.post("/v1/rewrite", json={"text": text, "blind": True}).json()
    assert revision["needs_review"] is True
    assert [text[note["start"] : note["end"]] for note in revision["notes"] if note["leak"]] == ["maternity leave"]


def test_scores_are_the_functions_the_second_time_too(client):
    sentences = ["女人就该相夫教子。", "", "明天下雨。", "女人就该相夫教子。"]
    for _ in range(2):
        answer = client.post("/v1/score", json={"sentences": sentences}).json()
        assert answer == {"scores": as_json(unslant.score(sentences))}


def test_another_language_is_not_passed_as_clean(client):
    assert client.post("/v1/check", json={"text": ""}).json() == {"findings": []}
    answer = client.post("/v1/check", json={"text": "Женщина должна сидеть дома и варить суп."}).json()
    assert answer["unchecked"][0]["start"] == 0


def test_half_an_emoji_and_a_null_come_back_as_they_went(client):
    body = json.dumps({"text": "\ud83d \0 Call a fireman."})
    revision = client.post("/v1/fix", content=body, headers={"Content-Type": "application/json"}).json()
    assert revision["text"] == "\ud83d \0 Call a firefighter."


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("check", "{}", "text"),
        ("check", '{"text": 7}', "text"),
        ("check", '{"text": "secret", "profile": "poem"}', "profile"),
        ("check", '{"text": "secret", "min-severity": "hint"}', "min-severity"),
        ("check", '{"text": "secret', "body"),
        ("check", '["secret"]', "body"),
        ("check", "", "body"),
        ("check", b'{"text": "\xff"}', "body"),
        pytest.param("check", "[" * 100_000, "body", id="deep"),
        ("fix", '{"text": "secret", "llm": "other"}', "llm"),
        ("rewrite", '{"text": "secret", "cases": "cases.json"}', "cases"),
        ("rewrite", '{"text": "secret", "blind": "yes"}', "blind"),
        ("rewrite", '{"text": "secret", "kind": "job-ad", "blind": true}', "blind"),
        ("score", '{"sentences": ["secret", null]}', "sentences[1]"),
    ],
)
def test_a_malformed_body_is_told_its_field(client, route, body, field):
    reply = client.post(f"/v1/{route}", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code in (400, 422)
    assert reply.json()["field"] == field
    assert reply.json()["detail"].startswith(f"{field}: ")
    assert "secret" not in reply.text


def test_the_description_lists_the_public_routes_alone(client):
    description = client.get("/openapi.json").json()
    assert set(description["paths"]) == {"/v1/check", "/v1/fix", "/v1/rewrite", "/v1/score", "/healthz"}
    assert "suggestions" in description["components"]["schemas"]["Finding"]["properties"]
    assert client.get("/healthz").json() == {"status": "ok", "version": unslant.__version__}


def test_the_servers_settings_are_the_defaults(start):
    client = start(Engine(unslant.Settings(profile="job-ad", lang="zh", allow=("foreman",))))
    (finding,) = client.post("/v1/check", json={"text": "We want an aggressive closer. Ask the foreman."}).json()[
        "findings"
    ]
    assert finding["rule"] == "coded-word"
    assert "措辞" in finding["message"]


def test_the_llm_of_the_start_is_asked(start, fake_llm):
    fake_llm.say("Anyone can run a factory.")
    engine = Engine(llm=fake_llm.client())
    engine.warm()
    assert not fake_llm.requests
    assert start(engine).post("/v1/fix", json={"text": "Women are too emotional to run a factory."}).is_success
    assert fake_llm.requests


def test_a_crash_tells_nothing_of_the_text(start, caplog, monkeypatch):
    engine = Engine()
    monkeypatch.setattr(engine.fixer, "fix", lambda text, **_: {}[text])
    reply = start(engine).post("/v1/fix", json={"text": "secret"})
    assert reply.status_code == 500
    assert "KeyError" in caplog.text
    assert "secret" not in reply.text + caplog.text
