"""What a scan is asked to do, and the pieces of work that it falls into."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from unslant.corpus.scan.tally import Tally
from unslant.corpus.sources.source import Batch, Layout, Reading, Source
from unslant.detect.rules import all_rules
from unslant.results import SettingsError, Severity
from unslant.settings import Settings, at_least, choose

FINDINGS, SCORES, SWAPPED = "unslant_findings", "unslant_scores", "unslant_swapped"
SCORE_RULE = "score"
"""Stands for a CORGI-PM score among the rules to act on."""
AGREEMENT_RULE = "agrees-with-stereotype"
"""Found only in a chat. Naming `stereotype` as a rule to act on takes it in."""
EXCUSED = "excused"
"""In place of a rule, it marks a turn with a finding that does not count. Such a turn is never edited."""


def is_wording(rule: str) -> bool:
    """Whether a rule objects to a pronoun or a term, and not to what is said."""
    known = all_rules().get(rule)
    return known is not None and known.decided_by is None and known.severity != "error"


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    """`settings` has the profile, the least severity, the language of messages and the model."""

    reading: Reading = field(default_factory=Reading)
    settings: Settings = field(default_factory=Settings)
    scores: bool = False
    group_by: tuple[str, ...] = ()

    @property
    def layout(self) -> Layout:
        return Layout((FINDINGS, SCORES) if self.scores else (FINDINGS,))


class Mark(NamedTuple):
    """What is stored of a finding or a score for cleaning. `text` is an index into the row's texts.

    Marks are stored by their row's place in its batch, so how a file is cut into batches is part of the stored format.
    """

    text: int
    rule: str
    severity: Severity
    probability: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Cleaning:
    """Rows are fixed, then dropped if they still have a finding to act on, then swapped."""

    fix: bool = False
    drop: bool = False
    swap: bool = False
    rules: tuple[str, ...] = ()
    severity: Severity | None = None
    threshold: float | None = None
    suggested: bool = False

    def __post_init__(self) -> None:
        for rule in self.rules:
            choose("rule", rule, (*all_rules(), SCORE_RULE, AGREEMENT_RULE))
        if self.suggested and not self.fix:
            raise SettingsError("--suggested says which edits to make; add --fix")
        if not self.name:
            raise SettingsError("--rule, --severity and --threshold say what to act on; add --fix, --drop or --swap")
        if self.threshold is not None and not 0 <= self.threshold <= 1:
            raise SettingsError(f"--threshold is a probability, from 0 to 1, not {self.threshold}")
        if self.fix and SCORE_RULE in self.rules:
            raise SettingsError("a score says nothing of what to edit; use --rule score with --drop or --swap")

    @property
    def name(self) -> str:
        return "-".join(["fixed"] * self.fix + ["filtered"] * self.drop + ["augmented"] * self.swap)

    @property
    def stored(self) -> dict[str, object]:
        """What a checkpoint keeps. One that was made before there were suggestions still matches."""
        return {name: value for name, value in asdict(self).items() if name != "suggested" or value}

    @property
    def layout(self) -> Layout:
        return Layout((SWAPPED,) * self.swap, same_rows=not (self.drop or self.swap))

    @property
    def floor(self) -> Severity:
        """A rule that only ever gives hints is acted on when it is named."""
        named = [rule.severity for name, rule in all_rules().items() if name in self.rules]
        return self.severity or ("hint" if "hint" in named else "warning")

    @property
    def swaps_every_row(self) -> bool:
        return self.fix or self.drop or not (self.rules or self.severity or self.threshold is not None)

    def takes(self, mark: Mark) -> bool:
        """A finding from a word list has no probability, and passes any threshold."""
        if self.threshold is not None and mark.probability is not None and mark.probability < self.threshold:
            return False
        if mark.rule == SCORE_RULE:
            return SCORE_RULE in self.rules and (self.threshold is not None or mark.severity != "hint")
        names = (mark.rule, "stereotype") if mark.rule == AGREEMENT_RULE else (mark.rule,)
        is_named = not self.rules or any(name in self.rules for name in names)
        return is_named and mark.rule != EXCUSED and at_least(mark.severity, self.floor)


class Position(NamedTuple):
    """A batch: the index of its file, its index in that file, and its index in the whole input."""

    file: int = 0
    batch: int = 0
    overall: int = 0


@dataclass(frozen=True, slots=True)
class Task:
    """With a `cleaning`, `marks` is the line that the first pass stored for this batch."""

    position: Position
    source: Source
    batch: Batch
    cleaning: Cleaning | None = None
    marks: bytes = b""


@dataclass(frozen=True, slots=True)
class Result:
    """`logs` maps the name of each file that spans all inputs to what this batch adds to it."""

    position: Position
    bytes_read: int
    output: bytes
    tally: Tally
    logs: dict[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Tasks:
    """The tasks from `start` on. They are the same each time, and in any process. `rows` ends them early."""

    sources: Sequence[Source]
    start: Position
    rows: int | None = None
    cleaning: Cleaning | None = None
    marks: Path | None = None

    def __iter__(self) -> Iterator[Task]:
        if self.marks is None:
            yield from (Task(*each) for each in self._batches())
            return
        with self.marks.open("rb") as lines:
            for each, line in zip(self._batches(), islice(lines, self.start.overall, None), strict=False):
                yield Task(*each, self.cleaning, line)

    def _batches(self) -> Iterator[tuple[Position, Source, Batch]]:
        overall, left = self.start.overall, self.rows
        for file, source in islice(enumerate(self.sources), self.start.file, None):
            skipped = self.start.batch if file == self.start.file else 0
            for number, batch in islice(enumerate(source.batches()), skipped, None):
                if left is not None:
                    if left <= 0:
                        return
                    batch, left = replace(batch, limit=left), left - len(source.read(batch))
                yield Position(file, number, overall), source, batch
                overall += 1
