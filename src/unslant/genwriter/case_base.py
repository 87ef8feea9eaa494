"""A case base: building, saving and loading one."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from unslant.genwriter.biographies import as_biography
from unslant.genwriter.building import build_cases
from unslant.genwriter.case import Biography, Case
from unslant.genwriter.mending.case import MendingCase
from unslant.genwriter.mending.retain import retain
from unslant.genwriter.storage import read_cases, write_cases
from unslant.models.llm import LLM, require_client
from unslant.results import InputError

SHIPPED = Path(__file__).with_name("data") / "cases.json"


class CaseBase:
    """Cases in English, Chinese or both. It holds no vectors, so it works with any embedder.

    `cases` are wordings that lean to a gender, and `mends` are the user's own rewrites of gendered framing.
    """

    def __init__(self, cases: Iterable[Case] = (), mends: Iterable[MendingCase] = ()) -> None:
        self.cases, self.mends = tuple(cases), tuple(mends)
        self.languages = frozenset(case.lang for case in self.cases)
        self._by_text = {case.text: case for case in self.cases}

    @classmethod
    def build(
        cls,
        biographies: Iterable[Biography | Mapping[str, object]],
        *,
        llm: LLM | None = None,
        stock_only: bool = False,
    ) -> "CaseBase":
        """Each biography has `text`, `gender` and, if known, `occupation`. With an `llm`, it generalizes them.

        The cases are their generalized sentences and the stock frames that they use. `stock_only` keeps no one's
        sentence: the cases are all the stock frames, with leans counted from the biographies.
        """
        require_client(llm)
        people = [
            row if isinstance(row, Biography) else as_biography(row, f"biography {number}")
            for number, row in enumerate(biographies, 1)
        ]
        if not (built := cls(build_cases(people, llm=llm, stock_only=stock_only))):
            raise InputError("no cases could be built: the biographies hold no sentences")
        return built

    @classmethod
    def load(cls, path: str | Path) -> "CaseBase":
        return cls(*read_cases(Path(path).expanduser()))

    def save(self, path: str | Path) -> None:
        write_cases(Path(path).expanduser(), self.cases, self.mends)

    def with_rewrite(self, before: str, after: str, reason: str = "") -> "CaseBase":
        """A copy that also has this rewrite of one sentence as a case, in place of any for the same problem."""
        new = retain(before, after, reason)
        return CaseBase(self.cases, [*(mend for mend in self.mends if mend.problem != new.problem), new])

    def get(self, text: str) -> Case | None:
        return self._by_text.get(text)

    def __iter__(self) -> Iterator[Case]:
        return iter(self.cases)

    def __len__(self) -> int:
        return len(self.cases)


@cache
def shipped_cases() -> CaseBase:
    return CaseBase.load(SHIPPED)
