"""How suggestions are put to a reader, in notes, comments and annotations."""

from collections.abc import Iterable

from unslant.results import Lang
from unslant.text.messages import Message

APPLIED = Message(
    "This rewrite changes the claim, so read it before you keep it.", "这处改写改变了原句的观点，请确认后再采用。"
)
DELETE = Message("(delete it)", "（删去）")
_OFFER = Message("Suggested, with the claim changed: {}", "建议改写（观点会改变）：{}")
_OR = Message(" or ", "或")


def offer(suggestions: Iterable[str], lang: Lang) -> str:
    quoted = (f"“{' '.join(text.split())}”" if text else DELETE.in_language(lang) for text in suggestions)
    return _OFFER.in_language(lang).format(_OR.in_language(lang).join(quoted))


def joined(lang: Lang, *sentences: str) -> str:
    return ("" if lang == "zh" else " ").join(filter(None, sentences))
