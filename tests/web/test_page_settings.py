import pytest
from fake_editor import CLAIM
from page_parts import button

from unslant import Model, Settings
from unslant.web.engine import Engine

expect = pytest.importorskip("playwright.sync_api").expect


def test_an_allowed_phrase_is_spared_everywhere_and_exported(visit, start, upload, downloaded, write):
    page = visit(start(Engine(Settings(allow=("manpower",)))))
    page.fill("#text", "Ask the foreman. Call a fireman.")
    button(page, "Always allow this").first.click()
    expect(page.locator("#tally")).to_contain_text("1 allowed")
    button(page, "Fix all safe").click()
    expect(page.locator("#text")).to_have_value("Ask the foreman. Call a firefighter.")
    expect(page.locator("#verdict")).to_have_text("1 allowed")
    upload(page, {"ads.csv": b"title,text\nGuard,Ask the foreman.\n"})
    expect(page.locator("td.column-verdict")).to_have_text("No findings")
    expect(page.locator("#batch-alerts")).to_contain_text("always allow")
    button(page, "Settings").click()
    exported = Settings.read(write(*downloaded(page, "#settings-export")))
    assert (exported.allow, exported.strictness) == (("manpower", "foreman"), "normal")
    button(page, "Stop allowing “foreman”").click()
    expect(page.locator("td.column-verdict")).to_have_text("Review")


def test_strictness_reaches_the_editor_and_the_batch_and_is_kept(page, upload, monkeypatch):
    usual = Model.threshold
    monkeypatch.setattr(
        Model, "threshold", lambda self, head, level="normal": 2 if level == "quiet" else usual(self, head)
    )
    page.on("dialog", lambda dialog: dialog.accept())
    page.fill("#text", CLAIM)
    expect(page.locator(".card h3")).to_have_text("Stereotype")
    button(page, "Settings").click()
    page.get_by_role("radio", name="Quiet").check()
    expect(page.locator("#verdict")).to_have_text("No findings")
    page.reload()
    expect(page.locator("#tally")).to_have_text("Strictness: Quiet")
    page.click("#tab-batch")
    upload(page, {"ad.txt": CLAIM.encode()})
    expect(page.locator("td.column-verdict")).to_have_text("No findings")
