import pytest
from word_files import EARLIER, PICTURE, docx, field, p, r, table, text_box, unzipped, zipped

from unslant.formats import word
from unslant.formats.document import ReadOptions
from unslant.results import InputError

DELETED = f'<w:del w:id="1" {EARLIER}><w:r><w:delText>gone </w:delText></w:r></w:del>'
BEGIN = '<w:r><w:fldChar w:fldCharType="begin"/></w:r>'


def read(data):
    return word.read(data, "a.docx", ReadOptions())


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    ("body", "text"),
    [
        (p("One.") + p() + p(" ") + p("Two."), "One.\n\nTwo."),
        (p("A fire", r("m", "<w:b/>"), '<w:proofErr w:type="spellEnd"/>', "an"), "A fireman"),
        (p("<w:r><w:t>a</w:t><w:tab/><w:t>b</w:t><w:br/><w:t>c</w:t><w:noBreakHyphen/></w:r>"), "a\tb\nc\u2011"),
        (p("a", style='<w:tabs><w:tab w:val="left" w:pos="9"/></w:tabs>'), "a"),
        (p("See ", f'<w:hyperlink r:id="x">{r("this")}</w:hyperlink>'), "See this"),
        (p("See ", field("REF fireman", "table 1"), "."), "See table 1."),
        (p(BEGIN, field("REF a", "inner"), field("", "shown").removeprefix(BEGIN)), "shown"),
        (p(BEGIN) + p("Still read."), "Still read."),
        (p(f'<w:fldSimple w:instr="TITLE">{r("Title")}</w:fldSimple>'), "Title"),
        (f"<w:sdt><w:sdtPr/><w:sdtContent>{p('Inside')}</w:sdtContent></w:sdt>", "Inside"),
        (p(DELETED, f'<w:ins w:id="2" {EARLIER}>{r("new")}</w:ins>'), "new"),
        (p(f"<w:moveFrom>{r('old')}</w:moveFrom><w:moveTo>{r('moved')}</w:moveTo>"), "moved"),
        (p("fire", style=f'<w:rPr><w:del w:id="1" {EARLIER}/></w:rPr>') + p("man"), "fireman"),
        (p(f"<w:r><w:ruby><w:rt>{r('nán')}</w:rt><w:rubyBase>{r('男')}</w:rubyBase></w:ruby></w:r>", "性"), "男性"),
        (table(["a", "b"], ["c", table(["d"]) + p()]), "a\n\nb\n\nc\n\nd"),
    ],
)
def test_the_body_reads_as_word_shows_it(body, text, strict):
    assert [passage.text for passage in read(docx(body, strict=strict)).passages] == [text]


def test_every_story_is_read_once_with_a_place_that_can_be_found():
    references = '<w:r><w:footnoteReference w:id="9"/><w:footnoteReference w:id="3"/></w:r>'
    data = docx(
        p("first", references, text_box(p("boxed")))
        + p()
        + table(["a", "b"], ["cell", table(["x", "nested"]) + p()])
        + p("the second"),
        header=p("top"),
        footer=p("low") + p("lower"),
        footnotes=f'<w:footnote w:type="separator" w:id="0">{p("line")}</w:footnote>'
        f'<w:footnote w:id="3">{p("later")}</w:footnote><w:footnote w:id="9">{p("sooner")}</w:footnote>',
        endnotes=f'<w:endnote w:id="1">{p("last")}</w:endnote>',
    )
    passages = read(data).passages
    places = {
        "first": "paragraph 1",
        "second": "paragraph 2",
        "cell": "table 1, row 2, column 1",
        "nested": "table 1, row 2, column 2, table 1, row 1, column 2",
        "boxed": "text box 1",
        "top": "header",
        "lower": "footer, paragraph 2",
        "sooner": "footnote 1",
        "later": "footnote 2",
        "last": "endnote 1",
    }
    assert len(passages) == 7
    for text, label in places.items():
        assert [each.locate(each.text.index(text)).label for each in passages if text in each.text] == [label]
    assert passages[0].locate(passages[0].text.index("second")).column == 5


@pytest.mark.parametrize(
    ("content", "what"),
    [
        (p('<w:r><w:pict><v:shape><v:textpath string="Men only"/></v:shape></w:pict></w:r>'), "WordArt"),
        ('<w:altChunk r:id="x"/>', "an inserted file"),
    ],
)
def test_text_that_cannot_be_read_is_reported(content, what):
    assert [part.en.split(":")[0] for part in read(docx(p("Text") + content)).unchecked] == [what]


def test_pictures_are_reported_only_where_the_body_has_no_text():
    assert not read(docx(p("Text", PICTURE))).unchecked
    assert "only pictures" in read(docx(p(PICTURE), footer=p("Page 1"))).unchecked[0].en
    with pytest.raises(InputError, match=r"a\.docx: not checked: it holds only pictures; run text recognition"):
        read(docx(p(PICTURE)))


@pytest.mark.parametrize(
    ("main", "cause"),
    [("<workbook/>", "not a Word document"), ("<w:document", "damaged"), ("<a>" * 101, "nesting is over the limit")],
)
def test_a_bad_main_part_is_refused(main, cause):
    with pytest.raises(InputError, match=cause):
        read(zipped({**unzipped(docx(p("a"))), "word/document.xml": main}))
