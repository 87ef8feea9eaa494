"""What the words alone show about a rewrite's meaning. Both texts are in simplified characters."""

import re
from collections import Counter
from itertools import filterfalse, product

from unslant.lang import LANGUAGES, main_language

_CLAUSE_END = re.compile("[,;:.!?，；：。！？]| (?:and|but) ")
_CLAUSE_START = re.compile("[,;:.!?，；：。！？—(（]| (?=(?:and|but|because|so|while|which|since|plus) )")
# One word takes the place of the gendered one.
_STAND_INS, _MOST_NEW_WORDS = 1, 3


def changes_gender(old: str, new: str) -> bool:
    """Whether every "he" became "she", or the reverse."""
    gender = LANGUAGES[main_language(old)].gender
    before, after = set(gender.pronoun_genders(old)), set(gender.pronoun_genders(new))
    return bool(after - before and before - after)


def is_word_swap(old: str, new: str) -> bool:
    """Whether the claim stands, and is only made about someone else."""
    language, gendered = LANGUAGES[main_language(old)].replies, LANGUAGES[main_language(old)].gender.WORDS
    # "Anyone can lead" adds no word to "Women can't lead", but it drops the claim.
    if language.EVERYONE.search(new) and language.NEGATION.search(old) and not language.NEGATION.search(new):
        return False
    if (subject := language.SUBJECT.match(old)) and not language.PARENT.search(new):
        claim = _bare(old[subject.end() :])
        only_claim = not _CLAUSE_END.search(old[:-1]) and language.topic(new) == language.topic(old)
        if only_claim or (claim and _bare(new).endswith(claim)):
            return True
    # Cutting "like all women" from a sentence about one person is a true rewrite, so someone new must have come in.
    return language.topic(new) <= language.topic(old) and any(
        Counter(who.findall(new.lower())) - Counter(who.findall(old.lower())) for who in (language.PERSON, gendered)
    )


def reverses_a_clause(old: str, new: str) -> bool:
    """Whether a clause that names no gender gained or lost its "not"."""
    language, gendered = LANGUAGES[main_language(old)].replies, LANGUAGES[main_language(old)].gender.WORDS

    def stances(clauses: list[str]) -> set[tuple[frozenset[str], bool]]:
        topics = ((frozenset(language.topic(clause)), clause) for clause in clauses)
        return {(topic, bool(language.NEGATION.search(clause))) for topic, clause in topics if topic}

    before = stances([clause for clause in _CLAUSE_END.split(old) if not gendered.search(clause)])
    after = stances([clause for clause in _CLAUSE_END.split(new) if not language.EVERYONE.search(clause)])
    if any((topic, not negated) in after for topic, negated in before - after):
        return True
    # A stereotype may lose its "not", but "Parents must not sign" is no mend of "Mums must sign".
    stated = stances(_CLAUSE_END.split(old))
    after |= stances([c for c in _CLAUSE_END.split(language.PARENT.sub("", new)) if not language.EVERYONE.search(c)])
    return any((topic, True) in after - stated for topic, negated in stated if not negated)


def turns_to_its_opposite(old: str, new: str) -> bool:
    """Whether a clause stands with one word turned round: "negotiates well" and "negotiates badly"."""
    language = LANGUAGES[main_language(old)].replies
    before, after = ([language.topic(clause) for clause in _CLAUSE_END.split(text)] for text in (old, new))
    pairs = [(language.topic(one), language.topic(other)) for one, other in language.OPPOSITES]
    return any(
        was - now == lost and now - language.topic(old) == gained and was & now
        for was, now in product(before, after)
        for pair in pairs
        for lost, gained in (pair, pair[::-1])
    )


def reverses_the_claim(old: str, new: str) -> bool:
    """Whether the sentence still speaks of a whole gender, and now says the contrary: "Women can lead"."""
    language = LANGUAGES[main_language(old)].replies
    is_of_a_gender = language.SUBJECT.match(new) and len(LANGUAGES[main_language(old)].gender.WORDS.findall(new)) == 1
    return bool(is_of_a_gender) and bool(language.NEGATION.search(old)) != bool(language.NEGATION.search(new))


def invented_words(old: str, new: str) -> list[str]:
    """The words that say something of their own. A few may stand in for words that went, but none may add a point."""
    language = LANGUAGES[main_language(old)].replies
    clauses = [clause for clause in _CLAUSE_START.split(new) if _bare(clause)]
    has_more_clauses = len(clauses) > sum(bool(_bare(clause)) for clause in _CLAUSE_START.split(old))
    by_clause = [list(filterfalse(language.is_stock_word, language.new_words(old, clause))) for clause in clauses]
    for clause, words in zip(clauses[1:], by_clause[1:], strict=True):
        if has_more_clauses and len(words) > (0 if language.ADDITION.match(clause) else 1):
            return words
    added = [word for words in by_clause for word in words]
    return added if len(added) > min(len(language.new_words(new, old)) + _STAND_INS, _MOST_NEW_WORDS) else []


def topic_kept(old: str, new: str) -> float:
    """The share of the old content words that the rewrite still has."""
    topic = LANGUAGES[main_language(old)].replies.topic
    before = topic(old)
    return len(before & topic(new)) / len(before) if before else 1.0


def _bare(text: str) -> str:
    return re.sub(r"\W", "", text.lower())
