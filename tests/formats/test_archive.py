import io
import struct
import subprocess
import sys
import zipfile

import pytest
from pdf_files import lines, pdf
from word_files import docx, p, unzipped, zipped

from unslant.formats.archive import open_office_file, parse_xml
from unslant.results import InputError
from unslant.text import size_limits

GOOD = docx(p("Some text."))
COMPOUND = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (900 << 20, 900 << 20))
from unslant.results import InputError
from unslant.formats import ReadOptions, read_document
try:
    read_document(sys.stdin.buffer.read(), sys.argv[1], ReadOptions())
except InputError as error:
    print(error)
"""


def patched(data, offset, layout, value):
    """With one field changed in the directory's entry for the last part."""
    changed = bytearray(data)
    struct.pack_into(layout, changed, data.rindex(b"PK\x01\x02") + offset, value)
    return bytes(changed)


def with_main_part(block, megabytes):
    buffer = io.BytesIO(zipped({name: data for name, data in unzipped(GOOD).items() if name != "word/document.xml"}))
    with (
        zipfile.ZipFile(buffer, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as part,
    ):
        part.write(b"<a>")
        for _ in range(megabytes):
            part.write(block * (1_000_000 // len(block)))
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (COMPOUND + "EncryptedPackage".encode("utf-16-le"), "remove the password"),
        (patched(GOOD, 8, "<H", 1), "remove the password"),
        (COMPOUND, r"old binary format.*save it as \.docx"),
        (b"{\\rtf1 text}", "RTF"),
        (b"\xef\xbb\xbf<html>", "HTML"),
        (b"Only text", r"not a \.docx file"),
        (GOOD[:-40], "cut short"),
        (patched(GOOD, 16, "<I", 0), "damaged"),
        (patched(GOOD, 24, "<I", 10), "damaged"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "OpenDocument"),
        (zipped({"a.txt": "text"}), "a zip archive"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_office_archive_names_the_cause(data, cause):
    with pytest.raises(InputError, match=rf"^a\.docx: .*{cause}"):
        open_office_file(data, "a.docx")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_refused(encoding):
    with pytest.raises(InputError, match="DTD"):
        parse_xml('<!DOCTYPE a [<!ENTITY x "text">]><a>&x;</a>'.encode(encoding), "a.docx")


def test_nesting_is_allowed_up_to_the_limit():
    assert (
        len(list(parse_xml(b"<a>" * size_limits.NESTING + b"</a>" * size_limits.NESTING, "a").iter()))
        == size_limits.NESTING
    )


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory needs Linux")
@pytest.mark.parametrize(
    ("name", "build", "cause"),
    [
        ("large.docx", lambda: with_main_part(b" ", 310), "unpacked size in bytes is over the limit"),
        ("understated.docx", lambda: patched(with_main_part(b" ", 310), 24, "<I", 500), "damaged"),
        ("wide.docx", lambda: with_main_part(b"<b/>", 80), "elements and attributes is over the limit"),
        ("deep.docx", lambda: with_main_part(b"<b>", 6), "nesting is over the limit"),
        ("page.pdf", lambda: pdf(b" " * 80_000_000), "over the limit on unpacked size"),
        ("drawing.pdf", lambda: pdf(lines("Text") + b"/Form Do", form=b" " * 80_000_000), "limit on unpacked size"),
        ("pages.pdf", lambda: pdf(*[b" " * 15_000_000] * 80), "unpacked size in bytes is over the limit"),
        ("steps.pdf", lambda: pdf(lines("Text") + b"q Q " * 10_000_000), "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value else "",
)
def test_a_file_past_a_limit_is_refused_within_a_cap_on_memory(name, build, cause):
    run = subprocess.run([sys.executable, "-c", CAPPED, name], input=build(), capture_output=True, timeout=120)
    assert run.stderr == b""
    assert cause in run.stdout.decode()
