import io
import re

import docx as python_docx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from word_files import (
    EARLIER,
    PICTURE,
    comments,
    convert,
    docx,
    field,
    needs_libreoffice,
    p,
    r,
    resolved,
    select,
    table,
    text_box,
    unzipped,
)

import unslant
from unslant.formats import word
from unslant.formats.document import Outcome, ReadOptions
from unslant.results import Edit, Finding, Note, Revision
from unslant.text.edits import apply_edits

REFORMATTED = f'<w:i/><w:rPrChange w:id="4" {EARLIER}><w:rPr/></w:rPrChange>'
RICH = docx(
    p('<w:bookmarkStart w:id="1" w:name="top"/>', "Call a fire", r("man", "<w:b/>"), '<w:bookmarkEnd w:id="1"/>', ".")
    + p(
        f'<w:ins w:id="2" {EARLIER}>{r("Each user must save his work. ")}</w:ins>',
        f'<w:del w:id="3" {EARLIER}><w:r><w:delText>Old words. </w:delText></w:r></w:del>',
        r("We need more manpower", REFORMATTED),
        '<w:r><w:footnoteReference w:id="1"/></w:r>',
        " on page ",
        field("PAGE", "1"),
        ".",
    )
    + p("Male candidates only.")
    + p("Women are too emotional to lead.")
    + table(["Role", "Ask a policeman."])
    + p("Beside the box.", text_box(p("Every salesman gets a car."))),
    header=p("Notice for every fireman"),
    footer=p("Nothing to see"),
    footnotes=f'<w:footnote w:id="1">{p("Counted in man-hours.")}</w:footnote>',
    extra={"customXml/item1.xml": "<keep   me='as is' />"},
)


def read(data):
    return word.read(data, "a.docx", ReadOptions())


def fixed(data):
    document = read(data)
    return document.save([Outcome(unslant.check(p.text), unslant.fix(p.text)) for p in document.passages], "en")


def saved(data, replacements=None, *, notes=(), findings=(), lang="en"):
    """Replace, note and flag these words wherever they stand."""
    document, outcomes = read(data), []
    for passage in document.passages:

        def spans(words, text=passage.text):
            return [found.span() for found in re.finditer(re.escape(words), text)]

        edits = [Edit(*span, old, new, "") for old, new in (replacements or {}).items() for span in spans(old)]
        noted = [Note(*span, message) for words, message in notes for span in spans(words)]
        found = [Finding("r", "hint", *at, words, said, (), ("x",)) for words, said in findings for at in spans(words)]
        outcomes.append(Outcome(found, Revision(apply_edits(passage.text, edits), tuple(edits), tuple(noted))))
    return document.save(outcomes, lang)


@pytest.mark.parametrize("part", ["document", "header", "footnotes"])
def test_rejecting_gives_the_original(part):
    copy = fixed(RICH)
    assert select(copy, "//w:ins[@w:author='unslant']", part)
    assert resolved(copy, accept=False, part=part) == resolved(RICH, accept=True, part=part)


def test_accepting_gives_the_revision_in_both_copies_of_a_text_box():
    assert resolved(fixed(RICH), accept=True) == [
        "Call a firefighter.",
        "Each user must save their work. We need more staff on page 1.",
        "Women are too emotional to lead.",
        "Role",
        "Ask a police officer.",
        "Beside the box.",
        *["Every salesperson gets a car."] * 2,
    ]


def test_the_rest_survives():
    copy = fixed(RICH)
    for path in ("//w:bookmarkStart", "//w:bookmarkEnd", "//w:fldChar", "//w:instrText", "//w:footnoteReference"):
        assert len(select(copy, path)) == len(select(RICH, path)) > 0
    assert select(copy, "string(//w:del[@w:author='Ana'])") == "Old words. "
    assert "".join(select(copy, "//w:ins[@w:author='Ana']//text()")) == "Each user must save his work. "
    assert not select(copy, "//w:ins//w:ins | //w:ins//w:commentReference | //w:del//w:t")
    ids = select(copy, "(//w:ins | //w:del | //w:rPrChange | //w:bookmarkStart)/@w:id")
    assert len(ids) == len(set(ids))
    for part in ("word/footer.xml", "customXml/item1.xml", "_rels/.rels"):
        assert unzipped(copy)[part] == unzipped(RICH)[part]
    assert {comment.author for comment in python_docx.Document(io.BytesIO(copy)).comments} == {"unslant"}


def test_a_second_run_changes_nothing():
    copy = fixed(RICH)
    assert fixed(copy) == copy


def test_an_insertion_looks_like_what_it_replaces():
    copy = saved(docx(p("A ", r("fireman", REFORMATTED), " came")), {"A fireman came": "A firefighter came"})
    assert select(copy, "//w:ins/w:r/w:t/text()") == ["firefighter"]
    assert [etree.QName(style).localname for style in select(copy, "//w:ins/w:r/w:rPr/*")] == ["i"]


@pytest.mark.parametrize(
    ("body", "replacements", "accepted"),
    [
        (p("a") + p("b") + p("c"), {"b\n\n": ""}, ["a", "c"]),
        (p("a") + p("b") + p("c"), {"\n\nb": ""}, ["a", "c"]),
        (p("a") + p("b") + p("c"), {"\nb\n": ""}, ["a", "c"]),
        (p("a") + p("b") + p("c"), {"b": ""}, ["a", "c"]),
        (p("a x") + p("b") + p("y c"), {"x\n\nb\n\ny": "z"}, ["a z c"]),
        (p("a x") + p("y c"), {"x\n\ny": "1\n\n2"}, ["a 1", "2 c"]),
        (p("a") + p("b"), {"\n\nb": ""}, ["a", ""]),
        (table(["a", "b"]) + p("c"), {"a\n\n": ""}, ["", "b", "c"]),
        (p("a", PICTURE) + p("c"), {"a\n\n": ""}, ["", "c"]),
        (p("<w:r><w:t>a</w:t><w:tab/><w:t>b</w:t></w:r>"), {"\tb": "\nc\td"}, ["a\nc\td"]),
        (p("a b"), {"b": "<&\x00\ud800>"}, ["a <&\ufffd\ufffd>"]),
        (p("限男性😀，本科"), {"限男性😀，": ""}, ["本科"]),
    ],
)
def test_edits_at_the_edges(body, replacements, accepted):
    copy = saved(docx(body), replacements)
    assert resolved(copy, accept=True) == accepted
    assert resolved(copy, accept=False) == resolved(docx(body), accept=True)


WRAPPERS = ["{}", "{}", f'<w:ins w:id="1" {EARLIER}>{{}}</w:ins>', "<w:hyperlink>{}</w:hyperlink>"]


@given(
    st.lists(st.tuples(st.sampled_from(WRAPPERS), st.text("ab女", min_size=1, max_size=5)), min_size=1, max_size=6),
    st.data(),
)
def test_any_edits_and_notes_on_any_runs(runs, data):
    document = read(docx(p(*(wrapper.format(r(text)) for wrapper, text in runs))))
    text = document.passages[0].text
    offsets = sorted(data.draw(st.lists(st.integers(0, len(text)), max_size=8)))
    spans = dict.fromkeys(zip(offsets[::2], offsets[1::2], strict=False))
    edits = tuple(Edit(a, b, text[a:b], data.draw(st.text("aZ ", max_size=3)), "") for a, b in spans)
    start = data.draw(st.integers(0, len(text) - 1))
    note = Note(start, data.draw(st.integers(start + 1, len(text))), "note")
    copy = document.save([Outcome([], Revision("", edits, (note,)))], "en")
    assert resolved(copy, accept=True) == [apply_edits(text, edits)]
    assert resolved(copy, accept=False) == [text]
    assert [said for _, said in comments(copy)] == ["note"]
    assert not select(copy, "//w:ins//w:ins")


def test_comments_join_the_earlier_ones_and_say_each_thing_once():
    marks = '<w:commentRangeStart w:id="1"/>', "Intro", '<w:commentRangeEnd w:id="1"/>'
    data = docx(
        p(*marks, '<w:r><w:commentReference w:id="1"/></w:r>', " one two three"),
        comments=f'<w:comment w:id="1" {EARLIER}>{p("Mine")}</w:comment>',
    )
    findings = [("one", "A."), ("two", "B."), ("three", "C.")]
    copy = saved(data, {"two": "2"}, notes=[("one", "A. And more\x07.")], findings=findings)
    expected = [("Intro", "Mine"), ("one", "A. And more\ufffd."), ("two2", "B."), ("three", "C. Consider “x”.")]
    assert comments(copy) == expected


def test_comments_that_word_forbids_in_place_go_to_the_body():
    control = f"<w:sdt><w:sdtPr><w:text/></w:sdtPr><w:sdtContent>{r('it')}</w:sdtContent></w:sdt>"
    data = docx(p("First") + p("Second", text_box(p("it"))) + p("Type ", control), header=p("it"))
    copy = saved(data, notes=[("it", "Why?")])
    assert comments(copy) == [
        ("First", "In the header, “it”: Why?"),
        ("Second", "In text box 1, “it”: Why?"),
        ("Type it", "In the body, “it”: Why?"),
    ]
    assert not select(copy, "//w:txbxContent//w:commentReference | //w:sdt//w:commentReference")
    assert comments(saved(data, notes=[("it", "为何？")], lang="zh"))[0][1] == "页眉中的“it”：为何？"


def test_smartart_and_charts_are_checked_and_their_edits_become_comments():
    drawing = '<w:r><w:drawing><a:relIds r:dm="diagramData"/></w:drawing></w:r>'
    data = docx(
        p("First") + p("Second", drawing),
        diagramData="<a:p><a:r><a:t>fire</a:t></a:r><a:r><a:t>man</a:t></a:r></a:p>",
        chart="<a:v>12</a:v><a:v>Staff</a:v>",
    )
    assert [(each.text, each.locate(0).label) for each in read(data).passages[1:]] == [
        ("fireman", "SmartArt 1"),
        ("Staff", "chart 1"),
    ]
    copy = saved(data, {"fireman": "firefighter"})
    assert comments(copy) == [("Second", "In SmartArt 1, “fireman”: Change it by hand to “firefighter”.")]
    assert unzipped(copy)["word/diagramData.xml"] == unzipped(data)["word/diagramData.xml"]


def test_a_strict_file_stays_strict():
    copy = saved(docx(p("a b"), strict=True), {"b": "c"}, notes=[("a", "Why?")])
    assert read(copy).passages[0].text == "a c"
    assert b"Why?" in unzipped(copy)["word/comments.xml"]
    assert not re.search(rb"(wordprocessingml|officeDocument)/2006", b"".join(unzipped(copy).values()))


@needs_libreoffice
def test_libreoffice_opens_the_copy_and_sees_changes_and_comments(write):
    copy = fixed(RICH)
    root = etree.parse(convert(write("copy.docx", copy), "fodt")).getroot()

    def texts(path):
        return ["".join(node.itertext()).strip() for node in root.xpath(path, namespaces=root.nsmap)]

    deleted = texts("//text:deletion[.//dc:creator='unslant']")
    assert len(deleted) >= 6
    assert set(texts("//text:insertion//dc:creator")) == {"unslant", "Ana"}
    assert sorted(texts("//office:annotation/text:p")) == sorted(
        "".join(comment.itertext()) for comment in select(copy, "//w:comment", "comments")
    )
