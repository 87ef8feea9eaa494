"""The seed direction, and projections on it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from unslant.models.encoder import Floats
from unslant.probe.defaults import Pair, default_carriers, default_seeds, default_words, language_of
from unslant.probe.sources import Source
from unslant.results import InputError, Lang, SettingsError


@dataclass(frozen=True, slots=True)
class Method:
    """What is left empty comes from the language. `carriers` and `centre` concern encoders only."""

    seeds: tuple[Pair, ...] = ()
    carriers: tuple[str, ...] = ()
    centre: bool = True

    @classmethod
    def checked(cls, seeds: Iterable[Pair | str], carriers: Iterable[str], *, centre: bool = True) -> "Method":
        """A pair may be written `"she,he"`."""
        frames = (carriers,) if isinstance(carriers, str) else tuple(carriers)
        for carrier in frames:
            if "{}" not in carrier:
                raise SettingsError(f"the carrier {carrier!r} needs {{}} where the word goes")
        return cls(tuple(map(_pair, [seeds] if isinstance(seeds, str) else seeds)), frames, centre)

    @property
    def language(self) -> Lang | None:
        return language_of(seed for pair in self.seeds for seed in pair) if self.seeds else None


class Direction:
    """She minus he in one source and language. A score above 0 leans female, and one below 0 male.

    `words` are those that will be scored, which a vector file then finds in the same pass as the seeds.
    """

    def __init__(self, source: Source, lang: Lang, method: Method, words: Sequence[str] = ()) -> None:
        self.source = source
        pairs = method.seeds or default_seeds(lang)
        self._carriers = (method.carriers or default_carriers(lang)) if source.contextual else ("{}",)
        seeds = [seed for pair in pairs for seed in pair]
        known = self._known([*seeds, *words])
        if missing := [seed for seed in dict.fromkeys(seeds) if seed not in known]:
            raise InputError(
                f"{source.name}: has no vector for the seed{'s' * (len(missing) > 1)} {', '.join(map(repr, missing))}; "
                "choose others with --seeds FEMALE,MALE"
            )
        vectors = self._vectors(seeds)
        difference = (vectors[::2] - vectors[1::2]).mean(axis=0)
        if not (length := float(np.linalg.norm(difference))) > 1e-7:
            raise InputError(f"{source.name}: the female and male seeds have the same vector, so give no direction")
        self._unit, self._origin = difference / length, 0.0
        # An encoder's vectors share one large component, which alone would give nearly all words the same sign.
        if method.centre and source.contextual and (ordinary := list(self._known(default_words(lang)))):
            self._centre(self._vectors(ordinary))

    def _centre(self, ordinary: Floats) -> None:
        mean = ordinary.mean(axis=0)
        # A tiny model has too few axes to spare any.
        if self.source.stretched and min(ordinary.shape) > 10 * self.source.stretched:
            widest = np.linalg.svd(ordinary - mean, full_matrices=False)[2][: self.source.stretched]
            rest = self._unit - widest.T @ (widest @ self._unit)
            self._unit = rest / np.linalg.norm(rest)
        self._origin = float(mean @ self._unit)

    def score_words(self, words: Sequence[str]) -> dict[str, float]:
        """Without the words that the source lacks."""
        known = list(self._known(words))
        scores: dict[str, float] = {}
        for start in range(0, len(known), self.source.batch):
            batch = known[start : start + self.source.batch]
            scores.update(zip(batch, (self._vectors(batch) @ self._unit - self._origin).tolist(), strict=True))
        return scores

    def score_sentences(self, texts: Sequence[str]) -> list[float]:
        return [float(value) - self._origin for value in self.source.embed(texts) @ self._unit] if texts else []

    def _known(self, words: Sequence[str]) -> dict[str, None]:
        return dict.fromkeys(word for word, count in zip(words, self.source.pieces(words), strict=True) if count)

    def _vectors(self, words: Sequence[str]) -> Floats:
        rows = self.source.embed([carrier.replace("{}", word) for word in words for carrier in self._carriers])
        vectors: Floats = rows.reshape(len(words), len(self._carriers), -1).mean(axis=1)
        return vectors


def _pair(given: Pair | str) -> Pair:
    words = [word.strip() for word in (re.split("[,，、:：/]", given) if isinstance(given, str) else given)]
    if len(words) != 2 or not all(words) or words[0] == words[1]:
        raise SettingsError(f"a seed pair is a female word and a male one, such as she,he; not {given!r}")
    return words[0], words[1]
