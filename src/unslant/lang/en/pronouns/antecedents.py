"""Following a passage's pronouns back to whom they stand for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.lexicon import gender_of, is_a, is_past
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.binding import PlacedMention, acts
from unslant.lang.en.pronouns.context import MEMORY, Context, Pronoun
from unslant.lang.en.pronouns.grading import Setting, grade
from unslant.lang.en.pronouns.mentions import PERSONS, Kind, Mention
from unslant.lang.en.pronouns.passages import Part
from unslant.lang.en.pronouns.roles import Role, pronouns_in
from unslant.lang.en.pronouns.rulebooks import (
    certainty_in,
    has_a_gendered_antecedent,
    has_given_gender,
    held_roles,
    is_in_doubt,
    is_someone_in_particular,
)
from unslant.lang.en.pronouns.statements import is_an_office_title, is_in_the_past, is_narrative
from unslant.lang.en.pronouns.they import Rewording
from unslant.lang.judge import ANYONE_FROM, DOUBTFUL_FROM, REACH, SOMEONE_BELOW, Judge
from unslant.lang.match import Certainty
from unslant.lang.register import Register

_REACH = 2
"""How many sentences back an unspecified person still counts."""


@dataclass(eq=False)
class Chain:
    """The pronouns for one unspecified person."""

    certainty: Certainty
    evidence: str = ""
    """The sentences that hold the antecedent and the first pronoun."""
    pronouns: list[Pronoun] = field(default_factory=list)
    clear: bool = True
    """False where "they" would merge two people, or stand beside a "he" that may be the same person."""


class _Latest(NamedTuple):
    chain: Chain
    number: int
    place: int


class Reader:
    """Reads one passage, a sentence at a time, and gathers `chains`.

    `doubts` are the pronouns that stand for nobody whom we can find, where the passage suggests that it is anyone.
    """

    def __init__(self, setting: Setting, judge: Judge | None) -> None:
        self.chains: list[Chain] = []
        self.doubts: list[Pronoun] = []
        self._setting, self._judge = setting, judge
        self._latest: dict[str, _Latest] = {}
        self._particular: dict[str, int] = {}
        self._last_pair = -_REACH
        self._context = Context()

    def read(self, tokens: Tokens, part: Part, reword: Callable[[Tokens], list[Rewording]]) -> None:
        offset = part.start
        self._context.advance(tokens, part)
        forms = [tokens[place] for place, _ in pronouns_in(tokens)]
        if all(not form.paired and self._is_taken(FORMS[form.word], offset) for form in forms):
            # Most sentences of a biography end here, before the costly search for people and verbs.
            self._particular.update((FORMS[form.word], offset) for form in forms)
            return
        self._context.catch_up(offset)
        pronouns = reword(tokens)
        pairs = [one for one in pronouns if tokens[one.place].paired and not self._is_two_people(tokens, one.place)]
        if pairs:
            self._last_pair = self._context.number
        register = self._setting.register_at(part.start, part.end)
        here: dict[str, Chain] = {}
        for pronoun in (one for one in pronouns if not tokens[one.place].paired):
            gender = FORMS[tokens[pronoun.place].word]
            chain = self._chain_for(tokens, pronoun, part, register)
            if chain and not chain.pronouns and self._is_overruled(tokens, pronoun, offset, register):
                self.chains.pop()
                if chain.certainty is Certainty.SURE:
                    self.doubts.append(self._context.pronoun(tokens, pronoun, offset))
                self._particular[gender] = offset
                self._break_off(gender)
            elif chain:
                chain.pronouns.append(self._context.pronoun(tokens, pronoun, offset))
                self._latest[gender] = _Latest(chain, self._context.number, pronoun.place)
                here[gender] = chain
            else:
                self._leave(tokens, pronoun, offset, register)
        nouns_here = sum(placed.tokens is tokens and bool(placed.mention.noun) for placed in self._context.mentions)
        if len(here) > 1 and nouns_here > 1:
            for chain in here.values():
                chain.clear = False
        if pairs:
            # A writer who says "his or her" has shown that the person could be anyone.
            chain = next(iter(here.values()), None) or self._new(Certainty.SURE)
            chain.certainty = Certainty.SURE
            chain.pronouns += (self._context.pronoun(tokens, pair, offset) for pair in pairs)

    def _leave(self, tokens: Tokens, pronoun: Rewording, offset: int, register: Register) -> None:
        gender, earlier = FORMS[tokens[pronoun.place].word], self._context.before(tokens, pronoun.place)
        is_doubted = self._judged_at_least(DOUBTFUL_FROM, tokens, pronoun, offset)
        if is_doubted or (
            is_in_doubt(register, tokens, pronoun.place, earlier)
            and not self._may_be_someone(tokens, pronoun, register)
        ):
            self.doubts.append(self._context.pronoun(tokens, pronoun, offset))
        # In rules, one pronoun that we cannot place says nothing of the next.
        is_ordinary = register < Register.HANDBOOK and not is_doubted
        if is_ordinary or is_in_the_past(tokens) or any(map(is_someone_in_particular, earlier)):
            self._particular[gender] = offset
        self._break_off(gender)

    def _is_taken(self, gender: str, offset: int) -> bool:
        """Whether this gender's pronouns lately stood for a particular person."""
        return self._particular.get(gender, -MEMORY) > offset - MEMORY

    def _new(self, certainty: Certainty, evidence: str = "") -> Chain:
        self.chains.append(Chain(certainty, evidence))
        return self.chains[-1]

    def _break_off(self, gender: str) -> None:
        """A pronoun stays. Unless a new sentence has plainly turned to someone else, the chain before it must too."""
        latest = self._latest.pop(gender, None)
        if latest and latest.number >= self._context.number - _REACH:
            newcomers = (placed for placed in self._context.mentions if placed.number > latest.number)
            if not any(placed.mention.kind in (Kind.NAME, Kind.PARTICULAR, Kind.CAPITAL) for placed in newcomers):
                latest.chain.clear = False

    def _is_two_people(self, tokens: Tokens, place: int) -> bool:
        before = tokens.words(place - 2, place)
        if tokens[place - 1].word in ("a", "either", "between") or set(before) in ({"it", "was"}, {"it", "is"}):
            return True
        earlier = [
            placed.mention
            for placed in self._context.before(tokens, place)
            if placed.number >= self._context.number - 1
        ]
        if " or " not in tokens[place].text or any(m.noun and m.kind not in PERSONS for m in earlier):
            return False
        named = {m.first for m in earlier if m.kind in (Kind.NAME, Kind.GENDERED)}
        return sum(first - 1 not in named for first in named) > 1

    def _chain_for(self, tokens: Tokens, pronoun: Rewording, part: Part, register: Register) -> Chain | None:
        gender = FORMS[tokens[pronoun.place].word]
        held = held_roles(self._setting.text)
        if held and any(one.mention.noun in held for one in self._context.before(tokens, pronoun.place)):
            return None
        in_rules = self._certainty_in_rules(tokens, pronoun, part, register) if register else None
        if in_rules and self._turns_to_someone_new(tokens, pronoun, gender):
            del self._latest[gender]
        chain = self._chain_by_grammar(tokens, pronoun, gender, part.start)
        is_settled = in_rules is Certainty.SURE or (chain and (chain.pronouns or chain.certainty is Certainty.SURE))
        if not is_settled and self._judged_at_least(ANYONE_FROM, tokens, pronoun, part.start):
            in_rules = Certainty.SURE
        if chain:
            if in_rules and in_rules.value < chain.certainty.value:
                chain.certainty = in_rules
            return chain
        if in_rules is None:
            return None
        latest = self._latest.get(gender)
        has_new_noun = latest and any(
            one.number > latest.number and one.mention.noun for one in self._context.before(tokens, pronoun.place)
        )
        chain = latest.chain if latest and not has_new_noun else self._new(in_rules, self._evidence(tokens, pronoun))
        # In "an employee may bring his son if he wishes", "he" may be the son.
        nearby = [one for one in self._context.before(tokens, pronoun.place) if one.tokens is tokens]
        if pronoun.role is Role.SUBJECT and any(has_given_gender(one, gender) for one in nearby[-2:]):
            chain.clear = False
        return chain

    def _ask(self, tokens: Tokens, pronoun: Rewording, offset: int) -> float | None:
        start, text = offset + tokens[pronoun.place].start, self._setting.text
        return self._judge(self._context.text_before(text, start), text[start : start + REACH]) if self._judge else None

    def _judged_at_least(self, least: float, tokens: Tokens, pronoun: Rewording, offset: int) -> bool:
        """The judge is slow and can be wrong, so it is asked only where the words show nobody in particular."""
        has_a_noun = any(is_a(word, "determiner") for word in tokens.words(0, pronoun.place)) or any(
            one.mention.noun for one in self._context.before(tokens, pronoun.place)
        )
        if self._setting.profile == "bio" or not has_a_noun or is_in_the_past(tokens):
            return False
        is_taken = self._is_taken(FORMS[tokens[pronoun.place].word], offset)
        if is_taken or self._may_be_someone(tokens, pronoun, Register.HANDBOOK):
            return False
        return (self._ask(tokens, pronoun, offset) or 0) >= least

    def _is_overruled(self, tokens: Tokens, pronoun: Rewording, offset: int, register: Register) -> bool:
        """For a chain's first pronoun. "If your friend calls, tell her" has the grammar of a rule, and is advice."""
        follows_a_pair = self._last_pair >= self._context.number - 1
        # A title that is made neutral must not leave its pronouns behind.
        has_a_title = any(is_an_office_title(one.mention.noun) for one in self._context.before(tokens, pronoun.place))
        if register is Register.RULES or self._setting.is_a_job_ad or follows_a_pair or has_a_title:
            return False
        probability = self._ask(tokens, pronoun, offset)
        return probability is not None and probability < SOMEONE_BELOW

    def _turns_to_someone_new(self, tokens: Tokens, pronoun: Rewording, gender: str) -> bool:
        """Whether this sentence has nouns of its own, none of which the chain so far could stand for."""
        latest = self._latest.get(gender)
        if latest is None or latest.number == self._context.number:
            return False
        own = {
            one.mention.noun
            for one in self._context.before(tokens, pronoun.place)
            if one.number == self._context.number
        } - {""}
        first = latest.chain.pronouns[0]
        return bool(own) and own.isdisjoint(one.mention.noun for one in first.earlier if one.tokens in first.scope)

    def _certainty_in_rules(
        self, tokens: Tokens, pronoun: Rewording, part: Part, register: Register
    ) -> Certainty | None:
        gender, earlier = FORMS[tokens[pronoun.place].word], self._context.before(tokens, pronoun.place)
        if self._may_be_someone(tokens, pronoun, register):
            return None
        if register is not Register.RULES and self._is_taken(gender, part.start):
            return None
        is_a_deed = pronoun.role is Role.SUBJECT and is_past(tokens[tokens.after_adverbs(pronoun.place + 1)].word)
        if is_a_deed and register is Register.INSTRUCTIONS:
            return None
        later = [one for one in self._context.mentions if one.tokens is tokens and one.mention.first > pronoun.place]
        people = earlier or (later[:1] if is_a(tokens[0].word, "subordinator", "preposition") else [])
        return certainty_in(register, tokens, people, is_item=part.finishes_another)

    def _may_be_someone(self, tokens: Tokens, pronoun: Rewording, register: Register) -> bool:
        """Whether rules or instructions have a particular person, or a man or a woman as such, for the pronoun."""
        earlier, held = self._context.before(tokens, pronoun.place), held_roles(self._setting.text)
        recent = [one for one in earlier if one.number >= self._context.number - 1]
        return (
            self._setting.names_someone(register)
            or any(is_someone_in_particular(one) or one.mention.noun in held for one in earlier)
            or has_a_gendered_antecedent(recent, FORMS[tokens[pronoun.place].word])
        )

    def _evidence(self, tokens: Tokens, pronoun: Rewording) -> str:
        return " ".join(sentence.text for sentence in self._context.pronoun(tokens, pronoun, 0).scope)

    def _chain_by_grammar(self, tokens: Tokens, pronoun: Rewording, gender: str, offset: int) -> Chain | None:
        earlier = self._context.before(tokens, pronoun.place)
        if _follows_a_pair(tokens, pronoun.place):
            # "His or her" has already overruled what a noun such as "priest" suggests.
            earlier = [placed for placed in earlier if placed.mention.kind is not Kind.GENDERED]
        if self._is_taken(gender, offset) or any(_wins(s.mention, gender) for s in earlier):
            return None
        capitals = [placed for placed in earlier if placed.mention.kind is Kind.CAPITAL]
        if latest := self._latest.get(gender):
            if any(acts(placed) and (placed.number, placed.mention.first) > latest[1:] for placed in capitals):
                return None
            if latest.number == self._context.number or (
                latest.number >= self._context.number - _REACH and not is_narrative(tokens)
            ):
                return latest.chain
        grades = [
            (certainty, placed.tokens)
            for placed in (*earlier, *self._just_after(tokens, pronoun.place))
            if placed.number >= self._context.number - _REACH
            and placed.mention.noun
            and placed.mention.kind not in PERSONS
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
        after_pair = self._last_pair == self._context.number - 1 or (
            self._last_pair == self._context.number and _follows_a_pair(tokens, place)
        )
        has_duty = not {"will", "'ll", "must", "should", "shall"}.isdisjoint(tokens.words(place, place + 4))
        is_listed = self._setting.follows_a_post and self._context.number == 1 and place == 0
        is_hire = (is_listed or (has_duty and self._setting.is_a_job_ad)) and not any(s.mention.noun for s in earlier)
        return (after_pair or is_hire) and not self._setting.is_about_someone

    def _just_after(self, tokens: Tokens, place: int) -> list[PlacedMention]:
        """The subject that follows an opening phrase: "Before he signs, a tenant"."""
        words = tokens.words()
        if not is_a(words[0], "subordinator", "preposition") or "," not in words[place:] or "," in words[:place]:
            return []
        subject = words.index(",", place) + 1
        return [
            placed for placed in self._context.mentions if placed.tokens is tokens and placed.mention.first == subject
        ]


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
