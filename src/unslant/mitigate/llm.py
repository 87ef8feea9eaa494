"""An LLM's rewrite of a sentence that has no safe offline edit."""

import re
from itertools import count
from pathlib import Path

from unslant.detect.checker import Checker
from unslant.lang import LANGUAGES, main_language
from unslant.lang.zh.script import is_traditional, simplify, to_traditional
from unslant.mitigate.guard import CODE, LOST, objection
from unslant.mitigate.shots import Shots
from unslant.models.llm import LLM, LLMError
from unslant.models.prompts import Chat, as_data, chat, prompt
from unslant.results import Profile
from unslant.text.messages import Message
from unslant.text.view import OPAQUE

SHOTS = 4
LONGEST_SENTENCE = 1000

FAULT = Message("The LLM gave no rewrite ({}).", "大模型未能给出改写（{}）。")
DECLINED = Message("The LLM found no faithful rewrite.", "大模型认为无法如实改写。")
TOO_LONG = Message("The sentence is too long to send to the LLM.", "句子过长，未交给大模型改写。")

_MARKER = re.compile(r"⟦(\d+)⟧")
_WRAPPERS = re.compile(r"\A```\w*\s*|\s*```\Z|</?(?:sentence|rewrite)>")
_QUOTES = ('""', "“”", "「」", "''")
_CLOSING = ".。;；,，:：!！?？"


class Rewriter:
    """`examples` is a JSON Lines file with `text` and `rewrite`. Ours stand in for a language that it lacks."""

    def __init__(self, llm: LLM, checker: Checker, *, examples: str | Path | None = None) -> None:
        self.llm, self.checker = llm, checker
        self._shots = Shots(lambda texts: checker.model_for("stereotype").embed(texts), examples)

    def rewrite(self, sentence: str, reason: str, *, rule: str, profile: Profile) -> str | Message:
        """The accepted rewrite of one sentence of plain prose, or why there is none. A server's fault is such a reason.

        `reason` is the finding's message, and `rule` its rule's name.
        """
        if len(sentence) > LONGEST_SENTENCE:
            return TOO_LONG
        try:
            reply = self.llm.complete(self._chat(sentence, reason), max_tokens=_token_budget(sentence))
        except LLMError as error:
            return FAULT.filled(str(error))
        new = _unwrapped(reply, sentence)
        if re.match(r"\W*(?:NONE\b|None\W*$|$)", new):
            return DECLINED
        if OPAQUE in sentence:
            if _MARKER.findall(new) != _MARKER.findall(_with_markers(sentence)):
                return LOST.filled(CODE)
            new = _MARKER.sub(OPAQUE, new)
        new = _with_ending_of(sentence, new)
        return objection(sentence, new, self.checker, rule=rule, profile=profile) or new

    def _chat(self, sentence: str, reason: str) -> Chat:
        language, traditional = main_language(sentence), is_traditional(sentence)
        # A model answers in the script that it is spoken to in.
        in_script = to_traditional if traditional else simplify
        instructions = prompt(f"rewrite_{language}", script="繁体字" if traditional else "简体字")
        pairs = self._shots.nearest(sentence, SHOTS)
        shots = [(as_data(in_script(pair.text)), in_script(pair.rewrite)) for pair in pairs]
        # The remark quotes the sentence, so it is data too.
        remark = as_data(in_script(reason).replace("<", "‹"), "remark")
        return chat(in_script(instructions), shots, f"{remark}\n{as_data(_with_markers(sentence))}")


def _token_budget(sentence: str) -> int:
    """Enough for the longest rewrite that the guard passes, even where each byte of Chinese is a token."""
    return 64 + (len(sentence) // 2 if sentence.isascii() else 2 * len(sentence.encode()))


def _with_markers(sentence: str) -> str:
    """Models drop U+FFFC, and could reorder two of them unnoticed."""
    numbers = count(1)
    return re.sub(OPAQUE, lambda _: f"⟦{next(numbers)}⟧", sentence)


def _unwrapped(reply: str, sentence: str) -> str:
    """The reply without the fence, tags, label or quotation marks that models put around an answer."""
    new = _WRAPPERS.sub("", reply).strip()
    for label in (language.replies.LABEL for language in LANGUAGES.values()):
        if not label.match(sentence) and (found := label.match(new)):
            new = new[found.end() :]
    if new[:1] + new[-1:] in _QUOTES and sentence[:1] + sentence[-1:] not in _QUOTES and new[-1] not in new[1:-1]:
        new = new[1:-1]
    return re.sub(" {2,}", " ", new.strip())


def _with_ending_of(sentence: str, new: str) -> str:
    """A heading stays without a full stop, and a list item keeps its semicolon."""
    ending = sentence[len(sentence.rstrip(_CLOSING)) :]
    if not ending:
        return new.rstrip(".。") if sentence[-1:].isalnum() else new
    if ending[-1] in ";；,，:：" or new[-1].isalnum() or new[-1] == OPAQUE:
        return new.rstrip(_CLOSING) + ending
    return new
