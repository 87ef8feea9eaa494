"""The cases that a user keeps in the editor. They come with each request: the server keeps none."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.mending.case import MendingCase
from unslant.genwriter.rewriter import GenWriter
from unslant.genwriter.storage import as_mend, stored_cases
from unslant.results import Revision
from unslant.web.editor.wording import for_the_page
from unslant.web.engine import Engine

Rows = Sequence[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Kept:
    """`file` holds the same `mends`, as `--cases` reads them."""

    mends: Sequence[MendingCase]
    file: str


def keep(mends: Rows, before: str, after: str, reason: str) -> Kept:
    kept = CaseBase((), _read(mends)).with_rewrite(before, after, reason).mends
    return Kept(kept, stored_cases((), kept))


def rewrite_with(engine: Engine, mends: Rows, **options: Any) -> Revision:
    writer = engine.writer
    if mends and not options["blind"]:
        wordings = writer.cases if writer.has_own_wordings else ()
        cases = CaseBase(wordings, [*_read(mends), *writer.cases.mends])
        writer = GenWriter(engine.checker, cases=cases, embedder=writer.embedder, llm=engine.llm)
    return for_the_page(writer.rewrite(**options))


def _read(mends: Rows) -> list[MendingCase]:
    return [as_mend(row, f"case {number}") for number, row in enumerate(mends, 1)]
