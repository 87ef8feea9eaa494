"""Each language's default words, seeds and carrier sentences."""

from collections.abc import Iterable

from unslant.lang.lists import read_table, read_words
from unslant.lang.zh.script import HAN
from unslant.results import Lang

Pair = tuple[str, str]
"""A female word and its male counterpart."""


def default_lists(lang: Lang) -> dict[str, list[str]]:
    return {f"{lang}-{kind}": sorted(read_words(lang, f"probe_{kind}.txt")) for kind in ("adjectives", "careers")}


def default_words(lang: Lang) -> list[str]:
    return [word for words in default_lists(lang).values() for word in words]


def default_seeds(lang: Lang) -> list[Pair]:
    return [(row["female"], row["male"]) for row in read_table(lang, "probe_frames.tsv")]


def default_carriers(lang: Lang) -> list[str]:
    return read_table(lang, "probe_frames.tsv")[0]["carriers"].split("|")


def language_of(words: Iterable[str]) -> Lang:
    """That of most of the words, so that a Chinese list may hold "CEO"."""
    chinese = [HAN.search(word) is not None for word in words]
    return "zh" if 2 * sum(chinese) >= len(chinese) else "en"
