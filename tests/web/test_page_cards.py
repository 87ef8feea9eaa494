"""The user can see what happens, in their own language."""

import re

import pytest
from page_parts import PHONE, button
from pdf_files import SCAN, lines, pdf

expect = pytest.importorskip("playwright.sync_api").expect

FILLER = "Pay is weekly.\n\n" * 60


def test_a_card_shows_its_sentence(page, compose):
    page.keyboard.insert_text(
        "We open at nine. Dr. Roe will call a fireman\nat once. We close at five.\n\n欢迎应聘。招聘司机两名，"
    )
    compose(page, "xian nan xing", "限男性。")
    expect(page.locator(".card .quote")).to_have_text(
        ["Dr. Roe will call a fireman at once.", "招聘司机两名，限男性。"]
    )


@pytest.mark.parametrize("screen", [{}, PHONE])
def test_accepting_scrolls_to_the_change_and_the_last_card_leaves_focus_harmless(visit, screen):
    page = visit(**screen)
    text = f"{FILLER}Call a fireman.\n\n{FILLER}"
    page.fill("#text", text)
    button(page, "Accept “firefighter”").press("Enter")
    expect(page.locator("#mirror .landed")).to_be_in_viewport()
    expect(page.locator("#verdict")).to_be_focused()
    page.keyboard.press("Enter")
    assert page.input_value("#text") == text.replace("fireman", "firefighter")


def test_on_a_phone_the_count_the_fix_and_a_failure_stay_in_view(visit):
    page = visit(**PHONE)
    page.fill("#text", f"Call a fireman.\n\n{FILLER}")
    expect(page.locator("#verdict")).to_have_text("1 to review")
    for depth in (0, 1500):
        page.evaluate("(depth) => scrollTo(0, depth)", depth)
        for part in ("#verdict", "#fix-all"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    button(page, "Next").tap()
    expect(page.locator(".card.active")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("() => document.documentElement.scrollWidth") == 340
    page.route("**/editor/advice", lambda route: route.abort())
    page.fill("#text", FILLER)
    page.evaluate("() => scrollTo(0, 1500)")
    expect(button(page, "Retry")).to_be_in_viewport(ratio=0.99)


def test_the_chinese_page_tells_of_files_and_faults_in_chinese(visit, upload):
    page = visit(locale="zh-CN")
    upload(page, {"残.docx": b"PK\x03\x04"})
    expect(page.locator("#notice")).to_contain_text("残.docx：文件已损坏")
    upload(page, {"扫.pdf": pdf(SCAN + lines("扫描"))})
    expect(page.locator("#unread")).to_contain_text("第 1 页是扫描件")
    page.route("**/editor/advice", lambda route: route.fulfill(status=400, json={"detail": "use --allow-host"}))
    page.fill("#text", "你好")
    expect(page.locator("#failure")).to_contain_text("不接受通过此地址访问")
    page.click("#tab-batch")
    page.select_option("#task", "blind")
    upload(page, {"旧.doc": b"x", "简历.pdf": pdf(lines("姓名：周明远"), SCAN)})
    expect(page.locator("#batch-status")).to_have_text("已检查 1 份")
    for row in page.locator(".opener").all():
        row.click()
    assert not re.search("[a-z]+ [a-z]+", page.locator("#batch-results").inner_text())


def test_no_word_of_the_page_is_for_the_command_line(client):
    for code in ("en", "zh"):
        assert not re.search(
            "--[a-z]|unslant serve|command line|命令行", client.get(f"/static/js/words.{code}.js").text
        )
