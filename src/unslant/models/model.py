"""A model folder: an encoder, a linear head for each question, and perhaps a larger second stage."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from unslant.models.encoder import Encoder, Floats, Window
from unslant.models.heads import EDIT_HEAD, FLUENT_HEAD, PHRASE_HEAD, TOKEN_HEADS, probabilities
from unslant.models.manifest import ENCODER, HEADS, MANIFEST, SECOND_STAGE, TOKENIZER, Manifest, sha256
from unslant.models.phrases import Piece, pieces, seam_tokens
from unslant.results import ModelError, Strictness

SHIPPED = Path(__file__).with_name("weights")

Prediction = dict[str, dict[str, float]]
"""A probability for each label of each head."""


class Model:
    """A model from a folder or a Hugging Face hub name, or the shipped one.

    The encoder is loaded on first use, so text with nothing gendered never pays for it.
    """

    def __init__(self, source: str | Path | None = None, *, threads: int | None = None) -> None:
        self.folder = SHIPPED if source is None else _locate(source)
        self.manifest = Manifest.read(self.folder)
        self._threads = threads

    @property
    def thresholds(self) -> dict[str, dict[str, float]]:
        return self.manifest.heads

    @cached_property
    def second_stage(self) -> "Model | None":
        folder = self.folder / SECOND_STAGE
        # A screen only sorts sentences for a second stage, so without that folder the model is incomplete.
        return self._open_stage(folder) if "screen" in self.thresholds else None

    def _open_stage(self, folder: Path) -> "Model":
        return Model(folder, threads=self._threads)

    def stage_for(self, head: str) -> "Model | None":
        """The stage that answers for a head, if either does."""
        second = self.second_stage
        if second and head in second.thresholds:
            return second
        return self if head in self.thresholds else None

    def threshold(self, head: str, strictness: Strictness = "normal") -> float:
        """Of a yes-or-no head. A model that stores none for a strictness has its odds tripled or divided by three."""
        stage = self.stage_for(head) or self
        (normal,) = stage.thresholds[head].values()
        if head != "stereotype" or strictness == "normal":
            return normal
        odds = 3 if strictness == "quiet" else 1 / 3
        return stage.manifest.strictness.get(strictness, normal * odds / (normal * odds + 1 - normal))

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the encoder, the heads or the thresholds."""
        parts = sha256(self.folder / MANIFEST) + sha256(self.folder / HEADS)
        parts += self.second_stage.fingerprint if self.second_stage else ""
        return hashlib.sha256(parts.encode()).hexdigest()[:12]

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        """This stage's answer from every sentence head. A long text takes the highest over its windows."""
        heads = {name: weights for name, weights in self._heads.items() if name not in TOKEN_HEADS}

        def reduce(windows: Iterator[Window]) -> Prediction:
            pooled = np.stack([window.states.mean(axis=0) for window in windows])
            return {
                name: dict(
                    zip(self.thresholds[name], probabilities(name, weights, pooled).max(axis=0).tolist(), strict=True)
                )
                for name, weights in heads.items()
            }

        distinct = list(dict.fromkeys(texts))
        answers = dict(zip(distinct, self._encoder.map(reduce, distinct), strict=True))
        return [answers[text] for text in texts]

    def tag(self, texts: Sequence[str]) -> list[Floats]:
        """For each character, the probability that CORGI-PM's annotators would have changed it."""
        weights = self._heads[EDIT_HEAD]

        def reduce(windows: Iterator[Window]) -> list[tuple[tuple[int, int], float]]:
            answers = ((window.spans, probabilities(EDIT_HEAD, weights, window.states)[:, 0]) for window in windows)
            return [pair for spans, changed in answers for pair in zip(spans, changed, strict=True)]

        tagged = [np.zeros(len(text), np.float32) for text in texts]
        for characters, tokens in zip(tagged, self._encoder.map(reduce, texts), strict=True):
            for (start, end), probability in tokens:
                characters[start:end] = np.maximum(characters[start:end], probability)
        return tagged

    def label_pieces(self, text: str) -> tuple[list[Piece], Floats]:
        """A sentence's pieces, and a row of the `phrase` head's probabilities for each. One window is read."""
        (window,) = self._encoder.map(next, [text])
        found = pieces(text, window.spans)
        states = window.states[[piece.token for piece in found]]
        return found, probabilities(PHRASE_HEAD, self._heads[PHRASE_HEAD], states)

    def embed_seams(self, rewrites: Sequence[tuple[str, str]]) -> list[Floats]:
        """For each old and new wording, the mean vector of the new one's tokens at and beside the changes."""
        windows = self._encoder.map(next, [new for _, new in rewrites])
        pairs = zip(rewrites, windows, strict=True)
        return [window.states[seam_tokens(old, new, window.spans)].mean(axis=0) for (old, new), window in pairs]

    def fluency(self, old: str, new: str) -> float:
        """The probability that an editor would take this rewrite as it is."""
        return float(
            probabilities(FLUENT_HEAD, self._heads[FLUENT_HEAD], self.embed_seams([(old, new)])[0][None])[0, 0]
        )

    def embed(self, texts: Sequence[str]) -> list[Floats]:
        """The mean of each text's token vectors."""
        return self._encoder.map(lambda windows: np.concatenate([w.states for w in windows]).mean(axis=0), texts)

    def windows(self, text: str) -> list[Window]:
        """A text's token vectors, for a head that is kept outside the folder."""
        return self._encoder.map(list, [text])[0]

    def __getstate__(self) -> dict[str, object]:
        """What was loaded on first use is left out of a pickle, and loaded again: a session cannot be pickled."""
        loaded = {name for name in vars(self) if isinstance(getattr(type(self), name, None), cached_property)}
        return {name: value for name, value in vars(self).items() if name not in loaded}

    @cached_property
    def _encoder(self) -> Encoder:
        weights = self.folder / ENCODER
        try:
            # The shipped files are installed together, and hashing them would take a twentieth of a page's time.
            if self.folder.is_relative_to(SHIPPED) or sha256(weights) == self.manifest.encoder_sha256:
                tokenizer = self.folder / TOKENIZER
                return Encoder(weights, tokenizer, max_tokens=self.manifest.max_tokens, threads=self._threads)
        except Exception as error:  # Tokenizers and ONNX Runtime raise bare Exceptions.
            raise ModelError(f"{self.folder}: cannot load the model ({first_line(error)})") from None
        raise ModelError(f"{weights}: damaged, or not the encoder that this folder's heads were fitted on")

    @cached_property
    def _heads(self) -> dict[str, Floats]:
        try:
            with np.load(self.folder / HEADS, allow_pickle=False) as stored:
                return {name: stored[name] for name in self.thresholds}
        except Exception as error:
            raise ModelError(f"{self.folder / HEADS}: cannot load the heads ({first_line(error)})") from None


@cache
def shipped_model() -> Model:
    return Model()


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


def _locate(source: str | Path) -> Path:
    folder = Path(source).expanduser()
    if folder.exists():
        return folder
    if isinstance(source, Path) or not re.fullmatch(r"\w[\w.-]*/[\w.-]+", source) or folder.parent.is_dir():
        raise ModelError(f"{source}: no such model folder")
    from huggingface_hub import snapshot_download

    files = (MANIFEST, ENCODER, TOKENIZER, HEADS)
    try:
        return Path(snapshot_download(source, allow_patterns=[*files, *(f"{SECOND_STAGE}/{name}" for name in files)]))
    except Exception as error:
        raise ModelError(f"{source}: no such folder, and the hub did not give it ({first_line(error)})") from None
