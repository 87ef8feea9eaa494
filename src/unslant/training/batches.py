"""Examples as padded tensors."""

import random
from collections.abc import Sequence

import torch
from tokenizers import Encoding, Tokenizer
from torch import Tensor

from unslant.models.encoder import normalise
from unslant.models.heads import EDIT_HEAD, EXCLUSIVE_HEADS
from unslant.models.phrases import UNLISTED
from unslant.training.examples import HEADS, Example
from unslant.training.phrases import label_tokens

Batch = list[tuple[Example, Encoding]]


def make_batches(examples: Sequence[Example], tokenizer: Tokenizer, size: int, seed: int) -> list[Batch]:
    """Batches of like length, in random order."""
    chance = random.Random(seed)
    encodings = tokenizer.encode_batch([normalise(example.text) for example in examples])
    pairs = sorted(zip(examples, encodings, strict=True), key=lambda pair: len(pair[1]) + chance.uniform(0, 3))
    batches = [pairs[start : start + size] for start in range(0, len(pairs), size)]
    chance.shuffle(batches)
    return batches


def inputs(batch: Batch, padding: int) -> tuple[Tensor, Tensor]:
    """Token ids and their mask."""
    # The CPU's kernels are compiled once for each shape, so a few widths serve better than many.
    width = -(-max(len(encoding) for _, encoding in batch) // 4) * 4
    ids = torch.tensor([encoding.ids + [padding] * (width - len(encoding)) for _, encoding in batch])
    return ids, (torch.arange(width) < torch.tensor([[len(encoding)] for _, encoding in batch])).long()


def targets(batch: Batch, head: str, width: int) -> tuple[Tensor, Tensor]:
    """A head's targets and their weights, which are 0 where an example says nothing."""
    shape = (len(batch), width, 1) if head == EDIT_HEAD else (len(batch), len(HEADS[head]))
    values, weights = torch.zeros(shape), torch.zeros(shape)
    for row, (example, encoding) in enumerate(batch):
        if head == EDIT_HEAD and example.edited is not None:
            changed = [
                any(a < max(end, start + 1) and start < b for start, end in example.edited) for a, b in encoding.offsets
            ]
            values[row, : len(changed), 0] = torch.tensor(changed, dtype=torch.float)
            # A sentence has dozens of tokens, and should count little more here than for any other head.
            weights[row, : len(changed)] = 0.1
        elif target := example.targets.get(head):
            values[row] = torch.tensor(target.values)
            weights[row] = target.weight / (1 if head in EXCLUSIVE_HEADS else len(target.values) ** 0.5)
    return values, weights


def phrase_targets(batch: Batch, labels: Sequence[str], width: int) -> tuple[Tensor, Tensor]:
    """The number of each token's label, and its weight. The head is seldom asked about a sentence that is harmless."""
    numbers = {label: number for number, label in enumerate(labels)}
    values, weights = torch.zeros((len(batch), width), dtype=torch.long), torch.zeros((len(batch), width))
    for row, (example, encoding) in enumerate(batch):
        if example.rewrite is not None:
            for token, label in label_tokens(example, encoding.offsets).items():
                values[row, token] = numbers.get(label, numbers[UNLISTED])
                weights[row, token] = 0.01 if example.rewrite == example.text else 0.2
    return values, weights
