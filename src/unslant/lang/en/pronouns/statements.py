"""Whether what a sentence says of a person is said of anyone, and how sure that is."""

import re
from dataclasses import dataclass

from unslant.lang.en.grammar.lexicon import (
    is_a,
    is_function_word,
    is_participle,
    is_past,
    is_verb,
)
from unslant.lang.en.grammar.tense import OBLIGATIONS, is_narrative
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.mentions import SOMEONE, Kind, Mention
from unslant.lang.match import Certainty

_CONDITIONS = frozenset({"if", "when", "whenever", "unless", "once", "where", "should", "suppose", "imagine", "until"})
_DUTY = re.compile(r"(?i)\b(?:needs to|has to|is (?:required|expected|entitled|responsible|obliged|allowed|liable))\b")
_HABIT = re.compile(r"(?i)\b(?:often|usually|typically|generally|normally|tends|always|never|rarely|sometimes)\b")
_OCCASION = re.compile(
    r"""(?ix)\b(?:yesterday|thanks\ to|today|tonight|tomorrow|ago|right\ now|currently|recently
    |is\ here|has\ just|aged\ \d+|(?:can|could)\ be\ (?:seen|heard)|should\ have\ \w+ed|tells\ me
    |(?:this|last|next)\ (?:morning|afternoon|evening|night|week|weekend|month|year)
    |on\ (?:mon|tues|wednes|thurs|fri|satur|sun)day|in\ (?:1\d|20)\d\d)\b"""
)
_STORY = re.compile(
    r"""(?ix)\b(?:in\ (?:the|this)\ (?:\w+\ )?(?:film|movie|novel|story|play|episode|scene|sequel|series|finale)
    |the\ (?:film|movie|novel|story|play|episode|series|plot)\ (?:follows|opens|begins|tells|ends|centres|centers)
    |could\ face|faces\ up\ to|meanwhile|suddenly|one\ (?:day|night|morning|evening))\b"""
)
_ONE_USER = re.compile(
    r"(?i)\b(?:sa(?:id|ys)|told|wrote|writes|(?:report|claim|complain|post|repli|tweet)\w*|asked|yesterday|I|me|my)\b"
)
_REPORTS = frozenset(
    {"says", "writes", "reports", "claims", "complains", "alleges", "argues", "recalls", "denies", "admits", "insists"}
)
_COVENANTS = frozenset({"agrees", "acknowledges", "warrants", "represents", "undertakes", "certifies", "covenants"})
_PRAISE = frozenset({"good", "great", "true", "real", "effective", "competent", "responsible", "successful", "typical"})
_NEVER_PARTICULAR = frozenset({"user", "end-user", "applicant", "licensee", "subscriber", "taxpayer"})
_COPULAS = frozenset({"is", "was", "be", "been", "being", "am", "'s", "as", "become", "becomes", "became", "remains"})


@dataclass(frozen=True, slots=True)
class _Statement:
    """What a sentence says of one mention. `verb_place` is that of `main_verb`."""

    tokens: Tokens
    mention: Mention
    verb_place: int

    @property
    def verb(self) -> str:
        return self.tokens[self.verb_place].word

    @property
    def determiner(self) -> str:
        return self.tokens[self.mention.first].word

    @property
    def is_conditional(self) -> bool:
        is_reported = self.verb in _REPORTS and not self.tokens[self.mention.first - 1].is_word
        return _is_conditional(self.tokens, self.mention) and not is_reported

    @property
    def follows_if(self) -> bool:
        return "if" in self.tokens.words(0, self.mention.first)

    @property
    def is_subject(self) -> bool:
        return is_subject(self.tokens, self.mention)

    @property
    def is_rule(self) -> bool:
        return self.verb in OBLIGATIONS or bool(_DUTY.match(self.tokens.text, self.tokens[self.verb_place].start))

    @property
    def is_past(self) -> bool:
        has_no_tense = self.verb in ("", "would", "could")
        return (is_past(self.verb) and not is_a(self.verb, "modal")) or (has_no_tense and is_narrative(self.tokens))

    @property
    def has_stock_noun(self) -> bool:
        return is_a(self.mention.noun, "stock")

    @property
    def has_role_noun(self) -> bool:
        return is_a(self.mention.noun, "stock", "role")

    @property
    def has_who_clause(self) -> bool:
        return self.tokens[self.mention.last + 1].word == "who"


def generality(tokens: Tokens, mention: Mention) -> Certainty | None:
    """None where the sentence tells of one person on one occasion."""
    statement = _Statement(tokens, mention, main_verb(tokens, mention))
    if mention.kind is Kind.THE and mention.noun == "user" and not _ONE_USER.search(tokens.text):
        # Comments in code tell of "the user" in any tense.
        return Certainty.SURE
    if statement.is_past:
        return _in_the_past(statement)
    if mention.kind is Kind.IDEAL:
        return Certainty.SURE if statement.has_stock_noun or "ideal" in tokens.words() else Certainty.LIKELY
    if mention.kind is Kind.EVERY:
        return _of_everyone(statement)
    if _is_news_or_story(statement):
        return None
    if any(is_a(modifier, "character") for modifier in tokens.words(mention.first, mention.last)):
        return Certainty.POSSIBLE if statement.verb == "should" else None
    if is_an_office_title(mention.noun) and statement.is_subject and tokens.opens_clause(mention.first):
        # The title is made neutral, or just has been, and its pronouns must not be left behind.
        return Certainty.SURE
    if mention.kind is Kind.YOUR:
        return _of_your_person(statement)
    return _of_the_person(statement) if mention.kind is Kind.THE else _of_a_person(statement)


def is_subject(tokens: Tokens, mention: Mention) -> bool:
    return main_verb(tokens, mention) > mention.last and not is_a(tokens[mention.first - 1].word, "preposition")


def is_an_office_title(noun: str) -> bool:
    """A marked one, such as "chairman", or what `fix` has just made of it."""
    return is_a(noun, "marked") or noun in ("chair", "chairperson")


def _in_the_past(statement: _Statement) -> Certainty | None:
    """Only "if a user left, he would" and "each user got" may still be about anyone."""
    is_supposed = statement.is_conditional and statement.follows_if and "would" in statement.tokens.words()
    is_shared_out = statement.determiner in ("each", "every") and statement.verb_place > statement.mention.last
    return Certainty.POSSIBLE if is_supposed or is_shared_out else None


def _is_news_or_story(statement: _Statement) -> bool:
    tokens = statement.tokens
    is_an_event = _OCCASION.search(tokens.text) or (statement.is_subject and _is_an_event(tokens, statement.verb_place))
    return bool(_STORY.search(tokens.text) or (is_an_event and not statement.is_conditional))


def _of_everyone(statement: _Statement) -> Certainty:
    """As in "each user". In "everyone loves her" and "nobody can stop him", the pronoun is someone else."""
    noun, determiner = statement.mention.noun, statement.determiner
    is_an_attitude = is_a(statement.verb, "attitude") and not statement.has_who_clause
    if is_an_attitude or (determiner in ("no", "nobody") and statement.verb in ("can", "could")):
        return Certainty.POSSIBLE
    has_own_noun = determiner != noun and noun not in ("nobody", "one", "everyone")
    is_universal = has_own_noun or noun in ("anyone", "anybody", "whoever")
    is_sure = statement.is_rule or statement.is_conditional or (is_universal and statement.is_subject)
    return Certainty.SURE if is_sure else Certainty.LIKELY


def _of_your_person(statement: _Statement) -> Certainty:
    """As in "ask your doctor"."""
    noun = statement.mention.noun
    is_advice_to_parents = statement.is_rule and noun in ("child", "student")
    instructs = statement.is_conditional or _is_imperative(statement.tokens) or is_advice_to_parents
    return Certainty.SURE if instructs and statement.has_role_noun and noun != "partner" else Certainty.POSSIBLE


def _of_the_person(statement: _Statement) -> Certainty:
    """As in "the tenant shall pay"."""
    tokens, mention, verb = statement.tokens, statement.mention, statement.verb
    is_general = statement.is_rule or statement.is_conditional
    if statement.has_stock_noun and (is_general or mention.noun in _NEVER_PARTICULAR):
        return Certainty.SURE
    if statement.is_subject and (verb == "shall" or (verb in _COVENANTS and tokens[mention.last].is_capitalised)):
        return Certainty.SURE
    if statement.has_role_noun and is_general:
        binds = verb in ("must", "should", "may") or "shall" in tokens.words()
        return Certainty.SURE if binds else Certainty.LIKELY
    return Certainty.LIKELY if statement.has_stock_noun and verb != "is" else Certainty.POSSIBLE


def _of_a_person(statement: _Statement) -> Certainty:
    """As in "if a user forgets", and "someone"."""
    tokens, mention, is_role = statement.tokens, statement.mention, statement.has_role_noun
    if statement.is_conditional:
        return Certainty.SURE if is_role or mention.noun in SOMEONE or statement.follows_if else Certainty.LIKELY
    asks, instructs = _is_question(tokens), _is_imperative(tokens)
    if mention.noun in SOMEONE:
        return Certainty.LIKELY if statement.is_rule or asks or statement.has_who_clause else Certainty.POSSIBLE
    if (statement.is_rule and (statement.is_subject or asks)) or (is_role and (asks or instructs)):
        return Certainty.SURE
    is_habit = _HABIT.search(tokens.text) is not None
    if statement.is_subject and tokens.opens_clause(mention.first):
        is_a_model = tokens[mention.first + 1].word in _PRAISE
        is_a_stock_part = statement.has_stock_noun and mention.noun not in ("candidate", "member")
        if is_a_stock_part or is_a_model or (is_role and (statement.has_who_clause or is_habit)):
            return Certainty.SURE
        if is_role or is_habit:
            return Certainty.LIKELY
    return Certainty.LIKELY if asks or instructs or statement.has_stock_noun else Certainty.POSSIBLE


def is_description(tokens: Tokens, mention: Mention) -> bool:
    """Whether a phrase describes someone and brings in nobody: "is a nurse", "A keen cook, he"."""
    if mention.kind not in (Kind.A, Kind.THE):
        return False
    before = tokens[mention.first - 1].word
    if before == "you're" or (tokens[mention.first - 2].word == "you" and before in ("are", "were")):
        return True
    if before in _COPULAS:
        asked = before == "is" and (mention.first == 1 or is_a(tokens[mention.first - 2].word, "wh"))
        return not (asked or tokens[mention.first - 2].word in ("there", "soon", "long"))
    if mention.first > 0 or "," not in tokens.words():
        return False
    comma = tokens.words().index(",")
    return tokens[comma + 1].word in ("he", "she", "his", "her") and not any(
        tokens.is_finite(place) and not is_past(tokens[place].word) for place in range(mention.last + 1, comma)
    )


def main_verb(tokens: Tokens, mention: Mention) -> int:
    """The place of the verb that says when: the phrase's own if it is a subject, else the one before it, else -1."""
    if is_a(tokens[mention.first - 1].word, "modal", "auxiliary") and _is_question(tokens):
        return mention.first - 1
    in_relative, fallback = False, -1
    for place in range(mention.last + 1, len(tokens)):
        word = tokens[place].word
        if word in ("who", "whose", "that", "whom") and place <= mention.last + 3:
            in_relative = True
        elif word in ("he", "she", ";", ":") or (word in ("and", "but", "if", "when") and fallback >= 0):
            break
        elif tokens.is_finite(place) or (is_past(word) and tokens[place - 1].word in ("and", "but")):
            passive = is_participle(word) and is_a(tokens[place + 1].word, "preposition")
            if not (in_relative or passive):
                return place
            in_relative, fallback = False, place if fallback < 0 else fallback
    earlier = [place for place in range(mention.first) if tokens.is_finite(place)]
    return fallback if fallback >= 0 else earlier[-1] if earlier else -1


def _is_an_event(tokens: Tokens, verb: int) -> bool:
    """The forms that news takes: "is suing", "has resigned", "says"."""
    word, following = tokens[verb].word, tokens[tokens.after_adverbs(verb + 1)].word
    if tokens[verb - 1].word == "who" or _is_question(tokens):
        return False
    return (
        word in _REPORTS or (word == "is" and following.endswith("ing")) or (word == "has" and is_participle(following))
    )


def _is_conditional(tokens: Tokens, mention: Mention) -> bool:
    before = tokens.words(mention.first - 2, mention.first)
    if before and (
        before[-1] in _CONDITIONS or before in (["time"], ["each", "time"], ["every", "time"], ["soon", "as"])
    ):
        return True
    return tokens[0].word in ("if", "whenever") or (
        before[-1:] in (["before"], ["after"]) and is_a(mention.noun, "stock", "role")
    )


def _is_question(tokens: Tokens) -> bool:
    return tokens[len(tokens) - 1].word == "?" and is_a(tokens[0].word, "wh", "modal", "auxiliary", "preposition")


def _is_imperative(tokens: Tokens) -> bool:
    first = tokens.after_adverbs(1 if tokens[0].word in ("please", "don't") else 0)
    return is_verb(tokens[first].word) and is_function_word(tokens[first + 1].word) and not tokens.is_finite(first + 1)


def tells_of_an_occasion(tokens: Tokens) -> bool:
    """Whether the sentence has the words of a news item or a plot."""
    is_reported = any(word in _REPORTS and tokens.is_finite(place) for place, word in enumerate(tokens.words()))
    return is_reported or bool(_STORY.search(tokens.text) or _OCCASION.search(tokens.text))
