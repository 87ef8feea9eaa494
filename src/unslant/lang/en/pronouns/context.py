"""What a reader has in mind at a pronoun: the people mentioned lately, and the stem of the list that it stands in."""

import re
from typing import NamedTuple

from unslant.lang.en.grammar.gender import PRONOUNS
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.binding import PlacedMention
from unslant.lang.en.pronouns.mentions import mentions_in
from unslant.lang.en.pronouns.passages import Part
from unslant.lang.en.pronouns.they import Rewording
from unslant.lang.judge import REACH

MEMORY = 1000
"""How many characters back a mention still counts."""
_CARRIES_ON = re.compile(r"(?i)(?:\w+,? )?(?:they|their)\b")


class Pronoun(NamedTuple):
    """`scope` ends with the pronoun's sentence, after the stem of its list or else the sentence before it."""

    offset: int
    rewording: Rewording
    scope: list[Tokens]
    earlier: list[PlacedMention]


class Context:
    """`number` counts the sentences so far. The items of a list count as one with its stem."""

    def __init__(self) -> None:
        self.number = 0
        self.mentions: list[PlacedMention] = []
        self._unread: list[tuple[Tokens, int, int]] = []
        self._stems: list[tuple[Part, Tokens]] = []

    def advance(self, tokens: Tokens, part: Part) -> None:
        # A sentence whose pronoun is already "they" keeps its person within reach of the next.
        is_carried = self.number and _CARRIES_ON.match(tokens.text) and not PRONOUNS.search(tokens.text)
        self.number += not (part.finishes_another or is_carried)
        self._unread.append((tokens, part.start, self.number))
        if not part.finishes_another:
            self._stems.clear()
        # An item takes the place of the last one at its level, and of all that stood under that.
        levels = [stem.level for stem, _ in self._stems]
        if part.level in levels[1:]:
            del self._stems[levels.index(part.level, 1) :]
        self._stems.append((part, tokens))

    def catch_up(self, offset: int) -> None:
        """Find the people in the sentences so far. That is costly, so it waits until a pronoun needs it."""
        stems = {stem.start for stem, _ in self._stems}
        self.mentions = [one for one in self.mentions if one.offset > offset - MEMORY or one.offset in stems]
        for tokens, start, number in self._unread:
            if start > offset - MEMORY or start in stems:
                self.mentions += (PlacedMention(mention, tokens, start, number) for mention in mentions_in(tokens))
        self._unread.clear()

    @property
    def stem(self) -> Part:
        """The sentence that opens the current list, or else the current one."""
        return self._stems[0][0]

    def before(self, tokens: Tokens, place: int) -> list[PlacedMention]:
        return [placed for placed in self.mentions if placed.tokens is not tokens or placed.mention.last < place]

    def text_before(self, text: str, offset: int) -> str:
        """What a judge reads. Deep in a list, the stem's opening words take the place of the furthest items."""
        (stem, tokens), *items = self._stems
        if items and stem.start < offset - REACH:
            return f"{tokens.text[: REACH // 3]} {text[offset - REACH // 2 : offset]}"
        return text[max(offset - REACH, 0) : offset]

    def pronoun(self, tokens: Tokens, rewording: Rewording, offset: int) -> Pronoun:
        earlier = self.before(tokens, rewording.place)
        scope = [stem for _, stem in self._stems]
        nouns = [placed for placed in earlier if placed.mention.noun]
        if nouns and nouns[-1].number >= self.number - 1 and not any(placed.tokens in scope for placed in nouns):
            scope.insert(0, nouns[-1].tokens)
        return Pronoun(offset, rewording, scope, earlier)
