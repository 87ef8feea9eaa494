import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from word_files import EARLIER, comments, convert, docx, field, needs_libreoffice, p, r, resolved, select, table

from unslant import InputError
from unslant.web.editor.documents import open_file, save_file

HEADING, BULLET = '<w:pStyle w:val="H"/>', '<w:pStyle w:val="B"/>'
PARTS = {
    "styles": '<w:style w:type="paragraph" w:styleId="H"><w:name w:val="heading 1"/></w:style>',
    "header": p("Acme Ltd"),
    "footnotes": f'<w:footnote w:id="1">{p("Or a tablet.")}</w:footnote>',
}
HANDBOOK = docx(
    p("Meetings", style=HEADING)
    + p("The chairman opens it. Bring a laptop.", '<w:r><w:footnoteReference w:id="1"/></w:r>')
    + p("Staffing", style=HEADING)
    + table(["Role", "Duty"])
    + p("Bring ID", style=BULLET)
    + p("The end", style=HEADING),
    **PARTS,
)


def typed(data, *replacements):
    text = open_file(data, "a.docx").text
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert text.count(old) == 1
        text = text.replace(old, new)
    return save_file(data, "a.docx", text)


def locked(content):
    return f'<w:sdt><w:sdtPr><w:lock w:val="sdtContentLocked"/></w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>'


def test_each_other_part_is_labelled():
    opened = open_file(HANDBOOK, "a.docx")
    assert opened.text.endswith("The end\n\n── Footnote 1 ──\n\nOr a tablet.\n\n── Header ──\n\nAcme Ltd")
    assert open_file(HANDBOOK, "a.docx", "zh").labels == ["── 脚注1 ──", "── 页眉 ──"]
    assert save_file(HANDBOOK, "a.docx", opened.text).data == HANDBOOK


@pytest.mark.parametrize("enter", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("after", "part", "parent", "style"),
    [
        ("Meetings", "document", "body", []),
        ("laptop.", "document", "body", []),
        ("Staffing", "document", "body", []),
        ("Role", "document", "tc", []),
        ("Duty", "document", "body", ["B"]),
        ("Bring ID", "document", "body", ["B"]),
        ("The end", "document", "body", []),
        ("tablet.", "footnotes", "footnote", []),
        ("Ltd", "header", "hdr", []),
    ],
)
def test_a_new_paragraph_is_one_where_it_was_typed(after, part, parent, style, enter):
    copy = typed(HANDBOOK, after, f"{after}{enter}New words.").data
    (paragraph,) = select(copy, "//w:p[.='New words.']", part)
    assert etree.QName(paragraph.getparent()).localname == parent
    assert select(copy, "//w:p[.='New words.']/w:pPr/w:pStyle/@w:val", part) == style
    accepted = resolved(copy, accept=True, part=part)
    assert accepted[accepted.index("New words.") - 1].endswith(after)
    assert resolved(copy, accept=False, part=part) == resolved(HANDBOOK, accept=True, part=part)


def test_a_new_paragraph_between_two_edited_ones_stays_out_of_both():
    copy = typed(HANDBOOK, "chairman", "chair", "Staffing", "Staffing is the job of all.\n\nOur Staffing").data
    assert select(copy, "//w:p[w:pPr/w:pStyle/@w:val='H']//w:t/text()") == ["Meetings", "Our ", "Staffing", "The end"]
    assert "Staffing is the job of all." in resolved(copy, accept=True)


def test_a_split_paragraph_keeps_its_words():
    copy = typed(HANDBOOK, "it. Bring", "it.\n\nBring").data
    assert resolved(copy, accept=True)[1:3] == ["The chairman opens it.", "Bring a laptop."]
    assert select(copy, "//w:delText/text()") == [" "]


@pytest.mark.parametrize("gone", ["Meetings", "Staffing", "Bring ID"])
def test_a_deleted_paragraph_leaves_no_empty_one(gone):
    copy = typed(HANDBOOK, f"{gone}\n\n", "").data
    assert resolved(copy, accept=True) == [each for each in resolved(HANDBOOK, accept=True) if each != gone]


def test_the_lines_of_an_address_stay_one_paragraph():
    data = docx(p("<w:r><w:t>Acme</w:t><w:br/><w:t>1 Mill Lane</w:t><w:br/><w:t>Leeds</w:t></w:r>") + p("Dear all"))
    copy = typed(data, "Acme", "Acme\nFloor 2", "\nLeeds", "").data
    assert resolved(copy, accept=True) == ["Acme\nFloor 2\n1 Mill Lane", "Dear all"]


def test_a_section_ends_after_its_new_paragraph():
    copy = typed(docx(p("One", style="<w:sectPr/>") + p("Two")), "One", "One\n\nMore").data
    assert select(copy, "string(//w:p[w:pPr/w:sectPr])") == "More"


@pytest.mark.parametrize("label", ["", "── Header ──\n\n── Header ──"])
def test_a_lost_label_is_no_success(label):
    with pytest.raises(InputError, match="“── Header ──” must stand once"):
        typed(HANDBOOK, "── Header ──", label)


def test_a_label_differs_from_the_same_words_in_the_text():
    data = docx(p("── Header ──"), header=p("Acme"))
    assert resolved(typed(data, "Acme", "Apex").data, accept=True, part="header") == ["Apex"]


BEGIN = field("TOC", "First").removesuffix('<w:r><w:fldChar w:fldCharType="end"/></w:r>')


@pytest.mark.parametrize(
    "body",
    [
        p("See ", field("REF a", "the fireman")),
        p("See ", f'<w:fldSimple w:instr="TITLE">{r("the fireman")}</w:fldSimple>'),
        p(BEGIN) + p("the fireman", '<w:r><w:fldChar w:fldCharType="end"/></w:r>'),
        p("See ", locked(r("the fireman"))),
        locked(p("the fireman")),
        "<w:tbl><w:tr>" + locked(f"<w:tc>{p('the fireman')}</w:tc>") + "</w:tr></w:tbl>",
    ],
)
def test_a_field_or_locked_control_gets_a_comment_and_no_edit(body):
    saved = typed(docx(p("Intro") + body + p("Ask the foreman.")), "fireman", "firefighter", "foreman", "lead")
    assert select(saved.data, "//w:delText/text()") == ["foreman"]
    assert saved.commented == 1
    ((_, said),) = comments(saved.data)
    assert said.endswith("Change it by hand to “firefighter”.")


def test_what_is_typed_beside_a_lock_lands_outside_it():
    data = docx(p("On page ", field("PAGE", "1"), ".") + locked(p("Terms")) + p("End"))
    saved = typed(data, "1.", "1 below.", "Terms", "Terms\n\nMore")
    assert select(saved.data, "//w:ins[w:r][preceding::w:fldChar[@w:fldCharType='end']]//w:t/text()") == [
        " below",
        "More",
    ]
    assert not select(saved.data, "//w:sdt//w:ins")
    assert saved.commented == 0


LINES = st.lists(
    st.lists(st.sampled_from(["a", "b", "c", "女"]), min_size=1, max_size=4).map(" ".join), min_size=1, max_size=5
)


@settings(max_examples=60)
@given(LINES, LINES, st.sampled_from(["{}", f'<w:ins w:id="1" {EARLIER}>{{}}</w:ins>']))
def test_accepting_gives_the_typed_paragraphs_and_rejecting_the_old(old, new, wrapper):
    data = docx("".join(p(wrapper.format(r(line))) for line in old))
    copy = save_file(data, "a.docx", "\n\n".join(new)).data
    assert [each for each in resolved(copy, accept=True) if each] == new
    assert resolved(copy, accept=False) == old


@needs_libreoffice
def test_libreoffice_sees_the_new_paragraphs(write):
    copy = typed(HANDBOOK, "Staffing", "First.\n\nStaffing", "The end", "The end\n\nLast.").data
    root = etree.parse(convert(write("copy.docx", copy), "fodt")).getroot()
    paragraphs = root.xpath("//office:text/text:p", namespaces=root.nsmap)
    assert {"First.", "Last."} <= {"".join(each.itertext()).strip() for each in paragraphs}
    assert len(root.xpath("//text:insertion", namespaces=root.nsmap)) == 2
