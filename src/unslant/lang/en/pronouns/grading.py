"""How sure it is that a pronoun stands for an unspecified person, given who else is about."""

import re
from dataclasses import dataclass
from functools import cached_property

from unslant.lang.en.grammar.lexicon import is_a, is_verb
from unslant.lang.en.grammar.register import register_of
from unslant.lang.en.grammar.tense import is_narrative
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.binding import (
    PlacedMention,
    acts,
    is_a_known_woman,
    is_a_place,
    is_loosely_bound,
    is_own_subject,
    is_tightly_bound,
)
from unslant.lang.en.pronouns.mentions import PERSONS, Kind, Mention, mentions_in
from unslant.lang.en.pronouns.roles import Role
from unslant.lang.en.pronouns.rulebooks import is_someone_in_particular
from unslant.lang.en.pronouns.statements import generality, is_description
from unslant.lang.en.pronouns.they import Rewording
from unslant.lang.match import Certainty
from unslant.lang.register import Register
from unslant.results import Profile

_HIRING = r"(?:we(?:'re| are)? (?:\w+ly )?(?:looking (?:for|to hire)|seek(?:ing)?|need)|hiring|recruiting)"
_OPENS_A_POST = re.compile(rf"(?i)\b{_HIRING} $")
_POST = re.compile(
    rf"(?i)\b(?:(?:ideal|successful|right) (?:candidate|applicant)|(?:job|post) ?holder|{_HIRING} an?)\b"
)
_SINGLE_PRONOUN = re.compile(r"(?i)(?<![/)])(?<!\bor )\b(?:s?he|hi[ms]|her)\b(?! ?/| or\b)")
_ABOVE, _AROUND = 1000, 600
_WEAKER = {Certainty.SURE: Certainty.LIKELY, Certainty.LIKELY: Certainty.POSSIBLE}


@dataclass(frozen=True)
class Setting:
    """What is known of a passage before it is read. It spans `text[start:end]`."""

    text: str
    start: int
    end: int
    profile: Profile
    is_source_code: bool

    @cached_property
    def above(self) -> str:
        return self.text[max(self.start - _ABOVE, 0) : self.start]

    def register_at(self, start: int, end: int) -> Register:
        if self.profile == "bio":
            return Register.OTHER
        return register_of(self.text[max(start - _AROUND, 0) : min(end + _AROUND, self.end)])

    def names_someone(self, register: Register) -> bool:
        """Whether the paragraphs just above bring in a person whom a pronoun in rules or instructions could mean."""
        return self._names_someone_above or (register < Register.HANDBOOK and self.is_about_someone)

    @cached_property
    def _names_someone_above(self) -> bool:
        lines = [Tokens(line) for line in self.above.splitlines() if line.strip()][-3:]
        placed = (PlacedMention(mention, line, 0, 0) for line in lines for mention in mentions_in(line))
        return any(one.mention.kind is Kind.NAME and is_someone_in_particular(one) for one in placed)

    @cached_property
    def follows_a_post(self) -> bool:
        return self.profile != "bio" and _POST.search(self.above) is not None

    @property
    def is_a_job_ad(self) -> bool:
        return self.profile == "job-ad" or self.follows_a_post

    @cached_property
    def is_about_someone(self) -> bool:
        """Whether the paragraphs just above are about one particular person."""
        if self.profile == "bio":
            return True
        for line in [line for line in self.above.splitlines() if line.strip()][-3:]:
            tokens = Tokens(line)
            found = list(mentions_in(tokens))
            if any(mention.kind is Kind.NAME for mention in found) or _is_a_bare_name(tokens, found):
                return True
            if self.is_a_job_ad:
                if any(mention.kind is Kind.PARTICULAR for mention in found) and not _POST.search(line):
                    return True
            elif _SINGLE_PRONOUN.search(line) and not any(
                mention.noun and mention.kind not in PERSONS and generality(tokens, mention) for mention in found
            ):
                return True
        return False


def grade(
    placed: PlacedMention, tokens: Tokens, pronoun: Rewording, capitals: list[PlacedMention], setting: Setting
) -> Certainty | None:
    """For one possible antecedent. `capitals` are the earlier words that may be names."""
    mention, is_here = placed.mention, placed.tokens is tokens
    certainty = None if _is_ruled_out(placed, tokens, pronoun) else generality(placed.tokens, mention)
    if certainty is None:
        return None
    if _is_the_post(placed, setting):
        return None if any(acts(other) and other.offset > placed.offset for other in capitals) else Certainty.SURE
    if is_description(placed.tokens, mention):
        return None
    if certainty is Certainty.POSSIBLE and setting.profile == "job-ad" and _opens_with_a_title(placed):
        certainty = Certainty.LIKELY
    if is_loosely_bound(placed, tokens, pronoun):
        certainty = Certainty.POSSIBLE
    is_tight = is_here and is_tightly_bound(tokens, mention, pronoun)
    if setting.is_about_someone and mention.noun != "user":
        is_rule = is_tight and certainty is Certainty.SURE and _has_modal(tokens, mention, pronoun)
        certainty = _beside_someone(certainty, mention, is_rule=is_rule, is_a_biography=setting.profile == "bio")
    if certainty and capitals:
        certainty = _beside_capitals(certainty, placed, pronoun, capitals, is_tight=is_tight)
    if is_here or certainty is Certainty.SURE:
        return certainty
    return Certainty.POSSIBLE if certainty is Certainty.LIKELY else None


def _is_ruled_out(placed: PlacedMention, tokens: Tokens, pronoun: Rewording) -> bool:
    if is_a_known_woman(placed, tokens, pronoun):
        return True
    if placed.tokens is not tokens:
        return is_narrative(tokens)
    return pronoun.role is Role.OBJECT and is_own_subject(tokens, placed.mention, pronoun.place)


def _beside_someone(certainty: Certainty, mention: Mention, *, is_rule: bool, is_a_biography: bool) -> Certainty | None:
    """Where the paragraphs above are about one person, it takes a rule or a stock role to mean anyone."""
    if is_rule:
        return Certainty.POSSIBLE if is_a_biography else certainty
    return Certainty.POSSIBLE if _is_stock(mention) and not is_a_biography else None


def _beside_capitals(
    certainty: Certainty, placed: PlacedMention, pronoun: Rewording, capitals: list[PlacedMention], *, is_tight: bool
) -> Certainty | None:
    mention = placed.mention
    if any(map(acts, capitals)):
        is_between = any(other.tokens is placed.tokens and other.mention.first > mention.last for other in capitals)
        is_plain = is_tight and not is_between and certainty is Certainty.SURE
        return Certainty.LIKELY if is_plain and _is_stock(mention) else None
    if not _is_stock(mention):
        return _WEAKER.get(certainty)
    return certainty if is_tight or mention.noun == "user" or all(map(is_a_place, capitals)) else Certainty.POSSIBLE


def _is_the_post(placed: PlacedMention, setting: Setting) -> bool:
    """Whoever gets an advertised job."""
    mention, tokens = placed.mention, placed.tokens
    if setting.profile == "bio":
        return False
    if _OPENS_A_POST.search(tokens.text[: tokens[mention.first].start]):
        return mention.kind is Kind.A
    if mention.kind is Kind.IDEAL and mention.noun in ("candidate", "applicant", "person", "hire"):
        return True
    has_duties = mention.first == 0 and not {"will", "must", "should"}.isdisjoint(tokens.words(mention.last))
    return setting.is_a_job_ad and (has_duties or mention.noun in ("candidate", "applicant", "incumbent"))


def _opens_with_a_title(placed: PlacedMention) -> bool:
    """As in "The Site Manager leads the crew"."""
    mention = placed.mention
    return mention.kind is Kind.THE and mention.first == 0 and placed.tokens[mention.last].is_capitalised


def _is_stock(mention: Mention) -> bool:
    return is_a(mention.noun, "stock") and mention.noun not in ("member", "candidate")


def _has_modal(tokens: Tokens, mention: Mention, pronoun: Rewording) -> bool:
    return any(is_a(word, "modal") for word in tokens.words(mention.last, pronoun.place))


def _is_a_bare_name(tokens: Tokens, found: list[Mention]) -> bool:
    """A heading of two or three capitalised words, none of them common."""
    words = [token.word for token in tokens if token.is_word]
    is_common = any(is_verb(word) or is_a(word, "thing") or word.endswith("s") for word in words)
    return 2 <= len(words) <= 3 and sum(m.kind is Kind.CAPITAL for m in found) == len(words) and not is_common
