"""Following a paragraph's pronouns back to whom they stand for."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from unslant.lang.en.lexicon import gender_of, is_a, is_verb
from unslant.lang.en.mentions import Kind, Mention, mentions_in
from unslant.lang.en.roles import Role
from unslant.lang.en.statements import generality, is_description, is_narrative
from unslant.lang.en.they import Rewording, rewordings
from unslant.lang.en.tokens import FORMS, Tokens
from unslant.lang.match import Certainty
from unslant.results import Profile

_MEMORY = 1000
"""How many characters back a name still counts."""

_PERSONS = (Kind.NAME, Kind.GENDERED, Kind.PARTICULAR)
_POST = re.compile(r"(?i)\b(?:candidate|applicant|incumbent|(?:job|post) ?holder|(?:looking for|seeking|hiring) an?)\b")
_PRONOUN = re.compile(r"(?i)\b(?:s?he|hi[ms]|her)\b")
_SINGLE_PRONOUN = re.compile(r"(?i)(?<![/)])(?<!\bor )\b(?:s?he|hi[ms]|her)\b(?! ?/| or\b)")


@dataclass(eq=False)
class Chain:
    """The pronouns for one unspecified person, each with the offset of its sentence."""

    certainty: Certainty
    pronouns: list[tuple[int, Rewording]] = field(default_factory=list)
    clear: bool = True
    """False where "they" would merge two people."""


@dataclass(frozen=True, slots=True)
class _Seen:
    mention: Mention
    tokens: Tokens
    offset: int
    number: int


class Reader:
    """Reads one paragraph, a sentence at a time, and gathers `chains`."""

    def __init__(self, above: str, profile: Profile) -> None:
        self.chains: list[Chain] = []
        self._above, self._profile = above, profile
        self._seen: list[_Seen] = []
        self._open: dict[str, tuple[Chain, int, int]] = {}
        self._particular: dict[str, int] = {}
        self._last_pair = -_MEMORY
        self._number = 0

    def read(self, text: str, offset: int) -> None:
        tokens = Tokens(text)
        self._number += 1
        self._seen = [seen for seen in self._seen if seen.offset > offset - _MEMORY]
        self._seen += (_Seen(mention, tokens, offset, self._number) for mention in mentions_in(tokens))
        pronouns = list(rewordings(tokens)) if _PRONOUN.search(text) or "self" in text or "hers" in text else []
        pairs = [one for one in pronouns if tokens[one.place].paired and not self._is_two_people(tokens, one.place)]
        if pairs:
            self._last_pair = self._number
        here: dict[str, Chain] = {}
        for pronoun in pronouns:
            if tokens[pronoun.place].paired:
                continue
            gender = FORMS[tokens[pronoun.place].word]
            chain = self._chain_for(tokens, pronoun, gender, offset)
            if chain is None:
                self._particular[gender] = offset
            else:
                chain.pronouns.append((offset, pronoun))
                self._open[gender] = chain, self._number, pronoun.place
                here[gender] = chain
        if len(here) > 1 and sum(seen.tokens is tokens and bool(seen.mention.noun) for seen in self._seen) > 1:
            for chain in here.values():
                chain.clear = False
        if pairs:
            chain = next(iter(here.values()), None) or self._new(Certainty.SURE)
            chain.certainty = Certainty.SURE
            chain.pronouns += ((offset, pair) for pair in pairs)

    def _new(self, certainty: Certainty) -> Chain:
        self.chains.append(Chain(certainty))
        return self.chains[-1]

    def _before(self, tokens: Tokens, place: int) -> list[_Seen]:
        return [seen for seen in self._seen if seen.tokens is not tokens or seen.mention.last < place]

    def _is_two_people(self, tokens: Tokens, place: int) -> bool:
        if tokens[place - 1].word in ("a", "either", "neither", "between") or tokens.words(place - 2, place) in (
            ["was", "it"],
            ["it", "was"],
            ["is", "it"],
        ):
            return True
        earlier = [seen.mention for seen in self._before(tokens, place) if seen.number >= self._number - 1]
        if " or " not in tokens[place].text or any(m.noun and m.kind not in _PERSONS for m in earlier):
            return False
        named = [m for m in earlier if m.kind in (Kind.NAME, Kind.GENDERED)]
        return len({m.first for m in named} - {m.first + 1 for m in named}) > 1

    def _chain_for(self, tokens: Tokens, pronoun: Rewording, gender: str, offset: int) -> Chain | None:
        place = pronoun.place
        earlier = self._before(tokens, place)
        if self._particular.get(gender, -_MEMORY) > offset - _MEMORY or any(_wins(s.mention, gender) for s in earlier):
            return None
        if gender in self._open:
            chain, number, last = self._open[gender]
            new = [
                s for s in earlier if s.mention.kind is Kind.CAPITAL and (s.number, s.mention.first) > (number, last)
            ]
            if any(_acts(seen) for seen in new):
                return None
            if number == self._number or (number >= self._number - 2 and not is_narrative(tokens)):
                return chain
        certainty = self._certainty(tokens, pronoun, earlier)
        return None if certainty is None else self._new(certainty)

    def _certainty(self, tokens: Tokens, pronoun: Rewording, earlier: list[_Seen]) -> Certainty | None:
        place = pronoun.place
        if tokens[place + 1].word == "who" and pronoun.role is Role.SUBJECT and tokens.opens_clause(place):
            return None if is_narrative(tokens) else Certainty.SURE
        capitals = [seen for seen in earlier if seen.mention.kind is Kind.CAPITAL]
        grades = [
            grade
            for seen in (*earlier, *self._just_after(tokens, place))
            if seen.number >= self._number - 2
            and seen.mention.kind is not Kind.CAPITAL
            and seen.mention.kind not in _PERSONS
            and (grade := self._grade(seen, tokens, pronoun, capitals)) is not None
        ]
        if grades:
            return min(grades, key=lambda grade: grade.value)
        if self._last_pair >= self._number - 1 and not any(map(_acts, capitals)) and not is_narrative(tokens):
            return Certainty.SURE if self._last_pair < self._number or _pair_before(tokens, place) else None
        is_unnamed = not any(map(_acts, capitals)) and not is_narrative(tokens) and not self._name_above
        if is_unnamed and self._profile != "bio" and not any(seen.mention.noun for seen in earlier):
            duty = any(word in ("will", "'ll", "must", "should", "shall") for word in tokens.words(place, place + 4))
            if duty and (self._profile == "job-ad" or _POST.search(self._above)):
                return Certainty.SURE
            if self._profile == "job-ad" and _POST.search(self._above) and not capitals:
                return Certainty.SURE
        return None

    def _just_after(self, tokens: Tokens, place: int) -> list[_Seen]:
        """The subject that follows an opening phrase: "Before he signs, a tenant"."""
        words = tokens.words()
        if not is_a(words[0], "subordinator", "preposition") or "," not in words[place:] or "," in words[:place]:
            return []
        subject = words.index(",", place) + 1
        return [seen for seen in self._seen if seen.tokens is tokens and seen.mention.first == subject]

    def _grade(self, seen: _Seen, tokens: Tokens, pronoun: Rewording, capitals: list[_Seen]) -> Certainty | None:
        mention, is_here = seen.mention, seen.tokens is tokens
        is_post = mention.kind is Kind.IDEAL or (
            self._profile != "bio" and _POST.search(seen.tokens.text[: seen.tokens[mention.last].end]) is not None
        )
        if is_description(seen.tokens, mention) and not is_post:
            return None
        if is_here and pronoun.role is Role.OBJECT and _is_own_subject(tokens, mention, pronoun.place):
            return None
        if not is_here and is_narrative(tokens):
            return None
        grade = generality(seen.tokens, mention)
        if grade is None:
            return None
        if is_post and (self._profile == "job-ad" or mention.kind is not Kind.THE):
            return (
                None if any(_acts(capital) and capital.offset > seen.offset for capital in capitals) else Certainty.SURE
            )
        if self._profile == "job-ad" and mention.kind is Kind.THE and "will" in seen.tokens.words(mention.last):
            grade = Certainty.SURE if mention.first == 0 else grade
        is_stock = is_a(mention.noun, "stock") and mention.noun not in ("member", "candidate")
        if self._profile == "bio" or self._name_above:
            if grade is not Certainty.SURE and not (is_stock and self._profile != "bio"):
                return None
            if not is_here and (self._profile == "bio" or not is_stock):
                return None
            if self._profile == "bio" and pronoun.role in (Role.SUBJECT, Role.OBJECT):
                grade = Certainty.POSSIBLE
        if capitals:
            if any(map(_acts, capitals)):
                return Certainty.POSSIBLE if is_here and is_stock and grade is Certainty.SURE else None
            if not is_stock:
                weaker = {Certainty.SURE: Certainty.LIKELY, Certainty.LIKELY: Certainty.POSSIBLE}
                return weaker.get(grade) if is_here else None
        # The model reads one sentence, so it cannot confirm a doubtful antecedent in another.
        return grade if is_here or grade is Certainty.SURE else None

    @cached_property
    def _name_above(self) -> bool:
        """Whether the paragraphs just above are about someone in particular."""
        lines = [line for line in self._above.splitlines() if line.strip()][-3:]
        for line in lines:
            tokens = Tokens(line)
            found = list(mentions_in(tokens))
            if any(mention.kind is Kind.NAME for mention in found):
                return True
            pronoun = _SINGLE_PRONOUN.search(line)
            unspecified = any(m.noun and m.kind not in _PERSONS and generality(tokens, m) for m in found)
            if pronoun and not unspecified and not _POST.search(self._above) and self._profile != "job-ad":
                return True
        return False


def _wins(mention: Mention, gender: str) -> bool:
    """Misgendering someone costs more than a miss, so any such person takes the pronoun."""
    if mention.kind is Kind.GENDERED:
        return gender_of(mention.noun) == gender
    return mention.kind in _PERSONS


def _acts(seen: _Seen) -> bool:
    """Whether a capitalised word is a subject or an owner, as a person's name usually is."""
    tokens, place = seen.tokens, seen.mention.last
    after = tokens.after_adverbs(max(tokens.after_aside(place + 1), place + 1))
    first = place
    while tokens[first - 1].is_capitalised and not is_a(tokens[first - 1].word, "preposition", "determiner"):
        first -= 1
    if is_a(tokens[first - 1].word, "determiner") or tokens[first - 1].word in ("in", "at", "on", "of", "into"):
        return False
    return tokens.is_finite(after) or tokens[place + 1].word == "'s"


def _pair_before(tokens: Tokens, place: int) -> bool:
    return any(tokens[index].paired for index in range(place))


def _is_own_subject(tokens: Tokens, mention: Mention, place: int) -> bool:
    """In "every client trusts him", the client would be "himself", so "him" is someone else."""
    if mention.last > place or is_a(tokens[place - 1].word, "preposition") and tokens[place - 1].word != "to":
        return False
    between = tokens.words(mention.last + 1, place)
    if between[:1] == ["who"]:
        between = between[1:]
    if any(
        is_a(word, "coordinator", "subordinator", "wh", "determiner") or word in (",", ";", ":", "'s")
        for word in between
    ):
        return False
    return not any(word == "to" and is_verb(following) for word, following in zip(between, between[1:], strict=False))
