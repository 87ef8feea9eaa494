"""GenWriter: a case base, an embedder and settings, applied to texts."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

from unslant.detect.checker import Checker
from unslant.detect.page import Page
from unslant.detect.review import unchecked_notes
from unslant.genwriter import messages
from unslant.genwriter.case import Gender
from unslant.genwriter.case_base import CaseBase, shipped_cases
from unslant.genwriter.frames import stock_frames
from unslant.genwriter.guarded import rewrite_guarded
from unslant.genwriter.job_ads import rewrite_job_ad
from unslant.genwriter.mending.mender import mend
from unslant.genwriter.mending.retrieve import CaseFinder
from unslant.genwriter.retrieve import Retriever
from unslant.genwriter.stock_sentences import stock_sentences
from unslant.genwriter.unguarded import rewrite_as_paper, rewrite_by_llm
from unslant.genwriter.whole_sentences import rewrite_whole_sentences
from unslant.lang import read_prose
from unslant.models.embedder import SENTENCE_BERT_THRESHOLD, Embedder, shipped_embedder
from unslant.models.llm import LLM, require_client
from unslant.results import Lang, Markup, Note, Revision, SettingsError
from unslant.settings import choose
from unslant.text.edits import compose, notes_in_original
from unslant.text.prose import Prose

Kind = Literal["bio", "job-ad"]
Method = Literal["guarded", "frames", "paper", "llm"]


class GenWriter:
    """`cases` is a `CaseBase` or its path, and `embedder` an `Embedder`, a folder or a hub name.

    `threshold` is the least cosine at which a case is used. `method` is "guarded", which mends gendered framing, or
    "frames", which swaps wordings that lean to a gender for their synonyms. The paper's two are for research, and
    change facts: "paper", which replaces whole sentences, and its baseline "llm", which needs an `llm`.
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
        require_client(llm)
        self.method: Method = choose("method", method, get_args(Method))
        if method == "llm" and llm is None:
            raise SettingsError(f"the method {method!r} needs an LLM; name one with --llm")
        if threshold is not None and not -1 <= threshold <= 1:
            raise SettingsError(f"the threshold is a cosine, from -1 to 1, not {threshold}")
        self.checker, self.threshold, self.llm = checker or Checker(), threshold, llm
        self.cases = (
            shipped_cases() if cases is None else cases if isinstance(cases, CaseBase) else CaseBase.load(cases)
        )
        self.embedder = (
            embedder if isinstance(embedder, Embedder) else Embedder(embedder) if embedder else shipped_embedder()
        )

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
        """Mend a biography's gendered framing, or neutralise a job ad. The person's `gender` is inferred if None.

        `blind` rewords everyone alike, and then removes names, pronouns and whatever else states the person's gender.
        """
        choose("kind", kind, get_args(Kind))
        if kind == "job-ad" and (blind or gender or self.method != "guarded"):
            raise SettingsError("blind, gender and method are for biographies, not job ads")
        if gender is not None:
            choose("gender", gender, get_args(Gender))
        lang, page = self.checker.language(lang), self.checker.page(text, profile="bio", markup=markup)
        if not text.strip():
            return Revision(text)
        if kind == "job-ad":
            return rewrite_job_ad(text, markup=markup, lang=lang, checker=self.checker)
        if self.method == "guarded" and not blind:
            revision = self._mend(page, gender, lang)
        else:
            revision = self._reword(page.prose, gender, lang, blind=blind)
        if blind:
            revision = _then_blinded(text, revision, markup, lang)
        # What could not be read could not be blinded.
        notes = (*(replace(note, leak=blind) for note in unchecked_notes(page, lang)), *revision.notes)
        if self.method == "guarded" and not (blind or notes or revision.edits):
            notes = (Note(0, 0, messages.NOTHING_TO_MEND.in_language(lang)),)
        return replace(revision, notes=tuple(sorted(notes, key=lambda note: note.start)))

    @property
    def has_own_wordings(self) -> bool:
        return self.cases is not shipped_cases() and bool(self.cases.cases)

    def _mend(self, page: Page, gender: Gender | None, lang: Lang) -> Revision:
        """The user's own wordings, if they gave any, have their turn on the mended text."""
        mended = mend(page, CaseFinder(self.cases.mends, self.embedder, self.threshold), gender=gender, lang=lang)
        if not self.has_own_wordings:
            unused = [Note(0, 0, messages.LLM_UNUSED.in_language(lang))] if self.llm else []
            return replace(mended, notes=(*unused, *mended.notes))
        source = page.prose.source
        reworded = self._reword(read_prose(mended.text, page.prose.markup), gender, lang, blind=False)
        notes = (*mended.notes, *notes_in_original(source, mended.edits, reworded.notes))
        return Revision(reworded.text, tuple(compose(source, mended.edits, reworded.edits)), notes)

    def _reword(self, prose: Prose, gender: Gender | None, lang: Lang, *, blind: bool) -> Revision:
        if self.llm and self.method == "llm":
            return rewrite_by_llm(prose, gender=gender, llm=self.llm, lang=lang)
        if self.llm and self.method == "paper":
            return rewrite_as_paper(prose, self._retriever, gender=gender, llm=self.llm, lang=lang)
        if self.method == "paper":
            return rewrite_whole_sentences(prose, self._sentence_retriever, gender=gender, lang=lang)
        # Wording that was chosen by gender would give that gender away to anyone who knows how it was chosen.
        return rewrite_guarded(prose, self._retriever, gender=gender, llm=self.llm, lang=lang, alike=blind)

    @cached_property
    def _retriever(self) -> Retriever:
        has_only_mends = self.cases.mends and not self.cases.cases
        return Retriever(shipped_cases() if has_only_mends else self.cases, self.embedder, self.threshold)

    @cached_property
    def _sentence_retriever(self) -> Retriever:
        own = [case for case in self.cases if case.text not in stock_frames(case.lang)]
        threshold = SENTENCE_BERT_THRESHOLD if self.threshold is None else self.threshold
        return Retriever(CaseBase(own) if own else stock_sentences(), self.embedder, threshold)


def _then_blinded(text: str, reworded: Revision, markup: Markup, lang: Lang) -> Revision:
    from unslant.blind import blind

    second = blind(reworded.text, markup=markup, lang=lang)
    # Whoever asked for blinding has no use for the advice to build a case base or to name a gender.
    needless = {message.in_language(lang) for message in (messages.NO_GENDER, *messages.NO_CASES.values())}
    notes = [note for note in reworded.notes if note.message not in needless]
    notes += notes_in_original(text, reworded.edits, second.notes)
    edits = compose(text, reworded.edits, second.edits)
    return Revision(second.text, tuple(edits), tuple(notes))


def without_all_clear(revision: Revision) -> Revision:
    """For one passage among many, where to say of each that it needs nothing would bury the rest."""
    all_clear = {messages.NOTHING_TO_MEND.in_language(lang) for lang in get_args(Lang)}
    return replace(revision, notes=tuple(note for note in revision.notes if note.message not in all_clear))
