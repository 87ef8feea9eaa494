"""Train, valid and test sets that share no sentence."""

import json
import logging
import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from unslant.corpus.annotation.assignment import write_new
from unslant.corpus.annotation.ids import identity
from unslant.corpus.annotation.inputs import Paths, Record, as_paths, labelled_rows
from unslant.corpus.corgi import SPLITS, Row
from unslant.reporting.text_format import counted
from unslant.results import InputError, SettingsError

logger = logging.getLogger(__name__)

Group = list[Row]
Stratum = tuple[bool, tuple[str, ...]]


def split_corpus(
    corpus: Paths, out: str | Path, *, valid: float = 0.1, test: float = 0.1, keep_ratio: bool = False, seed: int = 0
) -> dict[str, list[Row]]:
    """Write `train.jsonl`, `valid.jsonl` and `test.jsonl`.

    As in CORGI-PM, valid and test each take their share of the smaller class and as many of the larger, and keep the
    mix of types. With `keep_ratio` they take their share of each class.
    """
    if not (valid >= 0 and test >= 0 and valid + test < 1):
        raise SettingsError("valid and test are shares, such as 0.1, that must leave something for train")
    paths = as_paths(corpus)
    rows = _distinct((row, rest) for path in paths for _, row, rest in labelled_rows(path))
    strata = Counter(map(_stratum, rows))
    sizes = {biased: sum(row.biased == biased for row in rows) for biased in (True, False)}
    left = _groups(list(rows))
    random.Random(seed).shuffle(left)
    # Biased sentences go first, while there is still room for the non-biased ones that they bring along.
    left.sort(key=lambda group: not any(row.biased for row in group))
    splits: dict[str, list[Row]] = {}
    for name, share in (("test", test), ("valid", valid)):
        wanted = {
            biased: max(round(share * (size if keep_ratio else min(sizes.values()))), 1) if share else 0
            for biased, size in sizes.items()
        }
        splits[name], left = _draw(left, strata, wanted)
    splits["train"] = [row for group in left for row in group]
    for name, share in zip(SPLITS, (1, valid, test), strict=True):
        if share and len({row.biased for row in splits[name]}) < 2:
            raise InputError(
                f"{', '.join(map(str, paths))}: {sizes[True]} biased and {sizes[False]} non-biased sentences are too "
                f"few to give {name} some of each; annotate more"
            )
    write_new(Path(out), {f"{name}.jsonl": _encode(asdict(r) | rows[r] for r in splits[name]) for name in SPLITS})
    return {name: splits[name] for name in SPLITS}


def _encode(records: Iterable[Record]) -> bytes:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in records).encode("utf-8", "backslashreplace")


def _stratum(row: Row) -> Stratum:
    return row.biased, tuple(sorted(row.labels)) if row.biased else ()


def _distinct(rows: Iterable[tuple[Row, Record]]) -> dict[Row, Record]:
    """One copy of each sentence, and none of one whose copies contradict each other. The order is the texts' own."""
    copies: dict[str, list[tuple[Row, Record]]] = {}
    for row, rest in rows:
        copies.setdefault(identity(row.text), []).append((row, rest))
    kept = {}
    for _, found in sorted(copies.items()):
        (first, rest), all_rows = found[0], [row for row, _ in found]
        if len({row.biased for row in all_rows}) > 1 or len({_stratum(row) for row in all_rows if row.labels}) > 1:
            logger.warning("left out %r, whose copies have different labels", first.text[:40])
            continue
        labels = next((row.labels for row in all_rows if row.labels), ())
        kept[replace(first, labels=labels, rewrite=next((r.rewrite for r in all_rows if r.rewrite), None))] = rest
    if repeats := sum(len(found) - 1 for found in copies.values()):
        logger.warning("left out %s", counted(repeats, "repeated sentence"))
    return kept


def _groups(rows: Sequence[Row]) -> list[Group]:
    """One sentence's rewrite may be another's text or rewrite. Such sentences stay together."""
    parents: dict[str, str] = {}

    def root(text: str) -> str:
        while parents.setdefault(text, text) != text:
            parents[text] = parents[parents[text]]
            text = parents[text]
        return text

    for row in rows:
        if row.rewrite:
            parents[root(identity(row.text))] = root(identity(row.rewrite))
    groups: dict[str, Group] = {}
    for row in rows:
        groups.setdefault(root(identity(row.text)), []).append(row)
    return list(groups.values())


def _draw(groups: list[Group], strata: Counter[Stratum], wanted: dict[bool, int]) -> tuple[list[Row], list[Group]]:
    """The rows drawn, and the groups left. Where a stratum runs short, others of its class make up for it."""
    drawn: list[Row] = []

    def fill(room: Counter[Hashable], kind: Callable[[Row], Hashable]) -> list[Group]:
        room.subtract(map(kind, drawn))
        left = []
        for group in groups:
            needs = Counter(map(kind, group))
            if all(room[name] >= need for name, need in needs.items()):
                room.subtract(needs)
                drawn.extend(group)
            else:
                left.append(group)
        return left

    groups = fill(_quotas(strata, wanted), _stratum)
    return drawn, fill(Counter(Counter(wanted).elements()), lambda row: row.biased)


def _quotas(strata: Counter[Stratum], wanted: dict[bool, int]) -> Counter[Hashable]:
    """Each class's places, shared among its strata by largest remainder."""
    quotas: Counter[Hashable] = Counter()
    for biased, places in wanted.items():
        own = {stratum: size for stratum, size in sorted(strata.items()) if stratum[0] == biased}
        exact = {stratum: places * size / sum(own.values()) for stratum, size in own.items()}
        quotas.update({stratum: int(share) for stratum, share in exact.items()})
        spare = places - sum(map(int, exact.values()))
        quotas.update(sorted(exact, key=lambda stratum: -(exact[stratum] % 1))[:spare])
    return quotas
