"""Rounding a matrix to four bits a number, so that its products change as little as they can."""

import numpy as np
from numpy.typing import NDArray

from unslant.models.encoder import Floats

BLOCK = 64
"""So many neighbours in a row share a scale."""
# Clipping a block's largest number a little makes the steps finer for all the others.
_CLIPPINGS = (1.05, 1.0, 0.95, 0.9, 0.85, 0.8)
_DAMPING = 0.02


def round_to_four_bits(rows: Floats, input_moments: Floats | None = None) -> tuple[NDArray[np.int8], Floats]:
    """Whole numbers from -8 to 7, and a scale for each block.

    `input_moments` is the sum of the outer products of the vectors that the matrix is multiplied by.
    """
    scales = _best_scales(rows)
    steps = np.repeat(scales, BLOCK, axis=1)
    numbers = _nearest(rows, steps) if input_moments is None else _compensated(rows, steps, input_moments)
    return numbers.astype(np.int8), scales


def _nearest(numbers: Floats, steps: Floats) -> Floats:
    return np.clip(np.round(numbers / steps), -8, 7)


def _best_scales(rows: Floats) -> Floats:
    """Those that leave the least squared error."""
    blocks = rows.reshape(len(rows), -1, BLOCK)
    largest = np.take_along_axis(blocks, np.abs(blocks).argmax(axis=2)[..., None], axis=2)
    largest[largest == 0] = 1
    trials = np.stack([largest * clipping / -8 for clipping in _CLIPPINGS])
    errors = np.stack([np.square(_nearest(blocks, each) * each - blocks).sum(axis=2, keepdims=True) for each in trials])
    # Scales that fit in half a float cost half as much once the wheel is zipped.
    best = np.take_along_axis(trials, errors.argmin(axis=0)[None], axis=0)[0].astype(np.float16).astype(np.float32)
    best[best == 0] = 1
    return np.asarray(best[..., 0])


def _compensated(rows: Floats, steps: Floats, input_moments: Floats) -> Floats:
    """GPTQ (Frantar et al. 2023): the columns not yet rounded make up for the error of each one that is.

    The columns with the largest inputs go first, while the most are left to make up for them.
    """
    order = np.argsort(-np.diag(input_moments))
    moments = input_moments[np.ix_(order, order)].astype(np.float64)
    moments += _DAMPING * np.median(np.diag(moments)) * np.eye(len(order))
    spread = np.linalg.cholesky(np.linalg.inv(moments)).astype(np.float32)
    columns, steps = rows.T[order].copy(), steps.T[order]
    numbers, errors = np.zeros_like(columns), np.zeros_like(columns)
    for start in range(0, len(order), BLOCK):
        block = slice(start, start + BLOCK)
        columns[block] -= spread[block, :start] @ errors[:start]
        for n in range(start, start + BLOCK):
            column = columns[n] - spread[n, start:n] @ errors[start:n]
            numbers[n] = _nearest(column, steps[n])
            errors[n] = (column - numbers[n] * steps[n]) / spread[n, n]
    return np.ascontiguousarray(numbers[np.argsort(order)].T)
