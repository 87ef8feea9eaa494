"""A few words of a sentence, with what stands on either side of them."""

import re
from dataclasses import dataclass
from functools import cache

from unslant.lang.en.script import match_case
from unslant.text.prose import Sentence

# Enough for any clause, and it keeps the work per match constant in a text with no full stops.
_REACH = 300
_SMALL = "a|an|and|as|at|by|for|from|in|of|on|or|the|to|with|per"
_LOWER_CASE_WORD = rf"(?<![\w'-])(?!(?:{_SMALL})\b)[a-z]"


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Compiled on first use, as most pages need few of them."""
    return re.compile(source)


@dataclass(frozen=True, slots=True)
class Phrase:
    sentence: Sentence
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]

    @property
    def left(self) -> str:
        return self.sentence.text[max(self.start - _REACH, 0) : self.start]

    @property
    def right(self) -> str:
        return self.sentence.text[self.end : self.end + _REACH]

    @property
    def rest(self) -> str:
        """The sentence with "@" in place of these words."""
        return f"{self.left.replace('@', ' ')}@{self.right.replace('@', ' ')}"

    def follows(self, source: str) -> bool:
        return (
            pattern(f"(?:{source})$").search(self.left[-100:] if self.start <= 100 else f"…{self.left[-100:]}")
            is not None
        )

    def precedes(self, source: str) -> bool:
        return pattern(source).match(self.right) is not None

    def near(self, source: str) -> bool:
        return pattern(source).search(self.rest) is not None

    @property
    def opens(self) -> bool:
        """Whether a capital here could be due to the position alone."""
        return self.follows(r"^[^A-Za-z]*|[:：|] ?|[\"“‘]|[-–—] |[\u3000-\u9fff，] ?")

    @property
    def in_heading(self) -> bool:
        """Whether the whole sentence is in title case or capitals."""
        return self.text[0].isupper() and not self.near(_LOWER_CASE_WORD)

    @property
    def in_code(self) -> bool:
        """Whether these letters are part of an identifier, a path, an option or a digest."""
        return self.follows(r"[_=+\\@#$0-9À-ɏ]|[a-z][.:]|(?:^|\s)(?:--?|[/.])|/[\w.-]+/") or self.precedes(
            r"[_=+\\@0-9À-ɏ]|\.[a-z]|\((?!s\))|/[\w-]+[/.]\w"
        )

    def cased(self, new: str) -> str:
        """`new` in the case of these words, title case included."""
        words = self.text.split()
        titled = all(word[0].isupper() for word in words) and (len(words) > 1 or not self.opens)
        if not self.text.isupper() and (titled or (self.in_heading and self.near("[A-Z]"))):
            new = pattern(_LOWER_CASE_WORD).sub(lambda letter: letter[0].upper(), new)
        return match_case(new, self.text)
