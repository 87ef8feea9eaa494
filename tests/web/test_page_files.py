import csv
import io

import openpyxl
import pytest
from table_samples import saved, workbook
from word_files import docx, field, p, resolved, select, unzipped

expect = pytest.importorskip("playwright.sync_api").expect

NAMES = ".opener b"


def test_a_word_file_opens_and_comes_back_with_tracked_changes(page, upload, downloaded):
    upload(page, {"notice.docx": docx(p("Notice") + p("Call a fireman or the foreman."))})
    expect(page.locator("#mirror mark")).to_have_text(["fireman", "foreman"])
    page.get_by_role("button", name="Accept “firefighter”").click()
    name, data = downloaded(page, "#download")
    assert name == "notice.unslant.docx"
    assert select(data, "//w:delText/text()") == ["fireman"]
    assert select(data, "//w:ins//w:t/text()") == ["firefighter"]


def test_a_dropped_file_opens_and_a_damaged_one_leaves_it_alone(page, upload):
    page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["Call a fireman, not `fireman`."], "page.md"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }""")
    expect(page.locator("#mirror mark")).to_have_text(["fireman"])
    upload(page, {"cut.docx": b"PK\x03\x04"})
    expect(page.locator("#notice")).to_contain_text("cut.docx: it is damaged")
    assert page.input_value("#text") == "Call a fireman, not `fireman`."


def test_a_workbook_gets_a_sortable_row_for_each_ad(page, upload, downloaded):
    ads = [("Title", "Text"), ("Clerk", "Pay is weekly."), ("<b>Guard</b>", "Call a fireman."), ("Driver", "限男性。")]
    upload(page, {"ads.xlsx": saved(workbook(*ads))})
    expect(page.locator(NAMES)).to_have_text(["Driver", "<b>Guard</b>", "Clerk"])
    page.get_by_role("button", name="Warnings").click()
    page.locator(".opener").first.click()
    expect(page.locator(".details ins")).to_have_text("firefighter")
    name, data = downloaded(page, "#batch-download")
    assert name == "ads.unslant.xlsx"
    assert list(openpyxl.load_workbook(io.BytesIO(data)).active.values)[2][-1] == "Call a firefighter."


def test_cvs_come_back_numbered_with_their_key_apart(page, upload, downloaded):
    page.click("#tab-batch")
    page.select_option("#task", "blind")
    cvs = {"=jane.txt": b"Ms. Doe is a pilot. She flies.", "张伟.docx": docx(p("Mr. Roe is a nurse.")), "x.doc": b"x"}
    upload(page, cvs)
    expect(page.locator("#batch-status")).to_have_text("2 checked")
    copies = unzipped(downloaded(page, "#batch-download")[1])
    key = csv.reader(io.StringIO(downloaded(page, "#batch-report")[1].decode("utf-8-sig")))
    numbers = {original: number for number, original, *_ in key}
    assert (len(copies), numbers["x.doc"]) == (2, "")
    for original, job in (("'=jane.txt", "pilot"), ("张伟.docx", "nurse")):
        assert f"The candidate is a {job}." in "".join(select(copies[f"{numbers[original]}.docx"], "//w:t/text()"))


def test_paragraphs_typed_into_a_word_file_land_in_their_own_part(page, upload, downloaded, compose):
    upload(page, {"notice.docx": docx(p("Notice") + p("See ", field("REF a", "the fireman")), header=p("Acme"))})
    expect(page.locator("#mirror .label")).to_have_text("── Header ──")
    page.get_by_role("button", name="Accept “firefighter”").click()
    page.focus("#text")
    page.keyboard.press("Enter")
    compose(page, "xin duan luo", "新段落")
    data = downloaded(page, "#download")[1]
    assert resolved(data, accept=True) == ["Notice", "See the fireman", "新段落"]
    assert resolved(data, accept=True, part="header") == ["Acme"]
    expect(page.locator("#notice")).to_contain_text("1 edit lies in a field")
