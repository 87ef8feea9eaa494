"""The library's messages as the page shows them: in its language, and with no advice for the command line."""

import re
from collections.abc import Sequence
from dataclasses import replace

from unslant.genwriter.messages import LLM_FAILED, LLM_UNUSED, NO_CASES
from unslant.genwriter.rewriter import without_all_clear
from unslant.mitigate.llm import FAULT
from unslant.models.llm import LLMError
from unslant.results import Lang, MissingExtraError, Revision, UnslantError
from unslant.text.markup.reasons import UNKNOWN_CODE
from unslant.text.messages import Message

_ENDING_IN_A_COMMAND = (UNKNOWN_CODE, *NO_CASES.values())
_WITHOUT_COMMANDS = (
    ("try --markup plain", "choose Plain text as its format"),
    ("name it with --encoding or save as UTF-8", "save it as UTF-8"),
    (r", or run pip install \S+", " without encryption"),
)
_OCR = r"run text recognition \(OCR\) on it, or check the original"
_IN_CHINESE = (
    (r"not checked: ", "未检查："),
    (r"(?:\. )?pages? ([\d, -]+): ", r"第 \1 页"),
    (rf"a scan or picture, not text; {_OCR}", "是扫描件或图片，不是文字。请先做文字识别（OCR），或核对原件。"),
    (rf"garbled, as a font has no Unicode map; {_OCR}", "的字体导致文字乱码。请先做文字识别（OCR），或核对原件。"),
    (rf"no text; if it shows any, {_OCR}", "没有可读取的文字。如果页面上有字，请先做文字识别（OCR），或核对原件。"),
    (r"damaged; export it again", "已损坏，请重新导出。"),
    (r"an inserted file: its text cannot be read.*", "插入的文件无法读取。请把其中的文字复制到正文中再检查。"),
    (r"WordArt: its text cannot be read.*", "艺术字中的文字无法读取。请把它复制到正文中再检查。"),
    (r"(?:the body: )?it holds only pictures.*", "正文只有图片。请先做文字识别（OCR）。"),
    (r"line (\d+): not valid JSON[^;]*", r"第 \1 行不是有效的 JSON。"),
    (r"([\d,]+) more lines: not valid JSON", r"另有 \1 行不是有效的 JSON。"),
    (r"^not valid JSON.*", "不是有效的 JSON。"),
    (r"^it has no text.*", "文件中没有文字。"),
    (r"it has no pages.*", "文件中没有页面，请重新导出。"),
    (r"^it is empty.*", "文件是空的，请重新复制或下载。"),
    (r"^it is damaged or cut short.*", "文件已损坏或不完整。请重新复制，或打开后另存一份。"),
    (
        r"^it (?:needs a password|is protected by a password|is encrypted).*",
        "文件已加密。请打开后另存一份不带密码的副本。",
    ),
    (r"^(\.\w+) files cannot be read; .* as (\.\w+)", r"无法读取 \1 文件。请打开后另存为 \2。"),
    (r"^it is damaged, or a web page.* as (\.\w+)", r"文件已损坏，或其实是网页或纯文本。请打开后另存为 \1。"),
    (r"^it is .*(?:despite its name|wrong suffix).* as (\.\w+)", r"文件的实际格式与扩展名不符。请打开后另存为 \1。"),
    (r"^.*give it its (?:real|proper) suffix.*", "文件的实际格式与扩展名不符。请改用正确的扩展名。"),
    (r"^a binary file, not text", "这不是文本文件。请使用 Word、PDF、Excel 或纯文本文件。"),
    (r"^not valid (?:UTF-8|utf-).*", "无法确定文件的编码。请另存为 UTF-8。"),
    (r"^(\S+) cannot hold (.+); save the file as UTF-8", r"\1 编码无法保存 \2。请把文件另存为 UTF-8。"),
    (r"^this quote is never closed.*", "此处的引号没有闭合。请补上引号，或确认文件是否完整。"),
    (r"^.* nested over the limit.*", "嵌套层数过多。请把文本格式改为“纯文本”。"),
    (r"^.* over the limit .*", "文件过大或结构过于复杂。请拆分，或另存一份后重试。"),
    (r"^its XML has a DTD.*", "文件的内部结构异常。请打开后另存一份。"),
    (r"^sheet (.+) uses the last column.*", r"工作表 \1 用到了最后一列，无法添加结果。请清空该列。"),
    (r"^a CV must be .*", "简历须为 Word、PDF 或文本文件。请打开后另存为 .docx。"),
    (r"^a table cannot be edited as one text", "表格不能作为一篇文本来编辑。请在“批量”中添加。"),
    (r"^a case needs a sentence.*", "请先改动这句话，再存为案例。"),
    (r"^a case is made from one sentence of at most (\d+).*", r"一个案例只能是一句话，最多 \1 字。"),
    (r"^the rewrite adds a name.*", "改写中多了人名、数字或否定词，存为案例后会被写进其他文本。"),
    (r"^this rewrite cannot be a case.*", "这样的改写无法存为案例。请少改几个词再试。"),
    (r"^these changes cannot all be tracked in Word", "这些改动无法全部以 Word 修订的形式保存。"),
    (r"^the line (“.+”) must stand once.*", r"\1这一行须保留在原处，且只出现一次。请撤销对它的改动。"),
)
_STILL_ENGLISH = re.compile(r"[a-z]+ [a-z]+ [a-z]+")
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


def unchecked_part(part: str) -> Message:
    """One of `Document.unchecked`."""
    chinese = _substituted(part, _IN_CHINESE)
    return Message(_substituted(part, _WITHOUT_COMMANDS), _UNKNOWN if _STILL_ENGLISH.search(chinese) else chinese)


def fault_message(error: UnslantError, lang: Lang, name: str = "") -> str:
    """`name` is that of the file, which stays as it is whatever words it holds."""
    if isinstance(error, LLMError):
        return Message(str(error), _NO_REPLY).in_language(lang)
    if isinstance(error, MissingExtraError):
        return _NOT_INSTALLED.in_language(lang)
    place = re.match(rf"{re.escape(name)}(?::(\d+):\d+)?: ", str(error)) if name else None
    if place is None:
        return unchecked_part(str(error)).in_language(lang)
    cause = unchecked_part(str(error)[place.end() :])
    line = Message(f", line {place[1]}", f" 第 {place[1]} 行") if place[1] else Message("", "")
    return Message(f"{name}{line.en}: {cause.en}", f"{name}{line.zh}：{cause.zh}").in_language(lang)


def _substituted(message: str, pairs: Sequence[tuple[str, str]]) -> str:
    for pattern, words in pairs:
        message = re.sub(pattern, words, message)
    return message
