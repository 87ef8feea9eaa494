"""What the public functions return and raise.

Offsets are Python string offsets into the text as it was given.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Severity = Literal["error", "warning", "hint"]
Profile = Literal["general", "job-ad", "bio", "letter"]
DocumentMarkup = Literal["plain", "markdown", "html", "mdx", "rst", "asciidoc", "latex", "gettext"]
SourceLanguage = Literal[
    "bash", "c", "cmake", "cpp", "csharp", "css", "dart", "docker", "go", "haskell", "ini", "java",
    "javascript", "jsx", "kotlin", "lua", "make", "perl", "php", "powershell", "properties", "python", "r",
    "ruby", "rust", "scala", "scss", "sql", "swift", "toml", "tsx", "typescript", "yaml",
]  # fmt: skip
Markup = Literal[DocumentMarkup, SourceLanguage, "code"]
Lang = Literal["en", "zh"]
Strictness = Literal["quiet", "normal", "thorough"]

CATEGORIES = ("AC", "DI", "ANB")


@dataclass(frozen=True, slots=True)
class Edit:
    """Replace `old`, which is `text[start:end]`, with `new`.

    Edits with the same `group` stand or fall together, such as a pronoun and its verbs. An edit that is not `safe`
    changes the claim, so a person should read it.
    """

    start: int
    end: int
    old: str
    new: str
    reason: str
    group: int = field(default=0, compare=False)
    safe: bool = True


@dataclass(frozen=True, slots=True)
class Note:
    """Something for the writer to reconsider, where no safe edit exists.

    Each of `suggestions` can stand in place of `text[start:end]`, and changes the claim. `leak` is set by blinding,
    where the text may still give away who the candidate is, or their gender.
    """

    start: int
    end: int
    message: str
    suggestions: tuple[str, ...] = ()
    leak: bool = False


@dataclass(frozen=True, slots=True)
class Revision:
    """Applying `edits` to the original gives `text`."""

    text: str
    edits: tuple[Edit, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def needs_review(self) -> bool:
        """Whether a blind text must be read before it is passed on."""
        return any(note.leak for note in self.notes)


@dataclass(frozen=True, slots=True)
class Finding:
    """One place that a rule objects to.

    Each of `suggestions` can stand in place of `text`. Where `safe` is false they change the claim, so a person should
    choose. `cues` are the spans of the words that led the model to a stereotype, and `topic` is what it is about.
    """

    rule: str
    severity: Severity
    start: int
    end: int
    text: str
    message: str
    categories: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    cues: tuple[tuple[int, int], ...] = ()
    topic: str | None = None
    safe: bool = True


@dataclass(frozen=True, slots=True)
class Score:
    """A verdict in the CORGI-PM scheme. `categories` and `labels` answer "if this is biased, how?"."""

    probability: float
    biased: bool
    categories: Mapping[str, float]
    labels: tuple[str, ...]


class UnslantError(Exception):
    """A fault that the user can mend. The message is one line and names the cause."""


class InputError(UnslantError, ValueError):
    """A file or text that cannot be read or written."""


class SettingsError(UnslantError, ValueError):
    """An unknown or ill-typed option or setting."""


class ModelError(UnslantError):
    """A model that cannot be found, loaded or trained."""


class MissingExtraError(UnslantError, ImportError):
    """An optional dependency that is not installed."""
