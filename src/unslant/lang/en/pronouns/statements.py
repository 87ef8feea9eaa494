"""Whether what a sentence says of a person is said of anyone, and how sure that is."""

import re

from unslant.lang.en.grammar.lexicon import is_a, is_function_word, is_participle, is_past, is_present, is_verb
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.mentions import SOMEONE, Kind, Mention
from unslant.lang.match import Certainty

_CONDITIONS = frozenset({"if", "when", "whenever", "unless", "once", "where", "should", "suppose", "imagine", "until"})
_OBLIGATIONS = frozenset({"must", "should", "shall", "may", "ought", "mustn't", "shouldn't", "can", "cannot", "can't"})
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
_HEADLINE = re.compile(r"(?:[\w-]+ ){1,3}(?:needed|wanted|required)[;:,]")
_REPORTS = frozenset(
    {"says", "writes", "reports", "claims", "complains", "alleges", "argues", "recalls", "denies", "admits", "insists"}
)
_COVENANTS = frozenset({"agrees", "acknowledges", "warrants", "represents", "undertakes", "certifies", "covenants"})
_PRAISE = frozenset({"good", "great", "true", "real", "effective", "competent", "responsible", "successful", "typical"})
_NEVER_PARTICULAR = frozenset({"user", "end-user", "applicant", "licensee", "subscriber", "taxpayer"})
_COPULAS = frozenset({"is", "was", "be", "been", "being", "am", "'s", "as", "become", "becomes", "became", "remains"})


def generality(tokens: Tokens, mention: Mention) -> Certainty | None:
    """None where the sentence tells of one person on one occasion."""
    kind, noun = mention.kind, mention.noun
    verb = main_verb(tokens, mention)
    word = tokens[verb].word
    conditional = _is_conditional(tokens, mention) and (word not in _REPORTS or tokens[mention.first - 1].is_word)
    if (is_past(word) and not is_a(word, "modal")) or (word in ("", "would", "could") and is_narrative(tokens)):
        supposed = conditional and "if" in tokens.words(0, mention.first) and "would" in tokens.words()
        shared_out = tokens[mention.first].word in ("each", "every") and verb > mention.last
        return Certainty.POSSIBLE if supposed or shared_out else None
    if kind is Kind.IDEAL:
        return Certainty.SURE if is_a(noun, "stock") or "ideal" in tokens.words() else Certainty.LIKELY
    is_subject = verb > mention.last and not is_a(tokens[mention.first - 1].word, "preposition")
    rule = word in _OBLIGATIONS or _DUTY.match(tokens.text, tokens[verb].start) is not None
    stock = is_a(noun, "stock")
    if kind is Kind.EVERY:
        is_known = is_a(word, "attitude") and tokens[mention.last + 1].word != "who"
        if is_known or (tokens[mention.first].word in ("no", "nobody") and word in ("can", "could")):
            return Certainty.POSSIBLE
        universal = (tokens[mention.first].word != noun and noun not in ("nobody", "one", "everyone")) or noun in (
            "anyone",
            "anybody",
            "whoever",
        )
        return Certainty.SURE if rule or conditional or (universal and is_subject) else Certainty.LIKELY
    if _STORY.search(tokens.text):
        return None
    if not conditional and (_OCCASION.search(tokens.text) or (is_subject and _is_an_event(tokens, verb))):
        return None
    if any(is_a(modifier, "character") for modifier in tokens.words(mention.first, mention.last)):
        return Certainty.POSSIBLE if word == "should" else None
    known = stock or is_a(noun, "role")
    if kind is Kind.YOUR:
        instructs = conditional or _is_imperative(tokens) or (rule and noun in ("child", "student"))
        return Certainty.SURE if instructs and known and noun != "partner" else Certainty.POSSIBLE
    if kind is Kind.THE:
        if stock and (rule or conditional or noun in _NEVER_PARTICULAR):
            return Certainty.SURE
        if is_subject and (word == "shall" or (word in _COVENANTS and tokens[mention.last].is_capitalised)):
            return Certainty.SURE
        if known and (rule or conditional):
            binds = word in ("must", "should", "may") or "shall" in tokens.words()
            return Certainty.SURE if binds else Certainty.LIKELY
        return Certainty.LIKELY if stock and word != "is" else Certainty.POSSIBLE
    if conditional:
        return (
            Certainty.SURE if known or noun in SOMEONE or "if" in tokens.words(0, mention.first) else Certainty.LIKELY
        )
    asks = _is_question(tokens)
    if noun in SOMEONE:
        return Certainty.LIKELY if rule or asks or tokens[mention.last + 1].word == "who" else Certainty.POSSIBLE
    if (rule and (is_subject or asks)) or (known and (asks or _is_imperative(tokens))):
        return Certainty.SURE
    opens = is_subject and tokens.opens_clause(mention.first)
    is_model = tokens[mention.first + 1].word in _PRAISE
    if opens and (
        noun in _NEVER_PARTICULAR
        or is_model
        or (known and (tokens[mention.last + 1].word == "who" or _HABIT.search(tokens.text)))
    ):
        return Certainty.SURE
    is_typical = opens and (known or _HABIT.search(tokens.text) is not None)
    return Certainty.LIKELY if is_typical or asks or stock or _is_imperative(tokens) else Certainty.POSSIBLE


def is_description(tokens: Tokens, mention: Mention) -> bool:
    """Whether a phrase describes someone and brings in nobody: "is a nurse", "A keen cook, he"."""
    if mention.kind not in (Kind.A, Kind.THE):
        return False
    before = tokens[mention.first - 1].word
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


def is_narrative(tokens: Tokens) -> bool:
    """Whether the first verb with a tense is in the past."""
    if _HEADLINE.match(tokens.text) or (tokens[0].word in ("this", "that") and is_present(tokens[1].word)):
        return False
    verb = next((place for place in range(len(tokens)) if tokens.is_finite(place)), -1)
    return is_past(tokens[verb].word) and tokens[0].word != "if"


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
