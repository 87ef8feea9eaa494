"""What a source's name stands for, and which languages it reads."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol, get_args, runtime_checkable

from unslant.models.encoder import Floats
from unslant.models.manifest import MANIFEST
from unslant.models.model import Model, shipped_model
from unslant.probe.defaults import default_seeds, default_words
from unslant.probe.encoders import HubEncoder, OwnEncoder
from unslant.probe.streams import find_file
from unslant.probe.vectors import VectorFile
from unslant.results import InputError, Lang, MissingExtraError, ModelError

SHIPPED = "shipped"

_HUB_NAME = re.compile(r"(?:\w[\w.-]*/)?\w[\w.-]*")
_FILE_NAME = re.compile(r"(?i).*\.(?:vec|txt|bin|ftz|kv|model|w2v|word|gz|bz2|xz|zip|csv|tsv|xlsx|jsonl?)")
_FLUENT = 0.7


@runtime_checkable
class Source(Protocol):
    """A `contextual` source reads a word within a sentence. `batch` is how many texts it is best given at once.

    `stretched` is how many of its widest axes fine-tuning has given over to its labels, where they drown out gender.
    """

    name: str
    contextual: bool
    stretched: int
    batch: int

    def pieces(self, words: Sequence[str]) -> list[int]:
        """How many tokens each word takes, or 0 if it is missing."""

    def embed(self, texts: Sequence[str]) -> Floats:
        """One row for each text."""


Given = str | Path | Model | Source


def source_name(given: Given) -> str:
    return str(given.folder) if isinstance(given, Model) else given.name if isinstance(given, Source) else str(given)


def open_source(given: Given, *, encoding: str | None = None) -> Source:
    if isinstance(given, Source):
        return given
    name = source_name(given)
    if isinstance(given, Model):
        return OwnEncoder(name, given)
    if given == SHIPPED:
        return OwnEncoder(name, shipped_model())
    if file := find_file(name):
        return VectorFile(name, *file, encoding=encoding)
    folder = Path(name).expanduser()
    if (folder / MANIFEST).is_file():
        return OwnEncoder(name, Model(folder))
    if (folder / "config.json").is_file():
        return HubEncoder(name, str(folder))
    if folder.is_dir():
        raise InputError(f"{name}: a folder with no model in it; give a vector file, or an encoder's folder")
    in_a_folder = "/" in name and folder.parent.is_dir()
    if isinstance(given, Path) or in_a_folder or _FILE_NAME.fullmatch(name) or not _HUB_NAME.fullmatch(name):
        raise InputError(f"{name}: no such file or folder")
    try:
        return HubEncoder(name, name)
    except (ModelError, MissingExtraError):
        with suppress(ModelError):
            return OwnEncoder(name, Model(name))
        raise


def languages_read(source: Source) -> list[Lang]:
    """Those whose default words it knows nearly best. A tokenizer spells out a language that it does not know."""
    words = {lang: default_words(lang) for lang in get_args(Lang)}
    for lang, some in words.items():
        some += [seed for pair in default_seeds(lang) for seed in pair]
    every = [word for some in words.values() for word in some]
    pieces = dict(zip(every, source.pieces(every), strict=True))
    shares = {
        lang: sum(0 < pieces[word] <= (2 if word.isascii() else len(word) + 1) for word in some) / len(some)
        for lang, some in words.items()
    }
    return [lang for lang, share in shares.items() if share >= _FLUENT * max(shares.values())]
