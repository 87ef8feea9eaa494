"""The verbs that must change when their subject becomes "they"."""

from unslant.lang.en.grammar.lexicon import (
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
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.conjuncts import is_surely_a_verb
from unslant.lang.en.pronouns.coordination import ENDS_CLAUSE, Agreement, coordinated


def agree(tokens: Tokens, subject: int) -> Agreement:
    if _is_inverted(tokens, subject):
        auxiliary = subject - 1
        word = tokens[auxiliary].word
        perfect = _contracted(tokens, subject + 1) == "'ve" or tokens[subject + 1].word in ("gone", "done")
        if word == "'s" and is_verb(tokens[subject + 1].word) and not is_participle(tokens[subject + 1].word):
            return Agreement({auxiliary: " do"})
        # Nobody writes "where're they".
        return Agreement({auxiliary: plural_verb(word) or (" have" if perfect else " are")})
    if (tokens[subject + 1].word in ("who", "that") and tokens.opens_clause(subject)) or tokens[
        subject + 1
    ].word == "who":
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
    later = coordinated(tokens, subject, verb)
    return Agreement(verbs | later.verbs, later.certain and not (word == "'s" and _reads_both_ways(tokens, verb + 1)))


def _reads_both_ways(tokens: Tokens, place: int) -> bool:
    verb = tokens.after_adverbs(place)
    return is_a(tokens[verb].word, "two-way") and is_a(tokens[verb + 1].word, "determiner")


def _own_verb(tokens: Tokens, subject: int) -> int:
    place = tokens.after_adverbs(subject + 1 + (tokens[subject + 1].word == ":"))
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
        if word in ENDS_CLAUSE:
            break
        if before in ("and", "or", "but") and is_surely_a_verb(tokens, place, present=True):
            places.append(place)
        elif tokens.is_finite(place) and before not in ("he", "she", "it", "that", "which", "who"):
            if is_past(word) and not is_a(word, "past"):
                continue
            if is_a(word, "modal", "auxiliary", "past") or is_surely_a_verb(tokens, place, present=True):
                later = coordinated(tokens, subject, place)
                verbs = {index: plural for index in (*places, place) if (plural := plural_verb(tokens[index].word))}
                return Agreement(verbs | later.verbs, later.certain)
    return Agreement({index: plural for index in places if (plural := plural_verb(tokens[index].word))}, False)
