"""What Excel keeps beside the cells, and sorts by or checks the file against."""

import io

import openpyxl
import pytest
from openpyxl.worksheet.table import Table
from table_samples import fixed, parts, read, saved, workbook, zipped

ROWS = (["id", "text"], [1, "A fireman is needed."], [2, "Pay is weekly."])


def revise(book, lang="en"):
    return openpyxl.load_workbook(io.BytesIO(fixed(read(saved(book), "a.xlsx"), lang)))


def with_table(*rows, ref="A1:B3"):
    book = workbook(*rows)
    book.active.add_table(Table(displayName="Posts", ref=ref))
    return book


def assert_names_are_the_headers(sheet, ref):
    table = sheet.tables["Posts"]
    assert table.ref == table.autoFilter.ref == ref
    assert [column.name for column in table.tableColumns] == [cell.value for cell in sheet[ref][0]]
    assert len({column.id for column in table.tableColumns}) == len(table.tableColumns)


def test_a_filter_and_its_hidden_name_cover_our_columns():
    book = workbook(*ROWS)
    book.active.auto_filter.ref = "A1:B3"
    book.create_sheet("Other", 0).auto_filter.ref = "A1:B3"
    result = parts(fixed(read(saved(book), "a.xlsx")))
    assert b'<autoFilter ref="A1:D3"' in result["xl/worksheets/sheet2.xml"]
    assert b"'Ads'!$A$1:$D$3<" in result["xl/workbook.xml"]
    assert b"'Other'!$A$1:$B$3<" in result["xl/workbook.xml"]


def test_a_table_covers_our_columns_and_a_rerun_keeps_their_names_valid():
    once = revise(with_table(*ROWS))
    assert_names_are_the_headers(once.active, "A1:D3")
    twice = revise(once, "zh").active
    assert twice["C1"].value == "unslant 批注"
    assert_names_are_the_headers(twice, "A1:D3")


def test_a_table_reaches_over_the_empty_columns_under_a_title():
    book = with_table(["Spring"], *ROWS, ref="A2:B4")
    book.active.merge_cells("A1:C1")
    once = revise(book)
    assert_names_are_the_headers(once.active, "A2:E4")
    assert_names_are_the_headers(revise(once).active, "A2:E4")


def test_remarks_on_the_header_fit_a_tables_name():
    sheet = revise(with_table(["chairman", "fireman", "postman", "salesman"], [1, 2, 3, 4], ref="A1:D2")).active
    assert 200 < len(sheet["E1"].value) <= 255
    assert_names_are_the_headers(sheet, "A1:I2")


@pytest.mark.parametrize("kind", ["table", "filter"])
def test_other_cells_are_never_drawn_into_a_sort(kind, caplog):
    book = with_table(*ROWS) if kind == "table" else workbook(*ROWS)
    book.active.auto_filter.ref = None if kind == "table" else "A1:B3"
    book.active["D3"] = "A side note."
    sheet = revise(book).active
    assert (sheet.tables["Posts"] if kind == "table" else sheet.auto_filter).ref == "A1:B3"
    assert f"the {kind} in A1:B3 could not be extended" in caplog.text


@pytest.mark.parametrize(("cell", "is_kept"), [("D2", False), ("A2", True)])
def test_the_list_of_formulas_goes_once_we_overwrite_one(cell, is_kept):
    book = revise(workbook(*ROWS))
    book.active[cell] = "=B2"
    contents = parts(saved(book)) | {"xl/calcChain.xml": f'<calcChain><c r="{cell}" i="1"/></calcChain>'}
    for part, end, entry in (
        ("[Content_Types].xml", b"</Types>", b'<Override PartName="/xl/calcChain.xml" ContentType="x"/>'),
        ("xl/_rels/workbook.xml.rels", b"</Rel", b'<Relationship Id="c" Type="x/calcChain" Target="calcChain.xml"/>'),
    ):
        contents[part] = contents[part].replace(end, entry + end)
    result = parts(fixed(read(zipped(contents), "a.xlsx")))
    assert ("xl/calcChain.xml" in result) == is_kept
    assert sum(b"calcChain" in data for data in result.values()) == 3 * is_kept
