"""Which of the names in a biography or CV is the candidate's."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from unslant.lang.en.grammar.gender import PRONOUNS
from unslant.lang.en.grammar.lexicon import (
    gender_of,
    is_a,
    is_adverb,
    is_function_word,
    is_past,
    is_person,
    is_present,
    is_verb,
)
from unslant.lang.en.grammar.names import (
    HONORIFIC,
    Run,
    could_be_a_name,
    is_given,
    is_not_a_person,
    is_ordinary,
    is_pinyin,
    is_surname,
    runs,
)
from unslant.lang.gendered_words import forms_for
from unslant.lang.lists import any_of
from unslant.text.prose import Sentence

LETTERS_AFTER = r"(?:,? (?:[JS]r\.?|(?:[A-Z][a-z]?\.){2,4}|[A-Z]{2,6}(?:-[A-Z]+)?\b|Ph\.?D\b|[BM]Sc\b))*"
_PARTNER = rf"(?:{any_of(forms_for('en', 'blind-partner'))}|spouse)"
RELATIVE = rf"(?:{_PARTNER}|{any_of(forms_for('en', 'blind-kin'))}|(?:grand|step)?(?:parents?|child(?:ren)?))"
_ADVERBS = r"(?: (?:\w+ly|also|now|then|later|still|first|always|often|never|since|too|just))*"
_SOMEONE_ELSE = re.compile(
    r"(?i)\b(?:under|alongside|late|s?he and|the candidate and|named(?: after| for)?"
    r"|(?:married|engaged|assistant|reported|reporting|reports) to"
    # Not every relative: "proud mom Jane Doe" and "Uncle Bob" are the candidate.
    rf"|(?:mentor|advis[eo]r|supervisor|colleague|friend|partner|referee|reference|{_PARTNER}|son"
    r"|daughter|child|children|father|mother|parent|brother|sister|sibling|dog"
    r"|cat|(?-i:manager)|coach|character|protagonist)s?(?: (?:is|was|of(?: \w+ years)?))?"
    r"|(?:direction|supervision|guidance|mentorship|tutelage|leadership|lab|laboratory|group|memory|honou?r|widow) of"
    r"|(?:mentored|supervised|advised|trained|taught|inspired|hired|led|headed|run) by"
    r"|member of|join(?:ed|s|ing)|assist(?:ed|s|ing)|succeeded"
    r"|(?:work|train|stud|collaborat|partner|practic|wr[oi]t|author|found|together|along|fellowship)\w*(?: \w+){0,3}"
    r" with)[,:]? (?:\w+ (?:surgeon|pioneer) )?$"
)
_ACTS_ON_THEM = re.compile(
    rf"{_ADVERBS} (?:(?:supervised|advised|mentored|examined|praised"
    r"|nominated) (?:her|his|their|him|them|the candidate)"
    r"|(?:hired|recruited|invited|taught|trained|encouraged|calls?|called|describe[sd]) (?:him|them|the candidate"
    r"|her (?:to|as|in|an?|the|for))|(?:is|was) (?:her|his|their|my|the candidate's))\b"
    rf"|, (?:his|her|their|[\w ]+'s) (?:\w+ )?(?:{RELATIVE}|partner|mentor)\b"
)
_PLACE_LEAD = re.compile(r"(?i)\b(?:the|an?|in|at|from|near|to|of|on|and|&) $")
_CLAUSE_LEAD = re.compile(
    r"(?i)(?:^\W*|[,;:.!–—)][”\"]? ?|\b(?:when|where|while|that|and|but"
    r"|as|because|since|which|why|how|after|before|until"
    r"|today|now|currently|\w+ly|\d{4}|years?|time|career|school|work)[ ])(?-i:[A-Z][a-z]+ ){0,3}$"
)
_PREDICATE = re.compile(rf"{LETTERS_AFTER}(?: ?[(（][^()（）]*[)）]|, [^,]{{1,80}},)?,?{_ADVERBS} (?P<verb>[a-z]+)\b")
_OF_A_PERSON = re.compile(
    r"(?:ha[sd] (?:\w+ )?)?(?:graduated|earned|received|completed|obtained|attended|studied|joined|grew up|live[sd]"
    r"|resides|enjoys|loves|likes|holds|held|teaches|taught|practi[cs]e[sd]|worked|works (?:as|at|for)|served|speaks"
    r"|writes|wrote|believes|began|started|spent|trained|founded|moved|volunteer(?:s|ed)|authored|speciali[sz]es"
    r"|brings|became|pursued|went|led|leads|manage[sd])\b"
    r"|(?:is|was) (?:\w+ )?(?:born|raised|married|board|certified|licensed|passionate|fluent|interested|appointed"
    r"|affiliated|originally|experienced|awarded|elected|promoted)\b"
    r"|has (?:[\w+]+ ){0,4}(?:years|experience|degree|passion|interest)\b|can be (?:reached|contacted)"
)
_DOES_AS_A_PERSON = re.compile(
    rf"{_ADVERBS} (?:graduated|earned|studied|joined|grew up|lives|enjoys|loves|likes|holds an?|teaches|worked"
    r"|works (?:as|at|for)|was born|is passionate|serves as|has been working|has [\w+ ]{1,20} years"
    r"|is(?: \w+ly)? (?:an?|the) (?:[\w&./-]+ ){0,5}?(?:\w+(?:[^aeiou]er|eer|or|ist|ant)|member|student|architect|lead"
    r"|expert|head|chair|advocate|(?-i:C[A-Z]O|VP))(?= (?:at|of|in|for|from|with|who|and)\b|[,.]))\b"
)
_IS_SOMEONE = re.compile(
    r"(?:is|was|has been)(?: \w+ly| also)? (?:an?|the)((?: (?!(?:of|in|at|for|with)\b)[\w-]+){1,5})"
)
_HAS = re.compile(
    r"'[sS]? (?:[\w-]+ ){0,2}(?:research|work|interests?|passions?|experience|career|background|expertise|goal"
    r"|philosophy|practice|specialt\w+|approach|books?|writing|education"
    r"|training|hobbies|love|focus|patients|clients)\b"
)
_INTRODUCED = re.compile(
    r"(?i)\b(?:my name is|i am|i'm|the (?:candidate|applicant)(?:'s name is)?,?|recommend|^(?:candidate|applicant):?) $"
)
_AFTER_A_NATIONALITY = re.compile(r" (?:born|based|native|citizen|national|by birth)\b")
_ADDRESSED = re.compile(
    r"(?i)\b(?:contact|follow|meet|about|reach|e-?mail|find|call|visit|led|allow(?:s|ed)|g[ai]ves?|inspired|brought"
    r"|took|taught|enable[sd]|ma[dk]es?|number for) $"
)
_STAND_IN = re.compile(r"(?i:\bthe candidate\b)|^(?:Candidate|CANDIDATE)\b(?!:| [A-Za-z])", re.MULTILINE)
_WITH_LETTERS = re.compile(
    r"((?:[A-Z][\w'-]+ ){1,2}[A-Z][\w'-]+), (?:P[Hh]\.? ?D|M\.D|DPhil|MBA|CPA|CFA|RN|[BM]Sc|Esq|DDS|PharmD|PMP)\b"
)
_BESIDE_THE_STAND_IN = re.compile(r"\b[A-Z][a-z]+(?= the candidate)|(?<=he candidate )[a-z]+\b")
_AS_A_FIRM = re.compile(r"(?i)\b(?:the|at|in|of|joined|founded|with|for) (?=(\w+))")
_CERTAIN = 6


class _WholeText(NamedTuple):
    """What is asked of the whole text for every name, and so is found once."""

    has_pronouns: bool
    firm_words: frozenset[str]


def halves_left(text: str) -> Iterator[tuple[int, int]]:
    """The words beside "the candidate" that may be the rest of a name that was only half replaced."""
    for found in _BESIDE_THE_STAND_IN.finditer(text):
        word = found[0].lower()
        leads_in = is_function_word(word) or is_adverb(word) or is_verb(word) or word.endswith(("ing", "ed"))
        if not leads_in and (found[0].istitle() or (is_pinyin(word) and not is_ordinary(word))):
            yield found.span()


def acts(text: str, end: int) -> bool:
    """Whether the name that ends here is the subject of a verb, or has what a person has."""
    verb = predicate["verb"] if (predicate := _PREDICATE.match(text, end)) else ""
    return is_past(verb) or is_present(verb) or is_a(verb, "modal", "auxiliary") or bool(_HAS.match(text, end))


def shows_a_person(text: str, end: int) -> bool:
    """Whether the name that ends here has a title, or does what no firm does."""
    return bool(_DOES_AS_A_PERSON.match(text, end)) or any(
        run.title and run.start < end <= run.end for run in runs(text)
    )


def names_a_body(text: str, end: int) -> bool:
    """Whether the name that ends here is a place's, or part of an employer's, a school's or the like."""
    around = (run for run in runs(text) if run.start < end <= run.end)
    return any(run.is_body if end < run.end else all(map(is_not_a_person, run.words)) for run in around)


def is_someone_else(text: str, start: int, end: int) -> bool:
    """Whether the words around a name make it a mentor's, a relative's or the like."""
    start = next((run.start for run in runs(text) if run.title and run.start < start < run.end), start)
    return bool(_SOMEONE_ELSE.search(text[max(start - 60, 0) : start]) or _ACTS_ON_THEM.match(text, end))


def stated(text: str, *, surely: bool) -> set[str]:
    """The words of a name that stands alone. Unless `surely`, as after "Name:", it must be known to be one."""
    found = runs(text.replace(",", ""))
    if surely:
        return {word.lower() for word in re.findall(r"[A-Za-zÀ-ɏḀ-ỿ][\w'-]+", text) if not re.fullmatch(_NO_NAME, word)}
    if (place := re.fullmatch(r"[^,]+, (\w+)", text)) and _is_a_region(place[1]):
        return set()
    if len(found) != 1 or (run := found[0]).start or run.is_body or len(run.words) > 5:
        return set()
    words = [word for word in run.words if not re.fullmatch(_NO_NAME, word)]
    if re.search(r"\b[a-z]", text.replace(",", "")[run.end :]) or not words:
        return set()
    if run.title or (is_given(words[0]) and len(words) < 3 and not is_not_a_person(words[-1])):
        return set(words)
    has_initials = run.start < run.spans[0][0] and not is_ordinary(words[0])
    is_whole = len(words) > 1 or has_initials
    return set(words) if is_whole and all(could_be_a_name(w) or w in _PARTICLES for w in words) else set()


def before_letters(line: str) -> str:
    """The name in "TOM LAKE, PhD": the letters after it show it to be one, whatever else its words mean."""
    found = _WITH_LETTERS.match(line)
    words = found[1].lower().split() if found else []
    has_a_name = any(map(could_be_a_name, words)) and not any(
        is_person(word) and not is_surname(word) for word in words
    )
    return (
        found[1] if found and has_a_name and (is_given(words[0]) or is_surname(words[-1]) or found[1].isupper()) else ""
    )


def _is_a_region(word: str) -> bool:
    """What follows the comma in "Leeds, UK" or "Lyon, France", and not in "Doe, Jane"."""
    return not is_given(word.lower()) and (is_not_a_person(word.lower()) or (len(word) < 4 and word.isupper()))


_NO_NAME = r"(?i:mrs?|ms|mx|miss|dr|prof|[js]r|md|phd|rn|mba|cpa|n[eé]e)"
_PARTICLES = ("van", "von", "de", "der", "la", "bin", "al", "jordan", "jackson", "washington")


def names(sentences: Sequence[Sentence], known: frozenset[str]) -> set[str]:
    """The lower-case words of the candidate's name. `known` are those that a heading or a field gave."""
    text = sentences[0].prose.text
    own = {word for word in known if word[0] < "\u2e80"}
    free = list(_not_of_others(sentences, own))
    whole = _WholeText(bool(PRONOUNS.search(text)), frozenset(map(str.lower, _AS_A_FIRM.findall(text))))
    scored = [(run, score) for run, sentence in free if (score := _evidence(run, sentence, whole))]
    # Whoever is still named in a text that is already blind is someone else.
    is_blind = _STAND_IN.search(text) and not whole.has_pronouns
    if not own and scored:
        by_word = Counter[str]()
        for run, score in scored:
            by_word.update(dict.fromkeys(run.words, score))
        best = max(scored, key=lambda one: max(by_word[word] for word in one[0].words))
        own = set(best[0].words) if best[1] >= _CERTAIN or not is_blind else own
    for run, score in scored:
        is_a_firm = run.words[0] in whole.firm_words and not (run.title or is_given(run.words[0])) and score < 4
        if len(run.words) == 1 and not is_a_firm and _is_another_form(run, score, own):
            own.update(run.words)
    subjects = {id(run) for run, _ in scored}
    acting = {id(run) for run, score in scored if score > 3}
    for run, sentence in free:
        longer = len(run.words) < 5 and own.intersection(run.words) and all(map(_fits_in_a_name, run.words))
        is_free = run.title or id(run) in subjects or not _PLACE_LEAD.search(_before(run, sentence))
        # With two words known, a run that shares only one of them names a relative or a namesake.
        is_titled_subject = run.title and run.words[-1] in own and id(run) in acting
        if longer and is_free and (is_titled_subject or len(own.intersection(run.words)) >= min(len(own), 2)):
            own.update(run.words)
    return own


def _fits_in_a_name(word: str) -> bool:
    return is_given(word) or is_surname(word) or not is_ordinary(word)


def _is_another_form(run: Run, score: int, own: set[str]) -> bool:
    """A nickname, a misspelling, or the half of the name that is still missing."""
    word = run.words[0]
    if any(word in known.split("-") for known in own) or get_close_matches(word, own, cutoff=0.8):
        return True
    if run.title:
        return score > 3 and (bool(re.match(HONORIFIC, run.title)) or (len(own) == 1 and is_given(min(own))))
    # Inside a sentence, a given name that is unlike the known ones is as often a restaurant's or a colleague's.
    is_likely = not run.start or any(known[0] == word[0] for known in own)
    return score > 2 and ((is_given(word) and is_likely) or len(own) == 1)


def _before(run: Run, sentence: Sentence) -> str:
    return sentence.text[max(run.start - 60, 0) : run.start]


def _not_of_others(sentences: Sequence[Sentence], own: set[str]) -> Iterator[tuple[Run, Sentence]]:
    """A name's first mention says whose it is."""
    seen, others = set(own), set[str]()
    for sentence in sentences:
        last_other = last_own = -1
        for run in runs(sentence.text):
            if run.is_body or not (run.title or any(map(could_be_a_name, run.words)) or seen.intersection(run.words)):
                continue
            is_listed = last_other > 0 and sentence.text[last_other : run.start] in (" and ", ", and ")
            is_other = (
                is_listed
                or (last_own >= 0 and sentence.text[last_own : run.start] == " and ")
                or _SOMEONE_ELSE.search(_before(run, sentence))
            )
            if not seen.issuperset(run.words) and (is_other or _ACTS_ON_THEM.match(sentence.text, run.end)):
                # A relative may share the candidate's surname.
                is_kin = re.search(rf"{RELATIVE}|married", _before(run, sentence))
                others.update(run.words[:1] if is_kin else run.words)
                last_other = run.end
            elif not others.issuperset(run.words) and not (len(run.words) > 1 and run.words[0] in others):
                seen.update(run.words)
                last_own = run.end
                yield run, sentence


def _evidence(run: Run, sentence: Sentence, whole: _WholeText) -> int:
    """How surely a run names the person whom the text is about; 0 if it may not."""
    text, before, first = sentence.text, _before(run, sentence), run.words[0]
    if len(run.words) > 4:
        return 0
    predicate = _PREDICATE.match(text, run.end) if _CLAUSE_LEAD.search(before) else None
    verb = predicate["verb"] if predicate else ""
    acts = is_past(verb) or is_present(verb) or is_a(verb, "modal", "auxiliary")
    # In "she trained for a year with Dr. Reed", the name cannot be hers.
    if not acts and re.search(r"(?i)\b(?:s?he|they)\b", text[: run.start]) and not _ADDRESSED.search(before):
        return 0
    if run.title:
        return _evidence_of_a_title(run, before, acts=acts)
    rest = text[predicate.start("verb") :] if predicate else ""
    is_someone = _says_who_they_are(rest)
    if not _is_shaped_like_a_name(run, text, is_someone=is_someone):
        return 0
    given = is_given(first)
    if _INTRODUCED.search(before) and not is_not_a_person(first) and not _AFTER_A_NATIONALITY.match(text, run.end):
        # After a comma it may be a co-author.
        return _CERTAIN * (not before.endswith(", ") or (acts and text.startswith(",", run.end) and given))
    if not sentence.start + run.start and given and len(run.words) > 1 and not is_not_a_person(run.words[-1]):
        return 4
    if is_someone or _OF_A_PERSON.match(rest):
        in_a_list = re.search(r"\b(?:in|at|of|from) (?:[A-Z][\w.]*,? )*[A-Z][\w.]*(?:,| and) $", before)
        return 0 if in_a_list and not given and text[run.end] == "," else 4
    if acts and is_ordinary(first) and is_a(first, "modal"):
        return 0
    if acts and given and not is_not_a_person(first):
        return 3
    if acts and len(run.words) < 3 and re.match(r"(?:[\w']+ ){1,3}(?:his|her)\b", rest):
        return 2
    return _weak_evidence(run, sentence, verb if acts else "", whole)


def _weak_evidence(run: Run, sentence: Sentence, verb: str, whole: _WholeText) -> int:
    """`verb` is the one that the run is the subject of, if any."""
    text, before, first, given = sentence.text, _before(run, sentence), run.words[0], is_given(run.words[0])
    # With no more than a verb or a given name to go on, the text must speak of someone and name no firm so.
    is_sole = len(run.words) == 1 and not is_not_a_person(first) and whole.has_pronouns
    if is_sole and verb and not before.endswith("and ") and text[run.end] == " " and first not in whole.firm_words:
        return int(bool(PRONOUNS.search(text, run.end) or verb not in ("is", "was", "has", "are", "can", "will")))
    if _PLACE_LEAD.search(before) and not re.search("(?i)(?:of|to|in|and) $", before):
        return 0
    if _HAS.match(text, run.end) and not is_not_a_person(first):
        return 3 if given else 2 * (not run.start)
    if given and not is_not_a_person(first) and _ADDRESSED.search(before):
        return 2
    return int(bool(is_sole and given and not is_ordinary(first) and re.search(r"\b(?:for|to|with) $|^$", before)))


def _evidence_of_a_title(run: Run, before: str, *, acts: bool) -> int:
    is_a_post = re.search(r"(?i)\b(?:the|an?|associate|assistant|full|visiting|\w+al|adjunct|as|is) $", before)
    if is_a_post or (run.title.startswith(("Professor", "Doctor", "Miss")) and not could_be_a_name(run.words[0])):
        return 0
    return (_CERTAIN if re.match(HONORIFIC, run.title) else 5) if acts else 3


def _says_who_they_are(predicate: str) -> bool:
    """As "is a senior nurse" does."""
    found = _IS_SOMEONE.match(predicate)
    return bool(found and any(is_person(word) or gender_of(word) for word in re.split("[ -]", found[1].lower())))


def _is_shaped_like_a_name(run: Run, text: str, *, is_someone: bool) -> bool:
    given = is_given(run.words[0])
    if text[run.start : run.end].isupper() and not given and len(run.words) == 1:
        return False
    is_unusual = all(map(_fits_in_a_name, run.words)) and could_be_a_name(run.words[0])
    return is_unusual or (len(run.words) == 2 and (given or (is_someone and is_surname(run.words[-1]))))
