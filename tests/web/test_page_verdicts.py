"""The page gives no false all-clear."""

import io

import openpyxl
import pytest
from page_parts import button
from pdf_files import SCAN, lines, pdf
from table_samples import saved, workbook

expect = pytest.importorskip("playwright.sync_api").expect

STAMPED_SCAN = pdf(SCAN + lines("Scanned with an app"))


def test_dismissing_changes_neither_the_balance_nor_the_truth(page):
    page.click("#tab-job-ad")
    page.fill("#text", "Men only. We want an aggressive closer.")
    for left in (2, 1):
        expect(page.locator(".card")).to_have_count(left)
        button(page, "Dismiss").first.click()
    expect(page.locator("#verdict")).to_have_text("2 dismissed")
    expect(page.locator("#balance")).to_contain_text("Leans masculine")
    expect(page.locator("#blank")).to_contain_text("still in the text")


def test_a_composed_stand_in_for_gender_is_no_empty_balance(visit, compose):
    page = visit(locale="zh-CN")
    page.click("#tab-job-ad")
    page.focus("#text")
    compose(page, "xing xiang qi zhi jia", "形象气质佳")
    expect(page.locator(".card strong")).to_have_text("形象气质佳")
    expect(page.locator("#balance b").first).to_have_text("含变相筛选性别的措辞")


def test_another_language_stays_unchecked_when_its_note_is_dismissed(page):
    page.fill("#text", "Требуется водитель, только мужчины.")
    button(page, "Dismiss").click()
    expect(page.locator("#verdict")).to_have_text("Not fully checked")


def test_a_stamped_scan_is_not_checked_in_any_place(page, upload, downloaded):
    upload(page, {"scan.pdf": STAMPED_SCAN})
    expect(page.locator("#verdict")).to_have_text("Not fully checked")
    downloaded(page, "#download")
    expect(page.locator("#notice")).to_contain_text("Not checked: page 1")
    page.click("#tab-batch")
    upload(page, {"scan.pdf": STAMPED_SCAN})
    expect(page.locator("td.column-verdict")).to_have_text("Not checked")
    expect(page.locator("#batch-status")).to_have_text("0 checked")
    report = downloaded(page, "#batch-report")[1].decode()
    assert '"Not checked"' in report
    assert "page 1: a scan" in report
    assert downloaded(page, "#batch-download")[1].startswith(b"[Not checked: page 1")


def test_an_error_does_not_hide_an_unread_page(page, upload):
    page.click("#tab-batch")
    upload(page, {"ad.pdf": pdf(lines("Men only.", "You will load lorries and keep the stock records. " * 4), SCAN)})
    expect(page.locator("td.column-verdict .badge")).to_have_text(["Must fix", "Not fully checked"])


def test_each_row_of_a_workbook_has_its_name_and_comes_back_with_a_verdict(page, upload, downloaded):
    ads = [
        ("ID", "Location", "Job title", "Description"),
        ("007", "Leeds", "Guard", "Call a fireman."),
        (8, "Leeds", "Clerk", "Women are too emotional to lead a team."),
        (9, "Leeds", "Cook", "Pay is weekly."),
        (10, None, None, None),
    ]
    upload(page, {"ads.xlsx": saved(workbook(*ads))})
    expect(page.locator(".opener b")).to_have_text(["007 · Guard", "8 · Clerk", "9 · Cook"])
    page.locator(".opener").nth(1).click()
    expect(page.locator(".details .alert")).to_contain_text("Not mended")
    sheet = openpyxl.load_workbook(io.BytesIO(downloaded(page, "#batch-download")[1])).active
    assert [row[4] for row in sheet.values] == [
        "unslant verdict",
        "Mended in the revised text.",
        "Not mended: it still has “Women are too emotional to lead a team.”.",
        "No findings.",
        "No text to check.",
    ]


def test_a_blind_text_needs_review_until_it_is_mended(page, downloaded):
    page.click("#tab-bio")
    page.get_by_role("switch", name="Blind").check()
    page.fill("#text", "Ms. Doe is a pilot. Требуется водитель, только мужчины.")
    button(page, "Accept all changes").click()
    while page.locator(".card.note").count():
        button(page, "Dismiss").first.click()
    expect(page.locator("#verdict")).to_have_text("Needs review")
    downloaded(page, "#download")
    expect(page.locator("#notice")).to_contain_text("Needs review")


def test_a_blind_copy_that_needs_review_says_so_in_the_batch_and_the_key(page, upload, downloaded):
    page.click("#tab-batch")
    page.select_option("#task", "blind")
    upload(page, {"cv.pdf": pdf(lines("Ms. Doe is a pilot."), SCAN)})
    expect(page.locator("#batch-alerts")).to_contain_text("1 needs review")
    expect(page.locator("td.column-verdict")).to_contain_text("Needs review")
    assert b'"needs review"' in downloaded(page, "#batch-report")[1]
