import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from table_samples import fixed, found, read, read_capped, replaced, texts

from unslant import Finding, InputError, Note, Revision
from unslant.formats.document import Outcome

FIRST, SECOND = "We need manpower, soon.", "Ask the chairman; or us."
CLEAN = f'id,Job text,pay\n007,"{FIRST}",1.50\n008,{SECOND},2\n'
FORMS = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "semicolons": f'id;Job text;pay\n007;{FIRST};1,50\n008;"{SECOND}";2,00\n',
    "tabs": f"id\tJob text\tpay\n007\t{FIRST}\t1,50\n008\t{SECOND}\t2\n",
    "bars": f"id|Job text\n007|{FIRST}\n008|{SECOND}\n",
    "sep line": f"sep=~\r\nid~Job text\r\n007~{FIRST}\r\n008~{SECOND}\r\n",
    "title": "Vacancies\n\n" + CLEAN,
    "padded title": "Vacancies,,\nExported,2024-01-02,\n,,\n" + CLEAN,
    "title with a comma": f'Vacancies, spring\nid;Job text;pay\n007;{FIRST};1\n008;"{SECOND}";2\n',
    "empty rows": CLEAN.replace("\n", "\n\n,,\n"),
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "short rows": f'id,Job text,pay\n007,"{FIRST}"\n009\n008,{SECOND},2\n',
    "spelling": CLEAN.replace("Job text", " JOB_TEXT\xa0"),
    "spaces": f'id, Job text, pay\n007, "{FIRST}", 1\n008, "{SECOND}", 2\n',
    "index column": f',Job text\n0,"{FIRST}"\n1,{SECOND}\n',
    "twin columns": f'id,Job text,job text\n007,"{FIRST}",{SECOND}\n',
    "one column": f'Job text\n"{FIRST}"\n{SECOND}\n',
    "one column, no quotes": f"Job text\n{FIRST}\n{SECOND}\n",
    "utf-16": CLEAN.encode("utf-16"),
    "utf-8 mark": CLEAN.encode("utf-8-sig"),
}


def rows(data, encoding="utf-8", delimiter=","):
    return list(csv.reader(io.StringIO(data.decode(encoding), newline=""), delimiter=delimiter))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_cells(form):
    named = read(FORMS[form], "ads.csv", "job text")
    assert (texts(named), named.unchecked) == ([FIRST, SECOND], [])
    assert texts(read(FORMS[form], "ads.csv"))[-2:] == [FIRST, SECOND]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("columns", [(), ("job text",)])
def test_a_second_run_changes_nothing_and_skips_our_columns(form, columns):
    original = read(FORMS[form], "ads.csv", *columns)
    once = fixed(original)
    again = read(once, "ads.csv", *columns)
    assert "Ask the chair;" in once.decode(original.encoding)
    assert texts(again) == texts(original)
    assert fixed(again) == once


def test_a_place_is_the_physical_line_and_column():
    document = read('Spring\nid,text\n1,"Say ""hi"".\r\nThe ""new"" chairman."\n2,Our manpower\n', "ads.csv")
    assert [(text, place.line, place.column, place.label) for text, place in found(document)] == [
        ("chairman", 4, 13, "row 3, text"),
        ("manpower", 5, 7, "row 4, text"),
    ]
    assert found(document)[1][1].fields == {"row": 4, "cell": "B4", "heading": "text"}


def test_without_a_header_the_first_row_is_checked_and_letters_name_columns():
    content = "1,The fireman came.\n2,The policeman left.\n"
    assert [place.label for _, place in found(read(content, "a.csv", "B"))] == ["row 1, column B", "row 2, column B"]
    saved = fixed(read(content, "a.csv"))
    assert [row[3] for row in rows(saved)] == ["unslant revised: B | The firefighter came.", "The police officer left."]
    assert fixed(read(saved, "a.csv")) == saved


@pytest.mark.parametrize(
    ("content", "column", "message"),
    [
        (CLEAN, "job txt", "a.csv: no column 'job txt'; did you mean 'Job text'?"),
        ("", "text", "it is empty"),
        ("id,kind\n1,text\n2,image\n", "text", "no column 'text'"),
        (CLEAN, "salary", "it has 'id', 'Job text', 'pay'"),
        ("1,We need hands.\n", "text", "it has no named columns; a column's letter"),
        ('id,text\n1,"Cut off\n2,here\n', "text", "a.csv:2:3: this quote is never closed"),
    ],
)
def test_a_fault_is_named(content, column, message):
    with pytest.raises(InputError) as error:
        read(content, "a.csv", column)
    assert message in str(error.value)


def test_text_that_spills_out_of_a_named_column_is_not_passed_as_clean():
    content = "id,text\n1,Fine\n2,Well, ask the chairman\n3,Fine\n"
    assert read(content, "a.csv", "text").unchecked[0].en.startswith("line 3: cells beyond the header's last")
    assert [text for text, _ in found(read(content, "a.csv"))] == ["chairman"]


def test_a_column_named_by_letter_is_checked_from_its_first_row():
    assert texts(read("Leeds,Fireman\nYork,Cook\n", "a.csv", "B")) == ["Fireman", "Cook"]


def test_quotes_beside_a_delimiter_give_it_away():
    assert texts(read('Spring\nCook;"We pay well.\nCall us."\n', "a.csv"))[-1] == "We pay well.\nCall us."


def test_a_note_does_not_repeat_its_finding():
    finding = Finding("stereotype", "warning", 0, 3, "Old", "Think again.")
    revision = Revision("Old", notes=(Note(0, 3, "Think again. Or add this."),))
    saved = read("id,text\n1,Old\n", "a.csv", "text").save([Outcome([finding], revision)], "en")
    assert rows(saved)[1][2] == "text: [Old] Think again. (stereotype) | text: Or add this."


def test_quotes_in_a_tsv_may_be_only_characters():
    assert texts(read('id\ttext\n1\t"Hi," we said\n2\t"open\n', "a.tsv", "text")) == ['"Hi," we said', '"open']


def test_a_huge_cell_is_read_to_its_end():
    (passage,) = read('id,text\n1,"' + 'a ""b""\n' * 50_000 + 'end"\n', "a.csv", "text").passages
    place = passage.locate(len(passage.text) - 3)
    assert (place.line, place.column) == (50_002, 1)


@pytest.mark.parametrize("profile", ["general", "job-ad"])
@pytest.mark.parametrize(
    ("content", "rows_found"),
    [
        ("姓名,性别,婚姻状况\n小林,男,已婚\n小周,女,未婚\n", []),
        ("Surname,Gender (required),id,sum\nChairman,Female,fireman_01,=chairman(A1)\n", []),
        ("1,Female\n2,Male\n", []),
        ("岗位,性别要求\n司机,男\n文员,不限\n前台,女性\n", [2, 4]),
        ("岗位,性別要求,婚育要求\n司机,不限,已婚已育\n", [2]),
        ("岗位,招聘人数,性别\n司机,2,男\n文员,1,不限\n", [2]),
        ("序号,岗位,条件,,备注\n,,性别要求,学历,\n1,司机,男,大专,无\n", [3]),
        ("Role,Gender requirement\nDriver,Male\nClerk,Any\nCook,F\n", [2, 4]),
        ("Role,Marital status requirement\nDriver,Single\n", [2]),
    ],
)
def test_a_bare_value_is_a_finding_only_under_a_requirement(content, rows_found, profile):
    assert [place.fields["row"] for _, place in found(read(content, "a.csv"), profile=profile)] == rows_found


def test_a_heading_that_was_read_with_its_value_stays_out_of_the_revised_text():
    saved = rows(fixed(read("岗位,性别要求\n司机,男\n文员,不限\n", "a.csv"), "zh"))
    assert [row[3] for row in saved] == ["unslant 修改稿：性别要求", "", "不限"]


def test_saving_only_appends():
    content = 'Spring\r\nid;text;sum\r\n007;"A fireman";=1+1\r\n\r\n12345678901234567890;Fine\r\n'
    assert replaced(read(content, "a.csv"), "fireman", "cook; or two") == (
        b"Spring\r\nid;text;sum;unslant findings;unslant revised: text\r\n"
        b'007;"A fireman";=1+1;;"A cook; or two"\r\n\r\n12345678901234567890;Fine;;;Fine\r\n'
    )


def test_a_file_that_quotes_everything_gets_quoted_fields():
    saved = replaced(read('"id","text"\n"1","old"\n', "a.csv"), "old", "new")
    assert saved == b'"id","text","unslant findings","unslant revised: text"\n"1","old",,"new"\n'


def test_a_clean_file_comes_back_the_same():
    assert fixed(read("id,text\n1,Fine\n", "a.csv")) == b"id,text\n1,Fine\n"


@pytest.mark.parametrize(
    ("encoding", "content"),
    [("gb18030", "编号,岗位描述\n1,招聘司机，限男性。\n"), ("cp950", "編號,職位說明\n1,招聘司機，限男性。\n")],
)
def test_a_legacy_encoding_is_kept(encoding, content):
    header, row = rows(fixed(read(content.encode(encoding), "a.csv"), "zh"), encoding)
    assert header[2:] == ["unslant 批注", f"unslant 修改稿：{header[1]}"]
    assert "gender-requirement" in row[2]
    assert row[3] == row[1].replace("，限男性", "")


def test_a_later_run_refreshes_our_columns():
    once = fixed(read("id,text\n1,A fireman\n", "a.csv")).decode()
    edited = once.replace("1,A fireman", "1,A cook", 1).replace("\n", ",mine\n")
    assert rows(fixed(read(edited, "a.csv"), "zh")) == [
        ["id", "text", "unslant 批注", "unslant 修改稿：text", "mine"],
        ["1", "A cook", "", "A cook", "mine"],
    ]


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠", " ="])
def test_our_text_is_never_a_formula(start):
    assert rows(replaced(read("id,text\n1,old\n", "a.csv"), "old", f"{start}A1"))[1][3] == f"'{start}A1"


@given(st.lists(st.text('ab ,;"\n\r\t中', max_size=8).map("old{}".format), min_size=1), st.sampled_from(",;\t"))
def test_what_the_csv_module_writes_is_read_and_kept(cells, delimiter):
    table = [["id", "text"], *([str(number), cell] for number, cell in enumerate(cells))]
    stream = io.StringIO(newline="")
    csv.writer(stream, delimiter=delimiter).writerows(table)
    document = read(stream.getvalue(), "a.csv", "text")
    assert texts(document) == cells
    saved = rows(replaced(document, "old", "new"), delimiter=delimiter)
    assert saved[1:] == [[*row, "", "new" + row[1][3:]] for row in table[1:]]


def test_too_many_cells_are_refused_within_the_memory():
    assert "cells in a row is over the limit" in read_capped(b"ab," * 4_000_000, "a.csv")
    assert "cells is over the limit" in read_capped(b"ab,cd,ef\n" * 2_000_000, "a.csv")
    assert read_capped(b"id,text\n1,Fine\n" + b",,,,,,,,\n" * 1_000_000, "a.csv") == "3 passages"


def test_an_ascii_file_stays_ascii():
    assert '"fireman"' in rows(fixed(read("id,text\n1,A fireman\n", "a.csv")), "ascii")[1][2]
