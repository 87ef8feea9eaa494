"""The bodies of the API. Their keys are the Python functions' arguments, and the result classes' fields."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from unslant.genwriter.case import Gender
from unslant.genwriter.rewriter import Kind
from unslant.mitigate.fixer import Pronouns, Style
from unslant.results import Edit, Finding, Lang, Markup, Note, Profile, Score, Severity, Strictness

ProfileKey = Annotated[Profile | None, Field(description="By default the server's setting, or general.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class TextBody(Body):
    text: str = Field(examples=["If a pilot is late, he tells the foreman."])
    markup: Markup = "plain"
    lang: Lang | None = Field(None, description="The language of messages. By default the server's setting, or en.")


class CheckBody(TextBody):
    profile: ProfileKey = None
    min_severity: Severity | None = Field(None, description="By default warning for general text, and otherwise hint.")
    strictness: Strictness | None = Field(None, description="By default the server's setting, or normal.")


class FixBody(TextBody):
    profile: ProfileKey = None
    min_severity: Severity | None = "warning"
    pronouns: Pronouns = Field("generic", description="With all, every he and she becomes singular they.")
    comments: bool = Field(False, description="Write a neutralising comment after each stereotype.")
    suggested: bool = Field(
        False, description="Also rewrite stereotypes. Those edits change the claim, and are not safe."
    )
    style: Style = Field("faithful", description="With corpus, edit as CORGI-PM does. That can change facts.")


class RewriteBody(TextBody):
    kind: Kind = "bio"
    gender: Gender | None = Field(None, description="The person's. By default it is inferred.")
    blind: bool = Field(False, description="Also remove names, pronouns and stated gender.")

    @field_validator("gender", "blind")
    @classmethod
    def _only_for_biographies(cls, value: Any, known: ValidationInfo) -> Any:
        if value and known.data.get("kind") == "job-ad":
            raise ValueError("this is for biographies, not job ads")
        return value


class ScoreBody(Body):
    sentences: list[str] = Field(examples=[["女人就该相夫教子。"]], fail_fast=True, max_length=10_000)


@dataclass(frozen=True, slots=True)
class Findings:
    """`unchecked` is there only if some of the text is neither Chinese nor English."""

    findings: list[Finding]
    unchecked: list[Note] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class BlindRevision:
    """The answer with `blind`. If it `needs_review`, the notes with `leak` say what may still give the person away."""

    text: str
    edits: tuple[Edit, ...]
    notes: tuple[Note, ...]
    needs_review: bool


@dataclass(frozen=True, slots=True)
class Scores:
    scores: list[Score]


@dataclass(frozen=True, slots=True)
class Health:
    status: str
    version: str


@dataclass(frozen=True, slots=True)
class Fault:
    """`field` is the key or header at fault, if one is."""

    detail: str
    field: str | None
