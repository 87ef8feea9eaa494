"""Pronouns in real text that stand for anyone, or for one person.

Most take their label from their source. Where a source has both kinds, the label is stored under the text's hash.
"""

import random
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from unslant.lang.en.grammar.gender import PRONOUNS
from unslant.lang.zh.grammar.gender import personal_pronouns
from unslant.text.files import read_json_lines
from unslant.text.sentences import split_sentences
from unslant.training.real import read_label_table, sentence_hash

# The other sources of rules are kept for measuring, with every other one of the Chinese laws.
_RULES = {
    "en": {"divegeek/uscode": 400, "CommonAccord/": 170, "GITenberg/Infantry": 200, "iuf/": 60, "bitcoin/": 30}
    | {"aosabook/": 30, "python/peps": 15},
    "zh": {"LCTT/": 180, "LawRefBook/": 70, "github/opensource.guide": 12, "postgres-cn/": 5},
}
_ABOUT_ONE_PERSON = {
    "en/raw_film_reviews": 550,
    "en/raw_professor_reviews": 200,
    "en/raw_wiki_bios": 120,
    "en/bios/extra": 120,
    "en/speakers": 80,
    "en/letters": 80,
    "en/geneval_swaps": 200,
    "zh/corgi/train": 200,
    "zh/corgi/presumed_unbiased": 300,
    "zh/raw_jokes": 150,
    "zh/raw_headlines": 50,
}
# The safe edits are measured on half of each of these.
_MEASURED = (
    "en/everyday/pool",
    "en/raw_advice",
    "en/raw_film_reviews",
    "en/raw_professor_reviews",
    "en/letters",
    "en/raw_old_manuals",
)
_MOST_CASE_REPORTS, _MOST_SHORT = 250, 250
_LEAST_BEFORE = 8


class Example(NamedTuple):
    """`offset` is the pronoun's in `text`."""

    source: str
    text: str
    offset: int
    is_anyone: bool

    @property
    def is_for_validation(self) -> bool:
        return zlib.crc32(self.text.encode()) % 4 == 0


def is_for_development(source: str) -> bool:
    """Whether a source of rules may guide a rule or train a head."""
    if source.startswith("LawRefBook/"):
        return zlib.crc32(source.encode()) % 2 == 0
    return source.startswith((*_RULES["en"], *_RULES["zh"]))


def is_in_test_half(text: str) -> bool:
    return zlib.crc32(text.encode()) // 7 % 2 == 1


def read_examples(data: Path, examples: Path) -> list[Example]:
    """`data` is the root of the public sets, and `examples` the project's `training-data`."""
    generator = random.Random(0)

    def rows(name: str) -> list[dict[str, Any]]:
        return [row for _, row in read_json_lines(data / f"{name}.jsonl")]

    def some(found: Iterable[Example], most: int) -> list[Example]:
        listed = list(found)
        return generator.sample(listed, min(most, len(listed)))

    labels = _read_labels(examples / "referents/labels.tsv")
    chosen = [one for name, by_hash in labels.items() for one in _labelled(name, _texts(data, name), by_hash)]
    # A doubtful text must not take its source's label either.
    taken = {key for by_hash in labels.values() for key in by_hash}
    for code, sources in _RULES.items():
        sections = [row for row in rows(f"{code}/rules") if is_for_development(row["source"])]
        for source, most in sources.items():
            texts = (row["text"] for row in sections if row["source"].startswith(source))
            found = some((one for text in texts for one in _every(f"{code}/rules {source}", text, True)), most)
            # Rules come in sections and most other sets in sentences, and length must not tell them apart.
            chosen += (_in_its_sentence(one) if generator.random() < 0.3 else one for one in found)
        for path in sorted((examples / "pronouns" / code).rglob("*.jsonl")):
            for _, row in read_json_lines(path):
                chosen += list(_every(f"{code}/model-written", row["text"], row["generic"], least_before=0))[:1]
    for _, row in read_json_lines(examples / "referents/written.jsonl"):
        chosen += _every(f"{row['language']}/model-written", row["text"], row["generic"], least_before=0)
    for name, most in _ABOUT_ONE_PERSON.items():
        texts = (text for text in _texts(data, name) if sentence_hash(text) not in taken)
        chosen += some((one for text in texts for one in list(_every(name, text, False))[:2]), most)
    for label in ("generic", "specific"):
        texts = (row["text"] for row in rows("en/generic_pronouns") if row["label"] == label)
        firsts = (one for text in texts for one in list(_every("en/generic_pronouns", text, label == "generic"))[:1])
        chosen += some(firsts, _MOST_SHORT)
    # Case reports have a role and no name, as rules do: "The patient was admitted, and his".
    reports = (" ".join(row["tokens"]) for row in rows("en/grammar/coref_bug_gold"))
    past = (text for text in reports if re.search(r"\b(?:was|had)\b", text))
    return chosen + some((one for text in past for one in _every("en/case reports", text, False)), _MOST_CASE_REPORTS)


def _pronouns(text: str) -> list[int]:
    return sorted([*personal_pronouns(text), *(found.start() for found in PRONOUNS.finditer(text))])


def _every(source: str, text: str, is_anyone: bool, *, least_before: int = _LEAST_BEFORE) -> Iterator[Example]:
    return (Example(source, text, offset, is_anyone) for offset in _pronouns(text) if offset >= least_before)


def _in_its_sentence(example: Example) -> Example:
    line = example.text.rfind("\n", 0, example.offset) + 1
    start = max((first for first, _ in split_sentences(example.text, line) if first <= example.offset), default=0)
    if example.offset - start < _LEAST_BEFORE:
        return example
    return example._replace(text=example.text[start:], offset=example.offset - start)


def _texts(data: Path, name: str) -> list[str]:
    """The texts of a set that a head may learn from, once each."""
    texts = dict.fromkeys(row["text"] for _, row in read_json_lines(data / f"{name}.jsonl"))
    return [text for text in texts if not (name in _MEASURED and is_in_test_half(text))]


def _read_labels(path: Path) -> dict[str, dict[str, str]]:
    """By set, then by hash."""
    labels: dict[str, dict[str, str]] = {}
    for line in read_label_table(path):
        labels.setdefault(line["set"], {})[line["hash"]] = line["label"]
    return labels


def _labelled(name: str, texts: Iterable[str], by_hash: dict[str, str]) -> Iterator[Example]:
    """A label is that of the text's first pronoun."""
    for text in texts:
        label = by_hash.get(sentence_hash(text), "doubtful")
        if label != "doubtful":
            yield from (Example(name, text, offset, label == "anyone") for offset in _pronouns(text)[:1])
