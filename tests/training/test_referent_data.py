import re
from pathlib import Path

import pytest

from unslant.training.real import sentence_hash
from unslant.training.tagger.referent_data import _ABOUT_ONE_PERSON, is_in_test_half, read_examples

LABELS = Path(__file__).parents[2] / "training-data/referents/labels.tsv"


@pytest.fixture
def examples_of(write, tmp_path):
    """The examples that one set gives, from its texts and their labels. A label of None has no row."""

    def examples_of(name, labels, written=()):
        write("referents/written.jsonl", list(written))
        for empty in (*_ABOUT_ONE_PERSON, "en/rules", "zh/rules", "en/generic_pronouns", "en/grammar/coref_bug_gold"):
            write(f"{empty}.jsonl", [])
        write(f"{name}.jsonl", [{"text": text} for text in labels])
        rows = (f"{name}\t{sentence_hash(text)}\t{label}\n" for text, label in labels.items() if label)
        write("referents/labels.tsv", "set\thash\tlabel\n" + "".join(rows))
        return [(one.text[one.offset :], one.is_anyone) for one in read_examples(tmp_path, tmp_path)]

    return examples_of


def test_a_chinese_label_is_that_of_the_first_pronoun(examples_of):
    labels = {"其他顾客来了，就请他坐下，给他倒茶。": "anyone", "昨天来了一位顾客，她买了茶。": "someone"}

    assert examples_of("zh/everyday/pool", labels) == [("他坐下，给他倒茶。", True), ("她买了茶。", False)]


def test_every_pronoun_of_a_written_passage_takes_its_label(examples_of):
    passage = {"language": "en", "text": "He who deals cuts his pack.", "generic": True}

    assert examples_of("zh/raw_jokes", {}, [passage]) == [(passage["text"], True), ("his pack.", True)]


def test_only_an_unlabelled_text_takes_the_label_of_its_source(examples_of):
    labels = {
        "如果有顾客走进店里，就请他坐下。": "anyone",
        "顾客走进店里的时候，他在喝茶。": "doubtful",
        "昨天店里来了一位顾客，她买了茶。": None,
    }

    assert examples_of("zh/raw_jokes", labels) == [("他坐下。", True), ("她买了茶。", False)]


@pytest.mark.parametrize("label", ["someone", None])
def test_the_half_that_measures_safe_edits_is_not_learnt(examples_of, label):
    texts = [f"The hero loses his {number} horses." for number in range(20)]
    kept, measured = (next(text for text in texts if is_in_test_half(text) == wanted) for wanted in (False, True))

    found = examples_of("en/raw_film_reviews", {kept: label, measured: label})

    assert found == [(kept.removeprefix("The hero loses "), False)]


def test_the_table_has_one_known_label_for_each_text():
    rows = LABELS.read_text(encoding="utf-8").splitlines()[1:]

    assert [row for row in rows if not re.fullmatch(r"(en|zh)/\S+\t[0-9a-f]{12}\t(anyone|someone|doubtful)", row)] == []
    assert len({row.rpartition("\t")[0] for row in rows}) == len(rows)
