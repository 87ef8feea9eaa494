"""What every rule declares."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from unslant.detect.page import Hit, Page
from unslant.lang.match import Match
from unslant.results import Profile, Severity
from unslant.text.messages import Message
from unslant.text.prose import Sentence
from unslant.text.view import Change

Safety = Literal["safe", "stylistic", "none"]
"""What a rule's edits are worth. A safe edit is grammatical and keeps every fact. A stylistic one is a matter of taste,
and gives way to any other."""


class Mender(NamedTuple):
    """Edits that cost too much to work out during a check. `mend` gives each sentence's, and `reason` explains them."""

    mend: Callable[[Page, Sequence[Sentence]], Mapping[Sentence, list[Match]]]
    reason: Message


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    name: str
    severity: Severity
    find: Callable[[Page], Iterable[Hit]]
    messages: Mapping[str, Message]
    """One for each variant of a match. They may use `{text}`, `{cues}` and `{better}`."""
    profiles: tuple[Profile, ...] = get_args(Profile)
    yields_to: tuple[str, ...] = ()
    """The rules whose finding at the same place makes this one's redundant."""
    hints: tuple[str, ...] = ()
    """The variants that are only ever a hint."""
    explained_by: str | None = None
    """The head whose verdict gives a finding its cues."""
    decided_by: str | None = None
    """The head that judges the whole sentence, for a rule that rests on the model alone."""
    is_claim: bool = False
    """Whether a finding is the sentence's very point, which a neutral word in it would only hide."""
    safety: Safety = "safe"
    fix: Mender | None = None
    """Where the edits come from, if not from each match's own `changes`."""
    rewrites: Callable[[Page, Sentence], Sequence[tuple[Change, ...]]] | None = None
    """Rewordings of a finding's sentence, best first. They change the claim, so they are only ever suggested."""
    without_rewrite: Mapping[str, Message] = field(default_factory=dict)
    """By variant, what a finding adds to its message where no rewording passes."""
    noted_hints: tuple[str, ...] = ()
    """The hints for which `fix` tells the writer why the words stayed."""
    writers_choice: tuple[str, ...] = ()
    """The variants that may be right as they stand, which only the writer knows. No LLM is asked about them."""

    @property
    def page(self) -> str:
        """The rule's documentation, in Markdown."""
        return (sys.modules[self.find.__module__].__doc__ or "").strip()


def as_variant(hit: Hit, variant: str) -> Hit:
    return replace(hit, match=replace(hit.match, variant=variant))
