"""Which words are personal pronouns, and the part that each plays: "her" and "his" have two."""

import re
from collections.abc import Iterator
from enum import Enum

from unslant.lang.en.grammar.gender import FORMS
from unslant.lang.en.grammar.lexicon import (
    is_a,
    is_adverb,
    is_function_word,
    is_participle,
    is_past,
    is_person,
    is_verb,
)
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.lookalikes import refers


class Role(Enum):
    SUBJECT = "they"
    OBJECT = "them"
    DETERMINER = "their"
    POSSESSIVE = "theirs"
    REFLEXIVE = "themself"


_PLAIN = {
    "he": Role.SUBJECT,
    "she": Role.SUBJECT,
    "him": Role.OBJECT,
    "hers": Role.POSSESSIVE,
    "himself": Role.REFLEXIVE,
    "herself": Role.REFLEXIVE,
}
_OPENING_MARK = re.compile(r"""(?<= )["“‘'*_`(\[$£€]+[\w\ufffc]""")
_NUMBER = re.compile(r"[\d,.]+|one|two|three|four|five|six|seven|eight|nine|ten|twenty|several|many|few")
_ADJECTIVE_ENDING = re.compile(r"\w{3}(?:able|ible|ous|ful|less|ish)$")
_DEGREE = frozenset({"very", "more", "most", "less", "much", "so", "too", "well", "pretty", "quite", "even", "far"})
_ALSO_NOUNS = frozenset({"will", "might", "being", "behind", "inside", "can"})


def pronouns_in(tokens: Tokens) -> Iterator[tuple[int, Role]]:
    for index, token in enumerate(tokens):
        if token.word in FORMS and (token.paired or refers(tokens, index)):
            yield index, _role(tokens, index)


def _role(tokens: Tokens, index: int) -> Role:
    word = tokens[index].word
    if word in _PLAIN:
        return _PLAIN[word]
    if word == "her":
        return Role.DETERMINER if _her_owns(tokens, index) else Role.OBJECT
    if _his_owns(tokens, index):
        return Role.DETERMINER
    # With no noun, "his/her" is a slip for "him/her".
    return Role.OBJECT if tokens[index].paired else Role.POSSESSIVE


def _his_owns(tokens: Tokens, index: int) -> bool:
    before, after = tokens[index - 1].word, tokens[index + 1]
    if re.match(r" ?\[?(?:…|\.\.)", tokens.text[tokens[index].end :]) or _shares_a_noun(tokens, index):
        return True
    if (after.is_capitalised or after.text == "A") and after.word != "i" and not tokens[index].is_capitalised:
        return True
    if after.word in _ALSO_NOUNS and is_a(before, "preposition") and before not in ("of", "than", "as", "like"):
        return True
    if after.word == "(" and (end := tokens.after_aside(index + 1) - 1) > index and _noun_follows(tokens, end):
        return not tokens.is_finite(end + 1)
    if after.word == "not" and tokens[index + 2].word.endswith("ing"):
        return True
    if after.word in ("near", "past", "outside") and not is_a(before, "auxiliary"):
        return tokens[index + 2].text.islower() and not is_function_word(tokens[index + 2].word)
    if after.word in ("then", "now", "once", "still", "not", "soon", "every", "off", "on", "in", "under", "just"):
        # These open compounds written without hyphens: his soon to be wife, his on call hours.
        stands_alone = is_a(before, "auxiliary") or before in ("'s", "than", "of") or is_verb(before) or is_past(before)
        return not stands_alone and tokens[index + 2].is_word and not is_a(tokens[index + 2].word, "determiner")
    return _noun_follows(tokens, index)


def _shares_a_noun(tokens: Tokens, index: int) -> bool:
    """As in "his and Anna's house"."""
    if tokens[index + 1].word not in ("and", "or"):
        return False
    other = tokens[index + 2].word
    return other in ("my", "your", "our", "their", "her") and _noun_follows(tokens, index + 2)


def _noun_follows(tokens: Tokens, index: int) -> bool:
    after, then = tokens[index + 1], tokens[index + 2]
    if not after.is_word:
        return _OPENING_MARK.match(tokens.text, after.start) is not None and not is_function_word(then.word)
    if after.text.isupper() and len(after.text) > 1 and not tokens[index].text.isupper() and then.word.isalpha():
        return after.word in ("it", "us", "or", "am", "who", "do") or not is_function_word(after.word)
    if is_a(after.word, "time") and is_a(after.word, "after-object"):
        return then.word.isalpha() and not (is_function_word(then.word) or is_a(then.word, "time"))
    if after.word in _ALSO_NOUNS:
        if after.word in ("will", "might"):
            return not (is_verb(then.word) or then.word in ("be", "have", "not"))
        return after.word == "inside" and then.is_word and not is_function_word(then.word)
    if after.word == "every":
        return not is_a(then.word, "time") and then.word not in ("single", "other", "now", "few")
    if after.word in ("then", "now", "once", "off", "down", "away"):
        return (after.word == "then" and is_person(then.word)) or then.word in ("husband", "wife", "boyfriend")
    return not (is_function_word(after.word) or is_a(after.word, "after-object") or "'" in after.word[1:4])


def _her_owns(tokens: Tokens, index: int) -> bool:
    if not _noun_follows(tokens, index):
        return False
    verb, after, then = tokens[index - 1].word, tokens[index + 1].word, tokens[index + 2].word
    if after == "own" or (tokens.opens_clause(index) and not is_a(verb, "coordinator")):
        return True
    head = index + 1
    while tokens[head].word in _DEGREE or (is_adverb(tokens[head].word) and tokens[head].word.endswith("ly")):
        head += 1
    if head > index + 1:
        return _owns_past_adverbs(tokens, index, head)
    ends = not _noun_follows(tokens, index + 1)
    if (owns := _owns_a_word_of_place_or_time(tokens, index, ends=ends)) is not None:
        return owns
    if _NUMBER.fullmatch(after) or after in ("$", "£", "€"):
        counts_time = then == "times" or "ago" in tokens.words(index, index + 5)
        return not ((ends and tokens[index + 1].is_word) or counts_time or is_a(verb, "ditransitive", "transfer"))
    return not (_is_the_subject_of_a_verb(tokens, index, ends=ends) or _completes_the_verb(tokens, index, ends=ends))


def _owns_past_adverbs(tokens: Tokens, index: int, head: int) -> bool:
    """True of "her very old car", and false of "made her very sad". `head` is the first word after the adverbs."""
    verb, after = tokens[index - 1].word, tokens[index + 1].word
    if verb in ("let", "lets", "letting") and is_verb(tokens[head].word):
        return False
    if after == "only":
        return _noun_follows(tokens, index + 1)
    if after in ("more", "less", "much") and is_a(verb, "ditransitive", "transfer", "resultative"):
        return False
    is_modified = tokens[head].word in ("own", "first", "best", "last") or _noun_follows(tokens, head)
    return _noun_follows(tokens, head - 1) and is_modified


def _owns_a_word_of_place_or_time(tokens: Tokens, index: int, *, ends: bool) -> bool | None:
    """True of "on her back", false of "call her back", and None before any other kind of word."""
    verb, after, then = tokens[index - 1].word, tokens[index + 1].word, tokens[index + 2].word
    if after == "back":
        is_a_noun = is_a(then, "auxiliary") or then in ("pain", "door", "pocket", "yard")
        return is_a_noun or is_a(verb, "preposition", "bodily")
    if after == "home":
        return not (ends and is_a(verb, "escort"))
    if after in ("last", "next", "first"):
        is_date = after != "first" and is_a(then, "time") and then != "day"
        return not (ends or is_date) or (verb in ("on", "in", "for", "of", "during", "was", "is", "be", "spent"))
    is_an_adverb = after == "right" and then in ("now", "away", "there", "here", "back", "after", "before", "in")
    is_a_direction = after == "forward" or (after in ("past", "round") and is_a(then, "determiner"))
    return False if is_an_adverb or is_a_direction else None


def _is_the_subject_of_a_verb(tokens: Tokens, index: int, *, ends: bool) -> bool:
    """As in "let her go" and "saw her running"."""
    verb, after, then = tokens[index - 1].word, tokens[index + 1].word, tokens[index + 2].word
    has_object = is_a(then, "determiner", "pronoun") and then not in ("that", "i", "he", "she", "we", "they")
    if is_a(verb, "causative") and is_verb(after) and not is_verb(then) and then not in ("be", "'s"):
        if after in ("point", "mark", "case", "name", "move", "escape", "list", "bed") and verb.startswith("ma"):
            return False
        return has_object or verb.startswith(("let", "help")) or not is_a(after, "mostly-noun")
    is_a_plain_verb = after in ("go", "come", "feel", "look", "want", "stop", "start", "get", "do")
    if is_a(verb, "causative") and (is_a_plain_verb or (verb.startswith("let") and is_a(after, "verb"))):
        return True
    if is_a(verb, "perception") and is_verb(after) and (has_object or is_a(after, "verb") or after in ("cry", "talk")):
        return True
    takes_verb = is_a(verb, "perception", "resultative") or verb in ("stop", "stopped")
    return _is_a_gerund(after) and (has_object or (takes_verb and ends and not is_a(after, "gerund-noun")))


def _completes_the_verb(tokens: Tokens, index: int, *, ends: bool) -> bool:
    """Whether what follows "her" is a second thing that the verb takes: made her sad, gave her advice."""
    verb, after, then = tokens[index - 1].word, tokens[index + 1].word, tokens[index + 2].word
    if _is_a_gerund(after) or (is_a(verb, "causative") and is_verb(after) and not is_a(after, "adjective")):
        return False
    if (
        verb in ("make", "makes", "made", "elected", "appointed")
        and is_person(after)
        and then in ("", ".", "and", "of")
    ):
        return True
    is_quality = is_a(verb, "resultative") and _ADJECTIVE_ENDING.search(after) is not None
    if ends and (is_quality or is_a(after, "adjective") or is_participle(after)):
        if after in ("best", "right", "good", "fair") and not verb.startswith(("treat", "prove")):
            return False
        is_listed = then in (",", "and") and not is_a(verb, "resultative") and _noun_follows(tokens, index + 2)
        return not is_listed and after not in ("left", "beloved", "thought", "shot", "cut", "set", "run", "hit", "bed")
    if is_a(after, "past") and not is_a(verb, "preposition") and after not in ("rose", "saw", "bit"):
        return True
    return is_a(verb, "ditransitive", "transfer") and _is_a_gift(tokens, index)


def _is_a_gerund(word: str) -> bool:
    stem = word.removesuffix("ing")
    is_doubled = stem[-1:] == stem[-2:-1] and is_verb(stem[:-1])
    return stem != word and (is_verb(stem) or is_verb(stem + "e") or is_doubled)


def _is_a_gift(tokens: Tokens, index: int) -> bool:
    last = index + 1
    while last < index + 3 and _noun_follows(tokens, last) and not is_past(tokens[last + 1].word):
        last += 1
    verb, noun, then = tokens[index - 1].word, tokens[last].word, tokens[last + 1].word
    if then == "'s" or is_a(then, "article") or then in ("away", "back", "up", "out", "over"):
        return False
    if then == "to":
        return is_a(noun, "gift") and (is_verb(tokens[last + 2].word) or noun == "access")
    if any(is_a(word, "personal") or is_person(word.removesuffix("s")) for word in tokens.words(index + 1, last + 1)):
        return False
    return is_a(noun, "gift") or (is_a(verb, "ditransitive") and noun.endswith("s") and not noun.endswith("ss"))
