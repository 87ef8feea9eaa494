"""What the second stage learns from."""

from collections.abc import Mapping
from dataclasses import replace

from unslant.models.heads import PHRASE_HEAD
from unslant.training.dataset import Dataset
from unslant.training.examples import Example
from unslant.training.public import Pool

SECOND_STAGE_HEADS = ("stereotype", "relayed", "topic", "mend", PHRASE_HEAD, "agrees")


def second_stage_dataset(dataset: Dataset, suspicion: Mapping[str, float]) -> Dataset:
    """A large encoder is slow to train, so an epoch sees every real stereotype and a share of the rest.

    The harmless sentences that the screen suspects most are those that this stage will be asked about.
    """
    suspects, hard, plain = dataset.real_by_suspicion(suspicion)
    own = [_given_only(example) for example in dataset.own]
    pools = [
        Pool.sampled("real stereotypes", suspects, 1),
        Pool.sampled("real, mended", [example for example in suspects if example.rewrite], 0.8),
        Pool.sampled("real, suspected", hard, 1),
        Pool.sampled("real, plain", plain, 0.14),
        Pool.sampled("lifelike", [_given_only(example) for example in dataset.lifelike], 2),
        Pool.sampled("mended", [e for e in own if e.is_suspect and e.rewrite], 0.45),
        Pool.sampled("other stereotypes", [e for e in own if e.is_suspect and not e.rewrite], 0.2),
        Pool.sampled("near misses", [e for e in own if e.is_judged and not e.is_suspect], 0.33),
        Pool.sampled("exchanges", [example for example in own if "agrees" in example.targets], 1.2),
    ]
    return Dataset([pool for pool in pools if pool.examples], dataset.valid)


def second_stage_heads(dataset: Dataset) -> list[str]:
    taught = set(dataset.heads())
    if any(example.rewrite not in (None, example.text) for example in dataset.examples):
        taught.add(PHRASE_HEAD)
    return [head for head in SECOND_STAGE_HEADS if head in taught]


def _given_only(example: Example) -> Example:
    return replace(example, targets={head: target for head, target in example.targets.items() if example.labels(head)})
