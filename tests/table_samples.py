"""What the tests of CSV, Excel and JSON share."""

import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

import unslant
from unslant.formats import read_document
from unslant.formats.document import Outcome, ReadOptions


def read(content, name, *columns):
    data = content.encode() if isinstance(content, str) else content
    return read_document(data, name, ReadOptions(columns=columns))


def texts(document):
    return [passage.text for passage in document.passages]


def found(document, **options):
    """Each finding's text and place."""
    return [(f.text, p.locate(f.start)) for p in document.passages for f in unslant.check(p.text, **options)]


def fixed(document, lang="en"):
    outcomes = [Outcome(unslant.check(text, lang=lang), unslant.fix(text, lang=lang)) for text in texts(document)]
    return document.save(outcomes, lang)


def replaced(document, old, new):
    """The file after an edit of our choosing, at the first `old` of each passage."""
    outcomes = []
    for text in texts(document):
        edits = (unslant.Edit(text.index(old), text.index(old) + len(old), old, new, ""),) if old in text else ()
        outcomes.append(Outcome([], unslant.Revision(unslant.apply_edits(text, edits), edits)))
    return document.save(outcomes, "en")


def saved(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    book.active.title = "Ads"
    for row in rows:
        book.active.append(row)
    return book


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(contents):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return stream.getvalue()


_CAPPED = """
import pathlib, resource, sys
from unslant.results import InputError
from unslant.formats import read_document
from unslant.formats.document import ReadOptions
used = int(pathlib.Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 300_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
try:
    print(len(read_document(sys.stdin.buffer.read(), sys.argv[1], ReadOptions()).passages), "passages")
except InputError as error:
    print(error)
"""


def read_capped(data, name):
    """What comes of reading the file in a process that may take 300 MB more than it starts with."""
    if sys.platform != "linux":
        pytest.skip("the cap on memory needs Linux")
    run = subprocess.run([sys.executable, "-c", _CAPPED, name], input=data, capture_output=True, check=False)
    assert run.returncode == 0, run.stderr.decode()
    return run.stdout.decode().strip()
