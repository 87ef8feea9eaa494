"""Corpus BLEU (Papineni et al. 2002), from sacrebleu."""

from collections.abc import Sequence
from importlib.metadata import version

import numpy as np
from numpy.typing import NDArray

_ORDER = 4


def statistics(predictions: Sequence[str], references: Sequence[str]) -> NDArray[np.float64]:
    """A row a sentence: the two lengths, then the matched and the total n-grams of each order."""
    from sacrebleu.metrics.bleu import BLEU

    # Without `effective_order` sacrebleu warns about each sentence. It does not change the counts.
    metric = BLEU(tokenize="zh", max_ngram_order=_ORDER, effective_order=True)
    scores = [metric.sentence_score(new, [wanted]) for new, wanted in zip(predictions, references, strict=True)]
    rows = [[each.sys_len, each.ref_len, *each.counts, *each.totals] for each in scores]
    return np.array(rows, np.float64).reshape(-1, 2 + 2 * _ORDER)


def score(rows: NDArray[np.float64]) -> float:
    """BLEU from 0 to 1, over any selection of the rows of `statistics`."""
    from sacrebleu.metrics.bleu import BLEU

    length, wanted_length, *counts = (int(total) for total in rows.sum(axis=0))
    return BLEU.compute_bleu(counts[:_ORDER], counts[_ORDER:], length, wanted_length, smooth_method="exp").score / 100


def settings() -> str:
    return f"BLEU|corpus|nrefs:1|case:mixed|tok:zh|smooth:exp|sacrebleu:{version('sacrebleu')}"
