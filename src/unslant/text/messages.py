"""Words for the user, in both of the languages that we speak."""

from collections.abc import Sequence
from typing import NamedTuple


class Message(NamedTuple):
    en: str
    zh: str

    def in_language(self, lang: str) -> str:
        return self.zh if lang == "zh" else self.en

    def filled(self, words: "Message | str") -> "Message":
        """With `words` in the place of `{}`."""
        en, zh = words if isinstance(words, Message) else (words, words)
        return Message(self.en.format(en), self.zh.format(zh))


def joined(messages: Sequence[Message], between: Message) -> Message:
    return Message(between.en.join(each.en for each in messages), between.zh.join(each.zh for each in messages))
