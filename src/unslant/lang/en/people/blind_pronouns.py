"""Singular they, or “the candidate” where they would be unclear."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from unslant.lang.en.grammar.gender import FORMS, PRONOUNS, pronoun_genders
from unslant.lang.en.grammar.lexicon import is_a, is_past
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.roles import Role
from unslant.lang.en.pronouns.they import rewordings
from unslant.lang.en.script import match_case
from unslant.lang.match import Match
from unslant.text.prose import Sentence
from unslant.text.view import Change

_MENTION = re.compile(r"(?i)\bthe candidate\b")
_OF_TIME = ("after", "before", "when", "while", "until", "since", "once", "because")
# What "her" owns after these is seldom what is meant: "Her work earned her wide acclaim."
_BRINGS = re.compile(r"\b(?:earn(?:s|ed)?|won|gained|garnered|brought|g[ai]ven?|gives) $")
_ACTS_HERSELF = re.compile(
    r"(?i)\b(?:she|candidate|who)\b(?!'s)(?:(?!\b(?:that|which|I|we)\b|, (?:and |but )?her ).)*$"
)
_AFTER_A_COMPANION = re.compile(r"(?:His|Her|The candidate's) \w+ and ")
_WITH_A_COMPANION = re.compile(r" and (?:his|her)\b")


def find(sentences: Sequence[Sentence], *, all_of_others: bool) -> Iterator[tuple[Sentence, Match]]:
    """The variant is "other" for the first pronoun that cannot be the candidate's."""
    genders = pronoun_genders(sentences[0].prose.text)
    own = None if all_of_others else max(genders, key=genders.count, default=None)
    introduced = warned = False
    for sentence in sentences:
        text = sentence.text
        mention = _MENTION.search(text)
        named_at = mention.start() if mention else len(text)
        tokens = Tokens(text if PRONOUNS.search(text) else "")
        has_two_people = len(set(pronoun_genders(text))) > 1
        for rewording in rewordings(tokens):
            token, match = tokens[rewording.place], rewording.match
            # HER+Data is a group's name.
            if token.text.isupper() and not text.isupper() and re.match(r"[+&-]\w| [A-Z][a-z]", text[token.end :]):
                continue
            is_other = FORMS.get(token.word) != own and not token.paired
            is_named = named_at < token.start
            leads = not (is_named or is_other or token.paired or sentence.quotation(token.start, token.end))
            unclear = not introduced or (not rewording.certain and not rewording.place)
            is_own_subject = rewording.role is Role.SUBJECT and not (is_other or token.paired)
            is_free = is_own_subject and not sentence.quotation(token.start, token.end)
            if rewording.role is Role.DETERMINER and _receives(tokens, rewording.place):
                match = _named(match, Change(token.start, token.end, "them"))
            elif is_free and (has_two_people or (leads and _keeps_a_singular_verb(match, tokens, rewording.place))):
                if new := _noun(rewording.role, tokens, rewording.place):
                    match = _named(match, Change(token.start, token.end, match_case(new, token.text)))
                    has_two_people = False
                    named_at = min(named_at, token.start)
            elif leads and _is_one_of_a_pair(tokens, rewording.place):
                match = _named(match, Change(token.start, token.end, match_case("the candidate", token.text)))
            elif leads and unclear and not mention and (new := _noun(rewording.role, tokens, rewording.place)):
                match = _named(match, Change(token.start, token.end, match_case(new, token.text)))
            elif is_other and not warned:
                match, warned = Match(token.start, token.end, changes=match.changes, variant="other"), True
            if is_named and rewording.role is Role.SUBJECT:
                match = _without_main_verbs(match, tokens, rewording.place)
            introduced = introduced or (not is_other and rewording.role is Role.SUBJECT) or match is not rewording.match
            yield sentence, match
        introduced = introduced or mention is not None


def _is_one_of_a_pair(tokens: Tokens, place: int) -> bool:
    """As in "She and her husband", and "His wife and he"."""
    token = tokens[place]
    comes_first = _WITH_A_COMPANION.match(tokens.text, token.end) and tokens.opens_clause(place)
    return bool(
        comes_first or (token.word in ("he", "she") and _AFTER_A_COMPANION.fullmatch(tokens.text, 0, token.start))
    )


def _receives(tokens: Tokens, place: int) -> bool:
    """Whether "her" is given something by another subject."""
    before = tokens.text[: tokens[place].start]
    if tokens[place].text != "her" or not _BRINGS.search(before) or _ACTS_HERSELF.search(before):
        return False
    # In "gives her work a depth", the gift comes later.
    phrase = list(
        takewhile(lambda word: word.isalpha() and not is_a(word, "preposition"), tokens.words(place + 1, place + 5))
    )
    has_a_second_object = any(is_a(word, "article") for word in phrase) or (
        before.endswith("gives ") and len(phrase) > 1
    )
    is_owned = tokens[place + 1].word in (
        "own",
        "first",
        "second",
        "third",
        "best",
        "all",
        "family",
        "team",
        "students",
    )
    return not (is_owned or has_a_second_object)


def _keeps_a_singular_verb(match: Match, tokens: Tokens, place: int) -> bool:
    """Whether a verb was missed, as in "They hold a PhD, and was a member". The noun needs none changed."""
    changed = {change.start for change in match.changes}
    verbs = (
        tokens[tokens.after_adverbs(index + 1)]
        for index in range(place, len(tokens))
        if tokens[index].word in ("and", "but")
    )
    return any(verb.word in ("is", "was", "has", "does") and verb.start not in changed for verb in verbs)


def _without_main_verbs(match: Match, tokens: Tokens, place: int) -> Match:
    """In "joined after he left the army and has led", the present tense goes back to the main clause's subject."""
    verb = tokens[tokens.after_adverbs(place + 1)]
    if tokens[place - 1].word not in _OF_TIME or not (is_past(verb.word) or verb.word in ("was", "had")):
        return match
    kept = (one for one in match.changes if one.start <= verb.start or tokens.text[one.start : one.end] == "was")
    return replace(match, changes=tuple(kept))


def _named(match: Match, change: Change) -> Match:
    return Match(match.start, match.end, changes=(change,))


def _noun(role: Role, tokens: Tokens, place: int) -> str:
    """A noun cannot stand before its own pronoun's clause: "In her spare time, she…" names her at "she"."""
    later_subject = any(word in ("he", "she") for word in tokens.words(place + 1))
    if role is Role.SUBJECT:
        return "" if tokens[place + 1].word.startswith("'") else "the candidate"
    if any(word in FORMS for word in tokens.words(0, place)):
        return ""
    return "the candidate's" if role.value == "their" and not (place and later_subject) else ""
