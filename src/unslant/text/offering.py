"""How suggestions are put to a reader, in notes, comments and annotations."""

from collections.abc import Iterable

from unslant.results import Lang
from unslant.text.messages import Message

APPLIED = Message(
    "This rewrite changes the claim, so read it before you keep it.", "这处改写改变了原句的观点，请确认后再采用。"
)
_OFFER = Message("Suggested, with the claim changed: {}", "建议改写（观点会改变）：{}")
_OR = Message(" or ", "或")


def offer(suggestions: Iterable[str], lang: Lang) -> str:
    quoted = (f"“{' '.join(suggestion.split())}”" for suggestion in suggestions)
    return _OFFER.in_language(lang).format(_OR.in_language(lang).join(quoted))


def joined(lang: Lang, *sentences: str) -> str:
    return ("" if lang == "zh" else " ").join(filter(None, sentences))
