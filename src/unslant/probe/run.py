"""Probing sources, from their names to the tables and plots."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

from unslant import extras
from unslant.probe.compare import GOLD, compare
from unslant.probe.defaults import Pair, default_lists, language_of
from unslant.probe.direction import Direction, Method
from unslant.probe.fonts import characters_in
from unslant.probe.outcome import Probe, WordScore
from unslant.probe.sources import Given, Source, languages_read, open_source, source_name
from unslant.probe.tables import CORRELATIONS, MISSING, SCORES, is_table, read_scores, write_tables
from unslant.probe.words import Scale, WordList, Words, read_word_list
from unslant.results import InputError, Lang, SettingsError
from unslant.settings import choose

logger = logging.getLogger(__name__)

OWN_LIST = "words"


class _Scored(NamedTuple):
    source: str
    word_list: str
    words: Sequence[str]
    scores: dict[str, float]


def probe(
    sources: Given | Iterable[Given],
    *,
    out: str | Path | None = None,
    words: Words | None = None,
    column: str | None = None,
    gold: str | None = None,
    gold_scale: Scale | None = None,
    seeds: Iterable[Pair | str] = (),
    carriers: Iterable[str] = (),
    centre: bool = True,
    lang: Lang | None = None,
    plots: bool = True,
    font: str | Path | None = None,
    encoding: str | None = None,
) -> Probe:
    """Score words in each source, and compare the sources with each other and with any gold ratings.

    A source is a vector file, an encoder's folder or hub name, a `Model`, `"shipped"`, or a table of scores. `words`
    is a file, a list, or a mapping to ratings; by default it is our lists, in each language that a source reads.
    """
    many = sources if isinstance(sources, Iterable) and not isinstance(sources, str) else [sources]
    given = {source_name(source): source for source in many}
    if not given:
        raise SettingsError("no source to probe")
    if words is None and (column or gold or gold_scale):
        raise SettingsError("--column, --gold and --gold-scale need --words")
    method = Method.checked(seeds, carriers, centre=centre)
    lang = lang and choose("lang", lang, get_args(Lang))
    if out is not None:
        _check_out(Path(out), [*given, *([words] if isinstance(words, str | Path) else [])])
        if plots:
            extras.require("research")
            if font:
                characters_in(Path(font))
    own = None
    if words is not None:
        own = read_word_list(words, column=column, gold=gold, scale=gold_scale, encoding=encoding)
    scored: list[_Scored] = []
    for name, source in given.items():
        if is_table(source):
            for label, scores in read_scores(Path(name), encoding=encoding).items():
                taken = label in given or any(one.source == label for one in scored)
                scored += _from_table(f"{name}: {label}" if taken else label, scores, own)
        else:
            scored += _from_source(open_source(source, encoding=encoding), own, method, lang)
    result = _gathered(scored, own.gold if own else {})
    for name in result.missing:
        if not any(one.scores for one in scored if one.source == name):
            logger.warning("%s: has none of the words; give some that it has with --words", name)
    if out is not None:
        write_tables(result, Path(out))
        if plots:
            from unslant.probe.plots import write_plots

            write_plots(result, Path(out), Path(font) if font else None)
    return result


def _check_out(out: Path, inputs: Iterable[str | Path]) -> None:
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: --out must be a folder, and this is a file")
    written = {(out / name).resolve() for name in (SCORES, MISSING, CORRELATIONS)}
    for name in inputs:
        if Path(name).resolve() in written:
            raise SettingsError(f"{name}: --out would overwrite this input")


def _from_source(source: Source, own: WordList | None, method: Method, lang: Lang | None) -> Iterator[_Scored]:
    lang = lang or (language_of(own.words) if own else method.language)
    for code in [lang] if lang else languages_read(source):
        lists = {OWN_LIST: own.words} if own else default_lists(code)
        direction = Direction(source, code, method, [word for words in lists.values() for word in words])
        for name, words in lists.items():
            yield _Scored(source.name, name, words, direction.score_words(words))


def _from_table(source: str, scores: dict[str, float], own: WordList | None) -> Iterator[_Scored]:
    """An earlier probe's default words go back into their lists, to be compared with the other sources'."""
    lists = {name: words for lang in get_args(Lang) for name, words in default_lists(lang).items()}
    if own or not scores.keys() <= {word for words in lists.values() for word in words}:
        lists = {OWN_LIST: own.words if own else list(scores)}
    for name, words in lists.items():
        if (found := {word: scores[word] for word in words if word in scores}) or own:
            yield _Scored(source, name, words, found)


def _gathered(scored: Sequence[_Scored], gold: dict[str, float]) -> Probe:
    missing: dict[str, tuple[str, ...]] = {}
    by_list: dict[str, dict[str, dict[str, float]]] = {}
    for source, word_list, words, scores in scored:
        missing[source] = (*missing.get(source, ()), *(word for word in words if word not in scores))
        by_list.setdefault(word_list, {GOLD: gold} if gold else {})["./gold" if source == GOLD else source] = scores
    return Probe(
        tuple(
            WordScore(one.source, one.word_list, word, score)
            for one in scored
            for word, score in sorted(one.scores.items(), key=lambda item: -item[1])
        ),
        missing,
        gold,
        tuple(pair for word_list, scores in by_list.items() for pair in compare(word_list, scores)),
    )
