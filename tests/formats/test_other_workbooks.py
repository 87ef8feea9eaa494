import io
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from scan_samples import read_lines
from table_samples import found, read, read_capped, zipped

from unslant import InputError
from unslant.formats.document import ReadOptions
from unslant.formats.records import read_records

OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


def text(value):
    return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'


def ods(*rows, repeated=1):
    spaces = " ".join(f'xmlns:{name}="{OFFICE}:{name}:1.0"' for name in ("office", "table", "text"))
    body = "".join(f'<table:table-row table:number-rows-repeated="{repeated}">{row}</table:table-row>' for row in rows)
    table = f'<office:spreadsheet><table:table table:name="Ads">{body}</table:table></office:spreadsheet>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{OFFICE}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}><office:body>{table}</office:body>"
            "</office:document-content>",
        }
    )


EMPTY = "<table:table-cell/>"
SEVEN = '<table:table-cell office:value-type="float" office:value="7"/>'
DAY = '<table:table-cell office:value-type="date" office:date-value="2024-05-01"/>'
FILES = {
    # The same cells, from B2 on, as xlwt writes them.
    "ads.xls": (Path(__file__).parents[1] / "data" / "ads.xls").read_bytes(),
    "ads.ods": ods(
        EMPTY,
        EMPTY + text("id") + text("posted") + text("job text"),
        EMPTY + SEVEN + DAY + text("A fireman is needed."),
        EMPTY + text("008") + EMPTY + text("= 司机两名，限男性。"),
    ),
}


@pytest.fixture(params=FILES)
def name(request, write):
    return write(request.param, FILES[request.param]).name


def test_cells_are_checked_where_they_stand(name):
    assert [(text, place.label) for text, place in found(read(FILES[name], name))] == [
        ("fireman", "Ads!D3"),
        ("限男性", "Ads!D4"),
    ]
    assert [record["id"] for _, record in read_records(FILES[name], name, ReadOptions())] == ["7", "008"]


def test_fix_saves_a_copy_as_xlsx_and_never_over_the_file(cli, name):
    run = cli("fix", name, "--write")
    assert (run.status, ".xlsx" in run.err, Path(name).read_bytes()) == (2, True, FILES[name])
    assert cli("fix", name).status == 0
    sheet = openpyxl.load_workbook(io.BytesIO(Path(f"{name}.unslant.xlsx").read_bytes()))["Ads"]
    assert [sheet[cell].value for cell in ("B3", "C3", "B4", "F3")] == [
        7,
        datetime(2024, 5, 1),
        "008",
        "A firefighter is needed.",
    ]
    assert (sheet["D4"].data_type, sheet["F4"].data_type) == ("s", "s")


def test_scan_reads_them_too(cli, name):
    assert cli("scan", name, "--out", "out").status == 0
    first, second = read_lines(f"out/findings/{name}.jsonl")
    assert (first["id"], first["posted"], second["unslant_row"]) == (7, "2024-05-01T00:00:00", 4)
    assert [row["unslant_findings"][0]["text"] for row in (first, second)] == ["fireman", "限男性"]


@pytest.mark.parametrize("data", [b"", b"<html><table></table></html>", FILES["ads.xls"][:900], FILES["ads.ods"][:200]])
def test_what_is_no_workbook_is_named(data):
    with pytest.raises(InputError, match=r"a\.xls: it is damaged"):
        read(data, "a.xls")


@pytest.mark.parametrize(("row", "limit"), [(text("word " * 1000), "characters"), (text("a") * 9, "cells")])
def test_a_repeated_cell_is_refused_before_it_is_built(row, limit):
    assert f"number of {limit} is over" in read_capped(ods(row, repeated=1_000_000), "a.ods")
