"""Limits on a document, far above real use. Past them comes a refusal, before the memory is spent."""

from unslant.text.faults import WordedError
from unslant.text.messages import Message

FILE_BYTES = 200_000_000
TEXT_BYTES = 50_000_000
"""For a file that is all text."""
UNPACKED_BYTES = 300_000_000
"""For what a Word, Excel or PDF file holds compressed."""
CHARACTERS = 20_000_000
"""For the text in one document."""
NESTING = 100

TOO_LARGE_IN_CHINESE = "文件过大或结构过于复杂。请拆分，或另存一份后重试。"


def enforce(name: str, what: str, amount: int, limit: int, remedy: str = "split it into smaller files") -> None:
    if amount > limit:
        raise WordedError(Message(f"{what} is over the limit of {limit:,}; {remedy}", TOO_LARGE_IN_CHINESE), name)


def too_deeply_nested(blocks: str) -> WordedError:
    cause = f"{blocks} are nested over the limit of {NESTING}"
    return WordedError(
        Message(f"{cause}; choose Plain text as its format", "嵌套层数过多。请把文本格式改为“纯文本”。"),
        in_a_terminal=f"{cause}; try --markup plain",
    )
