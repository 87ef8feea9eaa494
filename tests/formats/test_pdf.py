import io
import subprocess
import sys

import pytest
from pdf_files import SCAN, lines, pdf
from pypdf import PdfWriter
from word_files import convert, docx, needs_libreoffice, p

import unslant
from unslant.formats import pdf as pdf_format
from unslant.formats import pdf_budget
from unslant.formats.document import ReadOptions
from unslant.results import InputError

LONG = "The station on the north side of the river is looking for one more"
WIDE = "本公司因业务发展需要现面向社会公开招聘仓库管理员若干名，应聘者限男"
GOOD = lines("A page that can be read.")


def read(data):
    return pdf_format.read(data, "a.pdf", ReadOptions())


def encrypted(password):
    writer, buffer = PdfWriter(clone_from=io.BytesIO(pdf(GOOD))), io.BytesIO()
    writer.encrypt(password, "owner", algorithm="RC4-128")
    writer.write(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("printed", "text"),
    [
        ([LONG, "Fireman or driver"], f"{LONG} Fireman or driver"),
        ([LONG, "", "Duties", "Drive", "Lift"], f"{LONG}\n\nDuties\n\nDrive\n\nLift"),
        (["Senior Sales Manager, Shanghai", "Men only"], "Senior Sales Manager, Shanghai\n\nMen only"),
        ([LONG, "• an item"], f"{LONG}\n\n• an item"),
        ([f"• {LONG}", "We welcome all."], f"• {LONG}\n\nWe welcome all."),
        (["Ask the chair-", "man."], "Ask the chairman."),
        (["Ask the chair\u00ad", "man."], "Ask the chairman."),
        (["Good man-", "agement."], "Good management."),
        (["Ten man-", "hours."], "Ten man-hours."),
        (["A male-", "only post."], "A male-only post."),
        (["A re-sign, and a re-", "sign."], "A re-sign, and a re-sign."),
        (["ana@e", "xample.com"], "ana@example.com"),
        (["ana@example.com", "example.com/ana"], "ana@example.com\n\nexample.com/ana"),
        (["A \ufb01reman’s o\ufb03ce"], "A fireman’s office"),
        ([WIDE, "性，待遇面议"], f"{WIDE}性，待遇面议"),
        (["\u2f25\u2f08、\uf981\u2f63，家\u2ed3"], "女人、女生，家长"),
        (["本 岗 位 限 男 性"], "本岗位限男性"),
        (["性 别 女"], "性 别 女"),
        (["\uf0b7 An item"], "• An item"),
    ],
)
def test_typesetting_is_undone(printed, text):
    document = read(pdf(lines(*printed)))
    assert (document.passages[0].text, document.unchecked, document.save) == (text, [], None)


def test_a_sentence_goes_on_past_the_running_head_and_knows_its_page():
    first = lines("Handbook", "", LONG, f"{LONG} fire-", "", "1")
    second = lines("Handbook", "", "man to start in May.", "Then more.", "And the end.", "", "2")
    (passage,) = read(pdf(first, second)).passages
    assert "fireman to start" in passage.text
    assert passage.text.count("Handbook") == 2
    assert passage.locate(passage.text.index("fireman")).label == "page 1, line 3"
    place = passage.locate(passage.text.index("start"))
    assert (place.label, place.column, place.fields) == ("page 2, line 2", 8, {"page": 2})


def test_drawings_and_form_fields_are_read():
    entries = b"/Annots[<</Subtype/Widget/V(Typed in.)>> <</Subtype/Widget/V/Off>>]"
    data = pdf(b"/Form Do", form=lines("Drawn.", font="Simple"), entries=entries)
    assert read(data).passages[0].text == "Drawn.\n\nTyped in."


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (SCAN, "a scan"),
        (b"", "no text"),
        (lines("本岗位只招男性", font="Unmapped"), "garbled"),
        (lines("\x01\x02\x03\x04\x02\x05 \x06\x07", font="Simple"), "garbled"),
        (lines("\ue001\ue002\ue003\ue004"), "garbled"),
        (lines(*["Wkh vwdwlrq qhhgv pruh iluhphq wklv zlqwhu"] * 3), "garbled"),
    ],
)
def test_an_unreadable_page_is_never_clean(page, cause):
    document = read(pdf(GOOD, page, page, lines("More."), page))
    assert document.passages[0].text == "A page that can be read.\n\nMore."
    assert [part.en.startswith(f"pages 2-3, 5: {cause}") for part in document.unchecked] == [True]
    with pytest.raises(InputError, match=rf"a\.pdf: not checked: page 1: {cause}.*OCR"):
        read(pdf(page))


@pytest.mark.parametrize(
    ("page", "cause"), [(SCAN + GOOD, "a scan"), (GOOD + lines("只招男性" * 8, font="Unmapped", top=700), "garbled")]
)
def test_a_page_with_a_little_readable_text_is_checked_and_reported(page, cause):
    document = read(pdf(page))
    assert document.passages[0].text == "A page that can be read."
    assert document.unchecked[0].en.startswith(f"page 1: {cause}")


@pytest.mark.parametrize("page", [SCAN + lines(LONG, LONG, LONG), lines("CL/SSE2/5 4.08", "ICL/SSE2/6 3.52")])
def test_recognised_scans_and_tables_of_figures_are_readable(page):
    assert read(pdf(page)).unchecked == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [(encrypted("secret"), "needs a password"), (pdf(GOOD)[:300], "cut short"), (b"Hi", "not a PDF"), (b"", "empty")],
    ids=["password", "cut", "misnamed", "empty"],
)
def test_a_file_that_cannot_be_opened_names_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def test_a_ban_on_editing_needs_no_password():
    assert read(encrypted("")).passages[0].text == "A page that can be read."


def test_a_drawing_repeated_without_end_is_refused(monkeypatch):
    monkeypatch.setattr(pdf_budget, "OPERATIONS", 1000)
    with pytest.raises(InputError, match="drawing steps is over the limit"):
        read(pdf(b"/Form Do " * 100, form=GOOD * 10))


def test_pypdf_prints_nothing():
    # pytest's own log handlers would hide the noise in this process.
    code = (
        "import sys; from unslant.formats.pdf import read_flow\nprint(read_flow(sys.stdin.buffer.read(), 'a')[0].text)"
    )
    mended = pdf(GOOD).replace(b"startxref\n", b"startxref\n1")
    run = subprocess.run([sys.executable, "-c", code], input=mended, capture_output=True, check=True)
    assert (run.stdout.strip(), run.stderr) == (b"A page that can be read.", b"")


@needs_libreoffice
def test_a_printed_document_has_the_findings_of_its_text(write):
    paragraphs = [f"{'The rota is set weekly. ' * n}Each driver must wash his van with a handyman." for n in range(9)]
    (passage,) = read(convert(write("a.docx", docx("".join(map(p, paragraphs)))), "pdf").read_bytes()).passages
    expected = [finding.text for finding in unslant.check("\n\n".join(paragraphs))]
    assert len(expected) >= 9
    assert [finding.text for finding in unslant.check(passage.text)] == expected


@pytest.mark.parametrize(
    ("shown", "text"),
    [
        (b"[(Foreman) -9000 (2019)] TJ", "Foreman\t2019"),
        (b"(Foreman) Tj 0.3 0 Td (Foreman) Tj", "Foreman"),
        (b"(2019-) Tj 0 -12 Td (2021) Tj", "2019-2021"),
    ],
    ids=["wide gap", "overprinted", "range"],
)
def test_where_text_stands_decides_how_it_is_joined(shown, text):
    assert read(pdf(b"BT /Simple 10 Tf 50 700 Td %s ET" % shown)).passages[0].text == text


def test_a_ruled_table_is_read_by_row_though_it_is_stored_by_column():
    rules = b"50 660 100 30 re 150 660 100 30 re 50 690 100 30 re 150 690 100 30 re S "
    cells = ((55, 708, b"Head of night"), (55, 696, b"Operations"), (55, 678, b"Cook"), (155, 702, b"Men only"))
    (passage,) = read(pdf(rules + b"".join(b"BT /Simple 10 Tf %d %d Td (%s) Tj ET " % cell for cell in cells))).passages
    assert passage.text == "Head of night Operations\tMen only\n\nCook"
