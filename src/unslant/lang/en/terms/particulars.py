"""Whether a word for a job means one real person, or anyone who holds it."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from unslant.lang.en.grammar.gender import PRONOUN
from unslant.lang.en.grammar.names import is_ordinary, people_named, with_capitals_only_on_names
from unslant.lang.en.grammar.register import register_of, without_quotations
from unslant.lang.en.grammar.tense import is_in_the_past
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.terms.phrase import Phrase, pattern
from unslant.lang.register import Register
from unslant.text.prose import Prose

PAST = (
    r"\b(?<!\bbe )(?<!\bis )(?<!\bare )(?:was|were|had|did|hit|became|began|said|told|took|won|made|met|went|came"
    r"|left|led|wrote|gave|got|saw|held|ran|spoke|found|grew|fell|sold|sent|brought|built|taught|thought|knew|lost"
    r"|paid|drove|flew|born"
    r"|(?<!\ban )(?<!\ba )(?!\w*eed\b|hundred)[a-z]{2,}ed)\b"
)

# These patterns read text in which only names have kept their capitals.
_NAME = r"\b[A-Z][a-zà-ÿ][\w'-]*"
_FUNCTION_WORD = "the|an?|to|of|for|with|by|from|in|on|at|that|if|when|as|is|are|will|must|should|can|needs?"
_MODIFIERS = rf"(?:(?!(?:{_FUNCTION_WORD}) )[\w.'&/-]+,? ){{0,5}}"
_PHRASE_START = rf"(?:(?:an?|the|our|its|their) )?{_MODIFIERS}"
_HOLDS = (
    r"(?:(?:is|am|was|became|becomes?|remains|remained|been|being|elected|appointed|named|made)"
    r"|(?:work|serv|act|train|start|join|employ|retir|resign|qualifi|know)\w*(?: [\w']+){0,4}? as)"
)
_HOLDER = (
    rf"(?:\b(?:[Ss]?[Hh]e|I|(?i:my|his|her) \w+)|{_NAME}'s \w+|{_NAME}\)?,?(?: who)?)"
    rf"(?:(?: (?:has|had|is|was|will|would|also|now|then|later|still|once|\w+ly))* {_HOLDS}|'s|'m)"
)
_BEFORE_ONE_PERSON = (
    r"\b(?:s?he|I) (?:would|should|could|might) (?:be|make|become) an? (?:[\w-]+ ){0,2}"
    rf"|{_HOLDER} (?:not (?:only|just) |also |now |still )?(?:an? [^,.;]{{1,40}}, )?{_PHRASE_START}"
    rf"|\b(?:plays|played|playing|portray\w+|(?:stars?|starred|starring|cast)(?: \w+){{0,2}} as) {_PHRASE_START}"
    r"|\b(?i:former|then|late|ex|retired|outgoing|founding|longtime|award-winning|veteran)[ -](?:[\w-]+ )?"
    rf"|\b(?:^best|^outstanding|Best|Outstanding|Supporting|[Mm]adam|Mr\.?|Mrs\.?) (?:[A-Z]\w+ )?|\bbest supporting "
)
_APPOSITIVE_BEFORE = rf"(?:{_NAME}(?:'s \w+)?|\b(?i:my|his|her) \w+)(?:,| \(| [-–—]) ?{_PHRASE_START}"
_APPOSITIVE_AFTER = r"[,)]|\.?$| (?:of|at|for|from|with|in|and|who)\b"
_NAME_AFTER = (
    rf"(?:(?:,| and [a-z]+(?: [a-z]+)?|-elect)? (?:(?:Mr|Ms|Mrs|Dr)\.? |[A-Z]\. ?)*{_NAME}| (?:named|called) [A-Z]"
    rf"| \({_NAME}(?: {_NAME})?\))"
)
_OF_A_BODY = rf" (?:of|for|at) (?:the )?(?:{_NAME}|[A-Z]{{2}})"
_SPEAKS = (
    r"(?: (?:for|of|at|from|with)(?: [\w'-]+){1,5}?)?,? (?:\w+ly |later |has |had )?"
    r"(?:said|says|told|declined|confirmed|denied|added|announced|stated|resigned|died)\b"
)
_QUOTED = rf"\b(?:said|says|[Aa]ccording to) {_PHRASE_START}"

_ANYONE_BEFORE = (
    r"(?i:\b(?:each|every|any|no|all|whichever)|\b(?:if|when|whenever|unless) an?"
    r"|\b(?:needs?|hiring|hire|seeking|seeks?|looking for|recruiting|requires?|wanted:|become|ask|call|contact)"
    r"(?: (?:an?|the|your|our|\d+|two|three|more))?) (?:(?!of |the )[\w-]+ ){0,2}"
)
_ANYONE_AFTER = (
    r"(?i)(?: of(?: \w+){1,4})? (?:shall|must|should|may|(?:is|are) (?:elected|appointed|responsible|expected)"
    r"|(?:wanted|needed|required)(?! to))\b"
)

_RULE = r"(?i)\b(?:shall|must|should|please|will|needs?|(?:is|are) \w+ing)\b"
_SPOKESPERSON = r"(?i)spokes|chair|congress|council|assembly|alder"
_YEAR = r"\b(?:1\d|20)\d\ds?\b|\b\d\dth[ -]century"
_PERSON = rf"{_NAME} (?:[A-Z]\. )?{_NAME}|\b(?:Mr|Ms|Mrs|Dr)\b"
_NAME_INSIDE = rf"[a-z,] {_NAME}"
_RULED_OFFICE = (
    r"(?i)\b(\w+m[ae]n) (?:(?:of|or|and) (?:[\w-]+ ){1,4})?(?:shall|must|(?:is|are) (?:elected|appointed))\b"
)
_POINTED_AT = (
    r"(?i:\b(?:my|this)|(?:^|[^\w ] ?|\b(?:to|of|with|for|from|by|about) )that|\b(?:your|their) \w+ (?:is|was) an?)"
    rf" {_MODIFIERS}"
)
_WITH_SOMEONE = r"\b(?:I|[Mm]y|me)\b|\b(?i:s?he|him|his|her)\b(?! ?/| or )(?<!or she)(?<!or her)(?<!/she)(?<!/her).*@"
_TELLS = r"(?: (?:of|at|from)(?: [\w'-]+){1,3}?)? (?:\w+ly |just |then )?(?:says|states|tells|asks|replies)\b"
_A_WORK = r"(?i)\b(?:film|movie|novel|episode|scene|plot|played)\b"
_MODIFIES = r" (?:jobs?|posts?|positions?|roles?|vacanc\w+|training)\b"
_AROUND = 600
_ruled: WeakKeyDictionary[Prose, set[str]] = WeakKeyDictionary()


def is_anyone(phrase: Phrase) -> bool:
    """Rules, instructions and vacancies, which speak of whoever holds the job."""
    return phrase.follows(_ANYONE_BEFORE) or phrase.precedes(_ANYONE_AFTER)


def _has_name_after(phrase: Phrase) -> bool:
    return not phrase.in_heading and phrase.precedes(_NAME_AFTER)


def _has_unlisted_name_after(phrase: Phrase) -> bool:
    """Rules give capitals to ordinary words, as in "Chairman Elect". Any other after a bare title is a surname."""
    following = pattern(r" (?!(?:Elect|Designate|Emeritus)\b)([A-Z][a-z]+)\b").match(phrase.right)
    if not following or phrase.follows(r"(?i:\b(?:the|an?|each|every|any)) (?:[A-Z]\w+[ -])*"):
        return False
    return not is_ordinary(following[1].lower())


def is_in_rules(phrase: Phrase) -> bool:
    """Whether the words stand among rules, or name an office that the document sets a rule for anywhere."""
    sentence = phrase.sentence
    if sentence.prose not in _ruled:
        _ruled[sentence.prose] = {title_key(found[1]) for found in pattern(_RULED_OFFICE).finditer(sentence.prose.text)}
    return title_key(phrase.text) in _ruled[sentence.prose] or _register_around(phrase) is Register.RULES


def _register_around(phrase: Phrase) -> Register:
    sentence = phrase.sentence
    return register_of(sentence.prose.text[max(sentence.start - _AROUND, 0) : sentence.end + _AROUND])


def title_key(title: str) -> str:
    """The same for every spelling and number of a title."""
    return pattern("men$").sub("man", pattern("[ -]").sub("", title.lower()))


def is_particular(phrase: Phrase, *, plural: bool, is_office: bool = False, is_feminine: bool = False) -> bool:
    if phrase.in_heading:
        is_named = with_capitals_only_on_names(phrase.right, surely=True)[:2].strip().isupper() and phrase.precedes(" ")
        is_a_byline = phrase.follows("(?i:founder|ceo),? (?:and |& )?") or phrase.precedes(" (?:of|at) [A-Z]{2,}$")
        is_an_award = phrase.follows(r"\b(?:Best|Outstanding|Supporting) (?:\w+ )?")
        is_a_shouted_story = phrase.text.isupper() and phrase.near(r"\b(?:I|MY|ME|WAS|WERE)\b|\bYOU\b.* THE @")
        return is_named or is_a_byline or is_an_award or is_a_shouted_story or phrase.follows(r"\w \w+, (?:\w+ )?")
    in_rules = is_in_rules(phrase)
    if in_rules and is_office and not plural and _has_unlisted_name_after(phrase):
        return True
    text = with_capitals_only_on_names(phrase.sentence.text, surely=in_rules)
    phrase = replace(phrase, sentence=replace(phrase.sentence, text=text))
    if in_rules:
        # A name makes a title personal only if it is that person's title.
        is_held = phrase.follows(rf"{_NAME}(?: {_HOLDS})?,? {_PHRASE_START}") and not is_anyone(phrase)
        return is_held or (_has_name_after(phrase) and not phrase.precedes(" and"))
    if _has_name_after(phrase) and not (phrase.precedes(",") and is_anyone(phrase)):
        return True
    if not plural and phrase.follows(_BEFORE_ONE_PERSON):
        return True
    if is_anyone(phrase):
        return phrase.near(PAST) and not phrase.near(_RULE) and _is_in_a_story(phrase)
    if not plural and (_is_in_apposition(phrase) or _is_in_the_news(phrase)):
        return True
    if _is_in_a_story(phrase):
        return True
    return _is_in_an_anecdote(phrase, plural=plural, is_office=is_office, is_feminine=is_feminine)


def _is_in_an_anecdote(phrase: Phrase, *, plural: bool, is_office: bool, is_feminine: bool) -> bool:
    """People whom nobody names: "a policeman stopped me", "my cleaning lady", "she marries the salesman"."""
    is_a_rule = pattern(_RULE).search(without_quotations(phrase.rest)) is not None
    if _register_around(phrase) >= Register.HANDBOOK or is_a_rule or phrase.precedes(_MODIFIES):
        return False
    # "The firemen came" tells of a service, and "the waitress came" of a woman.
    if is_feminine and is_in_the_past(Tokens(phrase.sentence.text)):
        return True
    if plural:
        return False
    if phrase.follows(_POINTED_AT):
        return True
    # "He then turns to the chairman" is how rules of procedure are written.
    is_in_a_plot = phrase.near(_A_WORK) or bool(people_named(phrase.rest))
    is_known_to_the_reader = phrase.follows(r"\byou\b.* the ")
    return not is_office and (
        is_in_a_plot or is_known_to_the_reader or phrase.near(_WITH_SOMEONE) or phrase.precedes(_TELLS)
    )


def _is_in_apposition(phrase: Phrase) -> bool:
    if phrase.follows(rf"^as {_PHRASE_START}") and phrase.precedes(rf"[^,]*, (?:s?he\b|I\b|{_NAME})"):
        return True
    after_a_place = phrase.follows(rf"\b(?:[Ii]n|[Aa]t|[Oo]n) {_NAME}, {_PHRASE_START}")
    return phrase.follows(_APPOSITIVE_BEFORE) and phrase.precedes(_APPOSITIVE_AFTER) and not after_a_place


def _is_in_the_news(phrase: Phrase) -> bool:
    of_a_body = phrase.precedes(_OF_A_BODY) and not phrase.follows(r"\b[Aa]n? (?:\w+ )?")
    is_a_source = pattern(_SPOKESPERSON).match(phrase.text) is not None or phrase.near(_NAME_INSIDE)
    return of_a_body or (is_a_source and (phrase.precedes(_SPEAKS) or phrase.follows(_QUOTED)))


def _is_in_a_story(phrase: Phrase) -> bool:
    """Biography, history and plot summaries tell of real or named people even where no name is next to the word."""
    before = with_capitals_only_on_names(phrase.sentence.before[-400:], surely=False)
    passage = f"{before} {phrase.rest} {with_capitals_only_on_names(phrase.sentence.after[:200], surely=False)}"

    def has(source: str) -> bool:
        return pattern(source).search(passage) is not None

    if phrase.near(rf"^{_NAME} (?:\w+ly |later |then )?{PAST}"):
        return True
    if phrase.near(PAST):
        return has(_YEAR) or has(_PERSON) or phrase.near(PRONOUN) or (has(PRONOUN) and has(_NAME_INSIDE))
    if phrase.near(_RULE) or phrase.near(r"\bor (?:she|her)\b") or phrase.follows(r"^an? (?:\w+ )?"):
        return False
    if phrase.near(PRONOUN) and phrase.near(_NAME_INSIDE):
        return True
    # Someone who is named only later has no claim to a title in the present tense.
    is_named = pattern(_PERSON).search(f"{before} {phrase.rest}") is not None
    return (is_named and (has(PRONOUN) or phrase.near(_YEAR))) or phrase.near(r"(?i)^(?:s?he|his|her)\b")
