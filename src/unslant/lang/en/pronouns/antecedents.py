"""Following a paragraph's pronouns back to whom they stand for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.lexicon import gender_of, is_a
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.binding import PlacedMention, acts
from unslant.lang.en.pronouns.grading import Setting, grade
from unslant.lang.en.pronouns.mentions import PERSONS, Kind, Mention, mentions_in
from unslant.lang.en.pronouns.roles import Role, pronouns_in
from unslant.lang.en.pronouns.statements import is_narrative
from unslant.lang.en.pronouns.they import Rewording, rewordings
from unslant.lang.match import Certainty

_MEMORY = 1000
"""How many characters back a particular person still counts."""
_REACH = 2
"""How many sentences back an unspecified person still counts."""


@dataclass(eq=False)
class Chain:
    """The pronouns for one unspecified person, each with the offset of its sentence."""

    certainty: Certainty
    evidence: str = ""
    """The sentences that hold the antecedent and the first pronoun."""
    pronouns: list[tuple[int, Rewording]] = field(default_factory=list)
    clear: bool = True
    """False where "they" would merge two people, or stand beside a "he" that may be the same person."""


class _Latest(NamedTuple):
    chain: Chain
    number: int
    place: int


class Reader:
    """Reads one paragraph, a sentence at a time, and gathers `chains`."""

    def __init__(self, setting: Setting) -> None:
        self.chains: list[Chain] = []
        self._setting = setting
        self._mentions: list[PlacedMention] = []
        self._unread: list[tuple[Tokens, int, int]] = []
        self._latest: dict[str, _Latest] = {}
        self._particular: dict[str, int] = {}
        self._last_pair = -_REACH
        self._number = 0

    def read(self, text: str, offset: int) -> None:
        tokens = Tokens(text)
        self._number += 1
        self._unread.append((tokens, offset, self._number))
        forms = [tokens[place] for place, _ in pronouns_in(tokens)]
        if all(not form.paired and self._is_taken(FORMS[form.word], offset) for form in forms):
            # Most sentences of a biography end here, before the costly search for people and verbs.
            self._particular.update((FORMS[form.word], offset) for form in forms)
            return
        self._catch_up(offset)
        pronouns = list(rewordings(tokens))
        pairs = [one for one in pronouns if tokens[one.place].paired and not self._is_two_people(tokens, one.place)]
        if pairs:
            self._last_pair = self._number
        here: dict[str, Chain] = {}
        for pronoun in (one for one in pronouns if not tokens[one.place].paired):
            gender = FORMS[tokens[pronoun.place].word]
            if chain := self._chain_for(tokens, pronoun, gender, offset):
                chain.pronouns.append((offset, pronoun))
                self._latest[gender] = _Latest(chain, self._number, pronoun.place)
                here[gender] = chain
            else:
                self._particular[gender] = offset
                self._break_off(gender)
        if (
            len(here) > 1
            and sum(placed.tokens is tokens and bool(placed.mention.noun) for placed in self._mentions) > 1
        ):
            for chain in here.values():
                chain.clear = False
        if pairs:
            # A writer who says "his or her" has shown that the person could be anyone.
            chain = next(iter(here.values()), None) or self._new(Certainty.SURE)
            chain.certainty = Certainty.SURE
            chain.pronouns += ((offset, pair) for pair in pairs)

    def _is_taken(self, gender: str, offset: int) -> bool:
        """Whether this gender's pronouns lately stood for a particular person."""
        return self._particular.get(gender, -_MEMORY) > offset - _MEMORY

    def _catch_up(self, offset: int) -> None:
        self._mentions = [placed for placed in self._mentions if placed.offset > offset - _MEMORY]
        for tokens, start, number in self._unread:
            if start > offset - _MEMORY:
                self._mentions += (PlacedMention(mention, tokens, start, number) for mention in mentions_in(tokens))
        self._unread.clear()

    def _new(self, certainty: Certainty, evidence: str = "") -> Chain:
        self.chains.append(Chain(certainty, evidence))
        return self.chains[-1]

    def _break_off(self, gender: str) -> None:
        """A pronoun stays. Unless a new sentence has plainly turned to someone else, the chain before it must too."""
        latest = self._latest.pop(gender, None)
        if latest and latest.number >= self._number - _REACH:
            newcomers = (placed for placed in self._mentions if placed.number > latest.number)
            if not any(placed.mention.kind in (Kind.NAME, Kind.PARTICULAR, Kind.CAPITAL) for placed in newcomers):
                latest.chain.clear = False

    def _before(self, tokens: Tokens, place: int) -> list[PlacedMention]:
        return [placed for placed in self._mentions if placed.tokens is not tokens or placed.mention.last < place]

    def _is_two_people(self, tokens: Tokens, place: int) -> bool:
        before = tokens.words(place - 2, place)
        if tokens[place - 1].word in ("a", "either", "between") or set(before) in ({"it", "was"}, {"it", "is"}):
            return True
        earlier = [placed.mention for placed in self._before(tokens, place) if placed.number >= self._number - 1]
        if " or " not in tokens[place].text or any(m.noun and m.kind not in PERSONS for m in earlier):
            return False
        named = {m.first for m in earlier if m.kind in (Kind.NAME, Kind.GENDERED)}
        return sum(first - 1 not in named for first in named) > 1

    def _chain_for(self, tokens: Tokens, pronoun: Rewording, gender: str, offset: int) -> Chain | None:
        earlier = self._before(tokens, pronoun.place)
        if _follows_a_pair(tokens, pronoun.place):
            # "His or her" has already overruled what a noun such as "priest" suggests.
            earlier = [placed for placed in earlier if placed.mention.kind is not Kind.GENDERED]
        if self._is_taken(gender, offset) or any(_wins(s.mention, gender) for s in earlier):
            return None
        capitals = [placed for placed in earlier if placed.mention.kind is Kind.CAPITAL]
        if latest := self._latest.get(gender):
            if any(acts(placed) and (placed.number, placed.mention.first) > latest[1:] for placed in capitals):
                return None
            if latest.number == self._number or (latest.number >= self._number - _REACH and not is_narrative(tokens)):
                return latest.chain
        grades = [
            (certainty, placed.tokens)
            for placed in (*earlier, *self._just_after(tokens, pronoun.place))
            if placed.number >= self._number - _REACH and placed.mention.noun and placed.mention.kind not in PERSONS
            if (certainty := grade(placed, tokens, pronoun, capitals, self._setting))
        ]
        if self._needs_no_antecedent(tokens, pronoun, earlier, capitals):
            return self._new(Certainty.SURE)
        if not grades:
            return None
        certainty, source = min(grades, key=lambda graded: (graded[0].value, graded[1] is not tokens))
        return self._new(certainty, tokens.text if source is tokens else f"{source.text} {tokens.text}")

    def _needs_no_antecedent(
        self, tokens: Tokens, pronoun: Rewording, earlier: list[PlacedMention], capitals: list[PlacedMention]
    ) -> bool:
        """Proverbs, a "he" that goes on from "he or she", and the duties in a job ad."""
        place = pronoun.place
        if is_narrative(tokens) or any(map(acts, capitals)):
            return False
        if pronoun.role is Role.SUBJECT and tokens[place + 1].word == "who" and tokens.opens_clause(place):
            return self._setting.profile != "bio"
        after_pair = self._last_pair == self._number - 1 or (
            self._last_pair == self._number and _follows_a_pair(tokens, place)
        )
        has_duty = not {"will", "'ll", "must", "should", "shall"}.isdisjoint(tokens.words(place, place + 4))
        is_listed = self._setting.follows_a_post and self._number == 1 and place == 0
        is_hire = (is_listed or (has_duty and self._setting.is_a_job_ad)) and not any(s.mention.noun for s in earlier)
        return (after_pair or is_hire) and not self._setting.is_about_someone

    def _just_after(self, tokens: Tokens, place: int) -> list[PlacedMention]:
        """The subject that follows an opening phrase: "Before he signs, a tenant"."""
        words = tokens.words()
        if not is_a(words[0], "subordinator", "preposition") or "," not in words[place:] or "," in words[:place]:
            return []
        subject = words.index(",", place) + 1
        return [placed for placed in self._mentions if placed.tokens is tokens and placed.mention.first == subject]


def _follows_a_pair(tokens: Tokens, place: int) -> bool:
    """Whether a paired form comes earlier, with no gendered noun since."""
    for index in range(place - 1, -1, -1):
        if tokens[index].paired or gender_of(tokens[index].word):
            return tokens[index].paired
    return False


def _wins(mention: Mention, gender: str) -> bool:
    """Misgendering someone costs more than a miss, so any such person takes the pronoun."""
    if mention.kind is Kind.GENDERED:
        return gender_of(mention.noun) == gender
    return mention.kind in PERSONS
