"""The later verbs that share a pronoun as their subject."""

from typing import NamedTuple

from unslant.lang.en.grammar.lexicon import (
    is_a,
    is_adverb,
    is_function_word,
    is_past,
    is_person,
    is_present,
    is_singular_auxiliary,
    plural_verb,
)
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.conjuncts import (
    JOINS,
    follows_a_bare_verb,
    is_surely_a_verb,
    may_be_a_noun,
    may_be_a_verb,
)

ENDS_CLAUSE = frozenset({".", "?", "!", ";", ":"})


_PLURAL_SUBJECTS = frozenset({"i", "you", "we", "they"})


class Agreement(NamedTuple):
    """The new word for each verb, by its place. `certain` is false where a verb may belong to another subject."""

    verbs: dict[int, str]
    certain: bool = True


def coordinated(tokens: Tokens, subject: int, first: int) -> Agreement:
    """Later verbs of the same subject: "he signs in, reads the news and leaves"."""
    present = not is_past(tokens[first].word)
    is_main = tokens.opens_clause(subject) or is_adverb(tokens[subject - 1].word)
    has_outer_verb = not is_main and _verb_before(tokens, subject)
    verbs: dict[int, str] = {}
    certain, rival, place = True, "", first
    while (place := place + 1) < len(tokens) and (word := tokens[place].word) not in ENDS_CLAUSE:
        if word == "(":
            place = max(tokens.after_aside(place) - 1, place)
        elif word in ('"', "“") and (closing := _closing_quote(tokens, place)):
            place = closing
        elif word in JOINS:
            verb = _next_conjunct(tokens, place)
            only_comma = word == "," and JOINS.isdisjoint(tokens.words(place + 1, verb))
            rival = "" if word == "," else rival
            in_a_series = present and follows_a_bare_verb(tokens, verb, {first, *verbs})
            if not (in_a_series or is_surely_a_verb(tokens, verb, present=present)):
                resumes = only_comma and not is_main
                if (resumes or not only_comma) and _starts_a_clause(tokens, verb, expected=resumes):
                    break
                certain = certain and not (present and may_be_a_verb(tokens, verb))
                continue
            if only_comma and not is_main and not _series_goes_on(tokens, verb, has_outer_verb=has_outer_verb):
                break
            if has_outer_verb and not _is_reported(tokens, subject) and ((word == "," and not verbs) or not present):
                break
            # In "for all he posts and shares" the second verb lacks an object, as the first does.
            shares_the_gap = place == first + 1 and (word == "or" or not tokens[verb + 1].is_word)
            if has_outer_verb and _is_relative(tokens, subject) and not shares_the_gap:
                break
            has_object = is_a(tokens[verb + 1].word, "determiner")
            if has_outer_verb and has_object and place == first + 1 and _follows_a_noun(tokens, subject):
                break
            if not rival or _is_nearer_in_kind(tokens[verb].word, tokens[first].word, rival):
                verbs[verb] = plural_verb(tokens[verb].word) or ""
            either = has_outer_verb and _may_be_the_outer_verbs(tokens, subject, verb)
            certain = certain and not (rival or either or may_be_a_noun(tokens, verb))
            place = verb
        elif _has_own_subject(tokens, place):
            rival = word
    return Agreement(verbs, certain)


def _next_conjunct(tokens: Tokens, join: int) -> int:
    """Where the next item begins, past the rest of ", and, if need be, then"."""
    place = tokens.after_adverbs(join + 1)
    if tokens[join].word == "," and tokens[place].word in JOINS - {","}:
        join, place = place, tokens.after_adverbs(place + 1)
    if tokens[join].word != "," and tokens[place].word in (",", "("):
        return tokens.after_adverbs(max(tokens.after_aside(place), place + 1))
    return tokens.after_adverbs(place + 1) if tokens[place].word in JOINS - {","} else place


def _is_nearer_in_kind(verb: str, own: str, rival: str) -> bool:
    """Joined verbs tend to be alike, which is the best guess between two subjects."""
    if is_past(rival) != is_past(verb):
        return is_past(own) == is_past(verb)
    return is_singular_auxiliary(verb) and not is_a(rival, "auxiliary") and rival != "'s"


def _closing_quote(tokens: Tokens, place: int) -> int | None:
    if tokens[place + 1].start > tokens[place].end:
        return None
    return next((index for index in range(place + 1, len(tokens)) if tokens[index].word in ('"', "”")), None)


def _verb_before(tokens: Tokens, subject: int) -> bool:
    """Whether an earlier verb of this clause has a singular subject, which could own a later verb too."""
    for place in range(subject - 1, -1, -1):
        word = tokens[place].word
        if word in ENDS_CLAUSE or word in _PLURAL_SUBJECTS:
            return False
        if (is_present(word) or word == "was") and tokens.is_finite(place):
            return True
    return False


def _is_reported(tokens: Tokens, subject: int) -> bool:
    return is_a(tokens[subject - 1].word, "speech") or tokens[subject - 1].word in ("that", "because")


def _is_relative(tokens: Tokens, subject: int) -> bool:
    """As in "takes the seat he wants"."""
    return not is_a(tokens[subject - 1].word, "subordinator", "speech", "wh")


def _follows_a_noun(tokens: Tokens, subject: int) -> bool:
    """As in "picks a topic that he likes", but not "tells the nurse that he is ill"."""
    noun = tokens[subject - 2].word
    if tokens[subject - 1].word not in ("that", "which") or is_person(noun) or is_a(noun, "speech", "adjective"):
        return False
    has_article = any(is_a(word, "determiner") for word in tokens.words(subject - 4, subject - 2))
    is_other = tokens.is_finite(subject - 2) or is_function_word(noun) or is_adverb(noun)
    return not is_other and (has_article or is_present(tokens[subject - 3].word))


def _may_be_the_outer_verbs(tokens: Tokens, subject: int, verb: int) -> bool:
    """Whether a later verb reads as well with the subject of the clause around the pronoun's."""
    if tokens[subject - 1].word in ("as", "before", "after") or "who" in tokens.words(subject - 3, subject):
        return True
    return _follows_a_noun(tokens, subject) and is_a(tokens[verb + 1].word, "determiner", "pronoun")


def _has_own_subject(tokens: Tokens, place: int) -> bool:
    """Whether a singular verb stands here, with a subject that is not he or she."""
    word, before = tokens[place].word, tokens[place - 1].word
    if word == "'s":
        return before in ("it", "that", "there", "who")
    back = place - 1
    while is_adverb(tokens[back].word):
        back -= 1
    subject = tokens[back].word
    if subject in ("he", "she") or subject in _PLURAL_SUBJECTS or subject in JOINS:
        return False
    if is_singular_auxiliary(word):
        return True
    if subject in ("it", "who", "which", "that"):
        return is_present(word) or (subject != "it" and (is_past(word) or is_a(word, "modal")))
    if not (is_present(word) and tokens.is_finite(place)):
        return False
    base = plural_verb(word) or ""
    opens = is_a(tokens[back - 1].word, "determiner") and is_a(tokens[back - 2].word, "coordinator", "subordinator")
    return is_a(base, "verb") or (opens and is_a(base, "mostly-verb"))


def _starts_a_clause(tokens: Tokens, place: int, *, expected: bool) -> bool:
    """Whether a new subject and its verb begin here. Less proof is needed where a main clause is `expected`."""
    word = tokens[place].word
    if word in ("he", "she", "it", "there") or word in _PLURAL_SUBJECTS:
        return word != "it" or tokens.is_finite(place + 1) or tokens[place + 1].word == "'s"
    if not (is_a(word, "determiner") or tokens[place].is_capitalised):
        return False
    for index in range(place + 1, place + 5):
        other = tokens[index].word
        is_likely = expected or is_surely_a_verb(tokens, index, present=False)
        if is_a(other, "modal", "auxiliary", "past") or (tokens.is_finite(index) and is_likely):
            return True
        if is_function_word(other) or not (tokens[index].is_word or other == "'s"):
            break
    return False


def _series_goes_on(tokens: Tokens, verb: int, *, has_outer_verb: bool) -> bool:
    """Whether a verb after a bare comma is the middle of a list, and not the main verb resuming."""
    inside_an_aside = has_outer_verb and "," in tokens.words(0, verb - 1)
    return not inside_an_aside and any(
        tokens[place].word in ("and", "or", "then")
        and is_surely_a_verb(tokens, tokens.after_adverbs(place + 1), present=True)
        for place in range(verb + 1, len(tokens))
    )
