"""One text being checked, as a rule sees it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from unslant.lang import LANGUAGES, languages_in, read_prose
from unslant.lang.language import Finder, Language
from unslant.lang.match import Certainty, Match
from unslant.models.memory import Memory
from unslant.models.model import Model, Prediction
from unslant.results import Profile
from unslant.settings import Settings
from unslant.text.prose import Prose, Sentence
from unslant.text.view import Change


@dataclass(frozen=True, slots=True)
class Hit:
    """A rule's finding inside one sentence."""

    sentence: Sentence
    match: Match
    categories: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return self.sentence.text[self.match.start : self.match.end]


@dataclass(frozen=True, eq=False)
class Page:
    """`near` narrows the page to the paragraphs at these source offsets."""

    prose: Prose
    profile: Profile
    settings: Settings
    model_for: Callable[[str], Model]
    near: Sequence[int] | None = None
    _predictions: dict[Model, Memory[Prediction]] = field(default_factory=lambda: defaultdict(Memory))
    known_rewrites: dict[tuple[str, str], Sequence[tuple[Change, ...]]] = field(default_factory=dict)

    @cached_property
    def sentences(self) -> dict[Sentence, tuple[str, ...]]:
        """Each sentence, with the codes of its languages."""
        return {sentence: languages_in(sentence.text) for sentence in self.prose.sentences(self.near)}

    def revised(self, text: str, near: Sequence[int] | None) -> "Page":
        """The changed paragraphs of a revised text, or all of it. The model's answers carry over."""
        return replace(self, prose=read_prose(text, self.prose.markup), near=near)

    def matches(self, finder: Callable[[Language], Finder], *, head: str | None = None) -> list[Hit]:
        """What each language's `finder` finds, less the unsure matches that the model's `head` does not back."""
        # To a language's finders, a letter is one more text about a particular person.
        profile = "bio" if self.profile == "letter" else self.profile
        hits = [
            Hit(sentence, match)
            for sentence, codes in self.sentences.items()
            for code in codes
            for match in finder(LANGUAGES[code]).find(sentence, profile)
        ]
        unsure = [hit for hit in hits if hit.match.certainty is not Certainty.SURE]
        if head is None or not unsure:
            return hits
        answers = self.predict(head, [hit.match.evidence or hit.sentence.text for hit in unsure])
        threshold = self.threshold(head)
        refused = {
            hit for hit, p in zip(unsure, answers, strict=True) if p[head] < hit.match.certainty.value * threshold
        }
        return [hit for hit in hits if hit not in refused]

    def gendered(self, *, describing: bool = False) -> Iterator[Sentence]:
        """The gate: sentences with a gendered word, or if asked with any sign of a gendered description."""
        for sentence, codes in self.sentences.items():
            modules = [LANGUAGES[code].gender for code in codes]
            if any(m.WORDS.search(sentence.text) or (describing and m.describes(sentence.text)) for m in modules):
                yield sentence

    def is_rebutted(self, sentence: Sentence) -> bool:
        """Whether the next sentence disowns this one."""
        return any(LANGUAGES[code].voice.REBUTTAL.match(sentence.after) for code in self.sentences[sentence])

    def threshold(self, head: str) -> float:
        (threshold,) = self.model_for(head).thresholds[head].values()
        return threshold

    def predict(self, head: str, texts: Sequence[str]) -> list[dict[str, float]]:
        """One head's answers. The encoder reads a text once, however many rules ask."""
        if not texts:
            return []
        if head in ("stereotype", "kinds"):
            texts = [_restated(text) for text in texts]
        model = self.model_for(head)
        return [answer[head] for answer in self._predictions[model].recall(texts, model.predict)]

    def above(self, head: str, sentences: Sequence[Sentence], *, at_least: float = 0) -> list[Sentence]:
        """The sentences that a yes-or-no head says yes to."""
        answers = self.predict(head, [sentence.text for sentence in sentences])
        threshold = max(self.threshold(head), at_least)
        return [s for s, answer in zip(sentences, answers, strict=True) if max(answer.values()) >= threshold]


def _restated(text: str) -> str:
    for code in languages_in(text):
        text = LANGUAGES[code].voice.restated(text)
    return text
