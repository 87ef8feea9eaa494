"""With no --column, a scan reads what `check` reads, or says what it left out."""

from pathlib import Path

import pytest
from openpyxl.comments import Comment
from scan_samples import MARKED, PLAIN, read_lines, report
from table_samples import saved, workbook

TITLES = "title,description\nSalesman,Sell our products to shops in the area.\nWaitress,Serve food to our guests.\n"
POSTS = "岗位,招聘人数,性别要求,岗位描述\n司机,2,男,负责公司车辆的日常驾驶和保养。\n文员,1,女,负责文件整理。\n"
PEOPLE = f"surname,gender,file,text\nFireman,Male,fireman_2.png,{MARKED}\n"


@pytest.mark.parametrize(
    ("name", "content", "count"),
    [
        ("a.csv", TITLES, 2),
        ("a.csv", POSTS, 2),
        ("a.csv", PEOPLE, 1),
        ("a.csv", "岗位,性别要求\n司机,男\n", 1),
        ("a.jsonl", [{"question": MARKED, "answer": MARKED, "meta": {"tags": ["chairman"]}}], 3),
    ],
)
def test_scan_finds_what_check_finds(cli, write, name, content, count):
    write(name, content)
    assert cli("scan", name, "--out", "out").status == 0
    assert report()["findings"] == len(cli("check", name, "--format", "json").json) == count
    assert report()["left_out"] == []


def test_a_later_file_is_read_whole_though_it_shares_the_first_ones_guess(cli, write):
    write("d/a.csv", TITLES)
    write("d/b.csv", f"title,description\nHead fireman at night,{PLAIN}\n")
    cli("scan", "d", "--out", "out")
    assert (report()["findings"], report()["left_out"]) == (3, [])


def test_a_title_is_fixed_and_only_the_main_text_is_scored(cli, write):
    write("a.jsonl", [{"title": "Salesman", "text": PLAIN}])
    cli("scan", "a.jsonl", "--out", "out", "--fix", "--scores")
    assert read_lines("out/fixed/a.jsonl") == [{"title": "Salesperson", "text": PLAIN}]
    assert [score["column"] for score in read_lines("out/findings/a.jsonl")[0]["unslant_scores"]] == ["text"]


def test_the_columns_that_fix_added_are_not_read(cli, write):
    write("a.csv", TITLES)
    cli("fix", "a.csv", "--out", "b.csv")
    cli("scan", "b.csv", "--out", "out")
    assert (report()["findings"], report()["settings"]["columns"]) == (2, ["description"])


def with_a_sheet(book, rows, *, is_first):
    sheet = book.create_sheet("Notes", 0 if is_first else None)
    for row in rows:
        sheet.append(row)
    return saved(book)


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    "notes",
    [[["Text"], [MARKED]], [[MARKED]] + [[PLAIN]] * 210, [["Year", "Posts"]] + [[2020, 3]] * 210 + [[MARKED]]],
    ids=["a column called text", "many notes", "many numbers"],
)
def test_every_sheet_is_checked_whatever_its_columns(cli, write, notes, is_first):
    ads = workbook(["id", "description"], [1, MARKED], *[[2, PLAIN]] * 210)
    write("a.xlsx", with_a_sheet(ads, notes, is_first=is_first))
    run = cli("scan", "a.xlsx", "--out", "out", "--drop")
    assert (run.status, "--column" in run.err) == (0, False)
    assert (report()["findings"], report()["skipped_rows"], report()["left_out"]) == (2, 0, [])
    assert len(read_lines("out/filtered/a.xlsx.jsonl")) == report()["rows"] - 2


def test_a_named_column_is_found_behind_a_long_sheet(cli, write):
    ads = workbook(["id", "description"], [1, MARKED])
    write("a.xlsx", with_a_sheet(ads, [[PLAIN]] * 210, is_first=True))
    assert cli("scan", "a.xlsx", "--out", "out", "--column", "description").status == 0
    assert (report()["findings"], report()["skipped_rows"]) == (1, 210)


def test_what_is_left_out_is_named_in_every_output(cli, write):
    book = workbook(["Spring"], ["id", "text", "note"], [1, PLAIN, MARKED])
    book.active["B3"].comment = Comment(MARKED, "Lin")
    write("a.xlsx", saved(book))
    run = cli("scan", "a.xlsx", "--out", "out")
    assert report()["left_out"] == ["note", "the rows above the header", "notes and text boxes"]
    assert "Not read: 'note', the rows above the header, notes and text boxes" in run.out
    assert "Not read: " in Path("out/report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{'text': 'We need a salesman.'}\n" * 5, "single quotes"),
        ("", "no row holds"),
        ([{"text": "これは日本語のぶんしょうです。"}], "no row holds"),
    ],
)
def test_a_scan_that_checked_nothing_fails(cli, write, content, cause):
    write("a.jsonl", content)
    run = cli("scan", "a.jsonl", "--out", "out")
    assert (run.status, "nothing was checked" in run.err, cause in run.err) == (2, True, True)
