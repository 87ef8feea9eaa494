"""A rewrite as one label for each piece of the sentence, as in LaserTagger (Malmi et al. 2019)."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from tokenizers import Tokenizer

from unslant.lang import LANGUAGES
from unslant.models.encoder import normalise
from unslant.models.phrases import DELETE, INSERT, KEEP, PLURAL_VERB, REPLACE, UNLISTED, Piece, pieces
from unslant.training.examples import Example

_WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)*|\S")
_FEWEST_USES = 3


def phrase_labels(examples: Iterable[Example], tokenizer: Tokenizer) -> tuple[str, ...]:
    """The head's labels: the fixed ones, then the phrases that these rewrites use often enough to learn."""
    fixed = (KEEP, DELETE, PLURAL_VERB, UNLISTED)
    uses: Counter[str] = Counter()
    for example in examples:
        if example.rewrite not in (None, example.text):
            spans = tokenizer.encode(normalise(example.text)).offsets
            uses.update(set(label_tokens(example, spans).values()).difference(fixed))
    common = [label for label, count in uses.items() if count >= _FEWEST_USES]
    return (*fixed, *sorted(common, key=lambda label: (-uses[label], label)))


def label_tokens(example: Example, spans: Sequence[tuple[int, int]]) -> dict[int, str]:
    """The label of each token that begins a piece."""
    text, rewrite = (normalise(each).replace("’", "'") for each in (example.text, example.rewrite or example.text))
    every = pieces(text, spans)
    labels = dict.fromkeys((piece.token for piece in every), KEEP)
    for start, end, new in _changes(text, rewrite, every):
        changed = [piece for piece in every if start <= piece.start and piece.end <= end]
        if changed:
            olds = [text[piece.start : piece.end].lower() for piece in changed]
            labels.update(zip((piece.token for piece in changed), _replacing(olds, new), strict=True))
        elif following := next((piece for piece in every if piece.start >= end), None):
            labels[following.token] = INSERT + new
    return labels


def _changes(text: str, rewrite: str, every: Sequence[Piece]) -> Iterator[tuple[int, int, str]]:
    """The spans that differ, widened to whole pieces, with their new words in lower case."""
    old, new = list(_WORD.finditer(text)), list(_WORD.finditer(rewrite))
    matcher = SequenceMatcher(None, [w[0].lower() for w in old], [w[0].lower() for w in new], autojunk=False)
    same = [(old[i + n], new[j + n]) for i, j, size in matcher.get_matching_blocks() for n in range(size)]
    shift_at_start = {a.start(): b.start() - a.start() for a, b in same}
    shift_at_end = {a.end(): b.end() - a.end() for a, b in same}
    cursor = new_cursor = 0
    anchors = [
        (piece.start, piece.end, piece.start + shift)
        for piece in every
        if (shift := shift_at_start.get(piece.start)) is not None
        and shift_at_end.get(piece.end) == shift
        and rewrite[piece.start + shift : piece.end + shift].lower() == text[piece.start : piece.end].lower()
    ]
    for start, end, new_start in (*anchors, (len(text), len(text), len(rewrite))):
        words = rewrite[new_cursor:new_start].strip().lower()
        if words or text[cursor:start].strip():
            yield cursor, start, words
        cursor, new_cursor = end, new_start + end - start


def _replacing(olds: Sequence[str], new: str) -> list[str]:
    """The phrase goes on the gendered word, so that "women" and "most women" teach the same label for it."""
    labels = [DELETE] * len(olds)
    gendered = [n for n, old in enumerate(olds) if any(each.gender.WORDS.search(old) for each in LANGUAGES.values())]
    if not gendered and new.isascii() and len(new.split()) == len(olds):
        return [_one_for_one(old, word) for old, word in zip(olds, new.split(), strict=True)]
    if new:
        labels[gendered[0] if gendered else 0] = REPLACE + new
    return labels


def _one_for_one(old: str, new: str) -> str:
    return PLURAL_VERB if old in (new + "s", new + "es", new[:-1] + "ies") else REPLACE + new
