"""Putting English right after the learnt editor has changed some of its words."""

import re
from collections.abc import Sequence

from unslant.lang.en.grammar.gender import PRONOUNS, WORDS
from unslant.lang.en.grammar.inflection import article_for
from unslant.lang.en.grammar.lexicon import is_present, is_singular_auxiliary, plural_verb
from unslant.lang.en.script import match_case
from unslant.text.edits import apply_changes
from unslant.text.view import Change

LEAST_CHANCE = 0.36
ASIDE = re.compile(r", (?:especially|particularly|perfect|great|ideal) (?:for )?(?:the )?(?:wo)?men(?=[.!]|$)")
SOME = re.compile(r"(?i)\b(?:some|someone|others)\b")
ANOTHER_GROUP = re.compile(
    r"\b(?:[A-Z][a-z]+(?:an|ese|ish|ch|ern|i)|(?i:white|black|brown|asian|arab|muslim|jewish|foreign|gay|trans|old|fat))"
    r" (?:people|person|parents?|partners?|child|children|kids)\b"
)

_HERE = "\0"
"""Marks each place that changed, so that the writer's own slips stay as they are."""
_PLURAL = r"(?i:people|parents|partners|children|others|they|kids|adults|spouses|pupils|students)"
_CLAUSE_START = r"(?:^|[,;:.!?] |\b(?i:and|but|that|if|when|because) )"
_VERB_AFTER_PLURAL = re.compile(rf"(?P<before>{_CLAUSE_START}{_HERE}(?i:some )?{_PLURAL} {_HERE}?)(?P<verb>[a-z']+)")
_ARTICLE = re.compile(rf"\b(?P<article>[Aa]n?) (?={_HERE}+ ?(?P<next>\w+))")
_OPENS_A_SENTENCE = re.compile(r"^|(?<=[.!?] )")
_SET_OFF = re.compile(r"[,:.!?)]|.[,:]|.$|[a-z] [A-Z]|(?:(?<=an)d|(?<=bu)t)\b")
_PLURAL_NOUN = re.compile(r" [a-z]+(?:er|or|ist|ent|ee|ian)s\b")
_ANYONE = re.compile(r"(?i)\b(?:an?|every|each) (?:\w+ )?(?:person|child|parent|partner|adult)\b|\b(?:some|every)one\b")
_BROKEN = re.compile(
    rf"""(?ix)\b(?:an?|every|each|one|this)\ {_PLURAL}\b
    | \b(?:an?|the|all|most|many|some|every|any|no|these|those|my|your|our|his|her|their|other|young|good|real|us|you)
      \ (?:some|someone|anyone|everyone|others|an?)\b
    | \b(\w+)\ (?:(?:and|or|than)\ )?\1\b
    | \b(?:an?|the|for|like|than|as|and|or|of|even|such)(?:[,.!?;]|$)
    | \b(?:some\ people|someone)\ (?:are\ |is\ )?(?:all|in\ general|generally)\b
    | \b(?:every|each|the|an?)\ (?:is|are|has|have|can|will|should|must)\b | (?:^|[.!?]\ )(?:person|parent|child)\b
    | \b(?:with|for|to|of)\ (?:partner|parent|person)\b | \b(?:little|teenage)\ people\b | \breal\ (?:people|person)\b
    | \bthey\ (?:(?:really|always|never|often|just)\ )?(?:(?:is|was|has|does)(?:n['’]t)?|be|(?!always)[a-z]+[^su\W]s)\b
    | \bact\ acts\b | ^some\ \w+\ (?:to|be)\b | ^\w+ing\ some\ people\ are\b | (?:\bam|\bwas|['’][ms])(?:[.!?]|\ was\b)
    | \b(?:some|any|every)one\ (?:are|were|have)\b"""
)


def edited(text: str, changes: Sequence[Change]) -> str:
    """The text with these changes, whose words are in lower case, and with its spacing, capitals and agreement."""
    placed = (Change(start, end, _HERE + _spaced(text[start:end], new)) for start, end, new in changes)
    marked = apply_changes(text, placed)
    marked = re.sub(rf"{_HERE}(?: *{_HERE})+", _HERE, marked)
    marked = re.sub(rf"(^|[ (\"“]){_HERE} +", rf"\1{_HERE}", marked)
    marked = re.sub(rf"^{_HERE}[,;:] *", _HERE, marked)
    marked = re.sub(
        rf", *{_HERE},? ?(?=(?:is|are|was|were|will|would|can|may|should|must|have|has)\b)", f" {_HERE}", marked
    )
    marked = re.sub(rf"[,;]? *{_HERE}(?=[,.!?;:)]|$)", _HERE, marked)
    marked = _ARTICLE.sub(lambda found: match_case(article_for(found["next"]), found["article"]) + " ", marked)
    marked = _VERB_AFTER_PLURAL.sub(lambda found: found["before"] + _agreeing(found["verb"]), marked)
    if text[:1].isupper():
        marked = re.sub(rf"(?:^|(?<=[.!?] )){_HERE}([a-z])", lambda found: found[1].upper(), marked)
    return marked.replace(_HERE, "")


def fits(text: str, change: Change) -> bool:
    """Whether one run of changes suits the words on each side of it."""
    start, end, new = change
    old, new = text[start:end], new.strip()
    if new:
        return not (new.endswith("people") and _PLURAL_NOUN.match(text, end))
    # Without its subject, "Daughters tend to be reckless" is no sentence.
    is_a_subject = _OPENS_A_SENTENCE.match(text, start) and WORDS.search(old) and not _SET_OFF.match(text, end - 1)
    return not is_a_subject and old not in ("tend", "tends", "to")


def plural(verb: str) -> str:
    return plural_verb(verb.lower()) or verb


def slips(text: str) -> int:
    """How many of the faults that a half-made edit leaves."""
    return len(_BROKEN.findall(text)) + sum(bool(PRONOUNS.search(text, one.end())) for one in _ANYONE.finditer(text))


def _spaced(old: str, new: str) -> str:
    if not old:
        return f"{new} "
    if old.endswith(("'s", "’s")) and new.endswith(("parent", "person", "people", "partner", "child", "one")):
        new += old[-2:]
    if new == "they" and (contraction := re.search("['’](?:ll|d|s)$", old)):
        new += contraction[0].replace("s", "re")
    return match_case(new, old) if old.isupper() or old.istitle() else new


def _agreeing(word: str) -> str:
    return plural(word) if is_singular_auxiliary(word) or is_present(word) else word
