import csv
import gzip
import json
from dataclasses import asdict
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from scan_samples import LIMITED, MARKED, MENDED, PLAIN, read_lines, report
from word_files import docx, p, r

import unslant
from unslant.corpus.scan.checking import ScanChecker


def test_findings_and_scores_are_those_of_check_and_score(cli, write):
    texts = [row["text"] for row in read_lines(Path(__file__).parents[2] / "data" / "everyday.jsonl")]
    write("a.jsonl", [{"text": text} for text in texts])
    assert cli("scan", "a.jsonl", "--out", "out", "--scores").status == 0
    for text, score, row in zip(texts, unslant.score(texts), read_lines("out/findings/a.jsonl"), strict=True):
        expected = json.loads(json.dumps([asdict(finding) for finding in unslant.check(text)]))
        shared = ("rule", "severity", "start", "end", "text", "message", "categories", "suggestions")
        assert [[f[key] for key in shared] for f in row["unslant_findings"]] == [
            [f[k] for k in shared] for f in expected
        ]
        assert row["unslant_scores"][0]["probability"] == round(score.probability, 4)
    assert 0 < report()["flagged_rows"] < len(texts)


def test_json_keeps_every_byte_outside_an_edit(cli, write):
    lines = [
        f'{{"id":18446744073709551615,"x":1.10,"text":"\\ud83d {MARKED}","k":"\\u4e2d"}}\r\n',
        f'{{"text": "{PLAIN}", "id": "drifted", "new": [1e400]}}\n',
    ]
    write("a.jsonl.gz", gzip.compress("".join(lines).encode()))
    assert cli("scan", "a.jsonl.gz", "--out", "out", "--fix").status == 0
    assert gzip.decompress(Path("out/fixed/a.jsonl.gz").read_bytes()).decode() == "".join(lines).replace(MARKED, MENDED)
    found = gzip.decompress(Path("out/findings/a.jsonl.gz").read_bytes()).decode().splitlines()
    assert [line.startswith(old.rstrip()[:-1]) for line, old in zip(found, lines, strict=True)] == [True, True]
    assert [len(json.loads(line)["unslant_findings"]) for line in found] == [1, 0]


@pytest.mark.parametrize("kind", [pa.string(), pa.large_string(), pa.dictionary(pa.int32(), pa.string())])
def test_parquet_keeps_its_types_and_values(cli, kind):
    table = pa.table(
        {
            "id": pa.array([2**64 - 1, None, 3], pa.uint64()),
            "text": pa.array([MARKED, None, PLAIN], kind),
            "when": pa.array([1, 2, 2**62], pa.timestamp("ns", "UTC")),
            "price": [Decimal("1.10"), None, Decimal("3.00")],
            "chat": [[{"role": "user", "content": MARKED, "n": 2**62 + 1}], [], None],
        }
    )
    pq.write_table(table, "a.parquet", row_group_size=2)
    table = pq.read_table("a.parquet")
    assert (
        cli("scan", "a.parquet", "--out", "out", "--column", "text", "--column", "chat[].content", "--fix").status == 0
    )
    found, fixed = pq.read_table("out/findings/a.parquet"), pq.read_table("out/fixed/a.parquet")
    assert found.schema.types[:-1] == fixed.schema.types == table.schema.types
    assert found.select([0, 2, 3, 4]).equals(table.select([0, 2, 3, 4]))
    assert [[f["column"] for f in row] for row in found[-1].to_pylist()] == [["text", "chat[0].content"], [], []]
    assert fixed.select([0, 2, 3]).equals(table.select([0, 2, 3]))
    assert fixed["text"].to_pylist() == [MENDED, None, PLAIN]
    assert fixed["chat"].to_pylist() == [[{"role": "user", "content": MENDED, "n": 2**62 + 1}], [], None]


def test_csv_keeps_its_fields_as_typed(cli, write):
    text = f'id;text\r\n007;"{MARKED}\nCall; or ""write""."\r\n008;{PLAIN}\r\n'
    write("a.csv", text)
    cli("scan", "a.csv", "--out", "out", "--fix")
    assert Path("out/fixed/a.csv").read_bytes().decode() == text.replace(MARKED, MENDED)
    with Path("out/findings/a.csv").open(newline="") as file:
        found = [(row["id"], len(json.loads(row["unslant_findings"]))) for row in csv.DictReader(file, delimiter=";")]
    assert found == [("007", 1), ("008", 0)]


def test_a_json_array_stays_one(cli, write):
    write("a.json", "\n " + json.dumps([{"text": MARKED}, {"text": PLAIN}], indent=2))
    write("b.json", json.dumps([{"text": MARKED}]))
    cli("scan", "a.json", "b.json", "--out", "out", "--drop")
    assert [json.loads(Path("out/filtered", n).read_bytes()) for n in ("a.json", "b.json")] == [[{"text": PLAIN}], []]


def test_a_sheet_keeps_numbers_and_dates_and_its_headings_count(cli):
    book = openpyxl.Workbook()
    for row in (["Posts"], ["id", "性别要求", "posted"], [7, "男", datetime(2024, 5, 1)], [8, "不限", None]):
        book.active.append(row)
    book.save("a.xlsx")
    cli("scan", "a.xlsx", "--out", "out", "--column", "性别要求")
    first, second = read_lines("out/findings/a.xlsx.jsonl")
    assert (first["id"], first["posted"], first["unslant_row"]) == (7, "2024-05-01T00:00:00", 3)
    assert [(f["rule"], f["text"]) for f in first["unslant_findings"]] == [("gender-requirement", "男")]
    assert second["unslant_findings"] == []


def test_documents_are_counted_by_paragraph_and_fixed_in_their_own_format(cli, write):
    page = f"# Safety\n\n{PLAIN}\n\n- **Note:** {MARKED}\n\n`fireman`\n"
    write("books/one.md", page)
    write("books/two/a.docx", docx(p(r(PLAIN)) + p(r(MARKED))))
    write("books/lines.txt", f"{MARKED}\r\n\r\n{PLAIN}")
    assert cli("scan", "books", "--out", "books/out", "--fix").status == 0
    by_file = {name: (rate["count"], rate["total"]) for name, rate in report("books/out")["by_file"].items()}
    assert by_file == {"one.md": (1, 3), "two/a.docx": (1, 2), "lines.txt": (1, 2)}
    assert Path("books/out/fixed/one.md").read_text() == page.replace(MARKED, MENDED)
    assert Path("books/out/fixed/lines.txt").read_bytes().decode() == f"{MENDED}\r\n\r\n{PLAIN}"
    assert cli("check", "books/out/fixed/two/a.docx").status == 0
    row = read_lines("books/out/findings/one.md.jsonl")[2]
    assert (row["line"], row["text"][row["unslant_findings"][0]["start"] :][:7]) == (5, "fireman")
    assert cli("scan", "books", "--out", "books/out", "--fix").status == 0


def test_the_counts_add_up_and_rejects_have_place_reason_and_row(cli, write, monkeypatch):
    find = ScanChecker.find
    monkeypatch.setattr(
        ScanChecker, "find", lambda self, text, markup: [][0] if text == "trips" else find(self, text, markup)
    )
    write(
        "d/a.jsonl", f'{{"text": "{LIMITED}"}}\n{{cut\n{{"text": "{PLAIN * 3}"}}\n{{"text": "trips"}}\n{{"text": ""}}\n'
    )
    write("d/b.docx", b"PK\x03\x04 no Word file")
    write("d/c.parquet", b"PAR1 cut")
    write("d/empty.csv", "")
    run = cli("scan", "d", "--out", "out", "--max-length", 60, "--drop")
    assert (run.status, "b.docx" in run.err, "c.parquet" in run.err) == (2, True, True)
    assert [report()[key] for key in ("input_rows", "rows", "flagged_rows", "skipped_rows")] == [5, 2, 1, 3]
    rejects = read_lines("out/rejects.jsonl")
    assert [(each["path"], each["line"]) for each in rejects[:4]] == [
        *(("a.jsonl", n) for n in (2, 3, 4)),
        ("b.docx", None),
    ]
    assert (rejects[0]["raw"], "--max-length" in rejects[1]["reason"], PLAIN * 3 in rejects[1]["raw"]) == (
        "{cut",
        True,
        True,
    )
    assert read_lines("out/filtered/a.jsonl") == [{"text": ""}]
