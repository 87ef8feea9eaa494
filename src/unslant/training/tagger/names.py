"""Training the `name` head."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from unslant.lang.zh.script import HAN
from unslant.models.tagger.names import EDGE, GOES_ON, NETWORK, OPENS, OUTSIDE, feature_ids
from unslant.models.tagger.vectors import Vectors
from unslant.models.tagger.words import Word, words_in
from unslant.text.files import read_json_lines
from unslant.training.tagger.name_data import Marked, is_held_out, read_sets
from unslant.training.tagger.name_network import NameNetwork, export
from unslant.training.tagger.name_variants import Variants

_IGNORED = -100
_WORDS_A_BATCH, _LONGEST = 900, 120
_LEARNING_RATE = 4e-3
_SHARE_WITHOUT_NAMES = 0.3
"""Of the sentences that name nobody, the share that one epoch sees."""
_SET_OUT = 900
_FEWEST_SIGHTINGS = 4
_HIDDEN_WORDS = 0.06

_Labelled = tuple[list[Word], list[int]]


def train_names(data: Path, folder: Path, *, epochs: int, report: Callable[[str], None]) -> None:
    """`folder` must hold the word vectors already."""
    torch.manual_seed(0)
    # An LSTM's gradients fade to numbers so small that processors take a slow path for them.
    torch.set_flush_denormal(True)
    generator, sets, vectors = random.Random(0), read_sets(data), Vectors(folder)
    sentences = [one for marked in sets.values() for one in marked]
    people = (row["name"] for code in ("en", "zh") for _, row in read_json_lines(data / code / "speakers.jsonl"))
    variants = Variants(sentences, (name for name in people if not is_held_out(name)), generator)
    counts = Counter(feature for one in sentences for word in words_in(one.text) for feature in word.features)
    common = [*EDGE.features, *sorted(feature for feature, count in counts.items() if count >= _FEWEST_SIGHTINGS)]
    features = {feature: number for number, feature in enumerate(common, 1)}

    network = NameNetwork(len(features))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    for epoch in range(epochs):
        batches = _batches([_labelled(one) for one in _epoch(sets, variants, generator)], generator)
        total = 0.0
        for step, batch in enumerate(batches):
            done = (epoch + step / len(batches)) / epochs
            optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(done * 50 + 0.01, 1 - done)
            *inputs, labels = _tensors(batch, vectors, features)
            logits = network(*inputs).flatten(0, 1)
            loss = torch.nn.functional.cross_entropy(logits, labels.flatten(), reduction="sum") / _WORDS_A_BATCH
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            total += loss.item()
        report(f"names: epoch {epoch + 1} of {epochs}, {len(batches)} steps, loss {total / len(batches):.4f}")
    export(network, features, folder / NETWORK)


def _epoch(sets: Mapping[str, Sequence[Marked]], variants: Variants, generator: random.Random) -> Iterator[Marked]:
    for name, sentences in sets.items():
        # Few of these name anyone, and they are the text that the head is for.
        is_wanted = name.endswith("speakers")
        for one in sentences:
            if one.names:
                yield variants.recased(variants.renamed(one) if generator.random() < 0.5 else one)
                yield from [variants.recased(variants.renamed(one))] * is_wanted
            elif generator.random() < _SHARE_WITHOUT_NAMES * (1 + is_wanted):
                yield variants.recased(one)
    for code in ("en", "zh"):
        nameless = (one for kind in ("job ads", "speakers") for one in sets[f"{code} {kind}"])
        short = [one.text for one in nameless if not (one.names or one.unknown) and len(one.text) < 50]
        lines = [line for line in short if bool(HAN.search(line)) == (code == "zh")]
        for _ in range(_SET_OUT):
            yield variants.recased(variants.set_out(lines, chinese=code == "zh"))
        # A word alone on its line is a heading, a place or a firm as often as a name.
        things = [
            thing for name, marked in sets.items() if name.startswith(code) for one in marked for thing in one.things
        ]
        for thing in generator.choices(things, k=_SET_OUT // 2) + generator.choices(lines, k=_SET_OUT // 2):
            yield variants.recased(Marked(thing, ()))


def _labelled(marked: Marked) -> _Labelled:
    words = words_in(marked.text)[:_LONGEST]
    by_offset = [OUTSIDE] * len(marked.text)
    for start, end in marked.unknown:
        by_offset[start:end] = [_IGNORED] * len(by_offset[start:end])
    for start, end in marked.names:
        by_offset[start:end] = [OPENS] + [GOES_ON] * (end - start - 1)
    return words, [by_offset[word.start] for word in words]


def _batches(sentences: list[_Labelled], generator: random.Random) -> list[list[_Labelled]]:
    """Sentences of like length go together, so that there is hardly any padding."""
    generator.shuffle(sentences)
    batches: list[list[_Labelled]] = [[]]
    for sentence in sorted(sentences, key=lambda one: len(one[0])):
        if len(batches[-1]) * (len(sentence[0]) + 3) > _WORDS_A_BATCH:
            batches.append([])
        batches[-1].append(sentence)
    generator.shuffle(batches)
    return batches


def _tensors(batch: Sequence[_Labelled], vectors: Vectors, features: Mapping[str, int]) -> tuple[Tensor, ...]:
    length = max(len(words) for words, _ in batch) + 1
    padded = [words + [EDGE] * (length - len(words)) for words, _ in batch]
    word_vectors = torch.from_numpy(np.stack([vectors.of([word.text for word in words]) for words in padded]))
    ids = torch.from_numpy(np.stack([feature_ids(words, features) for words in padded]))
    # With a word or one of its features hidden, the rest of the sentence has to tell.
    word_vectors *= torch.rand(*ids.shape[:2], 1) > _HIDDEN_WORDS
    ids[:, :, 1:] *= torch.rand(ids[:, :, 1:].shape) > 2 * _HIDDEN_WORDS
    return word_vectors, ids, torch.tensor([labels + [_IGNORED] * (length - len(labels)) for _, labels in batch])
