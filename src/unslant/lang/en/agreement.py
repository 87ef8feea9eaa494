"""The verbs that must change when their subject becomes "they"."""

from typing import NamedTuple

from unslant.lang.en.lexicon import (
    is_a,
    is_adverb,
    is_function_word,
    is_participle,
    is_past,
    is_present,
    is_singular_auxiliary,
    is_verb,
    plural_verb,
)
from unslant.lang.en.tokens import Tokens

_ENDS_CLAUSE = frozenset({".", "?", "!", ";", ":"})
_JOINS = frozenset({"and", "but", "or", "nor", "yet", "then", "&", "so", ",", "/"})
_PLURAL_SUBJECTS = frozenset({"i", "you", "we", "they"})


class Agreement(NamedTuple):
    """The new word for each verb, by its place. `certain` is false where a verb may belong to another subject."""

    verbs: dict[int, str]
    certain: bool = True


def agree(tokens: Tokens, subject: int) -> Agreement:
    if _is_inverted(tokens, subject):
        auxiliary = subject - 1
        word = tokens[auxiliary].word
        return Agreement({auxiliary: plural_verb(word) or _contracted(tokens, subject + 1)})
    if (
        tokens[subject + 1].word in ("who", "that")
        and tokens.opens_clause(subject)
        or tokens[subject + 1].word == "who"
    ):
        return _with_relative_clause(tokens, subject)
    verb = _own_verb(tokens, subject)
    word = tokens[verb].word
    if word == "'s":
        verbs = {verb: _contracted(tokens, verb + 1)}
    elif plural := plural_verb(word):
        verbs = {verb: plural}
    elif is_past(word) or is_a(word, "modal", "auxiliary", "participle"):
        verbs = {}
    else:
        before = tokens[subject - 1].word
        if before in ("says", "asks", "replies") and not tokens[subject + 1].is_word:
            return Agreement({subject - 1: plural_verb(before) or before})
        # With no verb in sight, one that lies further on could be left in the singular.
        stranded = not is_a(before, "modal", "auxiliary") and not is_verb(word) and before not in ("than", "as")
        return Agreement({}, not (stranded and any(map(is_present, tokens.words(verb)))))
    later = _coordinated(tokens, subject, verb)
    return Agreement(verbs | later.verbs, later.certain)


def _own_verb(tokens: Tokens, subject: int) -> int:
    place = tokens.after_adverbs(subject + 1)
    for _ in range(2):
        beyond = tokens.after_adverbs(tokens.after_aside(place))
        word = tokens[beyond].word
        if beyond > place and (is_present(word) or is_past(word) or is_a(word, "modal", "auxiliary")):
            return beyond
        if not is_adverb(tokens[place + 1].word):
            break
        place = beyond
    return place


def _is_inverted(tokens: Tokens, subject: int) -> bool:
    """True of "does he know", and false of "the truth is he knows"."""
    word, before = tokens[subject - 1].word, tokens[subject - 2].word
    if not (is_singular_auxiliary(word) or (word == "'s" and is_a(before, "wh"))):
        return False
    following = tokens[tokens.after_adverbs(subject + 1)].word
    if is_present(following) or following == "'s" or is_a(following, "past", "modal"):
        return False
    if tokens.opens_clause(subject - 1) or is_a(before, "wh") or before in ("as", "than", "neither"):
        return True
    return not is_past(following) or word.startswith("has") or "?" in tokens.words(subject)


def _contracted(tokens: Tokens, place: int) -> str:
    """What "'s" becomes: it is "has" before an active participle, and otherwise "is"."""
    verb = tokens.after_adverbs(place)
    word, after = tokens[verb].word, tokens[verb + 1]
    if not is_participle(word) or after.word == "by" or is_a(word, "passive"):
        return "'re"
    if is_a(word, "perfect") or (word == "gone" and after.word in ("to", "through", "on", "back", "into")):
        return "'ve"
    is_time = is_a(tokens[verb + 2].word, "time")
    has_object = is_a(after.word, "determiner", "pronoun") and not is_time and after.word not in ("enough", "i")
    if has_object or after.word.isdigit() or (after.is_capitalised and not is_function_word(after.word)):
        return "'ve"
    if is_a(word, "state"):
        return "'re"
    bare_object = after.word.isalpha() and not (
        is_function_word(after.word) or is_adverb(after.word) or is_a(after.word, "after-object", "particle")
    )
    has_aspect = not {"never", "ever", "already", "since", "recently"}.isdisjoint(tokens.words(place, verb))
    return "'ve" if bare_object or has_aspect else "'re"


def _with_relative_clause(tokens: Tokens, subject: int) -> Agreement:
    """Both verbs of "he who hesitates is lost"."""
    first = tokens.after_adverbs(subject + 2)
    places = [first]
    for place in range(first + 1, len(tokens)):
        word, before = tokens[place].word, tokens[place - 1].word
        if word in _ENDS_CLAUSE:
            break
        if before in ("and", "or", "but") and _is_surely_a_verb(tokens, place, present=True):
            places.append(place)
        elif tokens.is_finite(place) and before not in ("he", "she", "it", "that", "which", "who"):
            if is_past(word) and not is_a(word, "past"):
                continue
            if is_a(word, "modal", "auxiliary", "past") or _is_surely_a_verb(tokens, place, present=True):
                later = _coordinated(tokens, subject, place)
                verbs = {index: plural for index in (*places, place) if (plural := plural_verb(tokens[index].word))}
                return Agreement(verbs | later.verbs, later.certain)
    return Agreement({index: plural for index in places if (plural := plural_verb(tokens[index].word))}, False)


def _coordinated(tokens: Tokens, subject: int, first: int) -> Agreement:
    """Later verbs of the same subject: "he signs in, reads the news and leaves"."""
    present = not is_past(tokens[first].word)
    is_main = tokens.opens_clause(subject) or is_adverb(tokens[subject - 1].word)
    has_outer_verb = not is_main and _verb_before(tokens, subject)
    verbs: dict[int, str] = {}
    certain, rival, place = True, False, first
    while (place := place + 1) < len(tokens) and (word := tokens[place].word) not in _ENDS_CLAUSE:
        if word == "(":
            place = max(tokens.after_aside(place) - 1, place)
        elif word in ('"', "“") and (closing := _closing_quote(tokens, place)):
            place = closing
        elif word in _JOINS:
            verb = tokens.after_adverbs(place + 1)
            while tokens[verb].word in _JOINS:
                verb = tokens.after_adverbs(max(tokens.after_aside(verb), verb + 1) if verb > place + 1 else verb + 1)
                if word != "," and tokens[place + 1].word == "," and verb <= tokens.after_aside(place + 1):
                    verb = tokens.after_adverbs(tokens.after_aside(place + 1))
            only_comma = word == "," and _JOINS.isdisjoint(tokens.words(place + 1, verb))
            rival = rival and word != ","
            if not _is_surely_a_verb(tokens, verb, present=present):
                if _starts_a_clause(tokens, verb) and (not only_comma or not is_main):
                    break
                certain = certain and not (present and _may_be_a_verb(tokens, verb))
                continue
            if only_comma and not is_main and not _series_goes_on(tokens, verb, has_outer_verb=has_outer_verb):
                break
            if has_outer_verb and not _is_reported(tokens, subject) and (word == "," and not verbs or not present):
                break
            if rival:
                certain = False
            else:
                verbs[verb] = plural_verb(tokens[verb].word) or ""
                certain = certain and not (has_outer_verb and _is_relative(tokens, subject))
            place = verb
        elif _has_own_subject(tokens, place):
            rival = True
    return Agreement(verbs, certain)


def _closing_quote(tokens: Tokens, place: int) -> int | None:
    if tokens[place + 1].start > tokens[place].end:
        return None
    return next((index for index in range(place + 1, len(tokens)) if tokens[index].word in ('"', "”")), None)


def _verb_before(tokens: Tokens, subject: int) -> bool:
    """Whether an earlier verb of this clause has a singular subject, which could own a later verb too."""
    for place in range(subject - 1, -1, -1):
        word = tokens[place].word
        if word in _ENDS_CLAUSE or word in _PLURAL_SUBJECTS:
            return False
        if (is_present(word) or word == "was") and tokens.is_finite(place):
            return True
    return False


def _is_reported(tokens: Tokens, subject: int) -> bool:
    return is_a(tokens[subject - 1].word, "speech") or tokens[subject - 1].word in ("that", "because")


def _is_relative(tokens: Tokens, subject: int) -> bool:
    """As in "takes the seat he wants"."""
    before = tokens[subject - 1].word
    return not is_a(before, "subordinator", "speech") or before in ("as", "before", "after")


def _has_own_subject(tokens: Tokens, place: int) -> bool:
    """Whether a singular verb stands here, with a subject that is not he or she."""
    word, before = tokens[place].word, tokens[place - 1].word
    if word == "'s":
        return before in ("it", "that", "there", "who")
    back = place - 1
    while is_adverb(tokens[back].word):
        back -= 1
    subject = tokens[back].word
    if subject in ("he", "she") or subject in _PLURAL_SUBJECTS or subject in _JOINS:
        return False
    if is_singular_auxiliary(word):
        return True
    if subject in ("it", "who", "which", "that"):
        return is_present(word) or (subject != "it" and (is_past(word) or is_a(word, "modal")))
    return is_present(word) and tokens.is_finite(place) and is_a(plural_verb(word) or "", "verb")


def _starts_a_clause(tokens: Tokens, place: int) -> bool:
    """Whether a new subject and its verb begin here."""
    word = tokens[place].word
    if word in ("he", "she", "it", "there") or word in _PLURAL_SUBJECTS:
        return word != "it" or tokens.is_finite(place + 1) or tokens[place + 1].word == "'s"
    if not (is_a(word, "determiner") or tokens[place].is_capitalised):
        return False
    for index in range(place + 1, place + 5):
        other = tokens[index].word
        if is_a(other, "modal", "auxiliary", "past") or (
            tokens.is_finite(index) and _is_surely_a_verb(tokens, index, present=False)
        ):
            return True
        if is_function_word(other) or not (tokens[index].is_word or other == "'s"):
            break
    return False


def _series_goes_on(tokens: Tokens, verb: int, *, has_outer_verb: bool) -> bool:
    """Whether a verb after a bare comma is the middle of a list, and not the main verb resuming."""
    inside_an_aside = has_outer_verb and "," in tokens.words(0, verb - 1)
    return not inside_an_aside and any(
        tokens[place].word in ("and", "or", "then")
        and _is_surely_a_verb(tokens, tokens.after_adverbs(place + 1), present=True)
        for place in range(verb + 1, len(tokens))
    )


def _may_be_a_verb(tokens: Tokens, place: int) -> bool:
    word = tokens[place].word
    return is_a(plural_verb(word) or "", "mostly-verb") and not _follows_a_plural(tokens, place)


def _follows_a_plural(tokens: Tokens, place: int) -> bool:
    """Whether a word could go on with a list of plural nouns: "cats and ducks"."""
    back = place - 1
    while tokens[back].word in _JOINS:
        back -= 1
    word, before = tokens[back].word, tokens[back - 1].word
    if before in ("he", "she") or is_adverb(before) or (before in _JOINS and is_a(plural_verb(word) or "", "verb")):
        return False
    if before == "," and tokens[back - 3].word in ("he", "she"):
        return False
    return plural_verb(word) is not None or word in ("people", "children", "men", "women")


def _is_surely_a_verb(tokens: Tokens, place: int, *, present: bool) -> bool:
    """Whether a word in -s after "and" is a verb and not a plural noun."""
    token, after = tokens[place], tokens[place + 1].word
    base = plural_verb(token.word)
    if base is None or (token.is_capitalised and not tokens[place + 1].is_capitalised):
        return False
    if is_singular_auxiliary(token.word):
        return after not in ("he", "she", "it", "there")
    if token.is_capitalised or after == "of" and not is_a(base, "verb") and base != "dream":
        return False
    if is_a(base, "verb"):
        return not is_a(after, "modal", "auxiliary") or after == "being"
    is_time = is_a(tokens[place + 2].word, "time")
    has_object = is_a(after, "determiner", "pronoun") and not is_time
    if has_object and after not in ("that", "i", "he", "she", "we", "they", "such", "all", "both"):
        return is_verb(base) or not _follows_a_plural(tokens, place)
    if not is_verb(base) or is_a(after, "modal", "auxiliary") or is_a(after, "past"):
        return False
    if is_adverb(tokens[place - 1].word) and tokens[place - 1].word not in ("even", "also", "only", "just"):
        return True
    if tokens[place - 2].word == tokens[place - 1].word or _follows_a_plural(tokens, place):
        takes_noun = after.isalpha() and not (is_function_word(after) or is_participle(after) or is_adverb(after))
        return is_a(base, "mostly-verb") and (is_a(after, "particle") or (takes_noun and not after.endswith("ing")))
    follows_verb = tokens[place - 3].word in ("he", "she") and present
    if is_a(base, "mostly-noun"):
        return follows_verb or is_a(after, "particle")
    return present or after == "to" or is_a(after, "particle") or after in ("in", "with", "at", "as")
