"""Word and Excel files are zip archives of XML. Both layers are opened here, within the limits."""

import io
import struct
import zipfile
import zlib
from pathlib import PurePath
from typing import TYPE_CHECKING

from unslant import extras
from unslant.results import InputError
from unslant.text import limits

if TYPE_CHECKING:
    from lxml.etree import _Element

PARTS = 50_000
XML_NODES = 5_000_000
"""Elements and attributes. Parsed, each takes over a hundred bytes, however few it takes in the file."""
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
PASSWORD = "it is protected by a password; open it, remove the password and save a copy"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError)


def open_office_file(data: bytes, name: str) -> zipfile.ZipFile:
    suffix = PurePath(name).suffix.lower()
    if not data.startswith(b"PK"):
        raise InputError(f"{name}: {_why_no_archive(data, suffix)}")
    archive = open_archive(data, name)
    names = {part.lower() for part in archive.namelist()}
    if "[content_types].xml" not in names:
        kind = "an OpenDocument file" if "mimetype" in names else "a zip archive"
        raise InputError(f"{name}: it is {kind} with the wrong suffix; open it and save it as {suffix}")
    return archive


def open_archive(data: bytes, name: str) -> zipfile.ZipFile:
    """The archive, with every part known to unpack, and all of them together within the limit."""
    # The directory is read whole, into far more memory than it takes in the file.
    limits.enforce(name, "the number of parts", data.count(b"PK\x01\x02"), PARTS)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        _unpack_on_trial(archive, name)
    except InputError:
        raise
    except (*_ZIP_FAULTS, NotImplementedError) as error:
        raise damaged(name) from error
    return archive


def damaged(name: str) -> InputError:
    return InputError(f"{name}: it is damaged or cut short; copy it again, or open it and save a repaired copy")


def parse_xml(data: bytes, name: str) -> "_Element":
    """The root of a part. Entities are never expanded, and nothing is fetched."""
    extras.require("files")
    from lxml import etree

    enforce_tags(name, count_tags(data))
    # huge_tree only lifts libxml2's 10 MB cap on one text, as our own limits stand in for its others.
    events = etree.iterparse(
        io.BytesIO(data),
        events=("start", "end"),
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        huge_tree=True,
        remove_comments=True,
        remove_pis=True,
    )
    depth = 0
    try:
        for event, element in events:
            if depth == 0 and element.getroottree().docinfo.doctype:
                raise InputError(f"{name}: its XML has a DTD, which Office never writes; open it and save a copy")
            depth += 1 if event == "start" else -1
            if depth > limits.NESTING:
                raise _too_deep(name)
    except etree.XMLSyntaxError as error:
        # The parser reads ahead, and can reach its own limit on depth first.
        raise (_too_deep(name) if "Excessive depth" in str(error) else damaged(name)) from error
    root: _Element = element
    return root


def _too_deep(name: str) -> InputError:
    return InputError(f"{name}: the depth of nesting is over the limit of {limits.NESTING}; flatten its nested parts")


def count_tags(data: bytes) -> int:
    return data.count(b"<") - data.count(b"</") + data.count(b"=")


def enforce_tags(name: str, count: int) -> None:
    limits.enforce(name, "the number of XML elements and attributes", count, XML_NODES)


def _why_no_archive(data: bytes, suffix: str) -> str:
    if not data:
        return "it is empty; copy or download it again"
    if data.startswith(_COMPOUND_FILE):
        if _ENCRYPTED_STREAM in data:
            return PASSWORD
        return f"it is in the old binary format of Office or WPS, despite its name; open it and save it as {suffix}"
    head = data[:200].lstrip(b"\xef\xbb\xbf \t\r\n")
    for start, kind in ((b"{\\rtf", "RTF"), (b"<", "HTML or XML"), (b"MIME-Version", "a saved web page")):
        if head.startswith(start):
            return f"it is {kind}, despite its name; open it and save it as {suffix}"
    return f"it is not a {suffix} file, despite its name; give it its real suffix, or open it and save it as {suffix}"


def _unpack_on_trial(archive: zipfile.ZipFile, name: str) -> None:
    parts = archive.infolist()
    if any(part.flag_bits & 1 for part in parts):
        raise InputError(f"{name}: {PASSWORD}")
    # Office uses no other methods, and zipfile unpacks those without a bound.
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise damaged(name)
    limits.enforce(name, "the unpacked size in bytes", sum(part.file_size for part in parts), limits.UNPACKED_BYTES)
    for part in parts:
        # A later read() inflates all that there is before it cuts to the declared size, so a part that holds more
        # than it declares has to be caught here, by asking for one byte more.
        declared = part.file_size
        part.file_size += 1
        with archive.open(part) as stream:
            size = sum(len(block) for block in iter(lambda: stream.read(1 << 20), b""))
        part.file_size = declared
        if size != declared:
            raise damaged(name)
