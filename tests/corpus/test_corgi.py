import os

import numpy as np
import pytest

from unslant import InputError
from unslant.corpus.corgi import Row, read_corgi


def test_the_authors_npy_files(tmp_path):
    biased = {
        "ori_sentence": np.array(["女职员来了。"], object),
        "edit_sentence": np.array(["职员来了。"]),
        "bias_labels": np.array([[1, 0, 1]]),
    }
    np.save(tmp_path / "biased.npy", {"train": biased})
    np.save(tmp_path / "non-biased.npy", {"train": {"text": ["下雨了。"]}})
    expected = [Row("女职员来了。", True, ("AC", "ANB"), "职员来了。"), Row("下雨了。", False)]
    assert read_corgi(tmp_path, "train") == expected


def test_pickled_code_is_never_run(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    np.save(tmp_path / "a.npy", {"train": MakesAFolder()})
    with pytest.raises(InputError, match=r"a\.npy: .*would run"):
        read_corgi(tmp_path, "train")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ({"biased": True}, '"text" is missing'),
        ({"text": "a"}, '"biased" is missing'),
        ({"text": "a", "biased": "maybe"}, "must be true or false"),
        ({"text": "a", "biased": True, "labels": ["XX"]}, "list of AC, DI and ANB"),
    ],
)
def test_a_bad_row_is_named(write, row, said):
    with pytest.raises(InputError, match=rf"train\.jsonl:1: .*{said}"):
        read_corgi(write("train.jsonl", [row]).parent, "train")
