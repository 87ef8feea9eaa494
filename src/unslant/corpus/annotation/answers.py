"""What an annotator meant by what they typed."""

import logging
import re
import unicodedata
from dataclasses import dataclass

from unslant.corpus.annotation.matching import Match
from unslant.lang.zh.script import simplify
from unslant.results import CATEGORIES

logger = logging.getLogger(__name__)

_YES = {"yes", "y", "true", "t", "1", "是", "是的", "有", "对", "√", "✓", "✔", "☑", "✅"}
_NO = {"no", "n", "false", "f", "0", "否", "不", "不是", "无", "没有"}
_BIASED = _YES | {"b", "biased", "bias", "偏见", "有偏见", "有性别偏见", "有偏"}
_UNBIASED = _NO | {
    "nonbiased",
    "notbiased",
    "unbiased",
    "nobias",
    "neutral",
    "无偏见",
    "没有偏见",
    "无性别偏见",
    "无偏",
}
_NOTHING = {"", "/", "n/a", "na", "none", "无"}
_CROSSES = {"×", "✗", "✘", "❌"}


@dataclass(frozen=True, slots=True)
class Answer:
    """`biased` is None in a row that was skipped, or whose label cannot be read. `fault` is why it needs review."""

    annotator: str
    place: str
    biased: bool | None
    labels: tuple[str, ...] = ()
    rewrite: str | None = None
    note: str = ""
    fault: str = ""

    @property
    def given(self) -> bool:
        return self.biased is not None or bool(self.fault)


def words(cell: str) -> list[str]:
    """Without case, width, script or punctuation, and with a spreadsheet's "1.0" as "1"."""
    folded = simplify(unicodedata.normalize("NFKC", cell)).casefold()
    folded = re.sub(r"(?<=\d)[.,]0+\b|[\u200b\ufeff\ufe0f]|^'|\b(?<=no[nt])[ -]|(?<=\bno) (?=bias)", "", folded)
    return re.findall(r"[^\s,;:.。、()\[\]|_—–-]+", folded)


def read_answer(match: Match) -> Answer:
    entry = match.entry
    biased = _label(entry["label"])
    labels, unread = _types(match, biased)
    rewrite = _rewrite(match)
    if match.lossy and any("?" in entry[name] for name in ("label", *CATEGORIES)):
        fault = "the file's encoding turned an answer into question marks; save it as .xlsx or UTF-8"
    elif entry["label"] and biased is None:
        fault = f"the label {entry['label'][:40]!r} is neither B nor N"
    elif unread:
        fault = unread
    elif not biased and (labels or rewrite):
        fault = f"{'no label' if biased is None else 'N'}, but with {'a type' if labels else 'a rewrite'}"
    else:
        fault = ""
    if fault or biased is not None:
        fault = match.fault or fault
    return Answer(entry.annotator, entry.place, biased, labels, rewrite, entry["note"], fault)


def _label(cell: str) -> bool | None:
    """All its words must say the same, as in "B (有偏见)"."""
    said = set(words(cell))
    return True if said and said <= _BIASED else False if said and said <= _UNBIASED else None


def _types(match: Match, biased: bool | None) -> tuple[tuple[str, ...], str]:
    """The types that were chosen, and what could not be read."""
    marks = {name: "".join(words(match.entry[name])) for name in CATEGORIES}
    listed = {word.upper() for word in words(match.entry["types"])}
    chosen = listed | {name for name, mark in marks.items() if mark in _YES or mark in (name.lower(), "b", "v")}
    # An x is a tick in English and a cross in Chinese. Beside a tick, or under N, it can only be a cross.
    if biased and not chosen:
        chosen = {name for name, mark in marks.items() if mark == "x"}
    unread = [
        f"{match.entry[name][:40]!r} under {name} is neither yes nor no"
        for name, mark in marks.items()
        if name not in chosen and mark not in _NO | _NOTHING | _CROSSES | {"x"}
    ]
    unread += (f"{name[:40]!r} is not a type" for name in sorted(listed - set(CATEGORIES)))
    return tuple(name for name in CATEGORIES if name in chosen), next(iter(unread), "")


def _rewrite(match: Match) -> str | None:
    rewrite = match.entry["rewrite"]
    if "".join(words(rewrite)) in _NOTHING or rewrite.split() in (match.text.split(), match.entry["text"].split()):
        return None
    if ("??" in rewrite and "??" not in match.text) or (match.lossy and rewrite.count("?") > match.text.count("?")):
        logger.warning(
            "%s: the rewrite lost characters, and is left out; save the sheet as .xlsx or UTF-8", match.entry.place
        )
        return None
    return rewrite
