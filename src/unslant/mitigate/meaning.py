"""What the words alone show about a rewrite's meaning. Both texts are in simplified characters."""

import re
from collections import Counter

from unslant.lang import LANGUAGES, main_language

_CLAUSE_END = re.compile("[,;:.!?，；：。！？]| (?:and|but) ")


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
    return any((topic, not negated) in after for topic, negated in before - after)


def topic_kept(old: str, new: str) -> float:
    """The share of the old content words that the rewrite still has."""
    topic = LANGUAGES[main_language(old)].replies.topic
    before = topic(old)
    return len(before & topic(new)) / len(before) if before else 1.0


def _bare(text: str) -> str:
    return re.sub(r"\W", "", text.lower())
