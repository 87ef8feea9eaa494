"""An ad cannot be posted with its limit, so one that no pattern can take out gets a rougher suggestion."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from unslant.lang.match import Match
from unslant.results import Profile
from unslant.text.view import Change

Changes = tuple[Change, ...]


def with_last_resort(
    matches: Iterable[Match],
    profile: Profile,
    *,
    last_resort: Callable[[], Changes],
    leaves_a_limit: Callable[[Changes], bool],
) -> list[Match]:
    """For the matches of one sentence. Suggestions that would leave half of its limit behind give way too."""
    found = list(matches)
    if not found or profile != "job-ad" or any(match.changes or match.variant == "lawful" for match in found):
        return found
    suggested = _suggested_together(found)
    if suggested and not leaves_a_limit(suggested):
        return found
    rewrite = last_resort()
    return [replace(match, rewrite=rewrite) for match in found]


def _suggested_together(matches: Sequence[Match]) -> Changes:
    """Of two changes that overlap, the earlier and longer one."""
    kept: list[Change] = []
    for change in sorted({change for match in matches for change in match.rewrite}, key=lambda c: (c.start, -c.end)):
        if not kept or kept[-1].end <= change.start:
            kept.append(change)
    return tuple(kept)


def without_clauses(text: str, clauses: Sequence[tuple[int, int]], dropped: Collection[int]) -> Changes:
    """The changes that take out the clauses with these indexes, each run of them with one of the pauses beside it."""
    if len(dropped) == len(clauses):
        return (Change(0, len(text), ""),)
    changes = []
    for is_dropped, run in groupby(range(len(clauses)), key=dropped.__contains__):
        if not is_dropped:
            continue
        indexes = list(run)
        first, last = indexes[0], indexes[-1]
        start, end = clauses[first][0], clauses[last][1]
        is_at_the_end = last + 1 == len(clauses)
        if is_at_the_end or (first and text.startswith((";", "；"), end)):
            changes.append(Change(clauses[first - 1][1], end, ""))
        else:
            changes.append(Change(start, clauses[last + 1][0], ""))
    return tuple(changes)
