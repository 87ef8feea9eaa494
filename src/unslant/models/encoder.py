"""The int8 encoder, run by ONNX Runtime."""

import math
import os
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from unslant.lang.zh.script import simplify

Floats = NDArray[np.float32]
T = TypeVar("T")

# A cased vocabulary breaks capitals into pieces that it has hardly seen.
_SHOUTED = re.compile(r"\b[A-Z][A-Z']+(?:[ ,-]+[A-Z][A-Z']*+(?![a-z])){2,}|\b(?:WO)?M[AE]N\b|\b(?:FE)?MALES?\b")
_UNREADABLE = re.compile("[\ud800-\udfff\ufffc]")
_CGROUP = Path("/sys/fs/cgroup")
_QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))


def normalise(text: str) -> str:
    """Text as the encoder sees it, in training and in use. Offsets do not move."""
    return _SHOUTED.sub(lambda found: found[0].capitalize(), _UNREADABLE.sub("_", simplify(text)))


@dataclass(frozen=True, slots=True)
class Window:
    """One vector and one span of the text for each token. A special token's span is empty."""

    states: Floats
    spans: list[tuple[int, int]]


class Encoder:
    """Runs texts one at a time, on a pool of threads.

    Dynamic quantisation scales a whole batch together, so in a batch a sentence's score would depend on its
    neighbours. Alone it does not, and with no padding to compute it is no slower.
    """

    def __init__(self, weights: Path, tokenizer: Path, *, max_tokens: int, threads: int | None = None) -> None:
        from tokenizers import Tokenizer

        self._session = open_session(weights)
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(max_tokens, stride=max_tokens // 4)
        self._threads = threads or min(cores(), 8)

    def map(self, reduce: Callable[[Iterator[Window]], T], texts: Sequence[str]) -> list[T]:
        """Reduce each text's overlapping windows to one value, so that few token vectors are alive at a time."""

        def run(share: Sequence[str]) -> list[T]:
            return [reduce(self._windows(text)) for text in share]

        if len(texts) < 2 or self._threads == 1:
            return run(texts)
        size = min(max(len(texts) // (4 * self._threads), 1), 16)
        shares = [texts[start : start + size] for start in range(0, len(texts), size)]
        pool = ThreadPoolExecutor(self._threads)
        try:
            return list(chain.from_iterable(pool.map(run, shares)))
        finally:
            pool.shutdown(cancel_futures=True)

    def _windows(self, text: str) -> Iterator[Window]:
        first = self._tokenizer.encode(normalise(text))
        for encoding in (first, *first.overflowing):
            (states,) = self._session.run(None, {"input_ids": np.array([encoding.ids], np.int64)})
            yield Window(states[0], encoding.offsets)


def open_session(network: Path) -> Any:
    """On one thread, as texts and not operators are what run side by side."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])


def cores() -> int:
    """A container sees all the cores of its host, and is throttled if it runs on more than its quota."""
    visible = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in _QUOTA_FILES:
        # No quota is written as "max" in version 2, and as -1 in version 1.
        with suppress(OSError, ValueError):
            quota, period = (int(word) for name in names for word in (_CGROUP / name).read_text().split())
            if quota > 0:
                return min(visible, math.ceil(quota / period))
    return visible
