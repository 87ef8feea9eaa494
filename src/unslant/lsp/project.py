"""The settings and the syntax that apply to an open file."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import get_args

from unslant.detect.checker import Checker
from unslant.formats import format_of
from unslant.models.memory import RememberingModel
from unslant.results import Lang, Markup, Profile
from unslant.settings import Settings
from unslant.text.folders import ignore_patterns, is_ignored
from unslant.text.markup.suffixes import markup_of

_REMEMBERED_SENTENCES = 20_000
# The editors' names for languages, where they differ from ours.
_LANGUAGE_IDS: dict[str, Markup] = {
    **{markup: markup for markup in get_args(Markup)},
    "restructuredtext": "rst",
    "tex": "latex",
    "po": "gettext",
    "sh": "bash",
    "shellscript": "bash",
    "javascriptreact": "jsx",
    "typescriptreact": "tsx",
}


@cache
def _model(source: str | None) -> RememberingModel:
    return RememberingModel(source, _REMEMBERED_SENTENCES)


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """What the command line says, which wins over the settings. `locale` is the language of last resort."""

    profile: Profile | None = None
    lang: Lang | None = None
    model: str | None = None
    config: Path | None = None
    locale: Lang = "en"

    def checker_for(self, path: Path) -> Checker | None:
        """None for a file that the settings exclude. They are read afresh, so that a change needs no restart."""
        settings = Settings.read(self.config) if self.config else Settings.find(path.parent)
        if settings.path and is_ignored(
            path.resolve(), False, [ignore_patterns(settings.path.parent, settings.exclude)]
        ):
            return None
        lang = self.lang or settings.lang or self.locale
        settings = replace(settings, lang=lang, profile=self.profile or settings.profile)
        return Checker(model=_model(self.model or settings.model), settings=settings)


def markup_for(name: str, language_id: str, text: str) -> Markup:
    """By the file's name, as on the command line. The editor's word counts where the name says nothing."""
    if format_of(name) != "plain":
        # An edit to the raw text of a table could add a separator, or rename a key.
        return "code"
    markup = markup_of(name, text)
    return _LANGUAGE_IDS.get(language_id, markup) if markup == "plain" else markup
