"""Retaining: a user's own rewrite becomes a case."""

from unslant.genwriter.mending.adapt import fits
from unslant.genwriter.mending.case import MendingCase
from unslant.genwriter.mending.generalize import generalized
from unslant.genwriter.mending.guard import lost_and_added
from unslant.genwriter.mending.template import SENTENCE_START, shared_ends, tokenize, written
from unslant.lang import main_language, read_prose
from unslant.results import Lang
from unslant.text.faults import WordedError
from unslant.text.messages import Message

LONGEST_SENTENCE = 500
_TOKENS_KEPT = {"en": 2, "zh": 3}
_UNCHANGED = Message("a case needs a sentence, and a rewrite that differs from it", "请先改动这句话，再存为案例。")
_TOO_LONG = Message("a case is made from one sentence of at most {} characters", "一个案例只能是一句话，最多 {} 字。")
_ADDS_A_FACT = Message(
    "the rewrite adds a name, number or negation, which a case would write into other texts",
    "改写中多了人名、数字或否定词，存为案例后会被写进其他文本。",
)
_NO_CASE = Message("this rewrite cannot be a case: {}", "这样的改写无法存为案例。请少改几个词再试。")


def retain(before: str, after: str, reason: str = "") -> MendingCase:
    """The case keeps the words that changed and a few on either side, with slots for people, names and numbers.

    If the rewrite drops a name, number or negation, the case is only ever offered.
    """
    before, after = _one_sentence(before), _one_sentence(after)
    if not before or before == after:
        raise WordedError(_UNCHANGED)
    lang = main_language(before)
    lost, added = lost_and_added(before, after, lang)
    if added:
        raise WordedError(_ADDS_A_FACT)
    problem, solution = _changed_parts(before, after, lang)
    case = MendingCase(problem, solution, "own", lang, offered=lost, reason=" ".join(reason.split()))
    if fault := case.template.fault():
        raise WordedError(_NO_CASE.filled(fault))
    if not any(fit.mended == after for fit in fits(case, before)):
        raise WordedError(_NO_CASE.filled("it would not give the same result again; change fewer words"))
    return case


def _one_sentence(text: str) -> str:
    if len(text) > LONGEST_SENTENCE:
        raise WordedError(_TOO_LONG.filled(str(LONGEST_SENTENCE)))
    return " ".join(read_prose(text).text.split())


def _changed_parts(before: str, after: str, lang: Lang) -> tuple[str, str]:
    general, values = generalized(before, lang)
    # The rewrite is not generalized by itself, where the same name might be read as another kind.
    rewritten = tokenize(after)
    for slot, words in values:
        wanted = [token.text.lower() for token in tokenize(words)]
        for index in range(len(rewritten)):
            if [token.text.lower() for token in rewritten[index : index + len(wanted)]] == wanted:
                placeholder = tokenize(f"{rewritten[index].space}[{slot}]")
                rewritten = (*rewritten[:index], *placeholder, *rewritten[index + len(wanted) :])
                break
    old = tokenize(general)
    head, tail = shared_ends(old, rewritten)
    opening = SENTENCE_START if head == 0 else ""
    head, tail = (max(count - _TOKENS_KEPT[lang], 0) for count in (head, tail))
    return opening + written(old[head : len(old) - tail]), written(rewritten[head : len(rewritten) - tail])
