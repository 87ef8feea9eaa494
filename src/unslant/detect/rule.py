"""What every rule declares."""

import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, get_args

from unslant.detect.page import Hit, Page
from unslant.results import Profile, Severity


class Message(NamedTuple):
    en: str
    zh: str

    def in_language(self, lang: str) -> str:
        return self.zh if lang == "zh" else self.en


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    """`messages` has one for each variant of a match, and may use `{text}`, `{cues}` and `{better}`.

    `yields_to` names the rules whose finding at the same place makes this one's redundant. `hints` are the variants
    that are only ever a hint. `explained_by` names the head whose verdict gives a finding its cues.
    """

    name: str
    severity: Severity
    find: Callable[[Page], Iterable[Hit]]
    messages: Mapping[str, Message]
    profiles: tuple[Profile, ...] = get_args(Profile)
    yields_to: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    explained_by: str | None = None

    @property
    def page(self) -> str:
        """The rule's documentation, in Markdown."""
        return (sys.modules[self.find.__module__].__doc__ or "").strip()


def as_variant(hit: Hit, variant: str) -> Hit:
    return replace(hit, match=replace(hit.match, variant=variant))
