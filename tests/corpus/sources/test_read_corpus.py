import gzip
import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from scan_samples import LIMITED, MARKED, PLAIN, rows

from unslant import InputError, SettingsError
from unslant.corpus.sources import Record, Reject, read_corpus, streams

CHAT = {"messages": [{"role": "user", "content": PLAIN}, {"role": "assistant", "content": MARKED}]}
LINES = "".join(json.dumps({"id": n, "text": text}) + "\n" for n, text in enumerate((MARKED, LIMITED))).encode()
TABLE = f"id,text\r\n1,{MARKED}\r\n2,{LIMITED}\r\n"


def texts(*inputs, **options):
    return [each.text for row in read_corpus(inputs, **options) if isinstance(row, Record) for each in row.texts]


def rejects(*inputs, **options):
    return [(row.number, row.reason) for row in read_corpus(inputs, **options) if isinstance(row, Reject)]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.jsonl", LINES),
        ("a.jsonl", b"\xef\xbb\xbf" + LINES.replace(b"\n", b"\r\n\r\n")),
        ("a.json.gz", gzip.compress(LINES)),
        ("a.jsonl.zst", pa.compress(LINES, "zstd", asbytes=True)),
        ("shard-00001", gzip.compress(LINES)),
        ("a.json", "\n " + json.dumps([{"text": MARKED}, {"text": LIMITED}], indent=2)),
        ("a.json", json.dumps({"title": MARKED, "more": [LIMITED]}, indent=2)),
        ("a.csv", TABLE),
        ("a.csv", TABLE.encode("gb18030")),
        ("a.csv", "Export of May\r\n\r\n" + TABLE.replace(",", ";")),
        ("a.tsv", TABLE.replace(",", "\t").encode("utf-16")),
        ("a.txt", f"{MARKED}\n\n{LIMITED}"),
        ("a.md", f"# {MARKED}\n\n```\ncode here\n```\n\n{LIMITED}\n"),
        ("a.html", f"<p>{MARKED}</p><script>var a</script><p>{LIMITED}</p>"),
    ],
)
def test_every_format_gives_the_same_texts(write, name, data):
    assert texts(write(name, data)) == [MARKED, LIMITED]


@pytest.mark.parametrize("columns", [[], ["messages"], ["messages[].content"], ["Messages.content"]])
def test_paths_and_roles_pick_turns(write, columns):
    path = write("chat.jsonl", [CHAT])
    assert texts(path, columns=columns) == [PLAIN, MARKED]
    assert texts(path, columns=columns, roles=["assistant"]) == [MARKED]


def test_sharegpt_roles_and_lists_of_parts(write):
    turns = [{"from": "human", "value": [{"text": PLAIN}]}, {"from": "gpt", "value": MARKED}]
    (record,) = read_corpus([write("a.jsonl", [{"conversations": turns}])], roles=["user"])
    assert [(each.column, each.text) for each in record.texts] == [("conversations[0].value[0].text", PLAIN)]


def test_a_doubtful_column_or_role_is_refused_with_the_choices(write):
    with pytest.raises(SettingsError, match="--column question --column answer"):
        read_corpus([write("a.jsonl", [{"question": PLAIN, "answer": MARKED, "id": "x1"}])])
    with pytest.raises(InputError, match=r"did you mean 'messages\[\]\.content'"):
        read_corpus([write("b.jsonl", [CHAT])], columns=["content"])
    with pytest.raises(SettingsError, match="'assistant', 'user'"):
        read_corpus([write("b.jsonl", [CHAT])], roles=["asistant"])


def test_bad_lines_are_rejected_one_by_one(write, monkeypatch):
    monkeypatch.setattr(streams, "LONGEST_LINE", 200)
    bad = [
        b'{"text": ',
        b"[1]",
        b'{"text": "\xff\xfe"}',
        b'{"id": 1}',
        b'{"text": 7}',
        b'{"text": "%s"}' % (b"a" * 900),
    ]
    path = write("a.jsonl", LINES + b"\n".join(bad) + b'\n{"text": null}\n' + LINES)
    assert [number for number, _ in rejects(path)] == [3, 4, 5, 6, 7, 8]
    assert texts(path) == [MARKED, LIMITED] * 2


def test_a_broken_csv_row_costs_only_itself(write):
    path = write("a.csv", f'id,text\n1,"two\nlines, ""quoted"""\n2,a,b,c\n3,{PLAIN}\n4,"never closed\n5,{MARKED}\n')
    assert texts(path) == ['two\nlines, "quoted"', PLAIN, MARKED]
    assert rejects(path) == [(4, "it has 4 fields, and the header has 2"), (6, "a quote is never closed")]


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: pa.compress(data, "zstd", asbytes=True)])
def test_a_cut_archive_gives_its_rows_and_then_says_so(write, pack):
    data = pack("".join(json.dumps(row) + "\n" for row in rows(9000)).encode())
    *good, last = read_corpus([write("a.jsonl.gz", data[: len(data) * 2 // 3])])
    assert len(good) > 1000
    assert [row.number for row in good] == list(range(1, len(good) + 1))
    assert (type(last), last.number) == (Reject, None)


def test_a_parquet_string_that_is_not_utf8_is_rejected(tmp_path):
    column = pa.array([MARKED.encode(), b"\xed\xa0\xbd cut"], pa.binary()).view(pa.string())
    pq.write_table(pa.table({"text": column}), tmp_path / "a.parquet")
    assert texts(tmp_path / "a.parquet") == [MARKED]
    assert rejects(tmp_path / "a.parquet") == [(2, "'text' is not text")]


def test_folders_and_globs_give_each_file_once_whatever_git_ignores(write, tmp_path):
    for name in ("d/b.txt", "d/a/c.txt", "d/.cache/x.txt", "d/old/.unslant-scan/x", "d/old/findings/y.txt"):
        write(name, PLAIN)
    write("d/.gitignore", "*.txt")
    found = read_corpus([tmp_path / "d", f"{tmp_path}/d/**/*.txt"])
    assert [Path(row.path).name for row in found] == ["b.txt", "c.txt"]
    with pytest.raises(InputError, match="no file matches"):
        read_corpus([f"{tmp_path}/*.csv"])
