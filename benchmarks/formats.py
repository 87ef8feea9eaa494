"""Processor time to read and check each format at one and ten times the length."""

import argparse
import csv
import gc
import io
import itertools
import json
import random
import statistics
import time

import docx
import openpyxl
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from unslant import Checker
from unslant.formats import read_document
from unslant.formats.document import ReadOptions

SUBJECTS = ("The team", "Our office", "Each branch", "The workshop", "This depot", "The night shift")
VERBS = ("ships", "counts", "repairs", "orders", "inspects", "labels")
THINGS = ("pumps", "crates", "cables", "ladders", "valves", "panels")
serial = itertools.count(100_000)


def paragraphs(count):
    """Each sentence has a number that no other run has, so that no cache helps. One in ten has a finding."""
    pick = random.Random(0).choice
    for index in range(count):
        ending = "The chairman wants" if index % 5 == 0 else "The board wants"
        yield f"{pick(SUBJECTS)} {pick(VERBS)} {next(serial)} {pick(THINGS)} a year. {ending} {next(serial)} more."


def saved(write):
    stream = io.BytesIO()
    write(stream)
    return stream.getvalue()


def delimited(texts, delimiter):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])
    return stream.getvalue().encode()


def excel(texts):
    book = openpyxl.Workbook()
    for row in [("id", "text"), *enumerate(texts)]:
        book.active.append(row)
    return saved(book.save)


def word(texts):
    document = docx.Document()
    last = document.add_paragraph()
    for text in texts:
        last.insert_paragraph_before(text)
    return saved(document.save)


def names(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def pdf(texts):
    writer = PdfWriter()
    font = names(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for start in range(0, len(texts), 25):
        page, content = writer.add_blank_page(595, 842), StreamObject()
        lines = "".join(f"({text}) Tj 0 -28 Td " for text in texts[start : start + 25])
        content.set_data(f"BT /F1 10 Tf 50 790 Td {lines}ET".encode())
        page[NameObject("/Resources")] = names(Font=names(F1=font))
        page.replace_contents(content)
    return saved(writer.write)


FORMATS = {
    "txt": lambda texts: "\n\n".join(texts).encode(),
    "md": lambda texts: "\n".join(f"- **Item** {text}" for text in texts).encode(),
    "html": lambda texts: "".join(f"<p>{text}</p>" for text in texts).encode(),
    "docx": word,
    "pdf": pdf,
    "csv": lambda texts: delimited(texts, ","),
    "tsv": lambda texts: delimited(texts, "\t"),
    "xlsx": excel,
    "json": lambda texts: json.dumps([{"text": text} for text in texts]).encode(),
    "jsonl": lambda texts: "\n".join(json.dumps({"text": text}) for text in texts).encode(),
}


def seconds(checker, suffix, count):
    data = FORMATS[suffix](list(paragraphs(count)))
    gc.collect()
    started = time.process_time()
    document = read_document(data, f"sample.{suffix}", ReadOptions())
    places = [p.locate(f.start) for p in document.passages for f in checker.check(p.text, markup=p.markup)]
    spent = time.process_time() - started
    if len(places) != len(range(0, count, 5)):
        raise SystemExit(f"{suffix}: {len(places)} findings in {count} paragraphs, so the whole was not checked")
    return spent


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--paragraphs", type=int, default=250, help="in the shorter document")
parser.add_argument("--runs", type=int, default=3, help="the median of this many is reported")
parser.add_argument("--only", nargs="+", choices=FORMATS, default=list(FORMATS))
arguments = parser.parse_args()

checker, short = Checker(), arguments.paragraphs
print(f"| format | {short:,} paragraphs | {10 * short:,} paragraphs | times |\n|---|---|---|---|")
for suffix in arguments.only:
    seconds(checker, suffix, 10)
    runs = [(seconds(checker, suffix, short), seconds(checker, suffix, 10 * short)) for _ in range(arguments.runs)]
    one, ten = (statistics.median(times) for times in zip(*runs, strict=True))
    print(f"| {suffix} | {one:.3f} s | {ten:.3f} s | {ten / one:.1f} |", flush=True)
