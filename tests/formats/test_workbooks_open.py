"""The workbooks that we write, as LibreOffice reads them."""

import subprocess
from pathlib import Path

import openpyxl
import pytest
from openpyxl.worksheet.table import Table
from table_samples import fixed, read, saved, workbook
from word_files import needs_libreoffice

pytestmark = needs_libreoffice


def ads():
    book = workbook(
        ("id", "text"), (7, "We need a salesman for the shop floor."), (8, "Ask a fireman <now> & 请空姐来。")
    )
    book.active["A5"] = "=SUM(A2:A3)"
    return book


def with_a_table():
    book = ads()
    book.active.add_table(Table(displayName="Ads", ref="A1:B3"))
    return saved(book)


def with_a_filter():
    book = ads()
    book.active.auto_filter.ref = "A1:B3"
    return saved(book)


@pytest.fixture(scope="module")
def reopened(tmp_path_factory):
    """Each of our copies, and its sheet after LibreOffice has saved it again. One start converts them all."""
    folder = tmp_path_factory.mktemp("workbooks")
    table = fixed(read(with_a_table(), "a.xlsx"))
    copies = {
        "table": table,
        "rerun": fixed(read(table, "a.xlsx")),
        "filter": fixed(read(with_a_filter(), "a.xlsx"), lang="zh"),
        "old": fixed(read((Path(__file__).parents[1] / "data" / "ads.xls").read_bytes(), "a.xls")),
    }
    paths = [folder / f"{name}.xlsx" for name in copies]
    for path in paths:
        path.write_bytes(copies[path.stem])
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", folder / "out", *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=600)
    return {
        path.stem: [openpyxl.load_workbook(each).worksheets[0] for each in (path, folder / "out" / path.name)]
        for path in paths
    }


def filled(sheet):
    return {cell.coordinate: cell.value for row in sheet.iter_rows() for cell in row if cell.value not in (None, "")}


@pytest.mark.parametrize("name", ["table", "rerun", "filter", "old"])
def test_every_cell_is_read_as_written(reopened, name):
    ours, theirs = reopened[name]
    assert filled(theirs) == filled(ours)
    assert any("revised" in str(cell.value) or "修改" in str(cell.value) for row in theirs["1:3"] for cell in row)


@pytest.mark.parametrize("name", ["table", "rerun"])
def test_a_table_takes_in_our_columns(reopened, name):
    _, sheet = reopened[name]
    assert sheet.tables["Ads"].ref == f"A1:{sheet.cell(3, sheet.max_column).coordinate}" != "A1:B3"
    assert sheet.tables["Ads"].column_names == [cell.value for cell in sheet[1]]
    assert "We need a salesperson for the shop floor." in filled(sheet).values()


def test_so_does_a_filter(reopened):
    _, sheet = reopened["filter"]
    assert sheet.auto_filter.ref == f"A1:{sheet.cell(3, sheet.max_column).coordinate}" != "A1:B3"
