"""Stands in for the annotators in the tutorial: `python fill.py WORKBOOK...` enters answers.jsonl, in place.

The sentences and the answers are model-written. Every second workbook gets one label wrong, to give merge a dispute.
"""

import json
import sys
from pathlib import Path

import openpyxl

lines = Path(__file__).with_name("answers.jsonl").read_text("utf-8").splitlines()
answers = {answer["text"]: answer for answer in map(json.loads, lines)}

for number, path in enumerate(sys.argv[1:]):
    book = openpyxl.load_workbook(path)
    header, *rows = book.worksheets[0].iter_rows()
    for row in rows:
        cells = {heading.value.split()[0]: cell for heading, cell in zip(header, row, strict=True)}
        answer = answers.get(cells["text"].value)
        if answer is None:
            continue
        if number % 2 and answer["text"].startswith("谁说"):
            answer = {**answer, "biased": True, "labels": ["AC"]}
        cells["label"].value = "B" if answer["biased"] else "N"
        cells["rewrite"].value = answer["rewrite"]
        for name in answer["labels"]:
            cells[name].value = "yes"
    book.save(path)
