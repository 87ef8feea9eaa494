"""Singular they, or “the candidate” where they would be unclear."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from unslant.lang.en.grammar.gender import FORMS, PRONOUNS, pronoun_genders
from unslant.lang.en.grammar.lexicon import is_past
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.roles import Role
from unslant.lang.en.pronouns.they import rewordings
from unslant.lang.en.script import match_case
from unslant.lang.match import Match
from unslant.text.prose import Sentence
from unslant.text.view import Change

_MENTION = re.compile(r"(?i)\bthe candidate\b")
_OF_TIME = ("after", "before", "when", "while", "until", "since", "once", "because")
_WITH_A_COMPANION = re.compile(r" and (?:his|her)\b")


def find(sentences: Sequence[Sentence]) -> Iterator[tuple[Sentence, Match]]:
    """The variant is "other" for the first pronoun that cannot be the candidate's."""
    genders = pronoun_genders(sentences[0].prose.text)
    own = max(genders, key=genders.count, default=None)
    introduced = warned = False
    for sentence in sentences:
        text = sentence.text
        mention = _MENTION.search(text)
        tokens = Tokens(text if PRONOUNS.search(text) else "")
        for rewording in rewordings(tokens):
            token, match = tokens[rewording.place], rewording.match
            # HER+Data is a group's name.
            if token.text.isupper() and not text.isupper() and re.match(r"[+&-]\w| [A-Z][a-z]", text[token.end :]):
                continue
            is_other = FORMS.get(token.word) != own and not token.paired
            is_named = bool(mention and mention.start() < token.start)
            leads = not (is_named or is_other or token.paired or sentence.quotation(token.start, token.end))
            unclear = not introduced or (not rewording.certain and not rewording.place)
            if leads and _WITH_A_COMPANION.match(text, token.end) and tokens.opens_clause(rewording.place):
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
