"""Following a passage's pronouns back to whom they stand for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.lexicon import gender_of, is_a
from unslant.lang.en.grammar.tense import has_a_plain_past, is_in_the_past, is_narrative
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.binding import acts
from unslant.lang.en.pronouns.context import MEMORY, Context, Pronoun
from unslant.lang.en.pronouns.grading import Setting
from unslant.lang.en.pronouns.mentions import PERSONS, Kind, Mention
from unslant.lang.en.pronouns.occurrence import SENTENCES_IN_REACH, Occurrence
from unslant.lang.en.pronouns.passages import Part
from unslant.lang.en.pronouns.roles import Role, pronouns_in
from unslant.lang.en.pronouns.rulebooks import (
    certainty_in,
    has_given_gender,
    is_a_role,
    is_any_man,
    is_someone_in_particular,
    is_surely_someone,
)
from unslant.lang.en.pronouns.statements import is_an_office_title, is_description, tells_of_an_occasion
from unslant.lang.en.pronouns.technical import is_anyone_in_software
from unslant.lang.en.pronouns.they import Rewording
from unslant.lang.en.pronouns.trust import Trust, has_someone_known, is_in_conversation, trust_in
from unslant.lang.judge import ANYONE_FROM, DOUBTFUL_FROM, SOMEONE_BELOW, Judge
from unslant.lang.match import Certainty
from unslant.lang.register import Register


@dataclass(eq=False)
class Chain:
    """The pronouns for one unspecified person."""

    certainty: Certainty
    evidence: str = ""
    """The sentences that hold the antecedent and the first pronoun."""
    trust: Trust | None = None
    """None until the first pronoun has been weighed."""
    pronouns: list[Pronoun] = field(default_factory=list)
    is_doubted: bool = False
    """Whether it deserves a hint even if the model does not back it."""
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
        self._last_left: dict[str, tuple[int, int]] = {}
        self._last_pair = -SENTENCES_IN_REACH
        self._has_a_safe_chain = False
        self._safe_among_rules: list[Chain] = []
        """Chains that become safe if the rest of the passage turns out to speak of anyone."""
        self._context = Context()

    def read(self, tokens: Tokens, part: Part, reword: Callable[[Tokens], list[Rewording]]) -> None:
        self._context.advance(tokens, part)
        forms = [tokens[place] for place, _ in pronouns_in(tokens)]
        if all(not form.paired and self._is_taken(FORMS[form.word], part.start) for form in forms):
            # Most sentences of a biography end here, before the costly search for people and verbs.
            self._particular.update((FORMS[form.word], part.start) for form in forms)
            return
        self._context.catch_up(part.start)
        register = max(self._setting.register_at(each.start, each.end) for each in {part, self._context.stem})
        found = [
            Occurrence(tokens, one, part, register, self._setting, self._context, self._judge) for one in reword(tokens)
        ]
        pairs = [one for one in found if tokens[one.place].paired and not self._is_two_people(one)]
        if pairs:
            self._last_pair = self._context.number
        here = {one.gender: chain for one in found if not tokens[one.place].paired and (chain := self._follow(one))}
        nouns_here = sum(placed.tokens is tokens and bool(placed.mention.noun) for placed in self._context.mentions)
        if len(here) > 1 and nouns_here > 1:
            for chain in here.values():
                chain.clear = False
        if pairs:
            beside = [chain for chain in here.values() if chain.trust is not Trust.HINT]
            self._add_pairs(pairs, beside, is_half=not beside and _goes_on_with_one_form(pairs[-1], found))

    def _add_pairs(self, pairs: list[Occurrence], beside: list[Chain], *, is_half: bool) -> None:
        """A writer who says "his or her" has shown that the person could be anyone.

        `is_half` says that a lone "her" for the same person stays, so that an edit would make two people.
        """
        if not beside:
            self.chains.append(Chain(Certainty.SURE))
        chain = beside[0] if beside else self.chains[-1]
        chain.certainty, chain.trust = Certainty.SURE, Trust.SUGGESTED if is_half else Trust.SAFE
        chain.pronouns += (pair.pronoun for pair in pairs)

    def _follow(self, one: Occurrence) -> Chain | None:
        """Put a pronoun in its chain, if it has one."""
        chain = self._chain_for(one)
        if chain is None:
            is_doubted = self._is_doubted(one)
            # In rules, one pronoun that we cannot place says nothing of the next.
            is_someone = one.register < Register.HANDBOOK or self._is_past(one)
            is_someone = is_someone or any(map(is_someone_in_particular, one.earlier))
            self._leave(one, is_doubted=is_doubted, is_someone=is_someone and not is_doubted)
            return None
        if chain.pronouns and self._parts_from(chain, one):
            is_sure = any(certainty is Certainty.SURE for certainty, _ in one.antecedents)
            chain = Chain(Certainty.SURE if is_sure else chain.certainty, chain.evidence)
        if not chain.pronouns:
            if self._is_overruled(one):
                self._leave(one, is_doubted=chain.certainty is Certainty.SURE, is_someone=True)
                return None
            self._open(chain, one)
        if chain.trust is Trust.SAFE and chain.certainty is Certainty.SURE:
            self._has_a_safe_chain = True
            while self._safe_among_rules:
                self._safe_among_rules.pop().trust = Trust.SAFE
        chain.pronouns.append(one.pronoun)
        self._latest[one.gender] = _Latest(chain, self._context.number, one.place)
        return chain

    def _open(self, chain: Chain, first: Occurrence) -> None:
        chain.trust = chain.trust or self._trust_in(first)
        chain.is_doubted = chain.certainty is not Certainty.SURE and self._is_doubted(first)
        if chain.trust is Trust.SUGGESTED and trust_in(first, is_among_rules=True) is Trust.SAFE:
            self._safe_among_rules.append(chain)
        self.chains.append(chain)

    def _leave(self, one: Occurrence, *, is_doubted: bool, is_someone: bool) -> None:
        """A pronoun stays. Unless a new sentence has plainly turned to someone else, the chain before it must too."""
        if is_doubted:
            self.doubts.append(one.pronoun)
        if is_someone:
            self._particular[one.gender] = one.part.start
        self._last_left[one.gender] = self._context.number, one.place
        latest = self._latest.pop(one.gender, None)
        if latest and latest.number >= self._context.number - SENTENCES_IN_REACH:
            newcomers = [placed for placed in self._context.mentions if placed.number > latest.number]
            is_of_a_man = latest.number < self._context.number and any(
                has_given_gender(placed, one.gender) for placed in one.since(0)
            )
            is_of_a_name = any(new.mention.kind in (Kind.NAME, Kind.PARTICULAR, Kind.CAPITAL) for new in newcomers)
            latest.chain.clear &= is_of_a_man or is_of_a_name

    def _is_taken(self, gender: str, offset: int) -> bool:
        """Whether this gender's pronouns lately stood for a particular person."""
        return self._particular.get(gender, -MEMORY) > offset - MEMORY

    def _is_two_people(self, pair: Occurrence) -> bool:
        """As in "Tom and Anna both applied, and he or she will get the job"."""
        tokens, place = pair.tokens, pair.place
        before = tokens.words(place - 2, place)
        if tokens[place - 1].word in ("a", "either", "between") or set(before) in ({"it", "was"}, {"it", "is"}):
            return True
        earlier = [placed.mention for placed in pair.since(1)]
        if " or " not in tokens[place].text or any(one.noun and one.kind not in PERSONS for one in earlier):
            return False
        named = {one.first for one in earlier if one.kind in (Kind.NAME, Kind.GENDERED)}
        follows_someone = any(self._is_taken(gender, pair.part.start) for gender in ("male", "female"))
        return sum(first - 1 not in named for first in named) > 1 or (follows_someone and is_in_conversation(pair))

    def _is_among_rules(self, one: Occurrence) -> bool:
        return one.register >= Register.HANDBOOK or self._has_a_safe_chain

    def _is_past(self, one: Occurrence) -> bool:
        """Among rules, the verb of "officers invited to attend stand on his left" is more likely a participle."""
        return is_in_the_past(one.tokens) and (has_a_plain_past(one.tokens) or not self._is_among_rules(one))

    def _trust_in(self, one: Occurrence) -> Trust:
        if self._follows_one_that_stays(one):
            return Trust.HINT
        if self._goes_on_with_rules(one) and not has_someone_known(one):
            return Trust.SAFE
        is_among_rules = self._is_among_rules(one)
        trust = trust_in(one, is_among_rules=is_among_rules)
        # A new noun does not show that the talk has turned from the person of the last sentence.
        is_just_after_another = self._last_left.get(one.gender, (-1, 0))[0] >= self._context.number - 1
        # In "if someone stares at her, even if he says nothing", the two genders are the point.
        genders = {FORMS[word] for word in one.tokens.words(0, one.place + 1) if word in FORMS}
        may_be_someone = is_just_after_another or len(genders) > 1
        return Trust.SUGGESTED if trust is Trust.SAFE and may_be_someone and not is_among_rules else trust

    def _is_doubted(self, one: Occurrence) -> bool:
        """For a pronoun in no chain: whether it deserves a hint all the same."""
        if self._is_judged_at_least(DOUBTFUL_FROM, one):
            return True
        if one.gender == "female" or self._is_taken(one.gender, one.part.start) or one.follows_a_held_role:
            return False
        if self._is_past(one) or any(map(is_surely_someone, one.earlier)) or is_in_conversation(one):
            return False
        if self._setting.names_someone(Register.HANDBOOK):
            return False
        # A plot summary can look like instructions.
        is_plot = tells_of_an_occasion(one.tokens) or not all(map(is_a_role, one.candidates))
        is_among_rules = self._is_among_rules(one) or bool(one.register and not is_plot)
        if one.has_a_gendered_antecedent:
            return is_any_man(one.since(1), is_among_rules=is_among_rules)
        return is_among_rules

    def _is_judged_at_least(self, least: float, one: Occurrence) -> bool:
        """The judge is slow and can be wrong, so it is asked only where the words show nobody in particular."""
        has_a_noun = any(is_a(word, "determiner") for word in one.tokens.words(0, one.place)) or any(
            placed.mention.noun for placed in (*one.earlier, *one.subject_after)
        )
        if self._setting.profile == "bio" or not (has_a_noun or one.register) or is_in_the_past(one.tokens):
            return False
        if self._is_taken(one.gender, one.part.start) or one.may_be_someone(Register.HANDBOOK):
            return False
        return (one.probability or 0) >= least

    def _is_overruled(self, one: Occurrence) -> bool:
        """For a chain's first pronoun. "If your friend calls, tell her" has the grammar of a rule, and is advice."""
        follows_a_pair = self._last_pair >= self._context.number - 1
        # A title that is made neutral must not leave its pronouns behind.
        has_a_title = any(is_an_office_title(placed.mention.noun) for placed in one.earlier)
        if one.register is Register.RULES or self._setting.is_a_job_ad or follows_a_pair or has_a_title:
            return False
        if is_anyone_in_software(one):
            return False
        return one.probability is not None and one.probability < SOMEONE_BELOW and not self._goes_on_with_rules(one)

    def _follows_one_that_stays(self, one: Occurrence) -> bool:
        """With nobody new in between it is the same person, and an edit would make two of them."""
        left = self._last_left.get(one.gender)
        if left is None or left[0] < self._context.number - 1:
            return False
        return not any(
            (placed.number, placed.mention.first) > left and not is_description(placed.tokens, placed.mention)
            for placed in one.candidates
        )

    def _goes_on_with_rules(self, one: Occurrence) -> bool:
        """Whether the last such pronoun was safely anyone, and nothing since suggests one person."""
        latest = self._latest.get(one.gender)
        if latest is None or latest.chain.trust is not Trust.SAFE or latest.chain.certainty is not Certainty.SURE:
            return False
        if latest.number < self._context.number - SENTENCES_IN_REACH or self._is_past(one):
            return False
        has_a_name = any(placed.mention.kind in (Kind.NAME, Kind.PARTICULAR) for placed in one.since(1))
        return not (has_a_name or one.may_be_someone(Register.HANDBOOK) or is_in_conversation(one))

    def _parts_from(self, chain: Chain, one: Occurrence) -> bool:
        """Whether a sentence about someone new deserves more trust than the chain so far, or less."""
        if not self._turns_to_someone_new(one):
            return False
        if chain.trust is Trust.SAFE:
            return has_someone_known(one) and self._trust_in(one) is not Trust.SAFE
        return any(placed.tokens is one.tokens for _, placed in one.antecedents) and self._trust_in(one) is Trust.SAFE

    def _turns_to_someone_new(self, one: Occurrence) -> bool:
        """Whether this sentence has nouns of its own, none of which the chain so far could stand for."""
        latest = self._latest.get(one.gender)
        if latest is None or latest.number == self._context.number:
            return False
        own = {placed.mention.noun for placed in one.since(0)} - {""}
        first = latest.chain.pronouns[0]
        known = (placed.mention.noun for placed in first.earlier if placed.tokens in first.scope)
        return bool(own) and own.isdisjoint(known)

    def _chain_for(self, one: Occurrence) -> Chain | None:
        """The chain so far, or a new one with no pronouns. The grammar, the register and the judge each have a say."""
        if one.follows_a_held_role:
            return None
        if not self._is_taken(one.gender, one.part.start) and is_anyone_in_software(one):
            return self._chain_in_software(one)
        certainty = self._certainty_in_rules(one)
        if certainty and self._turns_to_someone_new(one):
            chain = self._new_chain_by_grammar(one)
        elif (chain := self._chain_by_grammar(one)) is None and self._goes_on_with_rules(one):
            certainty = Certainty.SURE
        is_settled = certainty is Certainty.SURE or (chain and (chain.pronouns or chain.certainty is Certainty.SURE))
        least = DOUBTFUL_FROM if one.register >= Register.HANDBOOK else ANYONE_FROM
        if not is_settled and self._is_judged_at_least(least, one):
            certainty = Certainty.SURE
        if chain is None:
            return self._chain_without_grammar(one, certainty) if certainty else None
        if certainty and certainty.value < chain.certainty.value:
            chain.certainty = certainty
        return chain

    def _chain_in_software(self, one: Occurrence) -> Chain:
        chain = self._chain_without_grammar(one, Certainty.SURE)
        if not chain.pronouns:
            chain.trust = Trust.SAFE
        return chain

    def _chain_without_grammar(self, one: Occurrence, certainty: Certainty) -> Chain:
        latest = self._latest.get(one.gender)
        if latest and not any(placed.number > latest.number and placed.mention.noun for placed in one.earlier):
            chain = latest.chain
        else:
            evidence = " ".join(sentence.text for sentence in one.pronoun.scope)
            chain = Chain(certainty, evidence)
        # In "an employee may bring his son if he wishes", "he" may be the son.
        nearby = [placed for placed in one.earlier if placed.tokens is one.tokens]
        if one.rewording.role is Role.SUBJECT and any(has_given_gender(placed, one.gender) for placed in nearby[-2:]):
            chain.clear = False
        return chain

    def _certainty_in_rules(self, one: Occurrence) -> Certainty | None:
        tokens, register = one.tokens, one.register
        if not register or one.may_be_someone(register):
            return None
        if register is not Register.RULES and self._is_taken(one.gender, one.part.start):
            return None
        if one.did_something and register is Register.INSTRUCTIONS:
            return None
        later = [each for each in self._context.mentions if each.tokens is tokens and each.mention.first > one.place]
        people = one.earlier or (later[:1] if is_a(tokens[0].word, "subordinator", "preposition") else [])
        return certainty_in(register, tokens, people, is_item=one.part.finishes_another)

    def _chain_by_grammar(self, one: Occurrence) -> Chain | None:
        latest = self._latest.get(one.gender)
        if latest and not self._is_claimed(one):
            if any(acts(placed) and (placed.number, placed.mention.first) > latest[1:] for placed in one.capitals):
                return None
            is_in_reach = latest.number >= self._context.number - SENTENCES_IN_REACH
            if latest.number == self._context.number or (is_in_reach and not is_narrative(one.tokens)):
                return latest.chain
        return self._new_chain_by_grammar(one)

    def _new_chain_by_grammar(self, one: Occurrence) -> Chain | None:
        if self._is_claimed(one):
            return None
        if self._needs_no_antecedent(one):
            # After "he or she", a story or a piece of advice may return to its one person.
            may_be_someone = one.did_something or (one.gender == "female" and is_in_conversation(one))
            is_safe = not may_be_someone or self._setting.is_a_job_ad or one.register is Register.RULES
            return Chain(Certainty.SURE, trust=Trust.SAFE if is_safe else Trust.HINT)
        if not one.antecedents:
            return None
        certainty, placed = min(one.antecedents, key=lambda each: (each[0].value, each[1].tokens is not one.tokens))
        sentence = one.tokens.text
        return Chain(certainty, sentence if placed.tokens is one.tokens else f"{placed.tokens.text} {sentence}")

    def _is_claimed(self, one: Occurrence) -> bool:
        """Misgendering someone costs more than a miss, so any particular person takes the pronoun."""
        # "His or her" has already overruled what a noun such as "priest" suggests.
        gender = None if _follows_a_pair(one.tokens, one.place) else one.gender
        is_taken = self._is_taken(one.gender, one.part.start)
        return is_taken or any(_claims(placed.mention, gender) for placed in one.earlier)

    def _needs_no_antecedent(self, one: Occurrence) -> bool:
        """Proverbs, a "he" that goes on from "he or she", and the duties in a job ad."""
        tokens, place, setting, number = one.tokens, one.place, self._setting, self._context.number
        if is_narrative(tokens) or any(map(acts, one.capitals)):
            return False
        if one.rewording.role is Role.SUBJECT and tokens[place + 1].word == "who" and tokens.opens_clause(place):
            return setting.profile != "bio"
        after_pair = self._last_pair == number - 1 or (self._last_pair == number and _follows_a_pair(tokens, place))
        has_duty = not {"will", "'ll", "must", "should", "shall"}.isdisjoint(tokens.words(place, place + 4))
        is_listed = setting.follows_a_post and number == 1 and place == 0
        has_a_noun = any(placed.mention.noun for placed in one.earlier)
        is_hire = (is_listed or (has_duty and setting.is_a_job_ad)) and not has_a_noun
        return (after_pair or is_hire) and not setting.is_about_someone


def _goes_on_with_one_form(pair: Occurrence, found: list[Occurrence]) -> bool:
    """Whether a single form follows in the pair's sentence, with no one in particular there to claim it."""
    later = next((one for one in found if one.place > pair.place and not one.tokens[one.place].paired), None)
    return later is not None and not any(placed.mention.kind in PERSONS for placed in later.since(0))


def _follows_a_pair(tokens: Tokens, place: int) -> bool:
    """Whether a paired form comes earlier, with no gendered noun since."""
    for index in range(place - 1, -1, -1):
        if tokens[index].paired or gender_of(tokens[index].word):
            return tokens[index].paired
    return False


def _claims(mention: Mention, gender: str | None) -> bool:
    if mention.kind is Kind.GENDERED:
        return gender_of(mention.noun) == gender and mention.noun not in ("men", "women")
    return mention.kind in PERSONS
