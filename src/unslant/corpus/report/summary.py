"""`report.json`, from a scan's tallies. It holds no time or machine, so the same scan gives the same bytes."""

import json
import math
from collections.abc import Mapping
from typing import Any

from unslant.corpus.scan.mentions import GENDERS, KINDS
from unslant.corpus.scan.tally import Tally, rule_table
from unslant.metrics.wilson import wilson
from unslant.results import CATEGORIES

Json = dict[str, Any]

_ACTIONS = ("dropped", "fixed", "swapped")
# Hundreds of words are tested at once, so 1.96 would always find some.
_CLEAR_Z = 3.0


def summarise(description: Json, tally: Tally, copies: Mapping[str, Json]) -> Json:
    """`copies` are the stored checkpoints of the cleaned copies."""
    counts, settings = tally.counts, description["settings"]
    total = counts["total"]
    rows = total["rows"]
    return {
        **{name: description[name] for name in ("format", "unslant", "model", "data", "settings")},
        "input_rows": rows + total["skipped"],
        "rows": rows,
        "flagged_rows": total["flagged"],
        "skipped_rows": total["skipped"],
        "findings": total["findings"],
        "flagged": _rate(total["flagged"], rows),
        "by_rule": {rule: _rate(count, rows) for rule, count in _ranked(counts["rule"])},
        "by_severity": {severity: _rate(count, rows) for severity, count in _ranked(counts["severity"])},
        "by_type": {kind: _rate(counts["type"][kind], rows) for kind in CATEGORIES},
        "by_language": _parts(tally, "language"),
        "by_gender": _parts(tally, "gender"),
        "by_file": _parts(tally, "file"),
        "by_group": {column: _parts(tally, f"group {column}") for column in settings["group_by"]},
        "scores": _scores(tally) if settings["scores"] else None,
        "mentions": _mentions(tally),
        "associations": {kind: _associations(tally, kind) for kind in KINDS},
        "examples": _examples(tally),
        "skipped_by_reason": dict(_ranked(counts["skipped reason"])),
        "skipped_by_file": dict(_ranked(counts["skipped file"])),
        "unread": [dict(zip(("path", "reason"), json.loads(each), strict=True)) for each in counts["unread"]],
        "left_out": list(counts["left out"]),
        "excused": dict(_ranked(counts["excused"])),
        "copies": {name: _copy(stored, tally) for name, stored in copies.items()},
        **({"by_group_and_rule": _by_group_and_rule(tally, settings)} if settings["profile"] == "letter" else {}),
    }


def checked_nothing(report: Json) -> bool:
    """Such a report looks like that of a clean corpus."""
    return not report["findings"] and report["by_language"].keys() <= {"other", "none"}


def _ranked(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


def _rate(count: int, total: int) -> Json:
    share = wilson(count, total)
    figures = {"rate": share.value, "low": share.low, "high": share.high}
    return {"count": count, "total": total, **{name: round(value, 9) for name, value in figures.items()}}


def _parts(tally: Tally, table: str, counted: Mapping[str, int] | None = None) -> Json:
    counted = tally.counts[f"flagged {table}"] if counted is None else counted
    return {key: _rate(counted.get(key, 0), rows) for key, rows in _ranked(tally.counts[table])}


def _by_group_and_rule(tally: Tally, settings: Json) -> Json:
    return {
        column: {
            rule: _parts(tally, f"group {column}", tally.counts[rule_table(f"group {column}", rule)])
            for rule, _ in _ranked(tally.counts["rule"])
        }
        for column in settings["group_by"]
    }


def _scores(tally: Tally) -> Json:
    rows = tally.counts["total"]["rows"]
    by_type = {kind: _rate(tally.counts["score type"][kind], rows) for kind in CATEGORIES}
    return {"biased": _rate(tally.counts["total"]["biased"], rows), "by_type": by_type}


def _split(female: int, male: int) -> Json:
    return {"female": female, "male": male, "female_share": _rate(female, female + male)}


def _mentions(tally: Tally) -> Json:
    female, male = (tally.counts[f"mentions {gender}"] for gender in GENDERS)
    by_language = {code: _split(female[code], male[code]) for code, _ in _ranked(female + male)}
    return {**_split(female.total(), male.total()), "by_language": by_language}


def _associations(tally: Tally, kind: str) -> list[Json]:
    """`z` tests a word's female share against that of all mentions. The most female word is first."""
    female, male = (tally.counts[f"{kind} {gender}"] for gender in GENDERS)
    women, men = (tally.counts[f"mentions {gender}"].total() for gender in GENDERS)
    base, words = women / max(women + men, 1), []
    for word, count in _ranked(female + male):
        spread = math.sqrt(count * base * (1 - base))
        z = (female[word] - count * base) / spread if spread else 0.0
        leans = None if abs(z) < _CLEAR_Z or count < 5 else GENDERS[z < 0]
        words.append({"word": word, **_split(female[word], male[word]), "z": round(z, 2), "leans": leans})
    return sorted(words, key=lambda each: -each["z"])


def _unranked(example: Json) -> Json:
    return {name: value for name, value in example.items() if name != "rank"}


def _examples(tally: Tally) -> list[Json]:
    found = [example for _, examples in sorted(tally.examples.items()) for example in examples]
    return [_unranked(example) for example in sorted(found, key=lambda example: -example["rank"])]


def _copy(stored: Json, audit: Tally) -> Json:
    tally = Tally(stored["tally"])
    total = tally.counts["total"]
    actions = {
        action: {
            **_rate(total[action], total["rows"]),
            "by_gender": _parts(audit, "gender", tally.counts[f"{action} gender"]),
            "by_language": _parts(audit, "language", tally.counts[f"{action} language"]),
            "examples": [_unranked(example) for example in tally.examples.get(action, ())],
        }
        for action, option in zip(_ACTIONS, ("drop", "fix", "swap"), strict=True)
        if stored["settings"][option]
    }
    if "dropped" in actions:
        actions["dropped"]["by_rule"] = {r: _rate(n, total["rows"]) for r, n in _ranked(tally.counts["dropped rule"])}
    counts = {f"{name}_rows": total[name] for name in ("written", "unfixed", "unswappable")}
    return {"settings": stored["settings"], **counts, **actions, "unslant": stored["unslant"], "model": stored["model"]}
