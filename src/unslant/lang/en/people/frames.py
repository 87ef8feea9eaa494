"""Where a biography's frames may stand in an English sentence, and what may follow them."""

import re
from collections.abc import Iterator

from unslant.lang.en.grammar.inflection import article_for
from unslant.lang.lists import any_of, read_table
from unslant.lang.slots import compiled

_WORDS = {row["kind"]: any_of(row["words"].split(", ")) for row in read_table("en", "frame_words.tsv")}
_ADVERB = r"(?:(?:also|currently|then|later|now|subsequently) )?"
_CLAUSE = rf"{_ADVERB}(?:{_WORDS['finite']}|{_WORDS['subject']})\b"

WORD_START, WORD_END = r"(?<![\w'-])", r"(?![\w'-])"
CLAUSE_END = rf"(?=\.?$|;|\.[A-Z]|,? and {_ADVERB}(?:{_WORDS['finite']}|s?he)\b)"

_SUBJECT = r"(?<![\w/])(?<!\bor )<pronoun>|(?:^|(?<=[,;] )|(?<=[a-z\d]\.))<titled_name>|^<bare_name>"
_NAME_AFTER_OPENING = r"^(?:In|After|Before|Prior|Since|During|Currently|Additionally)\b[^,]*, (<bare_name>)"
_AND = re.compile(r"\band(?= [a-z])")
_OTHER_SUBJECT = re.compile(r"\b(?:who|whose|which|that|whom|whether|how|what)\b|;|\bwhere (?!s?he\b)")
_PERFECT = re.compile(
    r"\b(?:has|have|had|having)(?: \w+ly| also| since)? (?:\w+(?:ed|en)|\w+[^s]t|won|done|held|led)\b"
)
_PRESENT = re.compile(rf" {_ADVERB}\w+s\b")
_AUXILIARY = re.compile(r"\[Person\] (?:is|was|has(?= (?:been|sat|held|\w+ed|written)\b))\b ")
_SHARED_HEAD = re.compile(r"\b(?:is|was|has|went on to)\b")
_PREPOSITION = re.compile(r"\b(in|of|to|for|about|with|at|as|on|by|from) \[[^]]+\]$")
_JOINT = re.compile(r"(?:[,;]? (?:and|or|but|as well as|plus)|[,;]) ")
_NEW_CLAUSE = re.compile(_CLAUSE)
_AMBIGUOUS_PAST = re.compile(rf"{_ADVERB}\w+ed\b")
_LEANS_ON_VERB = re.compile(rf"{_WORDS['leaning']}\b|the [a-z]|the (?:[A-Z\d]\S* )+(?:Award|Prize|Medal)")
_OTHER_OBJECT = re.compile(rf"(?i)(?:[\w'-]+ ){{0,3}}?(?:{_WORDS['role']}|{_WORDS['study']})\b(?<!School)")
_ROLE = re.compile(rf"(?i)(?!united)[a-z]+ed\b|(?:the )?(?:(?!of )[\w'-]+ ){{0,2}}?{_WORDS['role']}\b")
_NAME = re.compile(r"(?:the )?[A-Z\d]")
_PRONOUN = re.compile(r"(?:He|She|They|His|Her|Their)$")
_ARTICLE_BEFORE_SLOT = re.compile(r"\b([Aa])n? $")
_YEAR = re.compile(r"(?i)^in (\d{4}),? | in (\d{4})\b")
_SEVERAL_EVENTS = re.compile(r"[,;]|\b(?:and|but|after|before|until|since|while|when|where|who|which|that|to|\w+ing)\b")
_DISAGREES = re.compile(rf"(?i)\bthey {_ADVERB}(?:is|was|has)\b|\bs?he {_ADVERB}(?:are|have)\b|\b(\w+) \1\b")
_WRONG_TIME = re.compile(
    r"\bis (?:then|later|subsequently|previously|recently) (?:a graduate|the author)\b"
    r"|\b(?:currently|presently|now) (?:graduated|written|authored)\b"
)
_ARTICLE = re.compile(r"\b(an?) (?=(\w+))")

NEGATION = re.compile(r"(?i)\b(?:not|no|never|neither|nor|without)\b|n't")


def subjects(text: str) -> Iterator[tuple[int, int]]:
    """Each span after which a verb about the person may start: a name, a pronoun, or the "and" of a second verb."""
    spans = [found.span() for found in compiled("en", _SUBJECT).finditer(text)]
    if named := compiled("en", _NAME_AFTER_OPENING).match(text):
        spans.append(named.span(1))
    yield from spans
    for joint in _AND.finditer(text):
        if ends := [end for _, end in spans if end < joint.start()]:
            between = text[max(ends) : joint.start()]
            # In "has taught and received", the second verb is a participle, though it looks like the past tense.
            participle = _PERFECT.search(between) and not _PRESENT.match(text, joint.end())
            if not participle and not _OTHER_SUBJECT.search(between):
                yield joint.span()


def with_adverb(frame: str) -> str:
    """The frame with a place for "also" and the like: after an auxiliary, but before any other verb."""
    if not frame.startswith("[Person] ") or re.match(r"\[Person\] (?:then|also|went on|(?:is )?\w+ly)\b", frame):
        return frame
    place = found.end() if (found := _AUXILIARY.match(frame)) else len("[Person] ")
    return f"{frame[:place]}[Adverb]{frame[place:]}"


def takes_no_other_object(rest: str, slot: str) -> bool:
    """Whether all that the verb goes on to govern is of the kind `slot`: not so in "got a BA and her training"."""
    for conjunct in _conjuncts(rest):
        if _NEW_CLAUSE.match(conjunct):
            return True
        alike = compiled("en", f"(?:then |later )?<{slot}>").match(conjunct)
        if not alike and (_LEANS_ON_VERB.match(conjunct) or _OTHER_OBJECT.match(conjunct)):
            return False
    return True


def strands(old: str, new: str, rest: str) -> bool:
    """Whether `rest` leans on a word that frame `old` has and `new` lacks: "is a member of X and a fellow of Y"."""
    lost = [found[1] for found in _PREPOSITION.finditer(old) if not new.endswith(found[0])]
    heads = set(_SHARED_HEAD.findall(old)) - set(_SHARED_HEAD.findall(new))
    for conjunct in _conjuncts(rest):
        if _NEW_CLAUSE.match(conjunct):
            return bool(heads & {"has", "was"}) and " a" not in old and _AMBIGUOUS_PAST.match(conjunct) is not None
        if any(re.match(rf"(?:\w+ly |also )?{word}\b", conjunct) for word in lost):
            return True
        if heads and (not _NAME.match(conjunct) or _ROLE.match(conjunct)):
            return True
    return False


def _conjuncts(rest: str) -> Iterator[str]:
    return (rest[joint.end() :] for joint in _JOINT.finditer(rest))


def inside_sentence(value: str) -> str:
    """A slot's words as they are written away from the start of a sentence."""
    return value.lower() if _PRONOUN.match(value) else value


def join(before: str, value: str) -> str:
    """Append a slot's words, with "a" or "an" before them set right."""
    return _ARTICLE_BEFORE_SLOT.sub(lambda found: f"{found[1]}{article_for(value)[1:]} ", before) + value


def slips(text: str) -> int:
    """How many wrong articles, doubled words and verbs at odds with their pronoun or adverb the text seems to have."""
    articles = sum(article != article_for(word) for article, word in _ARTICLE.findall(text))
    return articles + len(_DISAGREES.findall(text)) + len(_WRONG_TIME.findall(text))


def with_time_first(text: str) -> str:
    """In a sentence about one event, the year may stand anywhere and mean the same."""
    years = list(_YEAR.finditer(text))
    rest = _YEAR.sub("", text)
    return f"{years[0][1] or years[0][2]} {rest}" if len(years) == 1 and not _SEVERAL_EVENTS.search(rest) else text
