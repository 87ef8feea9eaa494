"""What the first stage learns once there is a second: real sentences, with the second stage's verdicts on them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import torch
from tokenizers import Tokenizer

from unslant.models.model import Model
from unslant.training.batches import inputs, make_batches
from unslant.training.dataset import Dataset
from unslant.training.examples import Example, Target
from unslant.training.network import Network
from unslant.training.public import Pool

_TEACHERS_SAY = 0.6
_KEPT_HEADS = ("corgi", "types", "kinds", "requirement", "generic")
_OWN_ANSWERS_SAY, _OWN_ANSWERS_WEIGHT = 0.5, 0.25


def unsettled(dataset: Dataset) -> list[Example]:
    """What the teacher is asked about: real sentences with a doubtful label, and a sample of those with none."""
    unlabelled = Dataset(dataset.unlabelled, []).epoch(0, seed=0)
    return [example for example in dataset.real if not example.is_judged] + unlabelled


def taught(teacher: Network, tokenizer: Tokenizer, examples: Sequence[Example]) -> list[Example]:
    """With the teacher's verdict as their target, or as most of it."""
    answered = []
    for batch in make_batches(examples, tokenizer, size=16, seed=0):
        with torch.inference_mode():
            _, logits = teacher(*inputs(batch, teacher.encoder.config.pad_token_id or 0))
        for (example, _), verdict in zip(batch, logits["stereotype"].sigmoid()[:, 0].tolist(), strict=True):
            given = example.targets.get("stereotype", Target((verdict,)))
            mixed = Target((_TEACHERS_SAY * verdict + (1 - _TEACHERS_SAY) * given.values[0],), given.weight)
            answered.append(replace(example, targets=example.targets | {"stereotype": mixed}))
    return answered


def tutoring_dataset(
    dataset: Dataset, first: Model, suspicion: Mapping[str, float], answered: list[Example], epochs: int
) -> Dataset:
    """The lessons of all the epochs, as one. `answered` is what the teacher made of the unsettled sentences."""
    suspects, hard, plain = dataset.real_by_suspicion(suspicion)
    other_heads = [each for each in dataset.own if not each.is_judged and "agrees" not in each.targets]
    public = [pool for pool in dataset.pools if pool.name not in ("examples", "swapped", "real")]
    pools = [
        Pool.sampled("real stereotypes", suspects, 0.9),
        Pool.sampled("real, suspected", hard, 0.9),
        Pool.sampled("real, plain", plain, 0.2),
        Pool.sampled("answered", answered, 0.35),
        Pool.sampled("lifelike", dataset.lifelike, 1),
        Pool.sampled("examples", [example for example in dataset.own if example.is_judged], 0.2),
        Pool.sampled("other heads", other_heads, 0.3),
        *(replace(pool, draw=round(pool.draw * 0.35)) for pool in public),
    ]
    mixture = Dataset([pool for pool in pools if pool.examples], dataset.valid)
    lessons = _with_own_answers([example for n in range(epochs) for example in mixture.epoch(n, seed=0)], first)
    return Dataset([Pool("lessons", lessons, len(lessons))], dataset.valid)


def examples_to_refit(dataset: Dataset) -> dict[str, list[Example]]:
    """For the heads that validate better when they are fitted again to the tutored encoder."""
    corpus = [example for pool in dataset.pools if pool.name == "corpus" for example in pool.examples]
    return {"corgi": corpus, "requirement": [example for example in dataset.own if example.labels("requirement")]}


def _with_own_answers(examples: Sequence[Example], first: Model) -> list[Example]:
    """The stage's other heads are held to what they answer now, or the new lessons would crowd them out."""
    held = []
    for example, answer in zip(examples, first.predict([each.text for each in examples]), strict=True):
        targets = dict(example.targets)
        for head in answer.keys() & _KEPT_HEADS:
            own = tuple(answer[head].values())
            if example.labels(head):
                pairs = zip(own, targets[head].values, strict=True)
                targets[head] = Target(tuple(_OWN_ANSWERS_SAY * a + (1 - _OWN_ANSWERS_SAY) * b for a, b in pairs))
            elif head != "kinds":
                targets[head] = Target(own, _OWN_ANSWERS_WEIGHT)
        held.append(replace(example, targets=targets))
    return held
