"""Encoders as sources: a text's vector is the mean of its token vectors, at length 1."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from unslant import extras
from unslant.models.embedder import Embedder
from unslant.models.encoder import Floats, normalise
from unslant.models.manifest import TOKENIZER
from unslant.models.model import Model, first_line
from unslant.results import ModelError

_BATCH = 32
_MAX_TOKENS = 256
_REMEMBERED = 20_000


class OwnEncoder:
    """An unslant model, which needs no PyTorch."""

    contextual = True
    stretched = 5
    batch = 256

    def __init__(self, name: str, model: Model) -> None:
        self.name, self._model = name, model
        self._embedder = Embedder(model)

    def pieces(self, words: Sequence[str]) -> list[int]:
        unknown = {self._tokenizer.token_to_id(token) for token in ("<unk>", "[UNK]")}
        encoded = (self._tokenizer.encode(normalise(word), add_special_tokens=False).ids for word in words)
        return [len(ids) * unknown.isdisjoint(ids) for ids in encoded]

    def embed(self, texts: Sequence[str]) -> Floats:
        return self._embedder.embed(texts)

    @cached_property
    def _tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        try:
            tokenizer = Tokenizer.from_file(str(self._model.folder / TOKENIZER))
        except Exception as error:  # Tokenizers raises bare Exceptions.
            raise ModelError(f"{self._model.folder}: cannot load the model ({first_line(error)})") from None
        tokenizer.no_padding()
        return tokenizer


class HubEncoder:
    """Whatever `transformers.AutoModel` loads, from a folder or the hub. Of an encoder-decoder it takes the encoder."""

    contextual = True
    stretched = 0
    batch = 1024

    def __init__(self, name: str, location: str) -> None:
        extras.require("train")
        import torch
        import transformers

        self.name = name
        verbosity = transformers.logging.get_verbosity()
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            network, loading = transformers.AutoModel.from_pretrained(
                location, dtype=torch.float32, trust_remote_code=False, output_loading_info=True
            )
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(location, trust_remote_code=False)
        except Exception as error:  # Transformers raises many kinds, from the hub, the files and the configuration.
            raise ModelError(f"{location}: no such vector file, and no encoder ({first_line(error)})") from None
        finally:
            transformers.logging.set_verbosity(verbosity)
        # Transformers fills in absent weights at random. Of those, only a pooler and a decoder go unused here.
        if absent := sorted(key for key in loading["missing_keys"] if "pooler" not in key and "decoder" not in key):
            raise ModelError(f"{location}: its weights are incomplete: {absent[0]} is missing")
        positions = getattr(network.config, "max_position_embeddings", 0)
        self._limit = min(positions - 2, _MAX_TOKENS) if positions > 2 else _MAX_TOKENS
        self._recent: dict[str, Floats] = {}
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._network = (network.get_encoder() if network.config.is_encoder_decoder else network).to(self._device)

    def pieces(self, words: Sequence[str]) -> list[int]:
        encoded = self._tokenizer(list(words), add_special_tokens=False)["input_ids"] if words else []
        return [len(ids) * (self._tokenizer.unk_token_id not in ids) for ids in encoded]

    def embed(self, texts: Sequence[str]) -> Floats:
        """The default words are asked for twice, to centre on and to score."""
        if len(self._recent) > _REMEMBERED:
            self._recent = {}
        if new := [text for text in dict.fromkeys(texts) if text not in self._recent]:
            self._recent.update(zip(new, self._encode(new), strict=True))
        return np.array([self._recent[text] for text in texts], np.float32)

    def _encode(self, texts: Sequence[str]) -> list[Floats]:
        import torch

        readable = [text.encode("utf-8", "replace").decode() for text in texts]
        encoded = self._tokenizer(readable, truncation=True, max_length=self._limit)["input_ids"]
        # Batches of one length need no padding, which some tokenizers have no token for.
        by_length: dict[int, list[int]] = {}
        for index, ids in enumerate(encoded):
            by_length.setdefault(len(ids), []).append(index)
        vectors: dict[int, Floats] = {}
        for indices in by_length.values():
            for start in range(0, len(indices), _BATCH):
                batch = indices[start : start + _BATCH]
                ids = torch.tensor([encoded[index] for index in batch], device=self._device)
                try:
                    with torch.inference_mode():
                        states = self._network(input_ids=ids, attention_mask=torch.ones_like(ids))[0]
                except Exception as error:
                    raise ModelError(f"{self.name}: does not work as a text encoder ({first_line(error)})") from None
                means = torch.nn.functional.normalize(states.mean(dim=1), dim=1)
                vectors.update(zip(batch, means.cpu().numpy(), strict=True))
        return [vectors[index] for index in range(len(texts))]
