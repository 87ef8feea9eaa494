"""CVs that are set in tables, columns and text boxes."""

from pathlib import Path

import pytest
from pdf_files import pdf
from word_files import docx, p

from unslant.blind import blind
from unslant.blind.cv_text import read_cv

CVS = Path(__file__).parents[1] / "data" / "cvs"
SIDEBAR = [(40, 100, "Skills"), (40, 130, "Audits"), (40, 300, "Languages"), (40, 330, "Welsh")]
JOBS = [
    (250, 100, "Experience"),
    (250, 130, "2019-2025"),
    (380, 130, "Acme"),
    (250, 200, "2012-2019"),
    (380, 200, "Zeta"),
]


def texts(data, name):
    return [block.text for block in read_cv(data, name, None).blocks]


def printed(*pieces):
    """Each piece is (left, top, text)."""
    return b"".join(f"BT /Simple 10 Tf {x} {800 - y} Td ({text}) Tj ET ".encode() for x, y, text in pieces)


def anchored(x, y, text, *, group=False):
    """In a group, the box has the group's units: here, half a point."""
    shape = "<wps:wsp>{}<wps:txbx><w:txbxContent>" + p(text) + "</w:txbxContent></wps:txbx></wps:wsp>"
    if group:
        own = f'<wps:spPr><a:xfrm><a:off x="{2 * x}" y="{2 * y}"/><a:ext cx="200" cy="40"/></a:xfrm></wps:spPr>'
        whole = (
            '<a:off x="9" y="9"/><a:ext cx="6350000" cy="6350000"/><a:chOff x="0" y="0"/><a:chExt cx="1000" cy="1000"/>'
        )
        x = y = 0
        shape = f'<g:wgp xmlns:g="urn:g"><g:grpSpPr><a:xfrm>{whole}</a:xfrm></g:grpSpPr>{shape.format(own)}</g:wgp>'
    places = "".join(
        f'<wp:position{axis} relativeFrom="page"><wp:posOffset>{12700 * at}</wp:posOffset></wp:position{axis}>'
        for axis, at in (("H", x), ("V", y))
    )
    graphic = f"<a:graphic><a:graphicData>{shape.format('')}</a:graphicData></a:graphic>"
    size = '<wp:extent cx="1270000" cy="254000"/>'
    return f"<w:r><w:drawing><wp:anchor>{places}{size}{graphic}</wp:anchor></w:drawing></w:r>"


def in_vml(x, y, text):
    style = f"position:absolute;margin-left:{x}pt;margin-top:{y / 72:f}in;width:100pt;height:20pt"
    box = f"<v:textbox><w:txbxContent>{p(text)}</w:txbxContent></v:textbox>"
    return f'<w:r><w:pict><v:shape style="{style}">{box}</v:shape></w:pict></w:r>'


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("details-table-1.pdf", "Jan 2019 – Dec 2025\tPricewaterhouseCoopers LLP\tSenior Audit Manager\tLed audits of"),
        (
            "details-table-2.pdf",
            "O’Connor Sutton Cronin\tGraduate Engineer\tDesigned drainage for St Michael’s Hospital",
        ),
        ("zh-table.pdf", "2016.07–2020.06\t普华永道会计师事务所\t高级审计师\t主持9家上市公司年度审计\n2014.07"),
        ("zh-table.pdf", "联系电话\t13800138000"),
    ],
)
def test_a_ruled_table_keeps_its_rows_and_cells(name, row):
    assert row in blind(read_cv((CVS / name).read_bytes(), name, None).text).text


def test_a_cell_with_no_border_stays_whole():
    row = printed((40, 100, "June 2020 to"), (40, 112, "May 2024"), (110, 100, "Grant Thornton"), (110, 112, "Ireland"))
    assert texts(pdf(row + printed((190, 100, "Auditor"))), "a.pdf") == [
        "June 2020 to May 2024\tGrant Thornton Ireland\tAuditor"
    ]


def test_a_date_in_the_margin_follows_its_title():
    job = printed((40, 100, "Acme"), (40, 114, "- Audits"), (40, 128, "- Tax"), (450, 100, "2019-2025"))
    assert texts(pdf(job + printed((40, 160, "Zeta"))), "a.pdf") == ["Acme", "2019-2025", "Audits", "Tax", "Zeta"]


@pytest.mark.parametrize("box", [anchored, in_vml, lambda *box: anchored(*box, group=True)])
def test_text_boxes_are_read_by_column_and_then_by_row(box):
    drawn = sorted(SIDEBAR + JOBS, key=lambda one: one[2])
    assert texts(docx(p(*(box(*one) for one in drawn))), "a.docx") == [text for *_, text in SIDEBAR + JOBS]


def test_a_printed_template_is_read_in_the_same_order():
    drawn = sorted(SIDEBAR + JOBS, key=lambda one: (-one[1], -one[0]))
    assert texts(pdf(printed(*drawn)), "a.pdf") == [text for *_, text in SIDEBAR + JOBS]


def test_headings_in_the_margin_stay_with_their_rows():
    boxes = [(40, 105, "Skills"), (200, 100, "Audits"), (40, 205, "Languages"), (200, 200, "Welsh")]
    assert texts(docx(p(*(anchored(*one) for one in boxes[::-1]))), "a.docx") == [text for *_, text in boxes]


def test_boxes_on_a_later_page_come_later():
    body = p(anchored(40, 500, "Acme"), '<w:r><w:br w:type="page"/></w:r>') + p(anchored(40, 100, "Zeta"))
    assert texts(docx(body), "a.docx") == ["Acme", "Zeta"]


def side_by_side(left, right, shift=0):
    pairs = enumerate(zip(left, right, strict=True))
    return pdf(printed(*(one for row, (a, b) in pairs for one in ((40, 14 * row, a), (300, 14 * row + shift, b)))))


@pytest.mark.parametrize("shift", [0, 8])
def test_columns_that_are_stored_line_by_line_are_parted(shift):
    left, right = ["Skills", "Audits", "Languages", "Welsh"], ["Experience", "Acme", "Education", "Leeds"]
    assert texts(side_by_side(left, right, shift), "a.pdf") == left + right


def test_columns_of_running_text_need_no_headings():
    left = [
        "The firm was founded in the",
        "north of the country by two of",
        "the people who still run it and",
        "who own it.",
    ]
    right = [
        "Its first shop was opened in the",
        "spring of that year on a quiet",
        "street near the old harbour and",
        "is still open.",
    ]
    assert texts(side_by_side(left, right), "a.pdf") == [" ".join(left), " ".join(right)]


@pytest.mark.parametrize("left", [["2019", "2017", "2015", "2012"], ["Skills", "Languages", "Awards", "Interests"]])
def test_a_table_with_no_borders_is_still_read_by_row(left):
    right = ["Acme", "Zeta", "Beta", "Iota"]
    assert texts(side_by_side(left, right), "a.pdf") == [f"{a}\t{b}" for a, b in zip(left, right, strict=True)]


def test_a_line_close_below_a_large_name_is_its_own():
    page = b"BT /Simple 22 Tf 40 700 Td (Jane Doe) Tj ET " + printed((40, 115, "Dublin"), (40, 140, "Acme"))
    assert texts(pdf(page), "a.pdf") == ["Jane Doe", "Dublin", "Acme"]
