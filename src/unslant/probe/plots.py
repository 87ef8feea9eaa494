"""The heatmap, the ranked bars and the word clouds."""

import io
import logging
import math
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Patch
from matplotlib.text import Text
from wordcloud import WordCloud

from unslant.probe.compare import Correlation
from unslant.probe.fonts import ADVICE, find_font
from unslant.probe.outcome import Probe
from unslant.text.files import write_atomically

logger = logging.getLogger(__name__)

# Told apart by colour-blind readers too.
_COLOURS = {"female": "#c65102", "male": "#2a6f97"}
_BARS, _CLOUD = 15, 60


def write_plots(result: Probe, folder: Path, font: Path | None) -> None:
    groups: dict[tuple[str, str], dict[str, float]] = {}
    for one in result.scores:
        groups.setdefault((one.source, one.word_list), {})[one.word] = one.score
    labels = _labels([source for source, _ in groups])
    undrawn = 0
    # A word with two dollar signs is no formula.
    with rc_context({"text.parse_math": False, "text.usetex": False, "axes.unicode_minus": False}):
        for word_list in dict.fromkeys(one.word_list for one in result.correlations):
            pairs = [one for one in result.correlations if one.word_list == word_list]
            if usable := find_font("".join(labels.values()), font):
                _save(_heatmap(pairs, labels), folder / f"heatmap-{word_list}.png", usable)
            undrawn += not usable
        for (source, word_list), scores in groups.items():
            title, stem = f"{labels[source]}: {word_list}", f"{_slug(labels[source])}-{word_list}"
            if usable := find_font(title + "".join(scores), font):
                _save(_bars(scores, title), folder / f"bars-{stem}.png", usable)
                _save(_clouds(scores, title, usable), folder / f"cloud-{stem}.png", usable)
            undrawn += 2 * (not usable)
    if undrawn:
        logger.warning("%d of the plots were left out, as no font has their characters: %s", undrawn, ADVICE)


def _labels(sources: Sequence[str]) -> dict[str, str]:
    """Each source's last name, numbered where two would share a file."""
    labels: dict[str, str] = {}
    for source in dict.fromkeys(sources):
        label = (Path(source).name or source)[-50:]
        taken = _slug(label) in map(_slug, labels.values())
        labels[source] = f"{label} ({len(labels) + 1})" if taken else label
    return labels


def _slug(label: str) -> str:
    return re.sub(r"[^\w.]+", "-", label).strip("-").lower()


def _heatmap(pairs: Sequence[Correlation], labels: Mapping[str, str]) -> Figure:
    names = list(dict.fromkeys(name for pair in pairs for name in (pair.first, pair.second)))
    grid = np.eye(len(names))
    for pair in pairs:
        row, column = names.index(pair.first), names.index(pair.second)
        grid[row, column] = grid[column, row] = pair.signs
    figure = Figure(figsize=(2.5 + 0.7 * len(names), 1.5 + 0.7 * len(names)))
    axes = figure.subplots()
    figure.colorbar(axes.imshow(grid, cmap="PRGn", vmin=-1, vmax=1), shrink=0.8)
    shown = [labels.get(name, name) for name in names]
    axes.set_xticks(range(len(names)), shown, rotation=30, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(names)), shown)
    axes.set_title(f"Correlation of signs: {pairs[0].word_list}")
    for (row, column), value in np.ndenumerate(grid):
        text = "n/a" if math.isnan(value) else f"{value:z.2f}"
        axes.text(column, row, text, ha="center", va="center", color="white" if abs(value) > 0.6 else "black")
    return figure


def _sides(scores: Mapping[str, float], most: int) -> Iterator[tuple[str, dict[str, float]]]:
    """Each gender's strongest words, the strongest first."""
    for gender, sign in (("female", 1), ("male", -1)):
        words = sorted((word for word in scores if sign * scores[word] > 0), key=lambda word: -abs(scores[word]))
        yield gender, {word[:40]: scores[word] for word in words[:most]}


def _bars(scores: Mapping[str, float], title: str) -> Figure:
    shown = sorted((score, word, gender) for gender, side in _sides(scores, _BARS) for word, score in side.items())
    figure = Figure(figsize=(5.5, 1.2 + 0.22 * len(shown)))
    axes = figure.subplots()
    axes.barh(range(len(shown)), [score for score, _, _ in shown], color=[_COLOURS[gender] for *_, gender in shown])
    axes.set_yticks(range(len(shown)), [word for _, word, _ in shown])
    axes.axvline(0, color="black", linewidth=0.8)
    axes.margins(y=0.01)
    axes.locator_params(axis="x", nbins=6)
    axes.spines[["top", "right"]].set_visible(False)
    axes.set(title=title, xlabel="projection on the seed direction")
    keys = [Patch(color=colour, label=f"leans {gender}") for gender, colour in _COLOURS.items()]
    axes.legend(handles=keys, frameon=False)
    return figure


def _clouds(scores: Mapping[str, float], title: str, font: Path) -> Figure:
    figure = Figure(figsize=(9, 3.9), layout="constrained")
    figure.suptitle(title)
    for axes, (gender, side) in zip(figure.subplots(1, 2), _sides(scores, _CLOUD), strict=True):
        axes.set_title(f"leans {gender}")
        axes.set_axis_off()
        if not side:
            axes.text(0.5, 0.5, "no words", ha="center")
            continue
        cloud = WordCloud(
            str(font),
            width=300,
            height=220,
            scale=2,
            margin=3,
            max_font_size=40,
            prefer_horizontal=1,
            background_color="white",
            color_func=lambda *_, colour=_COLOURS[gender], **__: colour,
            random_state=0,
        )
        axes.imshow(cloud.generate_from_frequencies({word: abs(score) for word, score in side.items()}).to_image())
    return figure


def _save(figure: Figure, path: Path, font: Path) -> None:
    for text in figure.findobj(Text):
        text.set_fontproperties(FontProperties(fname=font, size=text.get_fontsize()))
    image = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(image, format="png", dpi=110, bbox_inches="tight")
    write_atomically(path, image.getvalue())
