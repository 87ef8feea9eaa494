"""GenWriter: a case base, an embedder and settings, applied to texts."""

from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

from unslant.detect.checker import Checker
from unslant.genwriter.case import Gender
from unslant.genwriter.case_base import CaseBase, shipped_cases
from unslant.genwriter.guarded import rewrite_guarded
from unslant.genwriter.retrieve import Retriever
from unslant.genwriter.unguarded import rewrite_as_paper, rewrite_by_llm
from unslant.lang import read_prose
from unslant.models.embedder import Embedder, shipped_embedder
from unslant.models.llm import LLM
from unslant.results import Lang, Markup, Revision, SettingsError
from unslant.settings import choose
from unslant.text.prose import Prose

Kind = Literal["bio", "job-ad"]
Method = Literal["guarded", "paper", "llm"]


class GenWriter:
    """`cases` is a `CaseBase` or its path, and `embedder` an `Embedder`, a folder or a hub name.

    `threshold` is the least cosine at which a case is used. `method` is "guarded", or one of the paper's two, which
    need an `llm` and may change facts: "paper", or its baseline "llm".
    """

    def __init__(
        self,
        checker: Checker | None = None,
        *,
        cases: CaseBase | str | Path | None = None,
        embedder: Embedder | str | Path | None = None,
        threshold: float | None = None,
        llm: LLM | None = None,
        method: Method = "guarded",
    ) -> None:
        self.method: Method = choose("method", method, get_args(Method))
        if method != "guarded" and llm is None:
            raise SettingsError(f"the method {method!r} needs an LLM; name one with --llm")
        if threshold is not None and not -1 <= threshold <= 1:
            raise SettingsError(f"the threshold is a cosine, from -1 to 1, not {threshold}")
        self.checker, self.threshold, self.llm = checker or Checker(), threshold, llm
        self.cases = shipped_cases() if cases is None else cases if isinstance(cases, CaseBase) else CaseBase.load(cases)
        self.embedder = embedder if isinstance(embedder, Embedder) else Embedder(embedder) if embedder else shipped_embedder()

    def rewrite(
        self,
        text: str,
        *,
        kind: Kind = "bio",
        markup: Markup = "plain",
        gender: Gender | None = None,
        blind: bool = False,
        lang: Lang | None = None,
    ) -> Revision:
        """Reword a biography away from its person's `gender`, which is inferred if None, or neutralise a job ad.

        `blind` then also removes names, pronouns and whatever else states the person's gender.
        """
        choose("kind", kind, get_args(Kind))
        if gender is not None:
            choose("gender", gender, get_args(Gender))
        lang, prose = self.checker.language(lang), read_prose(text, markup)
        if not text.strip():
            return Revision(text)
        return self._reword(prose, gender, lang)

    def _reword(self, prose: Prose, gender: Gender | None, lang: Lang) -> Revision:
        if self.llm and self.method == "llm":
            return rewrite_by_llm(prose, gender=gender, llm=self.llm, lang=lang)
        if self.llm and self.method == "paper":
            return rewrite_as_paper(prose, self._retriever, gender=gender, llm=self.llm, lang=lang)
        return rewrite_guarded(prose, self._retriever, gender=gender, llm=self.llm, lang=lang)

    @cached_property
    def _retriever(self) -> Retriever:
        return Retriever(self.cases, self.embedder, self.threshold)
