"""An ad cannot be posted with its limit, so one that no pattern can take out gets a rougher suggestion."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from unslant.lang.match import Match
from unslant.results import Profile
from unslant.text.view import Change


def with_last_resort(
    matches: Iterable[Match], profile: Profile, last_resort: Callable[[Match], tuple[Change, ...]]
) -> Iterator[Match]:
    """For the matches of one sentence."""
    found = list(matches)
    if profile != "job-ad" or any(match.changes or match.rewrite or match.variant == "lawful" for match in found):
        yield from found
    else:
        yield from (replace(match, rewrite=last_resort(match)) for match in found)
