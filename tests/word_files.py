"""Small Word files from XML, and an independent reader of tracked changes."""

import io
import re
import shutil
import subprocess
import zipfile
from copy import deepcopy

import pytest
from lxml import etree

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
R = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NAMESPACES = {
    "w": W,
    "r": R,
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "v": "urn:schemas-microsoft-com:vml",
}
EARLIER = 'w:author="Ana" w:date="2024-01-01T00:00:00Z"'
PICTURE = '<w:r><w:drawing><wp:inline><wp:docPr id="7" descr="Photo of Ana"/><a:blip/></wp:inline></w:drawing></w:r>'
needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice (soffice) is not installed")


def r(text, style=""):
    return f'<w:r>{style and f"<w:rPr>{style}</w:rPr>"}<w:t xml:space="preserve">{text}</w:t></w:r>'


def p(*parts, style=""):
    inner = "".join(part if part.startswith("<") else r(part) for part in parts)
    return f"<w:p>{style and f'<w:pPr>{style}</w:pPr>'}{inner}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{cell if cell.startswith('<') else p(cell)}</w:tc>" for cell in row) for row in rows)
    grid = '<w:gridCol w:w="4000"/>' * len(rows[0])
    return f"<w:tbl><w:tblPr/><w:tblGrid>{grid}</w:tblGrid>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def field(instruction, result):
    begin, middle, end = (f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "separate", "end"))
    return f"{begin}<w:r><w:instrText>{instruction}</w:instrText></w:r>{middle}{r(result)}{end}"


def text_box(content):
    inside = f"<w:txbxContent>{content}</w:txbxContent>"
    size = 'cx="3600000" cy="500000"'
    return (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:inline><wp:extent {size}/>'
        f'<wp:docPr id="1" name="Box"/><a:graphic><a:graphicData uri="{NAMESPACES["wps"]}"><wps:wsp>'
        f'<wps:cNvSpPr txBox="1"/><wps:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>'
        f'<a:prstGeom prst="rect"/></wps:spPr><wps:txbx>{inside}</wps:txbx><wps:bodyPr/></wps:wsp></a:graphicData>'
        f"</a:graphic></wp:inline></w:drawing></mc:Choice><mc:Fallback><w:pict><v:shape><v:textbox>{inside}"
        "</v:textbox></v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def docx(body, *, strict=False, extra=(), **parts):
    """`parts` are the contents of the header, footer, footnotes, endnotes, comments, styles or numbering."""
    declared = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in NAMESPACES.items())
    margins = "".join(f'<w:{n}Reference w:type="default" r:id="{n}"/>' for n in ("header", "footer") if n in parts)
    roots = {"document": f"<w:body>{body}<w:sectPr>{margins}</w:sectPr></w:body>", **parts}
    files = {}
    for name, content in roots.items():
        tag = {"header": "hdr", "footer": "ftr"}.get(name, name)
        files[f"word/{name}.xml"] = f"<w:{tag} {declared}>{content}</w:{tag}>"
    package = "http://schemas.openxmlformats.org/package/2006"
    for name, links in (
        ("_rels/.rels", {"officeDocument": "word/document.xml"}),
        ("word/_rels/document.xml.rels", {name: f"{name}.xml" for name in parts}),
    ):
        listed = "".join(f'<Relationship Id="{k}" Type="{R}/{k}" Target="{target}"/>' for k, target in links.items())
        files[name] = f'<Relationships xmlns="{package}/relationships">{listed}</Relationships>'
    word = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    types = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="{word}.{name}{".main" * (name == "document")}+xml"/>'
        for name in roots
    )
    files["[Content_Types].xml"] = (
        f'<Types xmlns="{package}/content-types"><Default Extension="xml" ContentType="application/xml"/>'
        f'<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f"{types}</Types>"
    )
    if strict:
        pattern = r"http://schemas.openxmlformats.org/(wordprocessingml|officeDocument|drawingml)/2006"
        files = {name: re.sub(pattern, r"http://purl.oclc.org/ooxml/\1", text) for name, text in files.items()}
    return zipped({**files, **dict(extra)})


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def select(data, path, part="document"):
    return etree.fromstring(unzipped(data)[f"word/{part}.xml"]).xpath(path, namespaces=NAMESPACES)


def resolved(data, *, accept, part="document"):
    """The paragraphs once unslant's changes are accepted or rejected, and everyone else's accepted."""
    root = deepcopy(select(data, "/*", part)[0])
    gone = "//w:del" if accept else "//w:del[@w:author!='unslant'] | //w:ins[@w:author='unslant']"
    paragraphs, carried = [], ""
    removed = set(root.xpath(gone, namespaces=NAMESPACES))
    for paragraph in root.iter(f"{{{W}}}p"):
        for node in paragraph.iter(*(f"{{{W}}}{name}" for name in ("t", "delText", "tab", "br"))):
            if next(node.iterancestors(paragraph.tag)) is paragraph and removed.isdisjoint(node.iterancestors()):
                carried += node.text or {"tab": "\t", "br": "\n"}.get(etree.QName(node).localname, "")
        if removed.isdisjoint(paragraph.xpath("w:pPr/w:rPr/w:del | w:pPr/w:rPr/w:ins", namespaces=NAMESPACES)):
            paragraphs.append(carried)
            carried = ""
    return paragraphs


def comments(data, part="document"):
    """Each comment that is anchored in this part, as the text that it spans and what it says."""
    spans, open_ids = {}, set()
    for node in select(data, "//w:t | //w:delText | //w:commentRangeStart | //w:commentRangeEnd", part):
        if key := node.get(f"{{{W}}}id"):
            open_ids ^= {key}
            spans.setdefault(key, "")
        elif not node.xpath("ancestor::w:txbxContent", namespaces=NAMESPACES):
            spans |= {key: spans[key] + node.text for key in open_ids}
    assert not open_ids
    assert sorted(spans) == sorted(select(data, "//w:commentReference/@w:id", part))
    said = {c.get(f"{{{W}}}id"): "".join(c.itertext()) for c in select(data, "//w:comment", "comments")}
    return [(text, said[key]) for key, text in spans.items()]


def convert(path, suffix):
    """Have LibreOffice open a file and save it in another format."""
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", path.parent, path]
    subprocess.run(command, check=True, capture_output=True, timeout=180)
    return path.with_suffix(f".{suffix}")
