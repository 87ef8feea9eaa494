"""What mining returns and writes."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from unslant.genwriter.case import Gender
from unslant.text.files import write_json_lines

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Candidate:
    """`source`, `row` and `column` say where the sentence first stood. `gender` is its keyword's.

    `score` orders the candidates, and `rank` counts from 1 within the keyword's group. A `projection` or
    `keyword_score` above 0 leans female.
    """

    text: str
    source: str
    row: int
    column: str
    keyword: str
    gender: Gender
    keyword_score: float | None
    projection: float
    score: float
    rank: int


@dataclass(frozen=True, slots=True)
class Mined:
    """`recalled` counts the distinct sentences with a keyword, and `duplicates` their further copies."""

    candidates: tuple[Candidate, ...]
    rows: int
    skipped_rows: int
    sentences: int
    recalled: int
    duplicates: int
    threshold: float


def write_candidates(path: Path, candidates: Iterable[Candidate]) -> None:
    rows = ({**asdict(candidate), "format": FORMAT} for candidate in candidates)
    write_json_lines(path, ({k: round(v, 6) if isinstance(v, float) else v for k, v in row.items()} for row in rows))
