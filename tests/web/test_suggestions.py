import pytest
from fake_editor import CLAIM, MENDED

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
