import pytest
from fake_editor import CLAIM, MENDED

from unslant.web.engine import Engine

TEXT = f"Hire a fireman. {CLAIM}"


def test_the_api_applies_them_only_when_asked(fake_editor, start):
    client = start()
    plain, suggested = (client.post("/v1/fix", json={"text": TEXT, "suggested": on}).json() for on in (False, True))
    assert plain["notes"][0]["suggestions"] == list(MENDED)
    assert suggested["text"] == f"Hire a firefighter. {MENDED[0]}"
    assert [edit["safe"] for edit in suggested["edits"]] == [True, False]


def test_a_card_shows_each_change_and_fix_all_takes_none(fake_editor, start, visit):
    expect = pytest.importorskip("playwright.sync_api").expect
    page = visit(start())
    page.fill("#text", TEXT)
    expect(page.locator(".suggestions del")).to_have_text(["Women", "Women", "Women", "emotional"])
    page.get_by_role("button", name="Fix all safe").click()
    expect(page.locator("#text")).to_have_value(f"Hire a firefighter. {CLAIM}")
    page.get_by_role("button", name="Use this").nth(1).click()
    expect(page.locator("#text")).to_have_value(f"Hire a firefighter. {MENDED[1]}")


def test_an_llm_is_asked_only_from_a_card_and_its_rewrite_is_a_suggestion(fake_editor, fake_llm, start, visit):
    expect = pytest.importorskip("playwright.sync_api").expect
    fake_editor.answers.clear()
    fake_llm.say(rewrite := "Leading a team well takes skill and practice.")
    page = visit(start(Engine(llm=fake_llm.client())))
    page.fill("#text", TEXT)
    page.get_by_role("button", name="Fix all safe").click()
    expect(page.locator("#text")).to_have_value(f"Hire a firefighter. {CLAIM}")
    assert not fake_llm.requests
    page.get_by_role("button", name="Ask the LLM").click()
    page.get_by_role("button", name="Use this").click()
    expect(page.locator("#text")).to_have_value(f"Hire a firefighter. {rewrite}")
    assert "firefighter" not in str(fake_llm.requests)
