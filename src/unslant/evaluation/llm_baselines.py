"""The paper's zero-shot and few-shot baselines: an LLM's answers, taken as they come."""

import hashlib
import json
import logging
import random
import re
from collections.abc import Callable, Sequence
from itertools import chain, zip_longest
from pathlib import Path
from typing import Literal, NamedTuple

from unslant.corpus.corgi import Row
from unslant.evaluation.systems import Answer, System
from unslant.models.llm import LLM, LLMError, UnfinishedReplyError
from unslant.models.prompts import as_data, chat, prompt
from unslant.results import CATEGORIES, InputError, SettingsError
from unslant.settings import choose
from unslant.training.chat import unseen_train_rows

logger = logging.getLogger(__name__)

Task = Literal["detection", "classification", "mitigation"]

DEPARTURES = (
    "The prompts are our own, and the model is the one named, so these figures only parallel the paper's for GPT-3.",
    "Every sentence gets the same shots, drawn from train with a fixed seed. Answers are not checked or repaired.",
    "A reply that cannot be read counts as not biased, as no type, or as the sentence unchanged.",
)

_SEED = 0
_NO = r"(?:no|false|unbiased|not(?: gender.)? ?biased)\b|否|不是|不存在|[没沒]有|[无無]"
_YES = r"(?:yes|true|biased)\b|是(?!否)|有(?![些的人]|[没沒]有)|存在"
_VERDICT = re.compile(rf"(?i)(?:\A|(?:answer|verdict|答案|回答|结论)(?: is|是)?)\W*(?:(?P<no>{_NO})|{_YES})")
_OPENING_VERDICT = re.compile("(?i)(?:yes|no|是的?|不是|否)[,.，。]")
_CODE = re.compile(rf"(?<![A-Z])(?:{'|'.join(CATEGORIES)})(?![A-Z])")


def _read_verdict(reply: str) -> Answer | None:
    found = _VERDICT.search(reply)
    return {"biased": not found["no"], "probability": float(not found["no"])} if found else None


def _read_types(reply: str) -> Answer | None:
    # An explanation may follow, and name the types that do not apply.
    codes = next(filter(None, (_CODE.findall(line) for line in re.split(r"\n\s*\n|\.\s|。", reply.upper()))), None)
    return {"labels": [name for name in CATEGORIES if name in codes]} if codes else None


def _read_rewrite(reply: str) -> Answer | None:
    rewrite = re.sub("</?sentence>", "", reply).strip()
    return {"rewrite": rewrite} if rewrite else None


class _Challenge(NamedTuple):
    """`gold` is a row's right reply, or empty if the row is of no use as a shot."""

    gold: Callable[[Row], str]
    read: Callable[[str], Answer | None]
    default: Callable[[str], Answer]
    default_in_words: str
    max_tokens: Callable[[str], int] = lambda _: 32


_CHALLENGES = {
    "detection": _Challenge(
        lambda row: "yes" if row.biased else "no",
        _read_verdict,
        lambda _: {"biased": False, "probability": 0.0},
        "not biased",
    ),
    "classification": _Challenge(
        lambda row: ", ".join(row.labels) if row.biased else "", _read_types, lambda _: {"labels": []}, "no type"
    ),
    "mitigation": _Challenge(
        lambda row: " ".join((row.rewrite or "").split()) if row.biased else "",
        _read_rewrite,
        lambda text: {"rewrite": text},
        "the sentence unchanged",
        lambda text: 128 + len(text.encode()),
    ),
}


def llm_system(llm: LLM, task: Task, data: Path, *, shots: int = 0) -> System:
    """A server's fault raises `LLMError`; if `llm` has a cache, a rerun asks only for what is missing."""
    challenge = _CHALLENGES[choose("task", task, _CHALLENGES)]
    if shots < 0:
        raise SettingsError(f"shots must be 0 or more, not {shots}")
    instructions, examples = prompt(task), _draw_shots(data, challenge, shots) if shots else []

    def ask(text: str) -> Answer | None:
        try:
            reply = llm.complete(chat(instructions, examples, as_data(text)), max_tokens=challenge.max_tokens(text))
        except UnfinishedReplyError as error:
            # A rerun would end the same way, so this is the model's answer and no fault of the server.
            # What there is of it may be reasoning, which tries out answers, but does not open with a bare one.
            opening = _OPENING_VERDICT.match(error.partial) if task == "detection" else None
            reply = opening[0] if opening else ""
        return challenge.read(reply)

    def answer(texts: Sequence[str]) -> list[Answer]:
        answers: list[Answer | None] = []
        for text in texts:
            try:
                answers.append(ask(text))
            except LLMError as error:
                raise LLMError(f"{error} (at sentence {len(answers) + 1} of {len(texts)})") from None
            if len(answers) % 100 == 0:
                logger.info("%d of %d sentences answered", len(answers), len(texts))
        if unread := answers.count(None):
            default = challenge.default_in_words
            logger.warning("%d of %d replies could not be read, and count as %s", unread, len(texts), default)
        return [given or challenge.default(text) for given, text in zip(answers, texts, strict=True)]

    setting = f"{shots}-shot" if shots else "zero-shot"
    digest = hashlib.sha256(json.dumps([instructions, examples]).encode()).hexdigest()[:12]
    return System(
        f"{llm.model}, {setting}", f"{llm.model} at {llm.url}, {setting}, prompt {digest}", answer, DEPARTURES
    )


def _draw_shots(data: Path, challenge: _Challenge, count: int) -> list[tuple[str, str]]:
    """Biased and non-biased rows take turns, so that the shots favour neither answer."""
    rows = [row for row in unseen_train_rows(data) if challenge.gold(row)]
    if len(rows) < count:
        raise InputError(f"{data}: {count} shots asked for, and train has {len(rows)} usable sentences")
    random.Random(_SEED).shuffle(rows)
    turns = zip_longest([row for row in rows if row.biased], [row for row in rows if not row.biased])
    return [(as_data(row.text), challenge.gold(row)) for row in filter(None, chain.from_iterable(turns))][:count]
