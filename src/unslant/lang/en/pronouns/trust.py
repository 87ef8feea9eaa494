"""Whether a pronoun that reads as generic may be changed unasked.

Advice and reviews speak of one unnamed person in the words that a manual uses for anyone, and the judge often takes
them for a manual. So its word alone makes no edit safe: the text must also bring in someone to stand for.
"""

import re
from enum import Enum, auto

from unslant.lang.en.grammar.lexicon import is_a, is_function_word, is_past, is_verb
from unslant.lang.en.grammar.register import without_quotations
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.binding import PlacedMention, is_a_known_woman, is_own_subject, is_tightly_bound
from unslant.lang.en.pronouns.mentions import ANYONE, SOMEONE, Kind, may_be_a_person
from unslant.lang.en.pronouns.occurrence import Occurrence
from unslant.lang.en.pronouns.roles import Role
from unslant.lang.en.pronouns.rulebooks import has_given_gender
from unslant.lang.en.pronouns.statements import is_description, is_subject, main_verb, tells_of_an_occasion
from unslant.lang.judge import ANYONE_FROM, DOUBTFUL_FROM, REACH, SOMEONE_BELOW
from unslant.lang.match import Certainty
from unslant.lang.register import Register

_CONVERSATION = re.compile(
    r"""(?x)\bI\b(?![.)/-])|\bi\b(?![.)/-])|!(?!=)
    |(?i:\b(?:my|me|you|yours?|yourself|(?:this|the)\ (?:film|movie|novel|episode)|this\ (?:class|course|show))\b)"""
)
_AS_LIKELY_AS_NOT, _ALL_BUT_SURE = 0.5, 0.95
_SUPPOSING = ("if", "when", "whenever", "unless", "whether", "where")
_UNSPECIFIED = (Kind.A, Kind.EVERY, Kind.IDEAL)


class Trust(Enum):
    SAFE = auto()
    SUGGESTED = auto()
    """Likely anyone, but a person should say so."""
    HINT = auto()
    """As likely one person."""


def trust_in(one: Occurrence, *, is_among_rules: bool) -> Trust:
    """For the first pronoun of a chain. `is_among_rules` says that the passage plainly speaks of anyone."""
    people = [placed for placed in one.candidates if _could_be_meant(placed, one)]
    if one.setting.profile == "job-ad":
        return Trust.SAFE
    if one.register is Register.RULES or one.setting.is_a_job_ad:
        return Trust.SAFE if _reads_as_a_rule(one, people) else Trust.HINT
    if has_someone_known(one):
        return Trust.HINT
    sure = [placed for certainty, placed in one.antecedents if certainty is Certainty.SURE and _anchors(placed, one)]
    is_loose = bool(people) and all(_is_only_nearby(placed, one) for placed in people)
    if is_in_conversation(one):
        if not is_loose and any(_binds_firmly(placed, one) for placed in sure):
            return Trust.SAFE
        is_unspecified = any(_is_unspecified(placed) for _, placed in one.antecedents)
        is_likely = people and _is_judged(one, ANYONE_FROM if is_unspecified else _ALL_BUT_SURE)
        return Trust.SUGGESTED if is_likely else Trust.HINT
    may_name_someone = _has_a_name(one) or any(placed.tokens is one.tokens for placed in one.capitals)
    # A few words such as "should" make a post look like a handbook, and its "she" or "a man" is no less real.
    may_be_gendered = one.gender == "female" or _follows_a_man_or_woman(one)
    if may_be_gendered and not people:
        return Trust.HINT
    if is_among_rules and ((people and not may_name_someone) or _is_judged(one, DOUBTFUL_FROM)):
        return Trust.SAFE
    if one.gender == "female" and all(map(_is_definite, people)) and not _is_judged(one, ANYONE_FROM):
        sure = []
    if not (is_loose or any(map(_may_be_known, one.candidates))) and (sure or _reads_as_a_manual(one, people)):
        return Trust.SAFE
    return Trust.SUGGESTED if people and _is_judged(one, _AS_LIKELY_AS_NOT) else Trust.HINT


def is_in_conversation(one: Occurrence) -> bool:
    """Whether the writer speaks for themself, to the reader, or of a work that both know."""
    around = one.setting.text[max(one.offset - REACH, one.setting.start) : min(one.offset + REACH, one.setting.end)]
    return _CONVERSATION.search(without_quotations(around)) is not None


def has_someone_known(one: Occurrence) -> bool:
    """Whether "your partner" or "this person" is about. A leaflet's "your doctor" is someone else for each reader."""
    for placed in one.candidates:
        tokens, mention = placed.tokens, placed.mention
        if _has_a_stock_noun(placed) or is_a(mention.noun, "consulted"):
            continue
        is_told_to_parents = mention.noun in ("child", "student") and _has_a_duty(placed, "should")
        if (mention.kind is Kind.YOUR and not is_told_to_parents) or tokens[mention.first].word == "this":
            return True
    return False


def _may_be_known(placed: PlacedMention) -> bool:
    """As in "the partner" and "the nurse in this case"."""
    tokens, mention = placed.tokens, placed.mention
    is_pointed_at = tokens.words(mention.last + 1, mention.last + 3) in (["in", "this"], ["in", "question"])
    return mention.kind is Kind.THE and (is_pointed_at or is_a(mention.noun, "intimate"))


def _could_be_meant(placed: PlacedMention, one: Occurrence) -> bool:
    tokens, mention = placed.tokens, placed.mention
    if is_description(tokens, mention) or is_a_known_woman(placed, one.tokens, one.rewording):
        return False
    if _is_a_verdict(placed):
        return False
    if tokens is not one.tokens:
        return True
    # "Every member of her team" is not her.
    is_her_own = one.place == mention.last + 2 and tokens[mention.last + 1].word == "of"
    return not (is_her_own or (one.rewording.role is Role.OBJECT and is_own_subject(tokens, mention, one.place)))


def _is_a_verdict(placed: PlacedMention) -> bool:
    """A review describes its subject without a verb: "An easy teacher, but strict", "a friend, not a parent,"."""
    tokens, mention = placed.tokens, placed.mention
    after, then = tokens[mention.last + 1].word, tokens[mention.last + 2].word
    if mention.kind is not Kind.A or after not in (",", ".", "-", "–", "—", "!"):
        return False
    has_a_verb = any(map(tokens.is_finite, range(mention.first)))
    stands_alone = then in ("", "but", "and", "very") or (after != "," and not is_function_word(then))
    return tokens[mention.first - 1].word == "not" or (not has_a_verb and stands_alone)


def _is_only_nearby(placed: PlacedMention, one: Occurrence) -> bool:
    """Outside rules, neither "everyone should take his class" nor "a coach can help if he listens" binds a pronoun."""
    tokens, mention = placed.tokens, placed.mention
    is_own = one.rewording.role is Role.REFLEXIVE or one.tokens[one.place + 1].word == "own"
    if is_own or _has_a_stock_noun(placed) or _is_supposed(placed) or _has_a_duty(placed, "may"):
        return False
    if mention.noun in ANYONE | SOMEONE:
        return True
    return tokens[main_verb(tokens, mention)].word in ("can", "could") and not _is_tight(placed, one)


def _is_supposed(placed: PlacedMention) -> bool:
    return is_a(placed.tokens[placed.mention.first - 1].word, "subordinator", "wh")


def _anchors(placed: PlacedMention, one: Occurrence) -> bool:
    """A subject that comes first needs no support. In "to pass his class, one must study", he is someone else."""
    if not _could_be_meant(placed, one) or (placed in one.subject_after and not _has_a_stock_noun(placed)):
        return False
    return is_subject(placed.tokens, placed.mention) or _is_judged(one, _AS_LIKELY_AS_NOT)


def _binds_firmly(placed: PlacedMention, one: Occurrence) -> bool:
    """In "a therapist can help if he opens up", the pronoun is someone whom the reader asked about."""
    if _has_a_stock_noun(placed) or placed.mention.kind is Kind.YOUR or _has_a_duty(placed):
        return True
    tokens, mention = placed.tokens, placed.mention
    is_advised = _has_a_duty(placed, "should") and one.rewording.role is Role.SUBJECT
    is_bound = _is_supposed(placed) or _is_tight(placed, one) or is_advised
    return mention.kind in _UNSPECIFIED and tokens is one.tokens and is_bound and _is_judged(one, _AS_LIKELY_AS_NOT)


def _reads_as_a_rule(one: Occurrence, people: list[PlacedMention]) -> bool:
    """One stray "shall" makes no statute of a story, nor "we need a" an advertisement."""
    if one.gender == "female" or _follows_a_man_or_woman(one):
        return (bool(people) or one.setting.is_a_job_ad) and _is_judged(one, _AS_LIKELY_AS_NOT)
    return bool(people) or one.setting.is_a_job_ad or _is_judged(one, SOMEONE_BELOW)


def _reads_as_a_manual(one: Occurrence, people: list[PlacedMention]) -> bool:
    """For impersonal text, where the grammar alone is not sure."""
    if _has_a_name(one) or tells_of_an_occasion(one.tokens) or _follows_a_man_or_woman(one):
        return False
    if one.did_something:
        return any(map(_is_unspecified, people)) and _is_judged(one, ANYONE_FROM)
    if any(_opens_a_general_truth(placed, one) for placed in people):
        return True
    if any(map(_has_a_stock_noun, people)):
        return _is_judged(one, DOUBTFUL_FROM)
    # A generic "she" is far rarer than a woman whom the reader knows.
    subjects = [placed for placed in people if placed.mention.first < main_verb(placed.tokens, placed.mention)]
    if one.gender == "female" and not any(_is_tight(placed, one) for placed in subjects):
        return False
    if any(_is_unspecified(placed) and _is_tight(placed, one) for placed in people):
        return _is_judged(one, DOUBTFUL_FROM)
    if people and one.register:
        return _is_judged(one, DOUBTFUL_FROM)
    if one.candidates:
        has_a_role = any(_is_spoken_of_in_general(placed) for placed in people)
    else:
        # In "if the family refuses, find another home for him", he is not what acts.
        is_acted_on = one.rewording.role is Role.OBJECT and one.tokens[one.place - 1].word != "by"
        has_a_role = not is_acted_on and _has_an_unlisted_role(one.tokens, one.place)
    return has_a_role and _is_judged(one, ANYONE_FROM)


def _is_spoken_of_in_general(placed: PlacedMention) -> bool:
    """A plot has its people as objects in plain statements: "they rob a courier and drown him"."""
    tokens = placed.tokens
    is_to_act = tokens[placed.mention.last + 1].word == "to"
    is_hedged = is_to_act or any(is_a(word, "modal") or word in _SUPPOSING for word in tokens.words())
    is_a_command = is_verb(tokens[0].word)
    opens = tokens.opens_clause(placed.mention.first)
    return opens or is_hedged or is_a_command or placed.mention.kind in (Kind.EVERY, Kind.IDEAL)


def _opens_a_general_truth(placed: PlacedMention, one: Occurrence) -> bool:
    """As in "A new starter spends his first week with a mentor"."""
    is_a_role = _is_unspecified(placed) and is_a(placed.mention.noun, "stock", "role")
    return is_a_role and placed.mention.first == 0 and _is_tight(placed, one)


def _has_an_unlisted_role(tokens: Tokens, end: int) -> bool:
    """Every game and trade has its own: "the wanderer" ends as one does, and "the mole hides" acts as one."""
    for article in range(end):
        if tokens[article].word not in ("a", "an", "the", "each", "every", "any"):
            continue
        for noun in range(article + 1, min(article + 4, end)):
            if is_function_word(tokens[noun].word) or not tokens[noun].is_word:
                break
            verb = tokens[tokens.after_adverbs(noun + 1)].word
            acts = tokens.is_finite(tokens.after_adverbs(noun + 1)) and verb not in ("is", "are", "could", "would")
            if may_be_a_person(tokens[noun].word) or verb == "who" or (acts and not is_past(verb)):
                return True
    return False


def _is_judged(one: Occurrence, least: float) -> bool:
    """With no judge, the grammar has the last word."""
    return one.probability is None or one.probability >= least


def _has_a_name(one: Occurrence) -> bool:
    return any(placed.mention.kind is Kind.NAME for placed in one.since(0))


def _follows_a_man_or_woman(one: Occurrence) -> bool:
    other = "female" if one.gender == "male" else "male"
    has_the_same = any(has_given_gender(placed, one.gender) for placed in one.since(1))
    return has_the_same or any(has_given_gender(placed, other) for placed in one.since(0))


def _is_unspecified(placed: PlacedMention) -> bool:
    return placed.mention.kind in _UNSPECIFIED or _has_a_stock_noun(placed)


def _is_definite(placed: PlacedMention) -> bool:
    return placed.mention.kind is Kind.THE and not _has_a_stock_noun(placed)


def _has_a_stock_noun(placed: PlacedMention) -> bool:
    return is_a(placed.mention.noun, "stock")


def _has_a_duty(placed: PlacedMention, *weaker: str) -> bool:
    verb = main_verb(placed.tokens, placed.mention)
    return verb > placed.mention.last and placed.tokens[verb].word in ("must", "shall", *weaker)


def _is_tight(placed: PlacedMention, one: Occurrence) -> bool:
    comes_before = placed.tokens is one.tokens and placed.mention.last < one.place
    return comes_before and is_tightly_bound(one.tokens, placed.mention, one.rewording)
