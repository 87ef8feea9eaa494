"""The library's messages as the page shows them: in its language, and with no advice for the command line."""

import re
from dataclasses import replace

from unslant.genwriter.messages import LLM_FAILED, LLM_UNUSED, NO_CASES
from unslant.genwriter.rewriter import without_all_clear
from unslant.mitigate.llm import FAULT
from unslant.models.llm import LLMError
from unslant.results import Lang, MissingExtraError, Revision, UnslantError
from unslant.text.faults import WordedError
from unslant.text.markup.reasons import UNKNOWN_CODE
from unslant.text.messages import Message

_ENDING_IN_A_COMMAND = (UNKNOWN_CODE, *NO_CASES.values())
_UNKNOWN = "无法处理其中的内容。请检查后重试；如果是文件，可打开后另存一份。"
_NOT_INSTALLED = Message(
    "This server was installed without the part that this needs. Ask whoever started it to add that.",
    "此服务器未安装所需的组件。请联系启动它的人。",
)
_NO_REPLY = "大模型没有给出可用的回复。请稍后重试，或联系启动此服务器的人。"


def without_commands(message: str) -> str:
    """A note, or the reason why some words are left alone."""
    for whole in (words for each in _ENDING_IN_A_COMMAND for words in each):
        message = message.replace(whole, re.split(r"(?<=\.) |(?<=。)", whole)[0])
    return message


def for_the_page(revision: Revision) -> Revision:
    notes = []
    for note in without_all_clear(revision).notes:
        # The client's own account of a failure is in English.
        failures = (message.zh.partition("{}")[0] for message in (LLM_FAILED, FAULT))
        if opening := next((words for words in failures if words in note.message), None):
            notes.append(replace(note, message=note.message.partition(opening)[0] + _NO_REPLY))
        elif note.message not in LLM_UNUSED:
            notes.append(replace(note, message=without_commands(note.message)))
    return replace(revision, notes=tuple(notes))


def fault_message(error: UnslantError, lang: Lang, name: str = "") -> str:
    """`name` is that of the file, which stays as it is whatever words it holds."""
    if isinstance(error, LLMError):
        return Message(str(error), _NO_REPLY).in_language(lang)
    if isinstance(error, MissingExtraError):
        return _NOT_INSTALLED.in_language(lang)
    if not isinstance(error, WordedError):
        return Message(str(error), f"{name}：{_UNKNOWN}" if name else _UNKNOWN).in_language(lang)
    if not name:
        return error.cause.in_language(lang)
    line = Message(", line {}", " 第 {} 行").filled(str(error.at[0])) if error.at else Message("", "")
    return Message(f"{name}{line.en}: {error.cause.en}", f"{name}{line.zh}：{error.cause.zh}").in_language(lang)
