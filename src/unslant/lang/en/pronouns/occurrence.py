"""One he or she, with all that is known when a reader reaches it."""

from dataclasses import dataclass
from functools import cached_property

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.lexicon import is_a, is_past
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.binding import PlacedMention
from unslant.lang.en.pronouns.context import Context, Pronoun
from unslant.lang.en.pronouns.grading import Setting, grade
from unslant.lang.en.pronouns.mentions import PERSONS, Kind
from unslant.lang.en.pronouns.passages import Part
from unslant.lang.en.pronouns.roles import Role
from unslant.lang.en.pronouns.rulebooks import has_a_gendered_antecedent, held_roles, is_someone_in_particular
from unslant.lang.en.pronouns.they import Rewording
from unslant.lang.judge import REACH, Judge
from unslant.lang.match import Certainty
from unslant.lang.register import Register

SENTENCES_IN_REACH = 2
"""How many sentences back an unspecified person still counts."""


@dataclass(frozen=True, eq=False)
class Occurrence:
    """It holds only until `context` moves on to the next sentence."""

    tokens: Tokens
    rewording: Rewording
    part: Part
    register: Register
    setting: Setting
    context: Context
    judge: Judge | None

    @property
    def place(self) -> int:
        return self.rewording.place

    @property
    def offset(self) -> int:
        return self.part.start + self.tokens[self.place].start

    @property
    def gender(self) -> str:
        return FORMS[self.tokens[self.place].word]

    @property
    def did_something(self) -> bool:
        verb = self.tokens[self.tokens.after_adverbs(self.place + 1)].word
        return self.rewording.role is Role.SUBJECT and is_past(verb)

    @cached_property
    def pronoun(self) -> Pronoun:
        return self.context.pronoun(self.tokens, self.rewording, self.part.start)

    @cached_property
    def earlier(self) -> list[PlacedMention]:
        return self.context.before(self.tokens, self.place)

    def since(self, sentences_back: int) -> list[PlacedMention]:
        return [placed for placed in self.earlier if placed.number >= self.context.number - sentences_back]

    @cached_property
    def capitals(self) -> list[PlacedMention]:
        return [placed for placed in self.earlier if placed.mention.kind is Kind.CAPITAL]

    @cached_property
    def subject_after(self) -> list[PlacedMention]:
        """The subject that follows an opening phrase: "Before he signs, a tenant"."""
        tokens = self.tokens
        if not is_a(tokens[0].word, "subordinator", "preposition") or "," in tokens.words(0, self.place):
            return []
        later = [one for one in self.context.mentions if one.tokens is tokens and one.mention.first > self.place]
        if "," in tokens.words():
            return [one for one in later if one.mention.first == tokens.words().index(",") + 1]
        return [one for one in later[:1] if is_a(tokens[one.mention.last + 1].word, "modal")]

    @cached_property
    def candidates(self) -> list[PlacedMention]:
        """The nouns in reach that could be for anyone."""
        in_reach = (*self.since(SENTENCES_IN_REACH), *self.subject_after)
        return [placed for placed in in_reach if placed.mention.noun and placed.mention.kind not in PERSONS]

    @cached_property
    def antecedents(self) -> list[tuple[Certainty, PlacedMention]]:
        """The candidates that the grammar allows, each with how sure it is that the pronoun is then anyone."""
        return [
            (certainty, placed)
            for placed in self.candidates
            if (certainty := grade(placed, self.tokens, self.rewording, self.capitals, self.setting))
        ]

    @cached_property
    def probability(self) -> float | None:
        """The judge's, that the pronoun stands for anyone. It is costly, so ask for it last."""
        if self.judge is None:
            return None
        text, start = self.setting.text, self.offset
        return self.judge(self.context.text_before(text, start), text[start : start + REACH])

    @property
    def follows_a_held_role(self) -> bool:
        held = held_roles(self.setting.text)
        return any(placed.mention.noun in held for placed in self.earlier)

    @cached_property
    def has_a_gendered_antecedent(self) -> bool:
        return has_a_gendered_antecedent(self.since(1), self.gender)

    def may_be_someone(self, register: Register) -> bool:
        """Whether rules or instructions have a particular person, or a man or a woman as such, for the pronoun."""
        return (
            self.setting.names_someone(register)
            or self.follows_a_held_role
            or any(map(is_someone_in_particular, self.earlier))
            or self.has_a_gendered_antecedent
        )
