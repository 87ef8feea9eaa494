"""Returned sheets, merged into a corpus."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from unslant.corpus.annotation.agreement import Agreement, label_agreement
from unslant.corpus.annotation.answers import Answer, read_answer
from unslant.corpus.annotation.assignment import REVIEWER
from unslant.corpus.annotation.cross_check import Verdict, cross_check, one_each, settle
from unslant.corpus.annotation.forms import LABELS
from unslant.corpus.annotation.inputs import MERGED, Paths, as_paths
from unslant.corpus.annotation.key import Items, keys_beside, read_key
from unslant.corpus.annotation.label_studio import SHARED
from unslant.corpus.annotation.matching import Match, match_entries
from unslant.corpus.annotation.reports import report_json
from unslant.corpus.annotation.returned import REPORT, read_sheets
from unslant.corpus.annotation.review import Dispute, earlier_reviews, write_review
from unslant.reporting.text_format import counted
from unslant.results import InputError
from unslant.text.files import write_atomically, write_json_lines

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Merged:
    """Each sentence is `accepted`, `set_aside` or `unanswered`. `annotators` has each one's number of answers."""

    accepted: int
    biased: int
    set_aside: int
    unanswered: int
    annotators: Mapping[str, int]
    agreement: Mapping[str, Agreement]
    review: Path | None


def merge_sheets(
    sheets: Paths,
    out: str | Path,
    *,
    key: str | Path | None = None,
    shared_types: bool = False,
    encoding: str | None = None,
) -> Merged:
    """Write `corpus.jsonl`, `report.json`, and what was set aside as `review.xlsx` and `review.jsonl`.

    Answers in a review sheet, in `out` or among `sheets`, are final. With `shared_types`, annotators whose types
    differ still agree on those that all of them chose.
    """
    out = Path(out)
    if (out / MERGED).exists() and not (out / "review.jsonl").exists():
        raise InputError(f"{out / MERGED}: it was not written by merge; choose another folder for --out")
    entries = read_sheets(as_paths(sheets), LABELS, encoding=encoding)
    keys = [Path(key)] if key else keys_beside({entry.file: None for entry in entries})
    items = {item: facts for path in keys for item, facts in read_key(path, LABELS.kind).items()}
    earlier = earlier_reviews(out, encoding)
    entries += (entry for review in earlier.values() for entry in review)
    texts, answers, decisions = _gather(match_entries(entries, LABELS, items), items)
    if not any(answer.given for found in answers.values() for answer in found):
        raise InputError(f"{', '.join(map(str, as_paths(sheets)))}: no row has an answer yet")

    rows, disputes = [], []
    for item, text in texts.items():
        given = [answer for answer in answers[item] if answer.given]
        final = [answer for answer in decisions[item] if answer.given]
        if not (given or final):
            continue
        verdict = settle(final, given) if final else cross_check(given, shared_types=shared_types)
        if isinstance(verdict, str):
            shown = (answer for answer in answers[item] + final if answer.given or answer.note)
            disputes.append(Dispute(item, text, verdict, tuple(shown)))
        else:
            rows.append(_row(item, text, verdict, given + final, items.get(item, {})))
    done = dict(sorted(Counter(a.annotator for found in answers.values() for a in found if a.given).items()))
    _warn_of_gaps(rows, done, items)

    review = write_review(out, disputes, earlier)
    write_json_lines(out / "review.jsonl", map(asdict, disputes))
    write_json_lines(out / MERGED, rows)
    biased, unanswered = sum(row["biased"] for row in rows), len(texts) - len(rows) - len(disputes)
    merged = Merged(len(rows), biased, len(disputes), unanswered, done, label_agreement(answers.values()), review)
    write_atomically(out / REPORT, report_json(merged).encode())
    return merged


def _gather(
    matches: Sequence[Match], items: Items
) -> tuple[dict[str, str], dict[str, list[Answer]], dict[str, list[Answer]]]:
    """Each sentence's text, its annotators' answers, and its reviewer's."""
    texts = {item: facts["text"] for item, facts in items.items()}
    found: dict[tuple[str, bool], list[Answer]] = {}
    for match in sorted(matches, key=lambda match: match.id):
        answer = read_answer(match)
        is_review = answer.annotator.casefold() == REVIEWER
        if answer.given and not match.text:
            logger.warning("%s: left out, as %s", answer.place, match.fault)
        elif match.text and (answer.given or not match.fault):
            found.setdefault((match.id, is_review), []).append(answer)
            if not is_review:
                texts.setdefault(match.id, match.text)
    answers, decisions = ({item: one_each(found.get((item, kind), ())) for item in texts} for kind in (False, True))
    return texts, answers, decisions


def _row(item: str, text: str, verdict: Verdict, answers: Sequence[Answer], facts: Mapping[str, Any]) -> dict[str, Any]:
    more = {
        "other_rewrites": verdict.rewrites[1:],
        "notes": [f"{answer.annotator}: {answer.note}" for answer in answers if answer.note],
        "candidate": facts.get("candidate"),
    }
    return {
        "text": text,
        "biased": verdict.biased,
        "labels": verdict.labels,
        "rewrite": next(iter(verdict.rewrites), None),
        "id": item,
        "annotators": sorted(answer.annotator for answer in answers),
        **{name: value for name, value in more.items() if value},
    }


def _warn_of_gaps(rows: Sequence[Mapping[str, Any]], done: Mapping[str, int], items: Items) -> None:
    heard = {name.partition(SHARED)[0].casefold() for name in done}
    expected = dict.fromkeys(str(name) for facts in items.values() for name in facts["annotators"])
    if silent := [name for name in expected if name.casefold() not in heard]:
        logger.warning("no answers under the name of %s", ", ".join(silent))
    for field, name in (("labels", "type"), ("rewrite", "rewrite")):
        if lacking := sum(row["biased"] and not row[field] for row in rows):
            logger.warning("%s kept with no %s", counted(lacking, "biased sentence"), name)
