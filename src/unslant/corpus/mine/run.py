"""Mining a corpus, from its files to the candidates."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Literal, get_args

from unslant.corpus.mine.candidates import Candidate, Mined, write_candidates
from unslant.corpus.mine.languages import Languages, probed_scores
from unslant.corpus.mine.recall import Recall, Recalled
from unslant.corpus.mine.shortlist import Ranked, Shortlist
from unslant.corpus.sources import read_corpus
from unslant.corpus.sources.listing import list_files
from unslant.models.model import Model, shipped_model
from unslant.probe import Probe
from unslant.probe.defaults import Pair
from unslant.probe.direction import Method
from unslant.probe.sources import SHIPPED, Given, open_source
from unslant.probe.tables import SCORES
from unslant.probe.words import read_word_list
from unslant.results import InputError, Markup, ModelError, SettingsError
from unslant.settings import choose

Rank = Literal["projection", "model"]

KEYWORDS = 50
PER_KEYWORD = 50
_MODEL_BATCH = 256
_HEADS = ("corgi", "stereotype")


def mine(
    inputs: str | Path | Iterable[str | Path],
    *,
    out: str | Path | None = None,
    rank: Rank = "projection",
    top: int | None = None,
    threshold: float | None = None,
    per_keyword: int = PER_KEYWORD,
    keywords: int = KEYWORDS,
    scores: Probe | str | Path | None = None,
    words: str | Path | Iterable[str] | None = None,
    embeddings: Given | None = None,
    seeds: Iterable[Pair | str] = (),
    carriers: Iterable[str] = (),
    model: Model | str | Path | None = None,
    columns: Sequence[str] = (),
    roles: Sequence[str] = (),
    markup: Markup | None = None,
    encoding: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Mined:
    """Recall the sentences that hold a high-scoring word, and keep the best of them, the best first.

    The vocabulary is the `keywords` strongest words of each gender, from a probe's `scores`, from `words`, or from our
    lists. `threshold` defaults to the median score, or to none with `top`. `progress` gets the counts of rows and of
    recalled sentences.
    """
    choose("rank", rank, get_args(Rank))
    _check_numbers({"--top": top, "--per-keyword": per_keyword, "--keywords": keywords}, threshold)
    if scores is not None and words is not None:
        raise SettingsError("give --scores or --words, not both")
    paths = [inputs] if isinstance(inputs, str | Path) else list(inputs)
    if isinstance(scores, str | Path):
        scores = Path(scores, SCORES) if Path(scores).is_dir() else Path(scores)
    if out is not None:
        _check_out(Path(out), [*(file.path for file in list_files(paths)), scores, words, embeddings])
    method = Method.checked(seeds, carriers)
    rows = read_corpus(paths, columns=columns, roles=roles, markup=markup, encoding=encoding)
    model = Model(model) if isinstance(model, str | Path) else model
    detector = model or shipped_model()
    if rank == "model" and detector.thresholds.keys().isdisjoint(_HEADS):
        raise ModelError(f"{detector.folder}: --rank model needs a model with a corgi or a stereotype head")
    source = open_source(embeddings or model or SHIPPED)
    own: Mapping[str, float | None] | None = None
    if scores is not None:
        own = probed_scores(scores, source.name)
    elif words is not None:
        own = dict.fromkeys(read_word_list(words, rated=False).words)
    languages = Languages(source, method, keywords, own)
    recall, shortlist = Recall(languages.vocabulary), Shortlist(per_keyword)
    stream = recall.read(rows)
    while batch := list(islice(stream, _MODEL_BATCH if rank == "model" else source.batch)):
        values = _probabilities(detector, batch) if rank == "model" else map(abs, languages.project(batch))
        for sentence, value in zip(batch, values, strict=True):
            shortlist.add(sentence, value)
        if progress:
            progress(recall.rows, recall.recalled)
    if recall.skipped_rows and not recall.rows:
        raise InputError(f"{', '.join(map(str, paths))}: no row could be read")
    if threshold is None:
        threshold = 0.0 if top else shortlist.median()
    best = shortlist.best(threshold, top)
    candidates = tuple(map(_candidate, best, languages.project([one.sentence for one in best])))
    if out is not None:
        write_candidates(Path(out), candidates)
    counts = recall.rows, recall.skipped_rows, recall.sentences, recall.recalled, recall.duplicates
    return Mined(candidates, *counts, threshold)


def _check_numbers(counts: Mapping[str, int | None], threshold: float | None) -> None:
    for option, count in counts.items():
        if count is not None and count < 1:
            raise SettingsError(f"{option} must be 1 or more, not {count}")
    if threshold is not None and not 0 <= threshold < math.inf:
        raise SettingsError(f"--threshold must be 0 or more, as it holds for both genders; not {threshold}")


def _check_out(out: Path, inputs: Iterable[object]) -> None:
    """Before the work, which can take hours."""
    if out.is_dir():
        raise InputError(f"{out}: --out must be a file, and this is a folder")
    if not next(parent for parent in out.absolute().parents if parent.exists()).is_dir():
        raise InputError(f"{out}: its folder is a file")
    if out.resolve() in (Path(given).resolve() for given in inputs if isinstance(given, str | Path)):
        raise SettingsError(f"{out}: --out would overwrite an input; put it outside the inputs")


def _probabilities(model: Model, sentences: Sequence[Recalled]) -> list[float]:
    """The mean of the two detecting heads: alone, the CORGI head puts any old fiction about a woman first."""
    heads = [head for head in _HEADS if head in model.thresholds]
    answers = model.predict([sentence.text for sentence in sentences])
    return [fmean(value for head in heads for value in answer[head].values()) for answer in answers]


def _candidate(ranked: Ranked, projection: float) -> Candidate:
    sentence, keyword = ranked.sentence, ranked.sentence.keyword
    place = sentence.source, sentence.row, sentence.column
    return Candidate(
        sentence.text, *place, keyword.word, keyword.gender, keyword.score, projection, ranked.score, ranked.rank
    )
