"""Pruning a tokenizer's vocabulary to Chinese and English, which is most of a multilingual encoder's size."""

import json
import re
from collections.abc import Iterable
from typing import Any

from tokenizers import Tokenizer

from unslant.lang.zh.script import HAN, simplify

# Sentence-piece vocabularies are sorted by frequency, so the first Latin pieces cover English that training lacks.
_LATIN_PIECES = 16_000
_CHARACTER = re.compile("[\x20-\u017f\u2010-\u2044\u3000-\u301f\uff01-\uff5e♀♂€]?")


def prune(tokenizer: Tokenizer, texts: Iterable[str], *, keep_first: int = 0) -> tuple[Tokenizer, list[int]]:
    """The pruned tokenizer, and the old id of each piece that it keeps.

    Byte-pair vocabularies come back whole: their merges depend on one another.
    """
    stored = json.loads(tokenizer.to_str())
    model = stored["model"]
    if model["type"] not in ("Unigram", "WordPiece"):
        return tokenizer, list(range(tokenizer.get_vocab_size()))
    ids = model["vocab"] if model["type"] == "WordPiece" else {p: i for i, (p, _) in enumerate(model["vocab"])}
    kept = {token["id"] for token in stored["added_tokens"]} | set(range(keep_first))
    kept |= {id_ for encoding in tokenizer.encode_batch(list(texts)) for id_ in encoding.ids}
    kept |= _wanted(ids)
    kept.add(ids[model["unk_token"]] if model["type"] == "WordPiece" else model["unk_id"] or 0)
    new_ids = {old: new for new, old in enumerate(sorted(kept))}

    if model["type"] == "WordPiece":
        model["vocab"] = {piece: new_ids[old] for piece, old in ids.items() if old in kept}
    else:
        model["vocab"] = [entry for old, entry in enumerate(model["vocab"]) if old in kept]
        model["unk_id"] = new_ids[model["unk_id"] or 0]
    for token in stored["added_tokens"]:
        token["id"] = new_ids[token["id"]]
    _renumber(stored["post_processor"], new_ids)
    return Tokenizer.from_str(json.dumps(stored)), sorted(kept)


def _wanted(ids: dict[str, int]) -> set[int]:
    wanted, latin = set(), []
    for piece, id_ in ids.items():
        bare = piece.removeprefix("▁").removeprefix("##")
        # Text is simplified before it is tokenized, so traditional pieces would never be used.
        if _CHARACTER.fullmatch(bare) or (HAN.search(bare) and simplify(bare) == bare):
            wanted.add(id_)
        elif bare.isascii():
            latin.append(id_)
    return wanted | set(sorted(latin)[:_LATIN_PIECES])


def _renumber(processor: dict[str, Any] | None, new_ids: dict[int, int]) -> None:
    if processor is None:
        return
    for token in processor.get("special_tokens", {}).values():
        token["ids"] = [new_ids[old] for old in token["ids"]]
    for name in ("cls", "sep"):
        if name in processor:
            processor[name][1] = new_ids[processor[name][1]]
    for inner in processor.get("processors", ()):
        _renumber(inner, new_ids)
