"""A new Word file that holds these blocks, and no trace of where, when or by whom it was made."""

import io
import zipfile
from collections.abc import Sequence
from itertools import groupby

from lxml import etree

from unslant.formats.word.blocks import Block
from unslant.formats.word.markup import TRANSITIONAL, Element, add, kind, serialise, write_text

_TEXT_WIDTH = 9360
_HEADING_SIZES = (32, 26, 24)
_OPEN_XML = "http://schemas.openxmlformats.org"
_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_CONTENT_TYPES = (
    f'<Types xmlns="{_OPEN_XML}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="xml" ContentType="application/xml"/>'
    f'<Override PartName="/word/document.xml" ContentType="{_WORD}.document.main+xml"/>'
    f'<Override PartName="/word/styles.xml" ContentType="{_WORD}.styles+xml"/>'
    f'<Override PartName="/word/numbering.xml" ContentType="{_WORD}.numbering+xml"/></Types>'
)


def write_blocks(blocks: Sequence[Block]) -> bytes:
    lists = {key: str(n) for n, key in enumerate(dict.fromkeys(("", *(block.numbering for block in blocks))), 1)}
    document = _root("document")
    body = add(document, "body")
    _fill(body, blocks, 0, lists)
    add(body, "sectPr")
    parts = {
        "[Content_Types].xml": _CONTENT_TYPES.encode(),
        "_rels/.rels": _links(officeDocument="word/document.xml"),
        "word/_rels/document.xml.rels": _links(styles="styles.xml", numbering="numbering.xml"),
        "word/document.xml": serialise(document),
        "word/styles.xml": serialise(_styles()),
        "word/numbering.xml": serialise(_numbering(lists)),
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in parts.items():
            # An entry made this way is dated 1980, as Word's own are.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _root(name: str) -> Element:
    return etree.Element(f"{{{TRANSITIONAL}}}{name}", nsmap={"w": TRANSITIONAL})


def _links(**targets: str) -> bytes:
    roles = f"{_OPEN_XML}/officeDocument/2006/relationships"
    links = (f'<Relationship Id="{role}" Type="{roles}/{role}" Target="{to}"/>' for role, to in targets.items())
    return f'<Relationships xmlns="{_OPEN_XML}/package/2006/relationships">{"".join(links)}</Relationships>'.encode()


def _fill(parent: Element, blocks: Sequence[Block], depth: int, lists: dict[str, str]) -> None:
    for table, group in groupby(blocks, key=lambda block: block.cells[depth].table if block.cells[depth:] else 0):
        if table:
            _table(parent, list(group), depth, lists)
            # A cell must end in a paragraph, and two tables with none between them become one.
            add(parent, "p")
        else:
            for block in group:
                _paragraph(parent, block, lists)
    if kind(parent) == "tc" and not blocks:
        add(parent, "p")


def _paragraph(parent: Element, block: Block, lists: dict[str, str]) -> None:
    paragraph = add(parent, "p")
    if block.heading:
        add(add(paragraph, "pPr"), "pStyle", val=f"Heading{min(block.heading, len(_HEADING_SIZES))}")
    elif block.level is not None:
        item = add(add(paragraph, "pPr"), "numPr")
        add(item, "ilvl", val=str(block.level))
        add(item, "numId", val=lists[block.numbering])
    run = add(paragraph, "r")
    if block.bold:
        add(add(run, "rPr"), "b")
    write_text(run, block.text)


def _table(parent: Element, blocks: Sequence[Block], depth: int, lists: dict[str, str]) -> None:
    """Rows and columns that have no text are left out, and a row's last cell takes up the rest of it."""
    rows: dict[int, dict[int, list[Block]]] = {}
    for block in blocks:
        rows.setdefault(block.cells[depth].row, {}).setdefault(block.cells[depth].column, []).append(block)
    columns = sorted({column for row in rows.values() for column in row})
    table = add(parent, "tbl")
    properties, grid = add(table, "tblPr"), add(table, "tblGrid")
    add(properties, "tblW", w="5000", type="pct")
    borders = add(properties, "tblBorders")
    for side in ("top", "left", "bottom", "right", "insideH", "insideV"):
        add(borders, side, val="single", sz="4", color="BFBFBF")
    for _ in columns:
        add(grid, "gridCol", w=str(_TEXT_WIDTH // len(columns)))
    for row in rows.values():
        element, used = add(table, "tr"), columns[: columns.index(max(row)) + 1]
        for column in used:
            cell = add(element, "tc")
            if column == used[-1] and len(used) < len(columns):
                add(add(cell, "tcPr"), "gridSpan", val=str(len(columns) - len(used) + 1))
            _fill(cell, row.get(column, ()), depth + 1, lists)


def _styles() -> Element:
    styles = _root("styles")
    defaults = add(styles, "docDefaults")
    font = add(add(defaults, "rPrDefault"), "rPr")
    add(font, "rFonts", ascii="Calibri", hAnsi="Calibri", eastAsia="DengXian")
    add(font, "sz", val="22")
    add(add(add(defaults, "pPrDefault"), "pPr"), "spacing", after="80")
    add(add(styles, "style", type="paragraph", default="1", styleId="Normal"), "name", val="Normal")
    for level, size in enumerate(_HEADING_SIZES, 1):
        style = add(styles, "style", type="paragraph", styleId=f"Heading{level}")
        add(style, "name", val=f"heading {level}")
        add(style, "basedOn", val="Normal")
        layout, font = add(style, "pPr"), add(style, "rPr")
        add(layout, "keepNext")
        add(layout, "spacing", before="240")
        add(layout, "outlineLvl", val=str(level - 1))
        add(font, "b")
        add(font, "sz", val=str(size))
    return styles


def _numbering(lists: dict[str, str]) -> Element:
    numbering = _root("numbering")
    for numbered, key in lists.items():
        design = add(numbering, "abstractNum", abstractNumId=key)
        for depth in range(9):
            level = add(design, "lvl", ilvl=str(depth))
            add(level, "start", val="1")
            add(level, "numFmt", val="decimal" if numbered else "bullet")
            add(level, "lvlText", val=f"%{depth + 1}." if numbered else "•")
            add(add(level, "pPr"), "ind", left=str(360 * (depth + 1)), hanging="360")
    for key in lists.values():
        add(add(numbering, "num", numId=key), "abstractNumId", val=key)
    return numbering
