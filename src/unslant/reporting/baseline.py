"""A baseline: the findings that a team has accepted for now, so that only new ones are reported."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from unslant.reporting.anchors import Anchor, AnchoredText
from unslant.reporting.first_release import FirstReleaseReading, Span
from unslant.reporting.json_format import dump
from unslant.reporting.located import Located
from unslant.results import InputError
from unslant.text.files import read_text, write_atomically

FORMAT = 1


@dataclass(frozen=True, slots=True)
class _Accepted:
    """One file's findings, by fingerprint. Those that the first release accepted have no anchors."""

    counts: Counter[str] = field(default_factory=Counter)
    anchors: dict[str, set[Anchor]] = field(default_factory=dict)


class Baseline:
    """What was accepted, by file. Paths are relative to the baseline, so it works from any folder."""

    def __init__(self, path: Path, *, missing_ok: bool = False) -> None:
        self._path = path
        self._files = {} if missing_ok and not path.exists() else _read(path)

    def new(self, path: str, findings: Iterable[Located]) -> list[Located]:
        """An entry accepts one place. The same fingerprint claims it first, and then a finding that overlaps it."""
        accepted = self._files.get(self._key(path), _Accepted())
        unclaimed = accepted.counts.copy()
        unmatched = [located for located in findings if not _claim(unclaimed, located.fingerprint)]
        passages = groupby(unmatched, key=lambda located: id(located.passage))
        return [each for _, group in passages for each in _not_overlapping(list(group), unclaimed, accepted.anchors)]

    def accept(self, path: str, findings: Iterable[Located]) -> None:
        accepted, anchored = _Accepted(), cache(AnchoredText)
        for located in findings:
            accepted.counts[located.fingerprint] += 1
            if anchor := anchored(located.passage.text).anchor(located):
                accepted.anchors.setdefault(located.fingerprint, set()).add(anchor)
        self._files[self._key(path)] = accepted

    def save(self) -> None:
        """Files that were not checked this time keep their entries, unless they are gone.

        The anchors have a key of their own, which the first release passes over: a team need not upgrade all at once.
        """
        kept = {
            name: accepted
            for name, accepted in sorted(self._files.items())
            if accepted.counts and (name == "-" or (self._path.parent / name).exists())
        }
        files = {name: dict(sorted(accepted.counts.items())) for name, accepted in kept.items()}
        anchors = {
            name: {key: sorted(map(str, anchors)) for key, anchors in sorted(accepted.anchors.items())}
            for name, accepted in kept.items()
            if accepted.anchors
        }
        write_atomically(self._path, dump({"format": FORMAT, "files": files, "anchors": anchors}).encode())

    def _key(self, path: str) -> str:
        return path if path == "-" else Path(os.path.relpath(path, self._path.absolute().parent)).as_posix()


def _claim(unclaimed: Counter[str], fingerprint: str) -> bool:
    if fingerprint not in unclaimed:
        return False
    unclaimed[fingerprint] -= 1
    if not unclaimed[fingerprint]:
        del unclaimed[fingerprint]
    return True


def _not_overlapping(
    findings: list[Located], unclaimed: Counter[str], anchors: dict[str, set[Anchor]]
) -> Iterator[Located]:
    """Those of one passage's findings that overlap no accepted one. What was one finding may now be several."""
    passage = findings[0].passage
    # Most runs need neither, and each reads the whole passage.
    anchored, released = cache(lambda: AnchoredText(passage.text)), cache(lambda: FirstReleaseReading(passage))
    claimed: set[tuple[str, Span]] = set()
    for located in findings:
        finding = located.finding
        candidates = [
            (fingerprint, span)
            for fingerprint in unclaimed
            for anchor in sorted(anchors.get(fingerprint, ()))
            if anchor.rule == finding.rule
            for span in anchored().find(anchor, finding.start, finding.end)
        ]
        if unanchored := unclaimed.keys() - anchors.keys():
            candidates += (pair for pair in released().guesses(finding, located.sentence_span) if pair[0] in unanchored)
        for fingerprint, span in candidates:
            if (finding.rule, span) not in claimed and _claim(unclaimed, fingerprint):
                claimed.add((finding.rule, span))
        if not any(
            rule == finding.rule and start < finding.end and finding.start < end for rule, (start, end) in claimed
        ):
            yield located


def _read(path: Path) -> dict[str, _Accepted]:
    text = read_text(path).text
    try:
        stored = json.loads(text)
        version = stored["format"]
        if version == FORMAT:
            anchors = stored.get("anchors", {})
            return {name: _parse(counts, anchors.get(name, {})) for name, counts in stored["files"].items()}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path}: not a baseline written by unslant check --write-baseline") from None
    raise InputError(f"{path}: baseline format {version!r} is not {FORMAT}; upgrade unslant to read it")


def _parse(counts: dict[str, Any], anchors: dict[str, list[str]]) -> _Accepted:
    return _Accepted(
        Counter({fingerprint: int(count) for fingerprint, count in counts.items() if int(count) > 0}),
        {fingerprint: set(map(Anchor.parse, stored)) for fingerprint, stored in anchors.items()},
    )
