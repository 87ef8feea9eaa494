"""A case's problem as a pattern, and its solution filled in from a match."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from unslant.genwriter.mending.generalize import with_people_marked
from unslant.lang import LANGUAGES
from unslant.lang.phrase_slots import slot_pattern, slots
from unslant.results import Lang

SENTENCE_START = "^"
# Each slot multiplies the ways in which a pattern can fail to match.
_MOST_SLOTS = 4
_SLOTS_OF_SET_WORDS = ("Family", "Parent")
_TOKEN = re.compile(r"(\s*)(\[([A-Z][A-Za-z]*)(?::([a-z]+))?\]|[A-Za-zÀ-ɏ\d'-]+|\S)")


class Token(NamedTuple):
    """A word, a Chinese character, a mark, or a slot. `[Verb:ed]` has the slot Verb and the form "ed"."""

    space: str
    text: str
    slot: str = ""
    form: str = ""


def tokenize(text: str) -> tuple[Token, ...]:
    return tuple(Token(" " * bool(space), *rest) for space, *rest in _TOKEN.findall(text))


def written(tokens: Sequence[Token]) -> str:
    return "".join(token.space + token.text for token in tokens).strip()


def shared_ends(old: Sequence[Token], new: Sequence[Token]) -> tuple[int, int]:
    """How many tokens the two have in common at the start, and then at the end."""
    room = min(len(old), len(new))
    head = next((i for i in range(room) if old[i].text != new[i].text), room)
    return head, next((i for i in range(room - head) if old[-1 - i].text != new[-1 - i].text), room - head)


@dataclass(frozen=True)
class Template:
    problem: tuple[Token, ...]
    solution: tuple[Token, ...]
    lang: Lang

    def fault(self) -> str | None:
        """Why the two could not serve as a case."""
        given = [token.slot for token in self.problem if token.slot]
        pairs = pairwise(self.problem)
        if not any(token.text[0].isalpha() or token.slot in _SLOTS_OF_SET_WORDS for token in self.problem):
            return "the problem has no words of its own"
        if unknown := [name for name in given if name not in slots(self.lang)]:
            return f"there is no slot [{unknown[0]}]"
        if len(given) > _MOST_SLOTS or any(one.slot and two.slot and one.slot == two.slot for one, two in pairs):
            return f"the problem has more than {_MOST_SLOTS} slots, or the same one twice running"
        wanted = [token.slot for token in self.solution if token.slot]
        if extra := [name for name in wanted if wanted.count(name) > given.count(name)]:
            return f"the solution has a [{extra[0]}] that the problem cannot fill"
        return "the solution is the same as the problem" if self.problem == self.solution else None

    @cached_property
    def cues(self) -> tuple[str, ...]:
        """Words that a sentence must hold, in lower case. Looking for them is far cheaper than the pattern."""
        pattern = LANGUAGES[self.lang].phrases.word_pattern
        words = (token.text for token in self.problem if token.text[0].isalpha())
        return tuple(sorted({word.lower() for word in words if pattern(word) == re.escape(word)}, key=len)[::-1])

    @cached_property
    def core(self) -> "Template | None":
        """The words that change, without those around them."""
        head, tail = shared_ends(self.problem, self.solution)
        old, new = (tokens[head : len(tokens) - tail] for tokens in (self.problem, self.solution))
        core = Template(old, new, self.lang)
        return core if (head or tail) and not core.fault() else None

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        """They are found in the text with its people marked, so only their offsets are the text's own."""
        lowered = text.lower()
        if all(cue in lowered for cue in self.cues):
            yield from self._pattern.finditer(with_people_marked(text, self.lang))

    def fill(self, match: re.Match[str], text: str) -> str | None:
        """What stands in the match's place, or None if a slot cannot take the form that it needs there."""
        phrases = LANGUAGES[self.lang].phrases
        old, new = ([token.slot or token.text.lower() for token in tokens] for tokens in (self.problem, self.solution))
        blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
        origins = {j + k: i + k for i, j, size in blocks for k in range(size)}
        dropped = [i for i in range(len(old)) if i not in origins.values()]
        # "Was also lucky enough to win" gives "also won".
        adverbs = {i: match[f"adverb{i}"] for i in dropped if match[f"adverb{i}"]}
        filled = ""
        for index, token in enumerate(self.solution):
            origin = origins.get(index)
            if origin is None and token.slot:
                origin = next(i for i in dropped if self.problem[i].slot == token.slot)
                dropped.remove(origin)
            words: str | None = token.text if origin is None else text[slice(*match.span(f"token{origin}"))]
            if words and token.form:
                words = phrases.inflect(words, token.form, text, match.start(), match.end())
            if words is None:
                return None
            carried = [adverbs.pop(i) for i in list(adverbs) if origin is None or i < origin]
            filled += token.space + "".join(carried) + words
        return None if adverbs else filled.strip()

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        phrases, parts = LANGUAGES[self.lang].phrases, []
        is_first = True
        for index, token in enumerate(self.problem):
            adverb, degree = phrases.gaps(is_first=is_first) if token.text[0].isalpha() else ("", "")
            if token.slot:
                body = slot_pattern(self.lang, token.slot)
                if is_first:
                    body += f"|^(?=[A-Z][a-z])(?i:{body})"
            elif token.text == SENTENCE_START:
                body = "^"
            else:
                body = phrases.word_pattern(token.text)
                if is_first and token.text.islower():
                    body += f"|^(?i:{body[0]}){body[1:]}"
            space = "" if is_first else token.space
            parts.append(f"{space}(?P<token{index}>(?P<adverb{index}>{adverb}){degree}(?:{body}))")
            is_first = is_first and token.text == SENTENCE_START
        opening = slot_pattern(self.lang, "word_start") if self.problem[0].text[0] not in ",，(" else ""
        ending = slot_pattern(self.lang, "word_end") if self.problem[-1].text[-1] not in ",，" else ""
        return re.compile(opening + "".join(parts) + ending)
