"""The page loses no work."""

import pytest
from page_parts import button, warns_on_leaving
from word_files import docx, p, select

expect = pytest.importorskip("playwright.sync_api").expect


def test_an_example_or_a_file_asks_before_it_replaces_a_draft(page, upload):
    page.fill("#text", "My draft.")
    for replace in (lambda: page.click("#example"), lambda: upload(page, {"a.txt": b"Other words."})):
        replace()
        button(page, "Cancel").click()
        assert (page.input_value("#text"), warns_on_leaving(page)) == ("My draft.", True)
    page.click("#example")
    button(page, "Replace it").click()
    expect(page.locator("#mirror")).to_contain_text("Welcome to the depot")
    page.click("#undo")
    assert (page.input_value("#text"), warns_on_leaving(page)) == ("My draft.", True)


def test_a_draft_survives_a_reload_in_its_own_tab_alone(page, upload, downloaded, compose):
    page.on("dialog", lambda dialog: dialog.accept())
    upload(page, {"notice.docx": docx(p("Call a fireman."))})
    button(page, "Dismiss").click()
    page.focus("#text")
    page.keyboard.press("Control+End")
    compose(page, "xie xie", "谢谢")
    page.reload()
    expect(page.locator("#text")).to_have_value("Call a fireman.谢谢")
    expect(page.locator("#verdict")).to_have_text("1 dismissed")
    assert warns_on_leaving(page)
    assert select(downloaded(page, "#download")[1], "//w:ins//w:t/text()") == ["谢谢"]
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#welcome")).to_be_visible()
    assert other.evaluate("() => localStorage.length") == 0


def test_a_file_too_large_to_keep_leaves_its_text_and_says_so(page, upload):
    page.evaluate("() => sessionStorage.setItem('filler', 'x'.repeat(5 * 2 ** 20 - 800))")
    upload(page, {"big.docx": docx(p("Call a fireman."))})
    expect(page.locator("#file-name")).to_be_visible()
    page.reload()
    expect(page.locator("#text")).to_have_value("Call a fireman.")
    expect(page.locator("#unread")).to_contain_text("big.docx was too large")


def test_a_blind_batch_is_guarded_until_its_key_is_saved(page, upload, downloaded):
    page.click("#tab-batch")
    page.select_option("#task", "blind")
    upload(page, {"doe.txt": b"Ms. Doe is a pilot."})
    expect(page.locator("#batch-status")).to_have_text("1 checked")
    assert warns_on_leaving(page)
    for lose in (lambda: page.click("#batch-clear"), lambda: page.select_option("#task", "job-ad")):
        lose()
        button(page, "Cancel").click()
    page.click("#tab-general")
    expect(page.locator("#notice")).to_contain_text("not saved yet")
    upload(page, {"ads.csv": b"title,text\nGuard,Call a fireman.\n"})
    button(page, "Cancel").click()
    page.click("#tab-batch")
    assert downloaded(page, "#batch-download")[0] == "candidate-001.docx"
    downloaded(page, "#batch-report")
    assert not warns_on_leaving(page)
    page.click("#tab-general")
    upload(page, {"ads.csv": b"title,text\nGuard,Call a fireman.\n"})
    button(page, "Replace it").click()
    expect(page.locator(".opener b")).to_have_text(["Guard"])


@pytest.mark.parametrize("composed", [False, True])
def test_typing_over_everything_can_be_undone(page, compose, composed):
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    page.keyboard.type("My draft")
    page.keyboard.press("ControlOrMeta+a")
    if composed:
        compose(page, "hao", "好")
    else:
        page.keyboard.type("x")
    page.keyboard.press("ControlOrMeta+z")
    assert page.input_value("#text") == "My draft"


def test_accepting_the_rest_keeps_a_rejection(page):
    page.click("#tab-bio")
    page.fill("#text", "She was lucky enough to join Inkly. She was lucky enough to win a medal.")
    button(page, "Reject").first.click()
    button(page, "Accept the rest").click()
    expect(page.locator("#verdict")).to_have_text("1 rejected")
    expect(page.locator("#result")).to_have_text("She was lucky enough to join Inkly. She won a medal.")


@pytest.mark.parametrize("target", [".dismiss", ".choice"])
def test_a_double_click_acts_on_one_card(page, target):
    page.fill("#text", "Call a fireman. Call a fireman. Call a fireman.")
    expect(page.locator(".card")).to_have_count(3)
    page.locator(f".card {target}").first.dblclick()
    assert page.locator(".card").count() == 2
