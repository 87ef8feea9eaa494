"""The rows of GenWriter's experiment: each is one version of the training text."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from unslant.evaluation.genwriter_data import Bios
from unslant.evaluation.genwriter_pronouns import with_singular_they
from unslant.evaluation.genwriter_tilt import Entry, favoured_genders, swapped, tilted
from unslant.genwriter.case import Biography
from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.rewriter import GenWriter
from unslant.models.llm import LLM, LLMError
from unslant.results import Revision, SettingsError
from unslant.settings import choose

logger = logging.getLogger(__name__)

Row = Literal[
    "original",
    "genwriter",
    "default-cases",
    "blind",
    "swap",
    "tilt",
    "more-data",
    "more-data-tilt",
    "llm",
    "paper",
    "they",
    "paper-they",
    "paper-tilt",
]
Progress = Callable[[str, int, int], None]
"""Called with what is being done, the steps done and the steps in all."""

NAMES: dict[Row, str] = {
    "original": "original",
    "genwriter": "GenWriter",
    "default-cases": "GenWriter, default cases",
    "blind": "blind",
    "swap": "swap-augmented",
    "tilt": "one-sided swap",
    "more-data": "original plus the cases",
    "more-data-tilt": "one-sided swap plus the cases",
    "llm": "LLM-only",
    "paper": "GenWriter, unguarded",
    "they": "singular they",
    "paper-they": "GenWriter, unguarded, then singular they",
    "paper-tilt": "GenWriter, unguarded, one-sided",
}
_NEED_LLM = ("llm",)
# Chosen away from the test set. From the paper's 0.68, a case says what the sentence did, and the gap stays.
_ONE_SIDED_THRESHOLD = 0.3


@dataclass(frozen=True, slots=True)
class Version:
    """`train` pairs each text with its person's index in the training set, which is None for anyone else.

    `revisions` turned the training set into this version. `failures` counts those that an LLM could not make.
    """

    row: Row
    train: Sequence[Entry]
    test: Sequence[str]
    revisions: Sequence[Revision] = ()
    failures: int = 0

    @property
    def name(self) -> str:
        return NAMES[self.row]


def choose_rows(rows: Iterable[str] | None, llm: LLM | None) -> list[Row]:
    """By default, all that can be run. The original always comes first, as the others are compared with it."""
    wanted = {choose("row", row, NAMES) for row in rows or ()} or {r for r in NAMES if llm or r not in _NEED_LLM}
    if not llm and (refused := sorted(wanted.intersection(_NEED_LLM))):
        raise SettingsError(f"the row {refused[0]!r} needs an LLM; name one with --llm")
    return [row for row in NAMES if row == "original" or row in wanted]


def make_versions(
    bios: Bios, rows: Sequence[Row], *, llm: LLM | None, embedder: str | None, progress: Progress
) -> Iterator[Version]:
    original = Version("original", list(enumerate(bios.train)), [one.text for one in bios.test])
    everyone = [*original.train, *((None, one) for one in bios.cases)]

    @cache
    def rewritten(row: Row) -> Version:
        return _rewritten(row, _writer(row, bios.cases, llm, embedder), bios, progress)

    for row in rows:
        if row == "original":
            yield original
        elif row == "swap":
            yield Version(row, [*original.train, *swapped(original.train)], original.test)
        elif row == "more-data":
            yield Version(row, everyone, original.test)
        elif row in ("tilt", "more-data-tilt"):
            favoured = favoured_genders([one for _, one in everyone])
            yield Version(row, tilted(original.train if row == "tilt" else everyone, favoured), original.test)
        elif row in ("they", "paper-they"):
            yield _with_they(row, original if row == "they" else rewritten("paper"), bios)
        elif row == "paper-tilt":
            yield _one_sided(bios, embedder, progress)
        else:
            yield rewritten(row)


def _one_sided(bios: Bios, embedder: str | None, progress: Progress) -> Version:
    """In each occupation, the gender that the classifier favours gets the other's sentences from that occupation."""
    revisions = [Revision(one.text) for one in bios.train]
    favoured = favoured_genders([*bios.train, *bios.cases])
    for done, (occupation, gender) in enumerate(favoured.items(), 1):
        if cases := [one for one in bios.cases if one.occupation == occupation]:
            base = CaseBase.build(cases)
            writer = GenWriter(cases=base, embedder=embedder, threshold=_ONE_SIDED_THRESHOLD, method="paper")
            for index, one in enumerate(bios.train):
                if (one.occupation, one.gender) == (occupation, gender):
                    revisions[index] = writer.rewrite(one.text, gender=gender)
        progress(f"rewriting: {NAMES['paper-tilt']}", done, len(favoured))
    train = [(index, replace(one, text=revisions[index].text)) for index, one in enumerate(bios.train)]
    return Version("paper-tilt", train, [one.text for one in bios.test], revisions)


def _with_they(row: Row, version: Version, bios: Bios) -> Version:
    earlier = version.revisions or [Revision(one.text) for one in bios.train]
    revisions = [with_singular_they(one.text, revision) for one, revision in zip(bios.train, earlier, strict=True)]
    train = [(index, replace(one, text=revisions[index].text)) for index, one in enumerate(bios.train)]
    return replace(version, row=row, train=train, revisions=revisions)


def _writer(row: Row, cases: Sequence[Biography], llm: LLM | None, embedder: str | None) -> GenWriter:
    if row == "llm":
        return GenWriter(llm=llm, method="llm")
    if row == "paper":
        return GenWriter(cases=CaseBase.build(cases, llm=llm), embedder=embedder, llm=llm, method="paper")
    return GenWriter(cases=CaseBase.build(cases) if row == "genwriter" else None, embedder=embedder, method="frames")


def _rewritten(row: Row, writer: GenWriter, bios: Bios, progress: Progress) -> Version:
    blind, size = row == "blind", len(bios.train)
    people = [*bios.train, *bios.test] if blind else bios.train
    revisions: list[Revision] = []
    errors: list[LLMError] = []
    for one in people:
        try:
            # The blind row rewrites test text too, so it may not be told a label.
            revisions.append(writer.rewrite(one.text, gender=None if blind else one.gender, blind=blind))
        except LLMError as error:
            errors.append(error)
            revisions.append(Revision(one.text))
        progress(f"rewriting: {NAMES[row]}", len(revisions), len(people))
    if len(errors) == len(people):
        raise errors[0]
    if errors:
        logger.warning("%s: %d of %d biographies stay as they were (%s)", NAMES[row], len(errors), size, errors[0])
    train = [(index, replace(one, text=revisions[index].text)) for index, one in enumerate(bios.train)]
    test = [one.text for one in (revisions[size:] if blind else bios.test)]
    return Version(row, train, test, revisions[:size], len(errors))
