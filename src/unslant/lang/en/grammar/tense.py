"""Whether a sentence tells of the past."""

import re

from unslant.lang.en.grammar.lexicon import is_a, is_past, is_present, plural_verb
from unslant.lang.en.grammar.tokens import Tokens

OBLIGATIONS = frozenset({"must", "should", "shall", "may", "ought", "mustn't", "shouldn't", "can", "cannot", "can't"})
_HEADLINE = re.compile(r"(?:[\w-]+ ){1,3}(?:needed|wanted|required)[;:,]")


def is_narrative(tokens: Tokens) -> bool:
    """Whether the first verb with a tense is in the past."""
    if _HEADLINE.match(tokens.text) or (tokens[0].word in ("this", "that") and is_present(tokens[1].word)):
        return False
    verb = next((place for place in range(len(tokens)) if tokens.is_finite(place)), -1)
    return is_past(tokens[verb].word) and tokens[0].word != "if"


def is_in_the_past(tokens: Tokens) -> bool:
    """A narrative with no verb in the present. In "officers appointed here are paid", the first is a participle."""
    return is_narrative(tokens) and not any(_is_timeless(tokens, place) for place in range(len(tokens)))


def has_a_plain_past(tokens: Tokens) -> bool:
    """A past tense that can be no participle: "went", or any after he or she."""
    return any(
        is_a(word, "past")
        or word in ("was", "were", "had")
        or (is_past(word) and tokens[place - 1].word in ("he", "she"))
        for place, word in enumerate(tokens.words())
    )


def _is_timeless(tokens: Tokens, place: int) -> bool:
    word = tokens[place].word
    if word in OBLIGATIONS or word in ("is", "are", "has", "will"):
        return True
    if word in ("he", "she"):
        return is_present(tokens[tokens.after_adverbs(place + 1)].word)
    return is_present(word) and is_a(plural_verb(word) or "", "verb") and tokens.is_finite(place)
