import csv
import io
import os
import re
import zipfile

import docx as python_docx
import pytest
from pdf_files import SCAN, lines, pdf
from word_files import EARLIER, PICTURE, convert, docx, needs_libreoffice, p, r, table, text_box, unzipped

from unslant.blind import blind
from unslant.blind.cvs import blind_cvs
from unslant.results import InputError, Note, Revision, SettingsError

CV = docx(
    p(text_box(p("Priya Raman")), PICTURE)
    + table(["Gender", "Female"], ["Nationality", "British"])
    + p("Profile", style='<w:pStyle w:val="1"/>')
    + p(
        "Pri",
        r("ya", "<w:b/>"),
        " builds ",
        f'<w:hyperlink r:id="priya">{r("pipelines")}</w:hyperlink>',
        f'<w:del w:id="1" {EARLIER}><w:r><w:delText> as a mother</w:delText></w:r></w:del>',
        r(" secret", "<w:vanish/>"),
        ". She leads a team.",
    )
    + p("Back from maternity leave in 2021", style='<w:numPr><w:ilvl w:val="0"/><w:numId w:val="3"/></w:numPr>'),
    footer=p("Page 1 of 2") + p("Ask Raman for more."),
    styles='<w:style w:styleId="1"><w:name w:val="heading 2"/></w:style>',
    comments=f'<w:comment w:id="1" {EARLIER}>{p("Priya, check this")}</w:comment>',
    extra={"docProps/core.xml": "<creator>Priya Raman</creator>", "word/media/photo.png": "photo"},
)


@pytest.fixture
def run(tmp_path):
    def run(*paths, revise=blind, out="out", key="key.csv"):
        return list(blind_cvs(paths, tmp_path / out, tmp_path / key, revise))

    return run


def key_rows(folder):
    data = (folder / "key.csv").read_bytes()
    assert data.count(b"\xef\xbb\xbf") == 1
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def paragraphs(result):
    return [paragraph.text for paragraph in python_docx.Document(result.path).paragraphs if paragraph.text]


def test_nothing_of_the_person_is_left_in_the_file(run, write, tmp_path):
    (result,) = run(write("Priya.docx", CV))
    parts = unzipped(result.path.read_bytes())
    assert not re.search(rb"(?i)priya|raman|female|mother|secret|\bshe\b|photo|\bana\b", b"".join(parts.values()))
    assert not [name for name in parts if re.search("docProps|media|comments|custom", name)]
    assert {entry.date_time[0] for entry in zipfile.ZipFile(result.path).infolist()} == {1980}
    assert b"give gender away" not in parts["word/document.xml"]
    (row,) = key_rows(tmp_path)
    assert (row["candidate"], row["original file"]) == ("candidate-001", str(tmp_path / "Priya.docx"))
    assert "maternity leave" in row["notes"]


def test_headings_lists_and_tables_are_kept(run, write):
    document = python_docx.Document(run(write("a.docx", CV))[0].path)
    by_text = {paragraph.text: paragraph for paragraph in document.paragraphs}
    assert by_text["Profile"].style.name == "Heading 2"
    assert by_text["Back from maternity leave in 2021"]._p.pPr.numPr is not None
    assert [[cell.text for cell in row.cells] for row in document.tables[0].rows] == [["Nationality", "British"]]


def test_the_whole_cv_is_revised_as_one_text(run, write):
    rows = table(["a", "", "b"], ["", "c", "d"]) + p() + table([p("e") + p("f"), "g"])
    texts = []
    data = docx(p("body", text_box(p("box"))) + rows, header=p("top"), footer=p("low"))
    run(write("cv.docx", data), revise=lambda text: texts.append(text) or Revision(text))
    assert texts == ["top\n\nbox\n\nbody\n\na\t\tb\n\tc\td\n\ne\n\nf\n\ng\n\nlow"]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.docx", docx(table(["姓名", "李晓雯", "性别", "女"]) + p("李晓雯负责支付产品线。"))),
        ("a.pdf", pdf(lines("姓名：李晓雯", "性别：女", "", "李晓雯负责支付产品线。"))),
        ("a.txt", "姓名：李晓雯\r\n性别：女\r\n李晓雯负责支付产品线。".encode("utf-16")),
        ("a.md", "![李晓雯](a.png)\n姓名：李晓雯\n\n- 李晓雯负责[支付](https://example.com/lxw)产品线。".encode()),
    ],
    ids=["docx", "pdf", "txt", "md"],
)
def test_every_format_becomes_the_same_word_file(run, write, name, data):
    (result,) = run(write(name, data))
    assert (result.path.name, paragraphs(result)) == ("candidate-001.docx", ["该候选人负责支付产品线。"])


def test_numbers_do_not_follow_names_and_the_key_leads_back(run, write, tmp_path):
    paths = [write(f"cvs/{number:02}.txt", f"Room {number:02}") for number in range(20)]
    results = run(*paths, paths[0], revise=Revision)
    assert [result.original for result in results] != paths
    assert [result.path.stem for result in results] == [f"candidate-{number:03}" for number in range(1, 21)]
    for row, result in zip(key_rows(tmp_path), results, strict=True):
        assert (row["candidate"], paragraphs(result)) == (result.path.stem, [f"Room {row['original file'][-6:-4]}"])


def test_what_cannot_be_read_is_in_the_key(run, write, tmp_path):
    results = run(write("scan.pdf", pdf(SCAN)), write("old.doc", "x"), write("half.pdf", pdf(lines("Nurse"), SCAN)))
    assert sum(isinstance(result, InputError) for result in results) == 2
    rows = {row["original file"].rpartition("/")[2]: row for row in key_rows(tmp_path)}
    assert [rows[name]["candidate"] for name in ("scan.pdf", "old.doc", "half.pdf")] == ["", "", "candidate-001"]
    assert "OCR" in rows["scan.pdf"]["notes"]
    assert "Left out of the blind copy: page 2" in rows["half.pdf"]["notes"]


@pytest.mark.parametrize(
    ("name", "text", "noticed"),
    [
        ("Sky_CV.txt", "Sky\nCV", ["“Sky”"]),
        ("Lucy Adeyemi nurse.txt", "A\nB\nC\nNurse\nLucy Adeyemi", ["“Lucy Adeyemi”"]),
        ("张伟的简历.txt", "A\nB\nC\n张伟", ["“张伟”"]),
    ],
)
def test_a_name_that_was_missed_is_noticed_from_the_file_name(run, write, name, text, noticed):
    (result,) = run(write(name, text), revise=Revision)
    assert [note.split(":")[0] for note in result.notes] == noticed


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.docx", docx(p("Skills") + p("Triage") + p("Audits", text_box(p(r("Lucy Adeyemi", '<w:sz w:val="48"/>')))))),
        ("a.pdf", pdf(lines("Skills", "Triage", "Audits") + lines("Lucy Adeyemi", size=24, top=820))),
        ("b.pdf", pdf(lines("Lucy Adeyemi", "Skills", "Triage"), lines("Lucy Adeyemi", "Audits"))),
    ],
    ids=["text box", "drawn last", "running head"],
)
def test_the_name_is_found_wherever_the_file_stores_it(run, write, name, data):
    texts = paragraphs(run(write(name, data))[0])
    assert texts[:4] == ["Candidate", "Skills", "Triage", "Audits"]
    assert "Lucy" not in "".join(texts)


def test_the_key_holds_no_formula(run, write, tmp_path):
    run(write("a.txt", "Text"), revise=lambda text: Revision(text, (), (Note(0, 0, "=1+1"),)))
    assert key_rows(tmp_path)[0]["notes"] == "'=1+1"


@pytest.mark.parametrize(
    ("places", "cause"),
    [
        ({"out": "new"}, "this key exists"),
        ({"key": "new.csv"}, "from an earlier run"),
        ({"out": "new", "key": "new/key.csv"}, "put it outside"),
        ({"out": "cvs", "key": "new.csv"}, "the original CVs are in this folder"),
    ],
)
def test_a_run_never_mixes_with_another_or_gives_itself_away(run, write, tmp_path, places, cause):
    path = write("cvs/a.txt", "Text")
    run(path)
    before = key_rows(tmp_path)
    with pytest.raises(SettingsError, match=cause):
        run(path, **places)
    assert key_rows(tmp_path) == before


def test_a_run_that_wrote_nothing_leaves_no_key(run, write, tmp_path):
    assert isinstance(run(write("a.docx", "Not Word"))[0], InputError)
    assert not (tmp_path / "key.csv").exists()


@needs_libreoffice
def test_libreoffice_opens_a_blind_cv(run, write):
    text = convert(run(write("a.docx", CV))[0].path, "txt").read_text("utf-8-sig")
    assert "builds pipelines" in text
    assert "British" in text


def numbers(results):
    return {result.original.parent.name: result.path.stem for result in results}


def test_a_second_run_keeps_numbers_and_mended_copies_and_numbers_new_files_last(run, write, tmp_path):
    paths = [write(f"cvs/{name}/cv.txt", f"Jane Doe\nRoom {name}") for name in "bcd"]
    first = numbers(run(*paths))
    mended = write("out/candidate-001.docx", "mended by hand")
    second = numbers(run(write("cvs/a/cv.txt", "Jane Doe\nRoom a"), *paths))
    assert second == first | {"a": "candidate-004"}
    assert mended.read_text() == "mended by hand"
    assert len({row["original file"] for row in key_rows(tmp_path)}) == len(key_rows(tmp_path)) == 4
    assert (tmp_path / "key.csv").stat().st_mode & 0o077 == 0 or os.name == "nt"


def test_a_moved_file_and_a_changed_one_keep_their_numbers(run, write, tmp_path):
    moved, changed = write("a/cv.txt", "Jane Doe\nRoom 1"), write("b/cv.txt", "Tom Roe\nRoom 2")
    first = numbers(run(moved, changed))
    results = run(write("c/cv.txt", moved.read_bytes()), write("b/cv.txt", "Tom Roe\nRoom 3"))
    assert numbers(results) == {"c": first["a"], "b": first["b"]}
    (remade,) = (result for result in results if result.needs_review)
    assert (paragraphs(remade)[-1], "has changed" in remade.notes[0]) == ("Room 3", True)


def test_a_key_that_a_spreadsheet_saved_keeps_what_was_added(run, write, tmp_path):
    path = write("a.txt", "Jane Doe led her sorority.")
    run(path)
    (row,) = key_rows(tmp_path)
    row |= {"status": "checked", "score": "4,5"}
    write("key.csv", f"{';'.join(row)}\r\n{';'.join(row.values())}\r\n;;\r\n".encode("cp1252"))
    assert not run(path)[0].needs_review
    assert key_rows(tmp_path) == [row]


def test_a_key_with_capitals_in_its_headings_is_taken_up(run, write, tmp_path):
    path = write("a.txt", "Jane Doe is a nurse.")
    run(path)
    before = key_rows(tmp_path)
    write("key.csv", (tmp_path / "key.csv").read_bytes().replace(b"original file", b"Original File "))
    run(path)
    assert key_rows(tmp_path) == before


@pytest.mark.parametrize("text", ["name,age\nx,3\n", "candidate,original file,notes\n../x,a.txt,\n"])
def test_a_file_that_is_no_key_is_left_alone(run, write, text):
    key = write("key.csv", text)
    with pytest.raises(SettingsError, match="mend it"):
        run(write("a.txt", "Text"))
    assert key.read_text() == text


def test_a_first_run_reads_each_cv_once_and_writes_the_whole_key_once(run, write, tmp_path, monkeypatch):
    from unslant.blind import cvs, key

    paths, calls = [write(f"{name}.txt", f"Jane Doe is a {name}.") for name in ("nurse", "chef", "pilot")], []
    for module, name in ((cvs, "load"), (key, "write_atomically")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda path, *rest, real=real: calls.append(path) or real(path, *rest))
    run(*paths)
    assert sorted(path.name for path in calls) == ["chef.txt", "key.csv", "nurse.txt", "pilot.txt"]
    assert len(key_rows(tmp_path)) == 3
