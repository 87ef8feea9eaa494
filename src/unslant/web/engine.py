"""What a server is given at its start, and no request can change."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path

from unslant.detect.checker import Checker
from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.rewriter import GenWriter
from unslant.mitigate.fixer import Fixer
from unslant.models.llm import LLM
from unslant.models.model import SHIPPED, Model
from unslant.results import Strictness
from unslant.settings import Settings
from unslant.web.memory import RememberingEmbedder, forget_sentences, remembering_model
from unslant.web.workers import Lane

_SHORT_BYTES = 12_000
_SAMPLE = "If a pilot lands, he tells the foreman. She has over 9 years of experience. 限女性。用户说他是女司机。"


class _RememberingChecker(Checker):
    def __init__(self, settings: Settings | None) -> None:
        super().__init__(settings=settings)
        self.remembering = cache(remembering_model)

    def model_for(self, head: str) -> Model:
        return self.remembering(super().model_for(head).folder)


class Engine:
    def __init__(
        self, settings: Settings | None = None, *, llm: LLM | None = None, cases: CaseBase | Path | None = None
    ) -> None:
        self.llm = llm
        self.checker = _RememberingChecker(settings)
        self.fixer = Fixer(self.checker, llm=llm)
        self._embedder = RememberingEmbedder(self.checker.remembering(SHIPPED))
        self.writer = GenWriter(self.checker, cases=cases, embedder=self._embedder, llm=llm)
        self.short = Lane(threads=4, places=32, tidy=forget_sentences)
        self.long = Lane(threads=2, places=6, tidy=forget_sentences)

    def with_settings(self, *, allow: Sequence[str] = (), strictness: Strictness | None = None) -> "Engine":
        """For one request of the editor. It shares the models, their memory and the lanes."""
        own = copy(self)
        own.checker, own.fixer, own.writer = copy(self.checker), copy(self.fixer), copy(self.writer)
        settings = self.checker.settings
        own.checker.settings = replace(
            settings, allow=(*settings.allow, *allow), strictness=strictness or settings.strictness
        )
        own.fixer.checker = own.writer.checker = own.checker
        return own

    def lane(self, text: str, *, asks_llm: bool = False) -> Lane:
        is_long = len(text[: _SHORT_BYTES + 1].encode("utf-8", "replace")) > _SHORT_BYTES
        return self.long if is_long or (asks_llm and self.llm) else self.short

    def warm(self) -> None:
        """Load the model and the word lists, so that a damaged model stops the start and no request waits for them."""
        self.checker.score([_SAMPLE])
        Fixer(self.checker).fix(_SAMPLE, profile="job-ad")
        GenWriter(self.checker, cases=self.writer.cases, embedder=self._embedder).rewrite(_SAMPLE, blind=True)

    def close(self) -> None:
        self.short.close()
        self.long.close()
