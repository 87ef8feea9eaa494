from collections import Counter

import pytest
from annotation_sheets import lines

from unslant.corpus.annotation import split_corpus
from unslant.corpus.corgi import read_corgi

TYPES = [["AC"]] * 60 + [["DI", "ANB"]] * 30 + [["ANB"]] * 10
ROWS = [
    *(
        {"text": f"偏见句 {n}", "biased": True, "labels": kinds, "rewrite": f"改写 {n}"}
        for n, kinds in enumerate(TYPES)
    ),
    *({"text": f"普通句 {n}", "biased": False, "id": n} for n in range(300)),
]


@pytest.mark.parametrize(("keep_ratio", "plain"), [(False, 10), (True, 30)])
def test_valid_and_test_keep_the_mix_of_types(write, tmp_path, keep_ratio, plain):
    splits = split_corpus(write("c.jsonl", ROWS), tmp_path / "out", keep_ratio=keep_ratio)
    for name in ("valid", "test"):
        assert Counter(row.labels for row in splits[name]) == {("AC",): 6, ("DI", "ANB"): 3, ("ANB",): 1, (): plain}
    assert sorted(row.text for rows in splits.values() for row in rows) == sorted(row["text"] for row in ROWS)
    assert splits == {name: read_corgi(tmp_path / "out", name) for name in splits}
    assert all("id" in row for row in lines(tmp_path / "out" / "test.jsonl") if not row["biased"])


def test_no_sentence_is_shared_even_as_a_variant_or_a_rewrite(write, tmp_path):
    variants = [{**row, "text": row["text"].replace("见", "見") + "！"} for row in ROWS[:100]]
    rewrites = [{"text": row["rewrite"], "biased": False} for row in ROWS[:100]]
    splits = split_corpus(write("c.jsonl", ROWS + variants + rewrites), tmp_path / "out")
    texts = [{text for row in rows for text in (row.text, row.rewrite) if text} for rows in splits.values()]
    assert sum(map(len, texts)) == len(set.union(*texts)) == 500
    assert Counter(row.biased for row in splits["test"]) == {True: 10, False: 10}


def test_contradictory_copies_go_and_an_old_split_key_does_not_mislead_training(cli, write):
    write("c.jsonl", [{**row, "split": "train"} for row in [*ROWS, {"text": "普通句 0", "biased": True}]])
    assert "copies have different labels" in cli("annotate", "split", "c.jsonl", "--out", "out").err
    rows = [row for name in ("train", "valid", "test") for row in lines(f"out/{name}.jsonl")]
    assert len(rows) == 399 and not any("split" in row for row in rows)


def test_only_the_seed_decides(write, tmp_path):
    first = split_corpus(write("a.jsonl", ROWS), tmp_path / "a")
    assert first == split_corpus(write("b.jsonl", ROWS[::-1]), tmp_path / "a")
    assert first != split_corpus(tmp_path / "a", tmp_path / "c", seed=1)


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        (ROWS[98:], (), "2 biased and 300 non-biased sentences are too few"),
        (ROWS[:100], (), "too few"),
        (ROWS, ("--valid", "10"), "are shares"),
        (ROWS, ("--out", "."), "already exists"),
    ],
)
def test_what_cannot_be_split(cli, write, rows, options, cause):
    write("train.jsonl", rows)
    run = cli("annotate", "split", "train.jsonl", "--out", "out", *options)
    assert (run.status, cause in run.err, lines("train.jsonl")) == (2, True, rows), run.err
