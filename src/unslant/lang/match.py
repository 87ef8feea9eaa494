"""What a language's `find(sentence, profile)` yields."""

from dataclasses import dataclass
from enum import Enum

from unslant.text.view import Change


class Certainty(Enum):
    """How much of the model's support a match needs, as a share of its head's threshold."""

    SURE = 0.0
    LIKELY = 0.3
    POSSIBLE = 1.0


@dataclass(frozen=True, slots=True)
class Match:
    """A span of `Sentence.text`.

    Each suggestion can replace the span. `changes` are all that `fix` does about the match, neighbouring words
    included, and are empty where no safe edit exists. `variant` picks the rule's message and severity.
    `evidence` is what the model reads to settle an unsure match, where the sentence alone would not do.
    Matches with the same `together` are edited all or not at all, whichever rule finds them. A change may lie past the
    sentence's end, as the verbs of a list do.
    """

    start: int
    end: int
    suggestions: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    variant: str = ""
    certainty: Certainty = Certainty.SURE
    evidence: str = ""
    together: str = ""
    rewrite: tuple[Change, ...] = ()
    """Where there are no `changes`: ones that mend it, but settle something for the writer, and so are suggested."""
    if_refused: str = ""
    """The variant that an unsure match becomes, with no edits, where the model does not back it. Else it is dropped."""
    communal: bool = False
    """Whether a coded word is one of warmth or teamwork, which puts no applicant off."""

    @property
    def person(self) -> str:
        """`together`, where it is one person's words, which a writer also accepts or refuses as one."""
        return self.together if self.together.startswith("person ") else ""


def same_person(end: int) -> str:
    """The `together` of a noun that ends at this offset of the prose, and of its pronouns."""
    return f"person {end}"
