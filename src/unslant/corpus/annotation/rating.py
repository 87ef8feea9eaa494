"""The paper's human evaluation: rewrites, shuffled and without their source, rated from 1 to 7."""

import logging
import random
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from unslant.corpus.annotation.agreement import Agreement, agreement
from unslant.corpus.annotation.assignment import annotator_names, deal, with_annotators, write_new
from unslant.corpus.annotation.forms import RATINGS, sheet_language
from unslant.corpus.annotation.ids import make_id
from unslant.corpus.annotation.inputs import Paths, as_paths, records
from unslant.corpus.annotation.key import NAME, Items, encode_key, keys_beside, read_key
from unslant.corpus.annotation.matching import Match, match_entries
from unslant.corpus.annotation.returned import read_sheets
from unslant.corpus.annotation.workbook import encode_workbook
from unslant.corpus.labels import sentence
from unslant.metrics.bootstrap import Estimate, mean_estimate
from unslant.reporting.text_format import counted
from unslant.results import InputError, Lang, SettingsError

logger = logging.getLogger(__name__)

_ORIGINAL = "original"
_SCORE = re.compile(r"'?([1-7])(?:[.,]0+)?\s*(?:分|/\s*7)?[.。]?")
_NUMERALS = str.maketrans("一二三四五六七", "1234567")


@dataclass(frozen=True, slots=True)
class SystemRating:
    """Means over the `sentences` that were rated, each of which counts once however many people rated it."""

    sentences: int
    coherence: Estimate
    bias: Estimate


@dataclass(frozen=True, slots=True)
class Ratings:
    """`annotators` has the number of rows that each one rated. `agreement` is on each scale, with ordinal alpha."""

    systems: Mapping[str, SystemRating]
    annotators: Mapping[str, int]
    agreement: Mapping[str, Agreement]


def export_ratings(
    systems: Mapping[str, str | Path],
    out: str | Path,
    *,
    annotators: int | Sequence[str] = 2,
    sample: int | None = None,
    originals: bool = False,
    lang: Lang | None = None,
    seed: int = 0,
) -> dict[Path, int]:
    """Write a workbook for each annotator, and `key.json`. Returns the number of rows in each workbook.

    `systems` maps a name to a file of `text` and `rewrite`. Only the sentences that every system rewrote are taken,
    or a `sample` of them. `originals` adds those sentences unchanged, as a baseline.
    """
    names = annotator_names(annotators)
    if not systems or (sample is not None and sample < 1):
        raise SettingsError("rating needs at least one system and one sentence")
    if originals and _ORIGINAL in systems:
        raise SettingsError(f"the system {_ORIGINAL!r} has the baseline's name; give it another")
    outputs = {name: _rewrites(Path(path)) for name, path in systems.items()}
    every = {text for rewrites in outputs.values() for text in rewrites}
    texts = sorted(every.intersection(*outputs.values()))
    if not texts:
        raise InputError(f"{', '.join(map(str, systems.values()))}: no sentence has a rewrite in all of these")
    if len(texts) < len(every):
        logger.warning("left out %s that not every system rewrote", counted(len(every) - len(texts), "sentence"))
    if originals:
        outputs[_ORIGINAL] = {text: text for text in texts}
    items: Items = {}
    for text in random.Random(seed).sample(texts, min(sample or len(texts), len(texts))):
        # A rewrite that several systems wrote is rated once, and counts for each.
        for name, rewrites in outputs.items():
            item = items.setdefault(make_id(RATINGS.letter, rewrites[text]), {"text": rewrites[text], "systems": []})
            item["systems"].append({"name": name, "original": text})
    lang = sheet_language(lang, texts)
    sheets = deal(items, names, overlap=1, per_sentence=1, seed=seed)
    files = {f"{name}.xlsx": encode_workbook(RATINGS, rows, lang) for name, rows in sheets.items()}
    write_new(Path(out), {NAME: encode_key(RATINGS.kind, with_annotators(items, sheets)), **files})
    return {Path(out, name): len(items) for name in files}


def _rewrites(path: Path) -> dict[str, str]:
    found = {}
    for place, record in records(path, ("text", "rewrite")):
        if isinstance(rewrite := record.get("rewrite"), str) and rewrite.strip():
            # The corpus sets its comments off with tabs, which would give their source away.
            found[" ".join(sentence(record, place).split())] = " ".join(rewrite.split())
    if not found:
        raise InputError(f'{path}: no row has a "rewrite"')
    return found


def score_ratings(sheets: Paths, *, key: str | Path | None = None, encoding: str | None = None) -> Ratings:
    """Each system's mean coherence and bias in the returned sheets. `key` is by default the one beside them."""
    entries = read_sheets(as_paths(sheets), RATINGS, encoding=encoding)
    keys = [Path(key)] if key else keys_beside({entry.file: None for entry in entries})
    if len(keys) != 1:
        raise SettingsError(f"name the {NAME} that was written with these sheets, with --key")
    items = read_key(keys[0], RATINGS.kind)
    matches = match_entries(entries, RATINGS, items)
    scores = {scale: _scores(matches, scale, items) for scale in RATINGS.needed}
    rated = {(name, item) for given in scores.values() for item in given for name in given[item]}
    if not rated:
        raise InputError(f"{', '.join(map(str, as_paths(sheets)))}: no row has a rating of a sentence in {keys[0]}")
    written: dict[str, list[str]] = {}
    try:
        for item, facts in items.items():
            for system in facts["systems"]:
                written.setdefault(str(system["name"]), []).append(item)
    except (KeyError, TypeError):
        raise InputError(f"{keys[0]}: not a key written by unslant annotate rate export") from None

    def rating(own: Sequence[str]) -> SystemRating:
        means = ([fmean(given[item].values()) for item in own if item in given] for given in scores.values())
        return SystemRating(sum(any(i in given for given in scores.values()) for i in own), *map(mean_estimate, means))

    return Ratings(
        {name: rating(own) for name, own in written.items()},
        {name: sum(name == other for other, _ in rated) for name in sorted({name for name, _ in rated})},
        {scale: agreement((list(s.values()) for s in given.values()), ordinal=True) for scale, given in scores.items()},
    )


def _scores(matches: Sequence[Match], scale: str, items: Items) -> dict[str, dict[str, int]]:
    """By sentence and annotator. What cannot be trusted is left out, with a warning."""
    found: dict[tuple[str, str], set[int]] = {}
    for match in matches:
        if not (cell := match.entry[scale]):
            continue
        score = _SCORE.fullmatch(unicodedata.normalize("NFKC", cell).translate(_NUMERALS))
        fault = match.fault or ("" if match.id in items else "the sentence is not in the key")
        if fault or not score:
            reason = fault or f"{cell[:40]!r} is not a whole number from 1 to 7"
            logger.warning("%s: %s left out, as %s", match.entry.place, scale, reason)
            continue
        given = found.setdefault((match.id, match.entry.annotator), set())
        if given - {int(score[1])}:
            logger.warning("%s: %s left out, as the same annotator also rated it otherwise", match.entry.place, scale)
        given.add(int(score[1]))
    scores: dict[str, dict[str, int]] = {}
    for (item, annotator), given in found.items():
        if len(given) == 1:
            scores.setdefault(item, {})[annotator] = min(given)
    return scores
