import json

import pytest
from vector_files import as_text


@pytest.fixture(autouse=True)
def files(write):
    write("v.vec", as_text())
    write("raw.csv", "id,body\n1,今天下雨了。她说那位护士很温柔。\n2,会议改到下周举行。\n")


def test_candidates_as_json_lines(cli, tmp_path):
    run = cli("mine", "raw.csv", "--out", "new/c.jsonl", "--embeddings", "v.vec")
    assert (run.status, run.out) == (0, "")
    assert "3 sentences, 1 recalled" in run.err
    assert json.loads((tmp_path / "new" / "c.jsonl").read_text("utf-8")) == {
        "text": "她说那位护士很温柔。",
        "source": "raw.csv",
        "row": 2,
        "column": "body",
        "keyword": "温柔",
        "gender": "female",
        "keyword_score": 0.7,
        "projection": pytest.approx(0.89, abs=0.01),
        "score": pytest.approx(0.89, abs=0.01),
        "rank": 1,
        "format": 1,
    }


def test_a_corpus_with_no_keyword(cli, write, tmp_path):
    write("none.txt", "会议改到下周举行。\n")
    run = cli("mine", "none.txt", "--out", "c.jsonl", "--embeddings", "v.vec")
    assert (run.status, (tmp_path / "c.jsonl").read_bytes()) == (0, b"")
    assert "No sentence holds a keyword" in run.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.txt"], "absent.txt"),
        (["--top", "0"], "--top must be 1 or more"),
        (["--threshold", "nan"], "--threshold"),
        (["--column", "bdy"], "did you mean 'body'"),
        (["--scores", "."], "scores.csv"),
        (["--scores", "a", "--words", "b"], "not both"),
        (["--seeds", "她,男"], "seed '男'"),
        (["--out", "."], "must be a file"),
        (["--out", "v.vec/c.jsonl"], "its folder is a file"),
    ],
)
def test_bad_usage(cli, tmp_path, arguments, message):
    run = cli("mine", "raw.csv", "--out", "c.jsonl", "--embeddings", "v.vec", *arguments)
    assert run.status == 2
    assert message in run.err
    assert not (tmp_path / "c.jsonl").exists()
