import csv
import datetime
import io
import re
import shutil
import subprocess

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.datavalidation import DataValidation
from table_samples import fixed, found, parts, read, read_capped, replaced, saved, texts, workbook, zipped

from unslant import InputError

SHEET = "xl/worksheets/sheet1.xml"
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def load(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def with_sheet(xml, **more):
    """A workbook whose sheet is written by hand, as programs other than openpyxl would."""
    return zipped(parts(saved(workbook(["x"]))) | {SHEET: xml} | more)


def sheet_xml(rows, before="", after=""):
    return f'<worksheet xmlns="{MAIN}">{before}<sheetData>{rows}</sheetData>{after}</worksheet>'


def inline(reference, text):
    return f'<c r="{reference}" t="inlineStr"><is><t>{text}</t></is></c>'


def with_strings(xml, strings):
    contents = parts(with_sheet(xml))
    links = "xl/_rels/workbook.xml.rels"
    if b"sharedStrings" not in contents[links]:
        link = b'<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/></Relationships>'
        contents[links] = contents[links].replace(b"</Relationships>", link)
    return zipped(contents | {"xl/sharedStrings.xml": f'<sst xmlns="{MAIN}">{strings}</sst>'})


@pytest.fixture(scope="module")
def ads():
    book = workbook(
        ["Spring vacancies"],
        [],
        ["id", "Posted", " Job Text ", "pay", "double"],
        ["007", datetime.date(2024, 1, 2), "A fireman is needed.", 10, "=D4*2"],
        ["12345678901234567890", None, "= Ask the policeman", 20, '="the chairman"'],
    )
    sheet = book.active
    sheet["C5"].data_type = "s"
    sheet["E3"].font = Font(bold=True)
    sheet.merge_cells("A1:F1")
    sheet.add_data_validation(DataValidation(type="whole", sqref="D4:D5"))
    chart = BarChart()
    chart.add_data(Reference(sheet, 4, 4, 4, 5))
    sheet.add_chart(chart, "A9")
    hidden = book.create_sheet("Old ads")
    hidden.sheet_state = "hidden"
    hidden.append(["job text"])
    hidden.append(["The mailman came."])
    book.create_sheet("Clean").append(["Nothing here."])
    contents = parts(saved(book))
    contents[SHEET] = re.sub(rb"(<f>D4\*2</f>)<v ?(?:/>|></v>)", rb"\1<v>20</v>", contents[SHEET])
    return zipped(contents | {"xl/vbaProject.bin": b"\0macros", "xl/media/image1.png": b"\x89PNG"})


@pytest.mark.parametrize("columns", [(), ("job_text",)])
def test_every_sheet_is_checked_but_no_formula(ads, columns):
    findings = found(read(ads, "ads.xlsx", *columns))
    assert [(text, place.label) for text, place in findings] == [
        ("fireman", "Ads!C4"),
        ("policeman", "Ads!C5"),
        ("mailman", "'Old ads'!A2"),
    ]
    assert findings[0][1].fields == {"sheet": "Ads", "cell": "C4", "heading": "Job Text", "character": 3}


def test_an_unknown_column_names_the_nearest(ads):
    with pytest.raises(InputError, match="no column 'postd'; did you mean 'Posted'"):
        read(ads, "ads.xlsx", "postd")


def test_a_sheet_without_the_column_is_not_skipped_in_silence(ads, caplog):
    read(ads, "ads.xlsx", "job text")
    assert caplog.messages == ["ads.xlsx: sheet 'Clean' has no such column, and was skipped"]


def test_our_columns_come_after_the_merged_title(ads):
    sheet = load(fixed(read(ads, "ads.xlsx")))["Ads"]
    assert [cell.value for cell in sheet["H"][2:]] == [
        "unslant revised: Job Text",
        "A firefighter is needed.",
        "= Ask the police officer",
    ]
    assert (sheet["G3"].value, sheet["G3"].font.bold, sheet["H5"].data_type) == ("unslant findings", True, "s")
    assert "marked-term" in sheet["G4"].value


def test_all_else_stays_byte_for_byte(ads):
    before, after = parts(ads), parts(fixed(read(ads, "ads.xlsx")))
    assert list(after) == list(before)
    assert [name for name in before if before[name] != after[name]] == [SHEET, "xl/worksheets/sheet2.xml"]
    assert b"<f>D4*2</f><v>20</v>" in after[SHEET]
    without_ours = re.sub(rb'<c r="[GH]\d".*?</c>|<cols>.*</cols>', b"", after[SHEET])
    assert without_ours == before[SHEET].replace(b'ref="A1:F5"', b'ref="A1:H5"').replace(b"A1:E5", b"A1:H5")


def test_a_second_run_refreshes_our_columns(ads):
    once = fixed(read(ads, "ads.xlsx"))
    assert texts(read(once, "ads.xlsx")) == texts(read(ads, "ads.xlsx"))
    assert parts(fixed(read(once, "ads.xlsx"))) == parts(once)
    book = load(once)
    book["Ads"]["C4"] = "A cook is needed."
    sheet = load(fixed(read(saved(book), "ads.xlsx"), "zh"))["Ads"]
    assert [[cell.value for cell in sheet[row][6:]] for row in (3, 4)] == [
        ["unslant 批注", "unslant 修改稿：Job Text"],
        [None, "A cook is needed."],
    ]


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice (soffice) is not installed")
def test_libreoffice_opens_the_result(ads, tmp_path):
    (tmp_path / "ads.xlsx").write_bytes(fixed(read(ads, "ads.xlsx")))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "csv", "ads.xlsx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=180)
    rows = list(csv.reader((tmp_path / "ads.csv").read_text("utf-8", "replace").splitlines()))
    assert [(row[0], row[4], row[7]) for row in rows[3:5]] == [
        ("007", "20", "A firefighter is needed."),
        ("12345678901234567890", "the chairman", "= Ask the police officer"),
    ]


@pytest.mark.parametrize(
    ("new", "stored"),
    [
        ("=1+1", "=1+1"),
        ("<b> & \x07\r\n\uffff _x0041_", "<b> & \x07\r\n\uffff _x0041_"),
        ("half \ud83d", "half ?"),
        ("😀" * 20_000, "😀" * 16_381 + " […]"),
    ],
    ids=["formula", "illegal", "surrogate", "too long"],
)
def test_any_text_can_be_written(new, stored):
    cell = load(replaced(read(saved(workbook(["text"], ["old"])), "a.xlsx"), "old", new)).active["C2"]
    assert (unescape(cell.value), cell.data_type) == (stored, "s")


def test_runs_are_joined_and_pronunciations_left_out():
    strings = "<si><r><t>A fire</t></r><r><rPr><b/></rPr><t>man_x000D_</t></r><rPh><t>sound</t></rPh></si>"
    data = with_strings(sheet_xml('<row r="1"><c r="A1" t="s"><v>0</v></c></row>'), strings)
    assert texts(read(data, "a.xlsx")) == ["A fireman\r"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_prefixes_and_cells_without_addresses(encoding):
    rows = "".join(f'<x:row><x:c/><x:c t="inlineStr"><x:is><x:t>{t}</x:t></x:is></x:c></x:row>' for t in ("a", "old"))
    xml = f'<x:worksheet xmlns:x="{MAIN}"><x:sheetData>{rows}</x:sheetData></x:worksheet>'
    sheet = load(replaced(read(with_sheet(xml.encode(encoding)), "a.xlsx"), "old", "new")).active
    assert [cell.value for cell in sheet[2]] == [None, "old", None, "new"]


def test_our_columns_take_the_place_of_empty_hidden_ones():
    rows = (
        f'<row r="1" spans="1:9">{inline("A1", "a")}</row><row r="2">{inline("A2", "old")}<c r="C2"/><c r="I2"/></row>'
    )
    xml = sheet_xml(rows, '<cols><col min="2" max="16384" hidden="1"/></cols>')
    result = parts(replaced(read(with_sheet(xml), "a.xlsx"), "old", "new"))[SHEET].decode()
    assert re.findall(r'<c r="(\w+)"', result) == ["A1", "B1", "C1", "A2", "C2", "I2"]
    assert '<col min="2" max="3" width="60" customWidth="1"/><col min="4" max="16384" hidden="1"/>' in result


def test_notes_and_text_boxes_are_checked(ads):
    book = workbook(["Fine"])
    book.active["B3"].comment = Comment("Ask the chairman.", "Lin")
    assert [place.label for _, place in found(read(saved(book), "a.xlsx"))] == ["Ads!B3 (note)"]
    box = "<wsDr><anchor><from><col>2</col><row>8</row></from><sp><txBody><p><t>Our man</t><t>power</t></p>"
    data = zipped(parts(ads) | {"xl/drawings/drawing1.xml": box + "</txBody></sp></anchor></wsDr>"})
    assert found(read(data, "a.xlsx"))[-1][1].label == "Ads!C9 (text box)"


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (sheet_xml("<row>")[:-5], "damaged"),
        (sheet_xml('<row><c t="s"><v>99</v></c></row>'), "damaged"),
        (sheet_xml('<row><c r="?"><v>1</v></c></row>'), "damaged"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>' + sheet_xml(""), "DTD"),
    ],
)
def test_a_broken_sheet_is_named(xml, message):
    with pytest.raises(InputError, match=message):
        read(with_sheet(xml), "a.xlsx")


def test_a_million_empty_rows_cost_little():
    empty = "".join(f'<row r="{n}" ht="20"><c r="A{n}" s="0"/></row>' for n in range(2, 1_048_576))
    xml = sheet_xml(f'<row r="1">{inline("A1", "a")}</row>{empty}<row r="1048576">{inline("A1048576", "b")}</row>')
    assert read_capped(with_sheet(xml), "a.xlsx") == "2 passages"


def test_limits_are_met_within_the_memory():
    assert "depth of nesting is over" in read_capped(with_sheet("<a>" * 5_000_000), "a.xlsx")
    repeated = sheet_xml('<row><c t="s"><v>0</v></c></row>' * 100_000)
    data = with_strings(repeated, f"<si><t>{'word ' * 6000}</t></si>")
    assert "number of characters is over" in read_capped(data, "a.xlsx")
