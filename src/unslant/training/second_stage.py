"""What the second stage learns from."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from unslant.models.heads import PHRASE_HEAD
from unslant.training.dataset import Dataset
from unslant.training.examples import Example
from unslant.training.public import Pool

SECOND_STAGE_HEADS = ("stereotype", "relayed", "topic", "mend", PHRASE_HEAD, "agrees")
_HARD_SHARE = 0.3
_REHEARSED_SHARE = 0.2


def second_stage_dataset(dataset: Dataset, suspicion: Mapping[str, float]) -> Dataset:
    """A large encoder is slow to train, so an epoch sees every real stereotype and a share of the rest.

    The harmless sentences that the screen suspects most are those that this stage will be asked about.
    """
    real = [example for example in dataset.real if example.is_judged]
    harmless = sorted((e for e in real if not e.is_suspect), key=lambda example: -suspicion[example.text])
    hard = round(len(harmless) * _HARD_SHARE)
    own = [_given_only(example) for example in dataset.own]
    pools = [
        _pool("real stereotypes", [example for example in real if example.is_suspect], 1),
        _pool("real, suspected", harmless[:hard], 0.6),
        _pool("real, plain", harmless[hard:], 0.04),
        _pool("mended", [e for e in own if e.is_suspect and e.rewrite], 0.75),
        _pool("other stereotypes", [e for e in own if e.is_suspect and not e.rewrite], 0.3),
        _pool("near misses", [e for e in own if e.is_judged and not e.is_suspect], 0.35),
        _pool("exchanges", [example for example in own if "agrees" in example.targets], 0.7),
    ]
    return Dataset([pool for pool in pools if pool.examples], dataset.valid)


def finishing_dataset(lessons: Dataset, finishing: Sequence[Example]) -> Dataset:
    """A short last round: each finishing example twice, among enough of the earlier lessons that none is forgotten."""
    pools = [replace(pool, draw=round(pool.draw * _REHEARSED_SHARE)) for pool in lessons.pools]
    given = [_given_only(example) for example in finishing]
    return Dataset([*pools, Pool("finishing", given, 2 * len(given))], lessons.valid)


def second_stage_heads(dataset: Dataset) -> list[str]:
    taught = set(dataset.heads())
    if any(example.rewrite not in (None, example.text) for example in dataset.examples):
        taught.add(PHRASE_HEAD)
    return [head for head in SECOND_STAGE_HEADS if head in taught]


def _given_only(example: Example) -> Example:
    return replace(example, targets={head: target for head, target in example.targets.items() if example.labels(head)})


def _pool(name: str, examples: Sequence[Example], share: float) -> Pool:
    """A small set is seen whole."""
    return Pool(name, list(examples), max(round(len(examples) * share), min(len(examples), 500)))
