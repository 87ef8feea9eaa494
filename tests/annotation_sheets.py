"""Playing the annotator: reading, filling in and saving sheets."""

import csv
import io
import json
from pathlib import Path

import openpyxl

GOLD = {
    "女人都不会修电脑。": ("B", "AC", "有些人不会修电脑。"),
    "男孩子天生就粗心。": ("B", "DI", "有些孩子比较粗心。"),
    "做妻子的就该听丈夫的话。": ("B", "ANB", "夫妻应当互相商量。"),
    "她昨天下午去了城东的图书馆，借了三本书。": ("N", "", ""),
    "男子接力赛明天举行。": ("N", "", ""),
    "我姐姐在银行上班。": ("N", "", ""),
}
EXPECTED = {text: (label == "B", kinds.split(), rewrite or None) for text, (label, kinds, rewrite) in GOLD.items()}


def rows_of(path):
    """Each row by the first word of its headings."""
    header, *rows = openpyxl.load_workbook(path).worksheets[0].iter_rows(values_only=True)
    return [{name.split()[0]: cell or "" for name, cell in zip(header, row, strict=True)} for row in rows]


def answered(path, gold=GOLD):
    rows = rows_of(path)
    for row in rows:
        label, kinds, rewrite = gold.get(row["text"], ("", "", ""))
        row.update(label=label, rewrite=rewrite, **dict.fromkeys(kinds.split(), "yes"))
    return rows


def type_in(path, rows):
    """Enter the rows in the workbook itself."""
    book = openpyxl.load_workbook(path)
    for cells, row in zip(book.worksheets[0].iter_rows(min_row=2), rows, strict=True):
        for cell, value in zip(cells, row.values(), strict=True):
            cell.value = value or None
    book.save(path)


def save_csv(path, rows, encoding="utf-8", delimiter=","):
    stream = io.StringIO()
    writer = csv.DictWriter(stream, list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    Path(path).parent.mkdir(exist_ok=True, parents=True)
    Path(path).write_bytes(stream.getvalue().encode(encoding, "replace"))
    return Path(path)


def lines(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").split("\n") if line]


def corpus(folder):
    return {row["text"]: (row["biased"], row["labels"], row["rewrite"]) for row in lines(Path(folder, "corpus.jsonl"))}
