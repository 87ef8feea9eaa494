import pytest

from unslant import InputError
from unslant.corpus.stats import TextStats, corpus_stats

ROWS = [
    {"text": "女人喜欢女人。", "biased": True, "labels": ["AC", "DI"], "rewrite": "有人 喜欢。"},
    {"text": "男人喜欢。", "biased": True, "labels": ["DI"], "rewrite": None},
    {"text": "今天下雨", "biased": False},
]


def test_the_two_tables(write):
    (name, split), *others = corpus_stats(write("mine.jsonl", ROWS)).splits.items()
    assert (name, others, split.sentences, split.types) == ("all", [], 3, {"AC": 1, "DI": 2, "ANB": 0})
    assert split.biased == TextStats(2, words=7, dictionary=6, vocabulary=4, characters=12, sentence_length=6)
    assert (split.corrected.sentences, split.corrected.words, split.corrected.characters) == (1, 3, 6)


def test_splits_come_from_names_and_keys(write):
    write("data/test.jsonl", ROWS[:1])
    folder = write("data/train.jsonl", [ROWS[1], {**ROWS[2], "split": "dev"}]).parent
    splits = corpus_stats(folder).splits
    assert [(name, split.biased.sentences) for name, split in splits.items()] == [
        ("train", 1),
        ("valid", 0),
        ("test", 1),
    ]
    assert splits["valid"].biased.sentence_length is None


def test_a_table_counts_like_json_lines(write):
    table = "Text;Biased;Labels;Rewrite\n女人喜欢女人。;TRUE;AC,DI;有人 喜欢。\n男人喜欢。;1;DI;\n今天下雨;0;;\n"
    assert corpus_stats(write("a.csv", table.encode("gbk"))) == corpus_stats(write("a.jsonl", ROWS))


def test_the_command(cli, write):
    write("test.jsonl", ROWS)
    assert "| sentence length | 6.000 |" in cli("stats", "test.jsonl").out
    assert cli("stats", "test.jsonl", "--format", "json").json["splits"]["test"]["non_biased"]["characters"] == 4


@pytest.mark.parametrize(("content", "cause"), [("", "no labelled"), ([{"text": "a"}], ':1: "biased" is missing')])
def test_bad_input_is_named(write, content, cause):
    with pytest.raises(InputError, match=cause):
        corpus_stats(write("a.jsonl", content))
