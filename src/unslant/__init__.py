"""Find, explain and rewrite gender bias in Chinese and English text.

The functions use the shipped model and default settings. `Checker`, `Fixer` and `GenWriter` take your own.
"""

from collections.abc import Iterable
from pathlib import Path

from unslant.detect.checker import Checker
from unslant.genwriter.case import Gender
from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.rewriter import GenWriter, Kind, Method
from unslant.mitigate.fixer import Fixer, Pronouns, Style
from unslant.mitigate.swap import swap
from unslant.models.llm import LLM, LLMError
from unslant.models.model import Model
from unslant.results import (
    Edit,
    Finding,
    InputError,
    Lang,
    Markup,
    MissingExtraError,
    ModelError,
    Note,
    Profile,
    Revision,
    Score,
    SettingsError,
    Severity,
    Strictness,
    UnslantError,
)
from unslant.settings import Settings
from unslant.text.edits import apply_edits

__version__ = "0.2.0"
__all__ = [
    "LLM",
    "CaseBase",
    "Checker",
    "Edit",
    "Finding",
    "Fixer",
    "GenWriter",
    "InputError",
    "LLMError",
    "MissingExtraError",
    "Model",
    "ModelError",
    "Note",
    "Revision",
    "Score",
    "Settings",
    "SettingsError",
    "UnslantError",
    "apply_edits",
    "check",
    "fix",
    "rewrite",
    "score",
    "swap",
]


def check(
    text: str,
    *,
    profile: Profile = "general",
    markup: Markup = "plain",
    min_severity: Severity | None = None,
    lang: Lang = "en",
    strictness: Strictness = "normal",
) -> list[Finding]:
    """Findings in reading order. `min_severity=None` means warning for the general profile, and hint for the others."""
    return Checker().check(
        text, profile=profile, markup=markup, min_severity=min_severity, lang=lang, strictness=strictness
    )


def score(sentences: Iterable[str]) -> list[Score]:
    """Each sentence's verdict in the CORGI-PM scheme, which is validated on Chinese only."""
    return Checker().score(sentences)


def fix(
    text: str,
    *,
    profile: Profile = "general",
    markup: Markup = "plain",
    min_severity: Severity = "warning",
    pronouns: Pronouns = "generic",
    llm: LLM | None = None,
    comments: bool = False,
    lang: Lang = "en",
    suggested: bool = False,
    style: Style = "faithful",
) -> Revision:
    """Mend what can be mended safely, and return a note for the rest.

    `pronouns="all"` neutralises every he and she. `comments` writes a neutralising comment after each stereotype.
    `suggested` also applies the best rewrite of each stereotype, which changes its claim.
    `style="corpus"` edits Chinese as CORGI-PM's annotators do, for research, and can change facts.
    """
    return Fixer(llm=llm).fix(
        text,
        profile=profile,
        markup=markup,
        min_severity=min_severity,
        pronouns=pronouns,
        comments=comments,
        lang=lang,
        suggested=suggested,
        style=style,
    )


def rewrite(
    text: str,
    *,
    kind: Kind = "bio",
    markup: Markup = "plain",
    gender: Gender | None = None,
    blind: bool = False,
    cases: CaseBase | str | Path | None = None,
    llm: LLM | None = None,
    lang: Lang = "en",
    method: Method = "guarded",
) -> Revision:
    """Mend the gendered framing of a biography or job ad. `blind` removes what states the gender."""
    return GenWriter(cases=cases, llm=llm, method=method).rewrite(
        text, kind=kind, markup=markup, gender=gender, blind=blind, lang=lang
    )
