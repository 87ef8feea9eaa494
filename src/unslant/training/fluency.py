"""The `fluent` head, which learns from rewrites that the editor made and a reader then took or turned down."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from unslant.models.encoder import Floats
from unslant.models.model import Model
from unslant.training.calibration import fit_logistic
from unslant.training.real import read_label_table, sentence_hash, stored_rewrite

TABLE = "judged-rewrites.tsv"
_RIDGE = 50.0
_THRESHOLD = 0.5


class JudgedRewrite(NamedTuple):
    old: str
    new: str
    is_good: bool


def read_judged_rewrites(examples: Sequence[Path], sentences: Sequence[str]) -> Iterator[JudgedRewrite]:
    """Those of these sentences, which the table knows by their hashes."""
    by_hash = {sentence_hash(text): text for text in sentences}
    for table in (source / TABLE for source in examples if (source / TABLE).is_file()):
        for line in read_label_table(table):
            if old := by_hash.get(line["hash"]):
                yield JudgedRewrite(old, stored_rewrite(old, line["changes"]), line["verdict"] == "good")


def fit_fluency(stage: Model, judged: Sequence[JudgedRewrite]) -> tuple[Floats, float]:
    """The weights of a logistic regression on the vectors of the edited places, and its threshold."""
    vectors = np.stack(stage.embed_seams([(old, new) for old, new, _ in judged]))
    weights = fit_logistic(vectors, np.array([each.is_good for each in judged], float), ridge=_RIDGE)
    return weights.astype(np.float32)[None], _THRESHOLD
