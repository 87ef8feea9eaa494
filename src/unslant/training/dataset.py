"""Everything that one run trains and validates on."""

import hashlib
import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from unslant.corpus.corgi import SPLITS, read_corgi
from unslant.mitigate.swap import swap
from unslant.models.encoder import normalise
from unslant.models.heads import EDIT_HEAD
from unslant.results import InputError
from unslant.training.examples import HEADS, Example, from_corgi, from_real, parse_example, read_labelled
from unslant.training.fluency import JudgedRewrite, read_judged_rewrites
from unslant.training.public import Pool, public_pools, unlabelled_pools
from unslant.training.real import read_real

LIFELIKE = "lifelike"
"""A folder of examples that were written to read like real text, and are seen more often than the others."""
_HARD_SHARE = 0.3
_SECOND_STAGE_ONLY = ("relayed", "topic", "mend", "agrees")


@dataclass(frozen=True, slots=True)
class Dataset:
    """`pools` are what the epochs draw from. `own` and `real` are the training sentences by their origin."""

    pools: list[Pool]
    valid: list[Example]
    unlabelled: list[Pool] = field(default_factory=list)
    own: list[Example] = field(default_factory=list)
    real: list[Example] = field(default_factory=list)
    judged_rewrites: list[JudgedRewrite] = field(default_factory=list)
    lifelike: list[Example] = field(default_factory=list)

    @property
    def examples(self) -> list[Example]:
        return [example for pool in self.pools for example in pool.examples]

    def heads(self) -> list[str]:
        """The heads with something to learn: a head that saw no positive would only ever say no."""
        examples = self.examples
        taught = {
            name
            for example in examples
            for name, target in example.targets.items()
            if any(target.values) and target.weight == 1
        }
        if any(example.edited for example in examples):
            taught.add(EDIT_HEAD)
        return [name for name in HEADS if name in taught]

    def first_stage_heads(self) -> list[str]:
        return [head for head in self.heads() if head not in _SECOND_STAGE_ONLY]

    def epoch(self, number: int, seed: int) -> list[Example]:
        """Successive epochs walk through each pool, so that they repeat as little of it as they can."""
        drawn = []
        for pool in self.pools:
            order = random.Random(seed).sample(pool.examples, len(pool.examples))
            drawn += [order[index % len(order)] for index in range(number * pool.draw, (number + 1) * pool.draw)]
        return drawn

    def real_by_suspicion(self, suspicion: Mapping[str, float]) -> tuple[list[Example], list[Example], list[Example]]:
        """The real stereotypes, the harmless sentences that a screen suspects most, and the other harmless ones."""
        real = [example for example in self.real if example.is_judged]
        harmless = sorted((e for e in real if not e.is_suspect), key=lambda example: -suspicion[example.text])
        hard = round(len(harmless) * _HARD_SHARE)
        return [example for example in real if example.is_suspect], harmless[:hard], harmless[hard:]

    def for_student(self) -> "Dataset":
        """A teacher answers for any text, so its student also reads the unlabelled pools."""
        return Dataset(self.pools + self.unlabelled, self.valid)

    def digest(self, *, rewrites: bool = False) -> str:
        content: tuple[object, ...] = [(pool.examples, pool.draw) for pool in self.pools], self.valid
        if rewrites:
            content += ([example.rewrite for example in self.examples],)
        return hashlib.sha256(repr(content).encode()).hexdigest()[:12]


def load_dataset(data: Path | None, examples: Sequence[Path], *, student: bool = False) -> Dataset:
    """Test sentences are read only to drop their copies from training, and unlabelled ones only for a `student`."""
    corpus: dict[str, list[Example]] = {split: [] for split in SPLITS}
    own: dict[str, list[Example]] = {split: [] for split in SPLITS}
    real: dict[str, list[Example]] = {split: [] for split in SPLITS}
    public, unlabelled = [], []
    if data is not None and (data.is_dir() or data.suffix == ".npy"):
        for split in SPLITS:
            corpus[split] += map(from_corgi, read_corgi(data, split, missing_ok=split != "train"))
        public, unlabelled = list(public_pools(data)), list(unlabelled_pools(data) if student else ())
        for split, sentence in read_real(data, examples):
            real[split].append(from_real(sentence))
    elif data is not None:
        examples = [data, *examples]
    for source in examples:
        for split, place, row in read_labelled(source):
            own[split].append(parse_example(row, place))

    valid = corpus["valid"] + own["valid"] + real["valid"]
    held_out = set(map(_identity, valid + corpus["test"] + own["test"]))
    kept_corpus, kept_own, kept_real = (_without(splits["train"], held_out) for splits in (corpus, own, real))
    taken = held_out | set(map(_identity, kept_corpus + kept_own + kept_real))
    sentences = [example for example in kept_own if "agrees" not in example.targets]
    swapped = _without([_swapped(example) for example in sentences if not _is_corpus_style(example)], held_out)
    pools = [
        Pool(name, kept, len(kept))
        for name, kept in (("corpus", kept_corpus), ("examples", sentences), ("swapped", swapped))
    ]
    if kept_real:
        pools.append(Pool("real", kept_real, len(kept_real) // 2))
    pools += _pools_without(public, taken)
    judged = list(read_judged_rewrites(examples, [example.text for example in kept_real]))
    folders = [source / LIFELIKE for source in examples if (source / LIFELIKE).is_dir()]
    marked = {_identity(parse_example(row, place)) for folder in folders for _, place, row in read_labelled(folder)}
    lifelike, tidy = [example for example in kept_own if _identity(example) in marked], _without(kept_own, marked)
    dataset = Dataset(pools, valid, _pools_without(unlabelled, taken), tidy, kept_real, judged, lifelike)
    _check(dataset, ", ".join(dict.fromkeys(str(path) for path in (data, *examples) if path)))
    return dataset


def _check(dataset: Dataset, name: str) -> None:
    heads = dataset.first_stage_heads()
    if not heads:
        raise InputError(f"{name}: no biased training sentence, so there is nothing to learn")
    examples = dataset.examples
    for head in heads:
        if HEADS[head][1:] or head == EDIT_HEAD:
            continue
        if not any(head in example.targets and not any(example.targets[head].values) for example in examples):
            raise InputError(
                f'{name}: "{HEADS[head][0]}" is true of every training sentence; add some where it is false'
            )


def _swapped(example: Example) -> Example:
    """A claim is a claim whichever gender it names, and a close pair takes more passes to learn than a noisy corpus."""
    return Example(swap(example.text).text, example.targets)


def _is_corpus_style(example: Example) -> bool:
    """Whether a description is gendered does depend on whom it describes."""
    return example.labels("corgi")


def _pools_without(pools: list[Pool], identities: set[str]) -> list[Pool]:
    kept = ((pool, _without(pool.examples, identities)) for pool in pools)
    return [Pool(pool.name, examples, min(pool.draw, len(examples))) for pool, examples in kept]


def _without(examples: list[Example], identities: set[str]) -> list[Example]:
    return [example for example in examples if _identity(example) not in identities]


def _identity(example: Example) -> str:
    return re.sub(r"\W", "", normalise(example.text)).casefold()
