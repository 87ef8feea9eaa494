"""Rewording one sentence: retrieve, adapt and guard, until nothing in it can move further."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from unslant.genwriter.adapt import adapt, adapt_by_llm
from unslant.genwriter.case import PLACEHOLDER, Case, Gender, opposite, towards
from unslant.genwriter.categorize import categorize
from unslant.genwriter.frames import Reading, read_frames, stock_frames
from unslant.genwriter.generalize import generalize, generalize_by_llm
from unslant.genwriter.guard import fault, frame_fault
from unslant.genwriter.retrieve import Retrieved, Retriever, slot_names
from unslant.models.llm import LLM
from unslant.results import Lang

LEAST_STEP = 0.1
"""How far a new frame must move the lean. Less than this would be churn."""

_MOST_STEPS = 12
_CASES_FOR_LLM = 3


class Step(NamedTuple):
    """The sentence as it stands after one case was applied."""

    text: str
    retrieved: Retrieved


@dataclass(frozen=True, slots=True)
class Reworder:
    """For sentences in `lang` about someone of `gender`. With None, it looks for the wording that leans least."""

    retriever: Retriever
    gender: Gender | None
    lang: Lang

    def steps(self, sentence: str) -> list[Step]:
        """They end where no case applies, so a second rewrite finds nothing. A sentence that never settles stays."""
        steps: list[Step] = []
        while len(steps) < _MOST_STEPS:
            step = next(self._options(steps[-1].text if steps else sentence), None)
            if step is None:
                return steps
            steps.append(step)
        return []

    def steps_by_llm(self, sentence: str, llm: LLM) -> list[Step]:
        """The LLM generalizes and fills, which reaches sentences whose entities the rules misread."""
        if self.gender is None or not (pool := self._sentence_pool(sentence)):
            return []
        query = generalize_by_llm(sentence, self.lang, llm)
        if self._is_settled(query) or self._is_settled(generalize(sentence, self.lang).text):
            return []
        for retrieved in self.retriever.rank(query, pool)[:_CASES_FOR_LLM]:
            filled = adapt_by_llm(sentence, retrieved.case.text, llm)
            fresh = _follows(filled, retrieved.case) and not _follows(sentence, retrieved.case)
            if fresh and self._may_replace(sentence, filled):
                return [Step(filled, retrieved), *self.steps(filled)]
        return []

    def _options(self, sentence: str) -> Iterator[Step]:
        if self.gender and self.retriever.has_sentences:
            whole = generalize(sentence, self.lang)
            if self._is_settled(whole.text):
                return
            yield from self._as_whole(sentence, whole)
        for reading in read_frames(sentence, self.lang):
            yield from self._by_frame(sentence, reading)

    def _as_whole(self, sentence: str, whole: Reading) -> Iterator[Step]:
        fillable = [case for case in self._sentence_pool(sentence) if slot_names(case.text) == slot_names(whole.text)]
        # Embedding costs far more than the guard, so here the guard goes first. The case chosen is the same.
        filled = {case: adapt(sentence, whole, case.text, self.lang) for case in fillable}
        passed = {case: text for case, text in filled.items() if text and self._may_replace(sentence, text)}
        for retrieved in self.retriever.rank(whole.text, list(passed)):
            if generalize(passed[retrieved.case], self.lang).text == retrieved.case.text:
                yield Step(passed[retrieved.case], retrieved)

    def _by_frame(self, sentence: str, reading: Reading) -> Iterator[Step]:
        frames, own = stock_frames(self.lang), self.retriever.cases.get(reading.text)
        # The other gender's cases, and failing those, the neutral ones.
        for gender in (opposite(self.gender), None) if self.gender else (None,):
            pool = [
                case
                for case in self.retriever.pool(self.lang, gender, frames[reading.text].category)
                if case.text in frames
                and slot_names(case.text) == slot_names(reading.text)
                and self._gain(own.lean if own else 0.0, case.lean) >= LEAST_STEP
            ]
            for retrieved in self.retriever.rank(reading.text, pool):
                text = adapt(sentence, reading, retrieved.case.text, self.lang)
                passes = text and not frame_fault(sentence, text, reading, retrieved.case.text, self.lang)
                if text and passes and self._gain(self._lean(sentence), self._lean(text)) > 0:
                    yield Step(text, retrieved)

    def _sentence_pool(self, sentence: str) -> list[Case]:
        pool = self.retriever.pool(self.lang, self.gender and opposite(self.gender), categorize(sentence))
        return [case for case in pool if case.text not in stock_frames(self.lang)]

    def _is_settled(self, generalized: str) -> bool:
        case = self.retriever.cases.get(generalized)
        return case is not None and case.gender not in (None, self.gender)

    def _may_replace(self, before: str, after: str) -> bool:
        """One person's sentence does not outweigh what the whole case base says of the frames in it."""
        if before.replace(",", "") == after.replace(",", ""):
            return False
        return not fault(before, after, self.lang) and self._gain(self._lean(before), self._lean(after)) >= 0

    def _lean(self, sentence: str) -> float:
        cases = (self.retriever.cases.get(reading.text) for reading in read_frames(sentence, self.lang))
        return sum(case.lean if self.gender else abs(case.lean) for case in cases if case)

    def _gain(self, old: float, new: float) -> float:
        return towards(self.gender, old - new) if self.gender else abs(old) - abs(new)


def _follows(sentence: str, case: Case) -> bool:
    """Whether the sentence has the case's own words, in their order."""
    place = 0
    for words in PLACEHOLDER.split(case.text.rstrip(".。"))[::2]:
        if (place := sentence.lower().find(words.lower(), place)) < 0:
            return False
        place += len(words)
    return True
