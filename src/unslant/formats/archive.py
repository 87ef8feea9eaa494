"""Word and Excel files are zip archives of XML. Both layers are opened here, within the limits."""

import io
import struct
import zipfile
import zlib
from pathlib import PurePath
from typing import TYPE_CHECKING

from unslant import extras
from unslant.results import InputError
from unslant.text import size_limits
from unslant.text.faults import WordedError
from unslant.text.messages import Message

if TYPE_CHECKING:
    from lxml.etree import _Element

PARTS = 50_000
XML_NODES = 5_000_000
"""Elements and attributes. Parsed, each takes over a hundred bytes, however few it takes in the file."""
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
PASSWORD = Message(
    "it is protected by a password; open it, remove the password and save a copy",
    "文件已加密。请打开后另存一份不带密码的副本。",
)
HAS_A_DTD = Message(
    "its XML has a DTD, which Office never writes; open it and save a copy", "文件的内部结构异常。请打开后另存一份。"
)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError)


def open_office_file(data: bytes, name: str) -> zipfile.ZipFile:
    suffix = PurePath(name).suffix.lower()
    if not data.startswith(b"PK"):
        raise WordedError(_why_no_archive(data, suffix), name)
    archive = open_archive(data, name)
    names = {part.lower() for part in archive.namelist()}
    if "[content_types].xml" not in names:
        kind = "an OpenDocument file" if "mimetype" in names else "a zip archive"
        raise WordedError(misnamed(f"it is {kind} with the wrong suffix", suffix), name)
    return archive


def open_archive(data: bytes, name: str) -> zipfile.ZipFile:
    """The archive, with every part known to unpack, and all of them together within the limit."""
    # The directory is read whole, into far more memory than it takes in the file.
    size_limits.enforce(name, "the number of parts", data.count(b"PK\x01\x02"), PARTS)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        _unpack_on_trial(archive, name)
    except InputError:
        raise
    except (*_ZIP_FAULTS, NotImplementedError) as error:
        raise damaged(name) from error
    return archive


def damaged(name: str) -> InputError:
    cause = Message(
        "it is damaged or cut short; copy it again, or open it and save a repaired copy",
        "文件已损坏或不完整。请重新复制，或打开后另存一份。",
    )
    return WordedError(cause, name)


def misnamed(what_it_is: str, save_as: str = "") -> Message:
    """For a file whose suffix is not its format's."""
    remedy = (
        Message(f"open it and save it as {save_as}", f"请打开后另存为 {save_as}。")
        if save_as
        else Message("give it its real suffix", "请改用正确的扩展名。")
    )
    return Message(f"{what_it_is}; {remedy.en}", f"文件的实际格式与扩展名不符。{remedy.zh}")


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
                raise WordedError(HAS_A_DTD, name)
            depth += 1 if event == "start" else -1
            if depth > size_limits.NESTING:
                raise _too_deep(name)
    except etree.XMLSyntaxError as error:
        # The parser reads ahead, and can reach its own limit on depth first.
        raise (_too_deep(name) if "Excessive depth" in str(error) else damaged(name)) from error
    root: _Element = element
    return root


def _too_deep(name: str) -> InputError:
    cause = f"the depth of nesting is over the limit of {size_limits.NESTING}; flatten its nested parts"
    return WordedError(Message(cause, size_limits.TOO_LARGE_IN_CHINESE), name)


def count_tags(data: bytes) -> int:
    return data.count(b"<") - data.count(b"</") + data.count(b"=")


def enforce_tags(name: str, count: int) -> None:
    size_limits.enforce(name, "the number of XML elements and attributes", count, XML_NODES)


def _why_no_archive(data: bytes, suffix: str) -> Message:
    if not data:
        return Message("it is empty; copy or download it again", "文件是空的，请重新复制或下载。")
    if data.startswith(_COMPOUND_FILE):
        if _ENCRYPTED_STREAM in data:
            return PASSWORD
        return misnamed("it is in the old binary format of Office or WPS, despite its name", suffix)
    head = data[:200].lstrip(b"\xef\xbb\xbf \t\r\n")
    for start, kind in ((b"{\\rtf", "RTF"), (b"<", "HTML or XML"), (b"MIME-Version", "a saved web page")):
        if head.startswith(start):
            return misnamed(f"it is {kind}, despite its name", suffix)
    return Message(
        f"it is not a {suffix} file, despite its name; give it its real suffix, or open it and save it as {suffix}",
        f"文件的实际格式与扩展名不符。请改用正确的扩展名，或打开后另存为 {suffix}。",
    )


def _unpack_on_trial(archive: zipfile.ZipFile, name: str) -> None:
    parts = archive.infolist()
    if any(part.flag_bits & 1 for part in parts):
        raise WordedError(PASSWORD, name)
    # Office uses no other methods, and zipfile unpacks those without a bound.
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise damaged(name)
    size_limits.enforce(
        name, "the unpacked size in bytes", sum(part.file_size for part in parts), size_limits.UNPACKED_BYTES
    )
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
