"""Small PDFs, written object by object."""

import zlib

SIMPLE = b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
_DESCENDANT = b"/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/X>>]"
UNICODE = b"<</Type/Font/Subtype/Type0/BaseFont/X/Encoding/UniGB-UTF16-H" + _DESCENDANT + b">>"
UNMAPPED = b"<</Type/Font/Subtype/Type0/BaseFont/X/Encoding/Identity-H" + _DESCENDANT + b">>"
SCAN = b"q 595 0 0 842 0 0 cm /Scan Do Q "


def lines(*texts, font="Unicode", size=11, top=780):
    """An empty text leaves a gap."""
    encoding = "cp1252" if font == "Simple" else "utf-16-be"
    return b"".join(
        f"BT /{font} {size} Tf 50 {top - 14 * row} Td <{text.encode(encoding).hex()}> Tj ET ".encode()
        for row, text in enumerate(texts)
        if text
    )


def stream(data, entries=b""):
    packed = zlib.compress(data, 1)
    return b"<<%s/Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (entries, len(packed), packed)


def pdf(*pages, form=b"", entries=b""):
    """Each page is its content. `form` is drawn by /Form Do, and `entries` go into every page's dictionary."""
    fonts = b"/Font<</Simple%s/Unicode%s/Unmapped%s>>" % (SIMPLE, UNICODE, UNMAPPED)
    kids = b" ".join(b"%d 0 R" % (5 + 2 * index) for index in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[%s]/Count %d>>" % (kids, len(pages)),
        stream(b"\0", b"/Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8"),
        stream(form, b"/Subtype/Form/BBox[0 0 595 842]/Resources<<%s>>" % fonts),
    ]
    resources = b"/Resources<<%s/XObject<</Scan 3 0 R/Form 4 0 R>>>>" % fonts
    streams = {content: stream(content) for content in set(pages)}
    for content in pages:
        page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents %d 0 R" % (len(objects) + 2)
        objects += page + resources + entries + b">>", streams[content]
    data, table = bytearray(b"%PDF-1.7\n"), [b"0000000000 65535 f \n"]
    for number, body in enumerate(objects, 1):
        table.append(b"%010d 00000 n \n" % len(data))
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    ending = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (len(table), len(data))
    return bytes(data) + b"xref\n0 %d\n" % len(table) + b"".join(table) + ending
