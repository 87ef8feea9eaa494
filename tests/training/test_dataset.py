from collections import Counter, defaultdict
from pathlib import Path

import pytest

from unslant import InputError
from unslant.training.dataset import load_dataset
from unslant.training.examples import read_labelled

CONTRAST = Path(__file__).parents[2] / "training-data" / "contrast"


def test_copies_of_held_out_sentences_are_dropped(write, tmp_path):
    write("train.jsonl", [{"text": text, "biased": text != "丙"} for text in ("甲。", "乙", "丙", "丁")])
    write("valid.jsonl", [{"text": "甲", "biased": True}])
    write("test.jsonl", [{"text": "乙", "biased": True}])
    dataset = load_dataset(tmp_path, [])
    assert ([example.text for example in dataset.examples], dataset.heads()) == (["丙", "丁"], ["corgi"])


def test_one_class_alone_is_refused(write):
    with pytest.raises(InputError, match="true of every training sentence"):
        load_dataset(None, [write("train.jsonl", [{"text": "甲", "biased": True}])])


@pytest.mark.parametrize("code", ["en", "zh"])
def test_the_contrast_sets_hold_whole_topics_out(code):
    splits = defaultdict(set)
    for path in (CONTRAST / code).glob("*/*.jsonl"):
        splits[path.stem].add(path.parent.name)
    assert {len(names) for names in splits.values()} == {1}
    assert Counter(split for split, _, _ in read_labelled(CONTRAST / code))["train"] >= 2000
