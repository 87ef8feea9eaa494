"""The paper's cross-check: a sentence enters the corpus only if no one contradicts another."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from unslant.corpus.annotation.answers import Answer


@dataclass(frozen=True, slots=True)
class Verdict:
    """`rewrites` has the most frequent first."""

    biased: bool
    labels: tuple[str, ...]
    rewrites: tuple[str, ...]


def one_each(answers: Iterable[Answer]) -> list[Answer]:
    """One answer for each annotator. A row or a file that came twice counts once, and a fuller copy fills the gaps."""
    kept: dict[str, Answer] = {}
    for answer in answers:
        name = answer.annotator.casefold()
        kept[name] = _combine(kept[name], answer) if name in kept else answer
    return list(kept.values())


def _combine(old: Answer, new: Answer) -> Answer:
    if not (old.given and new.given):
        return replace(new if new.given else old, note=new.note or old.note)
    if old.fault or new.fault:
        return old if old.fault else new
    if old.biased != new.biased or (old.labels and new.labels and old.labels != new.labels):
        return replace(old, fault=f"answered twice, and otherwise at {new.place}")
    return replace(new, labels=new.labels or old.labels, rewrite=new.rewrite or old.rewrite, note=new.note or old.note)


def cross_check(answers: Sequence[Answer], *, shared_types: bool = False) -> Verdict | str:
    """The verdict of one or more given answers, or why there is none. A B with no type contradicts no type."""
    if faults := [f"{answer.annotator}: {answer.fault}" for answer in answers if answer.fault]:
        return "; ".join(faults)
    if len({answer.biased for answer in answers}) > 1:
        return "B against N"
    typed = [answer.labels for answer in answers if answer.labels]
    labels = tuple(name for name in next(iter(typed), ()) if all(name in other for other in typed))
    if len(set(typed)) > 1 and not (shared_types and labels):
        return "the types differ"
    rewrites = Counter(answer.rewrite for answer in answers if answer.rewrite)
    return Verdict(bool(answers[0].biased), labels, tuple(rewrite for rewrite, _ in rewrites.most_common()))


def settle(decisions: Sequence[Answer], answers: Sequence[Answer]) -> Verdict | str:
    """A reviewer has the last word, and need not copy the types or a rewrite that the annotators' Bs agree on."""
    verdict = cross_check(decisions)
    siding = [answer for answer in answers if answer.biased and not answer.fault]
    if isinstance(verdict, str) or not verdict.biased or not siding:
        return verdict
    typed = {answer.labels for answer in siding if answer.labels}
    rewrites = tuple(dict.fromkeys(answer.rewrite for answer in siding if answer.rewrite))
    return Verdict(True, verdict.labels or (typed.pop() if len(typed) == 1 else ()), verdict.rewrites or rewrites)
