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
from unslant.models.verdict import stereotype_verdict
from unslant.results import Profile, Strictness
from unslant.settings import Settings
from unslant.text.prose import Prose, Sentence
from unslant.text.view import Change

_SCREENED = ("stereotype", "relayed")


@dataclass(frozen=True, slots=True)
class Hit:
    """A rule's finding inside one sentence."""

    sentence: Sentence
    match: Match
    categories: tuple[str, ...] = ()
    topic: str | None = None

    @property
    def text(self) -> str:
        return self.sentence.text[self.match.start : self.match.end]


def _demoted(hit: Hit) -> Hit:
    return replace(hit, match=replace(hit.match, variant=hit.match.if_refused, changes=(), rewrite=()))


@dataclass(frozen=True, eq=False)
class Page:
    """`near` narrows the page to the paragraphs at these source offsets."""

    prose: Prose
    profile: Profile
    settings: Settings
    model_for: Callable[[str], Model]
    near: Sequence[int] | None = None
    strictness: Strictness = "normal"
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
        return [_demoted(hit) if hit in refused else hit for hit in hits if hit not in refused or hit.match.if_refused]

    def gendered(self, *, describing: bool = False) -> Iterator[Sentence]:
        """The gate: sentences with a gendered word, or if asked with any sign of a gendered description."""
        for sentence, codes in self.sentences.items():
            modules = [LANGUAGES[code].gender for code in codes]
            if any(m.WORDS.search(sentence.text) or (describing and m.describes(sentence.text)) for m in modules):
                yield sentence

    def is_rebutted(self, sentence: Sentence) -> bool:
        """Whether the next sentence disowns this one."""
        return any(LANGUAGES[code].voice.REBUTTAL.match(sentence.after) for code in self.sentences[sentence])

    def stage_for(self, head: str) -> Model:
        model = self.model_for(head)
        return model.stage_for(head) or model

    def threshold(self, head: str) -> float:
        return self.model_for(head).threshold(head, self.strictness)

    def predict(self, head: str, texts: Sequence[str]) -> list[dict[str, float]]:
        """One head's answers. A text that the first stage's screen finds harmless never reaches the second stage."""
        model, stage = self.model_for(head), self.stage_for(head)
        if stage is model or head not in _SCREENED:
            return self._answers(stage, head, texts)
        suspicion = {t: each["screen"] for t, each in zip(texts, self._answers(model, "screen", texts), strict=True)}
        suspects = [text for text in suspicion if suspicion[text] >= model.threshold("screen")]
        answers = dict(zip(suspects, self._answers(stage, head, suspects), strict=True))
        if head == "stereotype":
            answers = {t: {head: stereotype_verdict(t, each[head], suspicion[t])} for t, each in answers.items()}
        return [answers.get(text, {head: 0.0}) for text in texts]

    def _answers(self, stage: Model, head: str, texts: Sequence[str]) -> list[dict[str, float]]:
        """An encoder reads a text once, however many rules ask."""
        return [answer[head] for answer in self._predictions[stage].recall(texts, stage.predict)]

    def above(self, head: str, sentences: Sequence[Sentence], *, at_least: float = 0) -> list[Sentence]:
        """The sentences that a yes-or-no head says yes to."""
        if not sentences:
            return []
        answers = self.predict(head, [sentence.text for sentence in sentences])
        threshold = max(self.threshold(head), at_least)
        return [s for s, answer in zip(sentences, answers, strict=True) if max(answer.values()) >= threshold]
