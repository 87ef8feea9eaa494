"""Other singular subjects inside a pronoun's clause."""

from unslant.lang.en.grammar.lexicon import (
    is_a,
    is_adverb,
    is_past,
    is_person,
    is_present,
    is_singular_auxiliary,
    plural_verb,
)
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.conjuncts import (
    JOINS,
)

PLURAL_SUBJECTS = frozenset({"i", "you", "we", "they"})
_OPENS_AN_OBJECT = frozenset({"a", "an", "the", "any", "it", "him", "them"})


class Rival:
    """A clause inside the pronoun's, whose own singular subject could own a later verb. `verb` is that clause's."""

    def __init__(self, tokens: Tokens) -> None:
        self.verb = ""
        self._tokens = tokens
        self._awaits_its_verb = self._is_between_commas = False

    def read(self, place: int) -> None:
        word = self._tokens[place].word
        if _has_own_subject(self._tokens, place):
            self.verb, self._awaits_its_verb = word, self._awaits_its_verb and self._is_between_commas
        elif word in ("that", "whether"):
            self._awaits_its_verb = self._tokens[place + 1].word in ("the", "a", "an", "any", "such", "no")
        elif is_a(word, "modal", "auxiliary") and not self._is_between_commas:
            self._awaits_its_verb = False

    def takes(self, join: int, verb: int) -> bool:
        """Read a joint. True if the verb after it is this clause's: "he finds that the State, or its agency, has"."""
        joint, word = self._tokens[join].word, self._tokens[verb].word
        if joint == ";" or (joint == "," and (self._is_between_commas or not is_present(word))):
            self.verb = ""
        if joint == ",":
            self._is_between_commas = word in ("who", "which") or is_a(word, "subordinator")
            if self._awaits_its_verb and verb == join + 1 and is_present(word):
                self.verb, self._awaits_its_verb = word, False
                return True
        return False


def _has_own_subject(tokens: Tokens, place: int) -> bool:
    """Whether a singular verb stands here, with a subject that is not he or she."""
    word, before = tokens[place].word, tokens[place - 1].word
    if word == "'s":
        return before in ("it", "that", "there", "who")
    back = place - 1
    while is_adverb(tokens[back].word):
        back -= 1
    subject = tokens[back].word
    if subject in ("he", "she") or subject in PLURAL_SUBJECTS or subject in JOINS:
        return False
    if is_singular_auxiliary(word):
        return True
    if subject in ("it", "who", "which", "that"):
        return is_present(word) or (subject != "it" and (is_past(word) or is_a(word, "modal")))
    base = plural_verb(word) or ""
    opens = is_a(tokens[back - 1].word, "determiner") and is_a(tokens[back - 2].word, "coordinator", "subordinator")
    if base and opens and (is_person(subject) or is_a(subject, "body")):
        return True
    if not (is_present(word) and tokens.is_finite(place)):
        return False
    has_an_object = tokens[place + 1].word in _OPENS_AN_OBJECT and not is_a(tokens[place + 2].word, "time")
    return is_a(base, "verb") or has_an_object or (opens and is_a(base, "mostly-verb"))
