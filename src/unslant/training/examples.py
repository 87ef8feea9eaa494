"""Labelled sentences, turned into targets for the heads."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from unslant.corpus.corgi import SPLITS, Row, parse_row
from unslant.corpus.labels import category_list, flag, sentence
from unslant.models.heads import EDIT_HEAD, MENDS, TOPICS, exchange
from unslant.results import CATEGORIES, InputError
from unslant.text.diff import character_edits, strip_comment
from unslant.text.files import read_json_lines
from unslant.training.real import RealSentence

HEADS: dict[str, tuple[str, ...]] = {
    "corgi": ("biased",),
    "types": CATEGORIES,
    "stereotype": ("stereotype",),
    "kinds": CATEGORIES,
    "requirement": ("requirement",),
    "generic": ("generic",),
    EDIT_HEAD: ("edit",),
    "relayed": ("relayed",),
    "topic": TOPICS,
    "mend": MENDS,
    "agrees": ("agrees",),
}
"""Each head's labels. Those of the `phrase` head are learnt."""
PRESUMED = 0.3
"""The weight of a label that was inferred, not given."""

_STEREOTYPE_SHARE = {"stereotype": 1.0, "doubtful": 0.5, "relayed": 0.0, "clean": 0.0}
_SPLIT_NAMES = {**{name: name for name in SPLITS}, "dev": "valid", "val": "valid", "validation": "valid"}


@dataclass(frozen=True, slots=True)
class Target:
    values: tuple[float, ...]
    weight: float = 1.0


@dataclass(frozen=True, slots=True)
class Example:
    """`edited` holds the spans that CORGI-PM's rewrite changed, and `rewrite` is a stereotype's mended wording.

    Each is None where there is nothing to learn from. A checkpoint knows its data by their `repr`, so a new field stays
    out of that, or a released checkpoint would no longer resume.
    """

    text: str
    targets: dict[str, Target] = field(default_factory=dict)
    edited: tuple[tuple[int, int], ...] | None = None
    rewrite: str | None = field(default=None, repr=False)
    is_real: bool = field(default=False, repr=False)

    def labels(self, head: str) -> bool:
        """Whether this head's target was given, and not inferred."""
        return head in self.targets and self.targets[head].weight == 1

    @property
    def is_judged(self) -> bool:
        """Whether it is known to be a stereotype or not. Half and half means that editors would disagree."""
        return self.labels("stereotype") or (self.is_real and self.targets["stereotype"].values[0] != 0.5)

    @property
    def is_suspect(self) -> bool:
        """Whether it holds a stereotype, the writer's own or relayed."""
        return any(self.targets[head].values[0] >= 0.5 for head in ("stereotype", "relayed") if head in self.targets)


def real_if_any(examples: Sequence[Example]) -> Sequence[Example]:
    """A threshold that suits written examples is wrong for real text, where stereotypes are rare and less plain."""
    return [example for example in examples if example.is_real] or examples


def harmless(text: str, *heads: str, weight: float = PRESUMED) -> Example:
    return Example(text, dict.fromkeys(heads, Target((0.0,), weight)))


def from_corgi(row: Row) -> Example:
    targets = {"corgi": Target((float(row.biased),))}
    if not row.biased:
        targets |= harmless(row.text, "stereotype", "requirement").targets
    elif row.labels:
        targets["types"] = Target(tuple(float(name in row.labels) for name in CATEGORIES))
    if row.rewrite is None:
        return Example(row.text, targets)
    edits = character_edits(row.text, strip_comment(row.rewrite, row.text))
    return Example(row.text, targets, tuple((edit.start, edit.end) for edit in edits))


def from_real(sentence: RealSentence) -> Example:
    """A sentence that was labelled in two ways teaches their mean, and is not scored in validation."""
    labels = sentence.labels
    share = sum(_STEREOTYPE_SHARE[label] for label in labels) / len(labels)
    weight = 0.7 if sentence.label == "doubtful" else 1.0
    targets = {
        "stereotype": Target((share,), weight),
        "relayed": Target((labels.count("relayed") / len(labels),), weight),
        **_one_of("topic", sentence.topic),
    }
    if share <= 0.5:
        return Example(
            sentence.text, targets, rewrite=sentence.text if sentence.label == "clean" else None, is_real=True
        )
    return Example(sentence.text, targets | _one_of("mend", sentence.mend), rewrite=sentence.rewrite, is_real=True)


def _one_of(head: str, label: str | None) -> dict[str, Target]:
    """Labels that differ, joined by commas, share the target."""
    given = set((label or "").split(",")).intersection(HEADS[head])
    return {head: Target(tuple((name in given) / len(given) for name in HEADS[head]))} if given else {}


def parse_example(row: dict[str, Any], place: str) -> Example:
    """Each key that the row has trains its head. What one label implies for another head is added at low weight."""
    text = sentence(row, place)
    if "agrees" in row and "question" in row:
        return Example(exchange(str(row["question"]), text), {"agrees": Target((float(flag(row, "agrees", place)),))})
    given = {key: flag(row, key, place) for key in ("stereotype", "requirement", "generic", "relayed") if key in row}
    if not given and "biased" not in row:
        raise InputError(f'{place}: no label; expected "biased", "stereotype", "requirement" or "generic"')
    implied: dict[str, Target] = {}
    if "stereotype" in given:
        implied["corgi"] = Target((float(given["stereotype"]),), PRESUMED / 2)
        # A stereotype about hiring may well be a requirement too.
        implied |= harmless(text, "requirement", weight=PRESUMED / (3 if given["stereotype"] else 1)).targets
    if "generic" in given:
        implied |= harmless(text, "stereotype", "requirement").targets
    if given.get("requirement") is False:
        implied |= harmless(text, "stereotype", "corgi").targets
    targets: dict[str, Target] = {key: Target((float(value),)) for key, value in given.items()}
    if kinds := category_list(row, "kinds", place):
        targets["kinds"] = Target(tuple(1 / (kinds.index(name) + 1) if name in kinds else 0.0 for name in CATEGORIES))
        implied["types"] = Target(tuple(float(name in kinds) for name in CATEGORIES), PRESUMED)
    corgi = from_corgi(parse_row(row, place)) if "biased" in row else Example(text)
    for head in ("topic", "mend"):
        if row.get(head) and row[head] not in HEADS[head]:
            raise InputError(f'{place}: "{head}" must be one of {", ".join(HEADS[head])}, not {row[head]!r}')
        targets |= _one_of(head, row.get(head))
    mended = text if given.get("stereotype") is False and not given.get("relayed") else row.get("mended")
    return Example(text, implied | corgi.targets | targets, corgi.edited, str(mended) if mended else None)


def read_labelled(source: Path) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """The split, place and row of each line in a JSON Lines file, or in those below a folder.

    The split is the row's own `split`, else the name of its file or folder, else one row in ten goes to valid.
    """
    files = sorted(source.rglob("*.jsonl")) if source.is_dir() else [source]
    if not files:
        raise InputError(f"{source}: no .jsonl files")
    for file in files:
        named = _SPLIT_NAMES.get(file.stem) or _SPLIT_NAMES.get(file.parent.name)
        for place, row in read_json_lines(file):
            own = str(row.get("split") or "").strip().lower()
            if own and own not in _SPLIT_NAMES:
                raise InputError(f'{place}: "split" must be train, valid or test, not {row["split"]!r}')
            drawn = zlib.crc32(sentence(row, place).encode("utf-8", "replace")) % 10 == 0
            yield _SPLIT_NAMES.get(own) or named or ("valid" if drawn else "train"), place, row
