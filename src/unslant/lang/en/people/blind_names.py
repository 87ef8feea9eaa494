"""“The candidate” for each mention of the candidate's name."""

import re
from collections.abc import Iterator

from unslant.lang.en.grammar.inflection import article_for
from unslant.lang.en.grammar.lexicon import is_a, is_adverb, is_function_word, is_past, is_person, is_present
from unslant.lang.en.grammar.names import HONORIFIC, Run, could_be_a_name, is_given, is_not_a_person, is_ordinary, runs
from unslant.lang.en.people.blind_person import LETTERS_AFTER, RELATIVE, before_letters
from unslant.lang.match import Match
from unslant.text.letters import HAN_RANGES
from unslant.text.prose import Sentence
from unslant.text.view import Change

MASK = "[name]"
"""Stands for the name where it is part of another, or is itself what is spoken of."""
EPONYM = re.compile(
    r"(?i)(?:'s?)? (?:disease|syndrome|lymphoma|palsy|sarcoma|law|theorem|method|technique|procedure|test|scale)\b"
    r"|'s (?-i:Hospital|College|School|Church|University|Medical)\b"
    r"|(?-i: (?:&|and) (?:Associates|Co|Sons|Partners)| & )"
)
_AS_A_PLACE = re.compile(r"(?i)\b(?:in|at|from|near|of|to|since|until) $|\d $|[a-z], $")
_REST_OF_THE_NAME = re.compile(
    r"(?:,? (?:[JS]r\b(?:\.(?=,| [a-z]))?|III?\b)|(?<=[JS][rR])\.(?=,| [a-z])|(?<=\b[A-Z])\.(?= [a-z]|')"
    rf"| ?[(（](?:n[eé]e [^()]+|[{HAN_RANGES}·]{{2,5}}|{HONORIFIC}\.?)[)）]"
    r"| ?\((?i:a\.?k\.?a\b|(?:also |as )?known as|pronounced|(?:GitHub|Twitter|IRC)(?: ID| handle)?:)[^()]{1,40}\)"
    r"|,? (?:also called|a\.?k\.?a\.?) \w+(?=[,.])"
    rf"|, n[eé]e [\w-]+,?| [{HAN_RANGES}]{{2,4}}$)*"
)
_CITED_INITIALS = re.compile(
    r",? (?:[A-Z]\.(?:[ -]?[A-Z]\.)*|[A-Z]{1,2}(?=[,.]))(?=[,;]| [(&A-Z]| and| et al|\. [(A-Z\d])"
)
_INTRODUCTION = re.compile(r"(?i)\b(?:the (?:candidate|applicant)(?P<comma>,)? |(?P<own>my name is ))$")
_SHOWS_A_DOCTORATE = re.compile(
    r"\b(?:M\.?D|Ph\.?D|D\.?O|DDS|DMD|DNP|DPM|DVM|MBBS|DPhil|EdD|PsyD)\b"
    r"|(?i:\bdoctor(?:ate|al| of)|medical (?:degree|school)|school of medicine|college of medicine|\bresidency)"
)
_PRACTICE = re.compile(r"(?:,? (?:MD|DO|DDS|DMD|DPM|CPA|PC|PA|PLLC|LLC|Inc)\b)+")
_ROLE = re.compile(r"(?:^|, )((?:[A-Z][a-z]+ ){0,2}[A-Za-z][a-z]+|PA|NP|RN) $")
_LOWER_CASE_WORD = re.compile(r"(?<![A-Za-zÀ-ɏ\d@./_-])[a-zß-ɏ]++(?![A-Z\d@_]|[./-]\w)")
_BEFORE_A_THING = re.compile(r"(?:\b(?:[Tt]he|[Aa]n?|at|in|St\.?|Saint)|&) $|[\"“][^\"”]{0,30}$")
_KIN = re.compile(rf"\b(?:{RELATIVE}|married|born to)\b")
_LEADING_WORD = re.compile(r"\b([A-Z][a-z]+)'? $")
_CALLED = re.compile(r"\b(?:call(?:s|ed)? (?:me|him|her)|go(?:es)? by|name(?: of| to)?|nicknamed) [\"“]?$")
_AFTER_A_CAPITAL = re.compile(r"[a-z,] [\"“]?(?:[A-Z][\w']* )*(?P<word>[A-Z][a-z]+) (?:\+ )?$")
_AFTER_PRAISE = re.compile(r"\b[Tt]he (?:\w+ly |very )?(?:late|young|great|talented|gifted|renowned|\d+-year-old) $")
_AFTER_A_RELATION = re.compile(r"\b(?:[Mm]y|[Oo]ur) (?:[\w-]+ ){0,3}(?P<noun>[a-z]+)(?P<comma>,?) $")
_DEGREES = ("MD", "JD", "MA", "BA", "MS", "BS", "DO", "RN", "PA", "NP", "IT", "AI", "US", "UK", "HR", "MBA", "CPA")


def find(sentence: Sentence, names: frozenset[str]) -> Iterator[Match]:
    """The variant is "title" where a doctor's or a professor's title could not be kept."""
    text, done = _with_capitals(sentence.text, names), 0
    if (name := before_letters(text)) and names.issuperset(name.lower().split()) and not _opens_a_run(text, name):
        done = len(name)
        yield _match(0, done, "Candidate")
    for run in (_with_a_post_as_title(run, text, names) for run in runs(text)):
        if run.start < done:
            continue
        if (
            len(names.intersection(run.words))
            and (practice := _PRACTICE.match(text, run.end))
            and re.search(r" (?:at|runs?|owns?|founded|firm,|practice,) $", text[: run.start])
        ):
            if re.search(r"practi[cs]es? at $", text[: run.start]):
                yield _match(run.start - len("at "), practice.end(), "under their own name")
            else:
                yield _match(run.start, practice.end(), "a practice in their own name")
            continue
        if not (end := _own_end(run, text, names)):
            is_greeted = text.endswith("Dear ", 0, run.start)
            if (
                re.fullmatch(r"M(?:rs?|s|x)\.? ?", run.title)
                and not (run.is_body or is_greeted)
                and could_be_a_name(run.words[0])
            ):
                yield _match(run.start, run.start + len(run.title), "", "honorific")
            continue
        match = _replaced(sentence, run, end, names, again=done > 0)
        done = match.end
        yield match
    if len(names) > 1:
        yield from _initials(text, names)


def find_tagged(sentence: Sentence, start: int, end: int, names: frozenset[str]) -> Iterator[Match]:
    """For a span that is known to name a person: the candidate, or a relative, who loses the family's name."""
    text = sentence.text
    pieces = list(re.compile(r"[^\W\d][\w'-]+").finditer(text, start, end))
    words = tuple(piece[0].lower() for piece in pieces)
    is_in_a_longer_name = re.match(r" (?:[A-Z]|& |and [A-Z])|-", text[end:]) or EPONYM.match(text, end)
    if not words or words[-1] not in names or is_in_a_longer_name or _BEFORE_A_THING.search(text[:start]):
        return
    if names.issuperset(words):
        spans = tuple(piece.span() for piece in pieces)
        yield _replaced(sentence, Run(start, end, "", words, spans, False), end, names, again=False)
    elif _KIN.search(text) and names.isdisjoint(words[:-1]):
        yield _match(pieces[-2].end(), end, "", "relative")


def lone_words(text: str, names: frozenset[str]) -> Iterator[tuple[int, int]]:
    """Names that are also ordinary words, such as Cloud. Inside a sentence, only the name has a capital."""
    for found in re.finditer(r"(?:\b[a-z]+,? |^(?=\w+'s ))([A-Z][a-z]+)\b", text):
        word = found[1].lower()
        if word in names and is_ordinary(word) and not is_not_a_person(word):
            yield found.span(1)


def _with_capitals(text: str, names: frozenset[str]) -> str:
    """A name that was typed in lower case gets its capital, unless it is also an ordinary word."""

    def capitalised(found: re.Match[str]) -> str:
        word = found[0]
        follows_the_name = (
            text[: found.start()].rstrip().rpartition(" ")[2].lower() in names if word in names else False
        )
        is_a_name = (
            word in names
            and (len(word) > 2 or follows_the_name)
            and not is_ordinary(word)
            and len(word.title()) == len(word)
        )
        return word.title() if is_a_name else word

    text = re.sub(r"\b[a-z]{2,3}[A-Z][a-z]+", lambda one: one[0].title() if one[0].lower() in names else one[0], text)
    return _LOWER_CASE_WORD.sub(capitalised, text)


def _with_a_post_as_title(run: Run, text: str, names: frozenset[str]) -> Run:
    """Chef Doe, or Coach Doe."""
    post, *rest = run.words
    if run.title or not rest or post in names or not names.issuperset(rest) or not is_person(post) or is_given(post):
        return run
    return run._replace(title=text[run.start : run.spans[1][0]], words=tuple(rest), spans=run.spans[1:])


def _opens_a_run(text: str, name: str) -> bool:
    return any((run.start, run.end) == (0, len(name)) and not run.is_body for run in runs(text))


def _own_end(run: Run, text: str, names: frozenset[str]) -> int:
    """Where the candidate's name ends in a run that begins with it, or 0."""
    count = next((index for index, word in enumerate(run.words) if word not in names), len(run.words))
    is_shouted = count and text.isupper() and _verb_follows(text[run.spans[count - 1][1] :].lower())
    if not count or (run.is_body and not is_shouted):
        return 0
    is_cited = count == 1 and re.fullmatch(" [A-Z]{2,3}[,.]", text[run.spans[0][1] : run.end + 1])
    if is_cited:
        return run.end
    if count < len(run.words):
        # A heading in title case goes on after the name.
        is_whole = count > 1 or run.title or is_shouted
        goes_on = is_whole and (is_ordinary(run.words[count]) or len(run.words[count]) < 4)
        return run.spans[count - 1][1] if goes_on else 0
    before, after, word = text[: run.start], text[run.end :], run.words[0]
    if run.title:
        return run.end
    if EPONYM.match(after) or (re.search(r"(?i)\b(?:the|an?) $|& $", before) and not after.startswith("'")):
        return 0
    if count == 1:
        if is_not_a_person(word) and _AS_A_PLACE.search(before) and not _verb_follows(after):
            return 0
        if re.search(r"\b(?:at|in) $", before) and not after.startswith("'"):
            return 0
        capital = _AFTER_A_CAPITAL.search(before[-80:])
        if capital and is_ordinary(word) and not (is_person(capital["word"].lower()) or _verb_follows(after)):
            return 0
        if is_ordinary(word) and re.match(r" (?:\d|(?:you|we|I|the|an?|of)\b)", after) and not before.endswith(" "):
            return 0
    return run.end


def _verb_follows(after: str) -> bool:
    words = [word for word in re.findall(r"[^ ]+", after)[:3] if not is_adverb(word)] if after[:1] == " " else []
    return bool(words) and (is_past(words[0]) or is_present(words[0]) or is_a(words[0], "modal", "auxiliary"))


def _whole_end(run: Run, end: int, text: str, names: frozenset[str]) -> int:
    """Past whatever else belongs to the name: "Doe, Jane", "Doe, J.", "Jr." or "(née Roe)"."""
    if (rest := re.compile(r"' ([A-Z]\w+)").match(text, end)) and rest[1].lower() in names:
        end = rest.end()
    inverted = re.compile(r", ([\w-]+)(?: [A-Z]\.)?").match(text, end) if len(run.words) == 1 else None
    if (
        inverted
        and inverted[1].lower() in names
        and not text.startswith("'", inverted.end())
        and not _verb_follows(text[inverted.end() :])
    ):
        end = inverted.end()
    # In "I. Doe, J. Roe" the initials come first, so those after the comma are the next author's.
    elif run.spans[0] == (run.start, end) and (cited := _CITED_INITIALS.match(text, end)):
        end = cited.end()
    twin = re.compile(r" ?[(（](?:(?:a\.?k\.?a\.?|also known as|or):? )?[“\"]?([^()（）“”\"]{2,40})[”\"]?[)）]").match(
        text, end
    )
    if twin and names.issuperset(twin[1].lower().split()):
        end = twin.end()
    return rest.end() if (rest := _REST_OF_THE_NAME.match(text, end)) else end


def _replaced(sentence: Sentence, run: Run, end: int, names: frozenset[str], *, again: bool) -> Match:
    text, start = sentence.text, run.start
    # The surname He is no part of a run either.
    if text[:start] == "He " and not run.title and _verb_follows(text[end:]):
        start = 0
    # A given name that is also an ordinary word is no part of the run: Flex Doe.
    while (
        not run.title and (lead := _LEADING_WORD.search(text, max(start - 30, 0), start)) and lead[1].lower() in names
    ):
        start = lead.start()
    end = _whole_end(run, end, text, names)
    if text[:start].strip() in names or text[:start].lower().rstrip(": ") in ("candidate", "applicant"):
        start = 0
    before, after = text[:start], text[end:]
    if introduction := _INTRODUCTION.search(before):
        if introduction["own"]:
            # "My name is Marco, I am a founder" needs no stand-in.
            joint = re.match(r"(?:,? and |, )(?=I\b)", after)
            return _match(
                introduction.start(), end + (joint.end() if joint else 0), "" if joint else "I am the candidate"
            )
        return _match(start - 1 - bool(introduction["comma"]), end + (after[:1] == introduction["comma"]), "")
    if not after.startswith("'") and (match := _with_the_words_before(before, end, after, has_a_title=bool(run.title))):
        return match
    role = _ROLE.search(before)
    if role and (role[1].isupper() or is_person(role[1].lower().rpartition(" ")[2])) and _verb_follows(after):
        noun = role[1] if role[1].isupper() else role[1].lower()
        new = f"{'the' if role.start(1) else 'The'} candidate, {article_for(noun)} {noun},"
        return _match(role.start(1), end, new)
    opens = not re.search(r"\w", before) or bool(re.search(r"(?:[a-z]{3}[.!?] ?|: |[“(] ?|\| )$", before))
    new = "The candidate" if opens and not before.endswith("(") else "the candidate"
    if not before and not re.match(rf"{LETTERS_AFTER},? [a-z]|'|.*[.!?]$", after):
        new = "Candidate"
    if possessive := re.match(r"'[sS](?![a-z])|['’](?= )" if text[end - 1] in "sz" else r"'[sS]\b", after):
        end, new = end + possessive.end(), "their" if again else f"{new}'s"
    if _AFTER_PRAISE.search(before):
        new = new.removeprefix("the ")
    if text.isupper() and new != "Candidate":
        new = new.upper()
    title = _title_to_keep(sentence, run)
    if title and not possessive and _verb_follows(after):
        return _match(start, end, f"{new}, {title},")
    if title and new.lower() == "candidate":
        return _match(start, end, f"{'Prof.' if 'professor' in title else 'Dr.'} {new}")
    return _match(start, end, new, "title" if title else "")


def _with_the_words_before(before: str, end: int, after: str, *, has_a_title: bool) -> Match | None:
    """Where "the candidate" cannot follow them: my student Jane, the talented Jane Doe, Restaurant Doe."""
    start = len(before)
    if (relation := _AFTER_A_RELATION.search(before)) and is_person(relation["noun"]):
        closes = bool(relation["comma"]) and after.startswith(",") and not re.match(", (?:who|an?|the)", after)
        return _match(relation.end("noun"), end + closes, "")
    if _AFTER_PRAISE.search(before):
        return _match(start, end, "candidate")
    capital = _AFTER_A_CAPITAL.search(before[-80:])
    if capital and is_person(capital["word"].lower()) and capital[0][2:] == f"{capital['word']} ":
        return _match(start - len(capital["word"]) - 1, end, "the candidate", "title")
    follows_a_name = capital and not (is_function_word(capital["word"].lower()) or _verb_follows(after))
    opens_a_name = re.search(r"[a-z,] $", before) and re.match(r" [A-Z][a-z]{2}", after)
    if _CALLED.search(before) or ((follows_a_name or opens_a_name) and not has_a_title):
        return _match(start, end, MASK, "masked")
    return None


def _match(start: int, end: int, new: str, variant: str = "") -> Match:
    return Match(start, end, changes=(Change(start, end, new),), variant=variant)


def _title_to_keep(sentence: Sentence, run: Run) -> str:
    """A title is a qualification, so its first use is spelt out unless the text shows it anyway."""
    text, title = sentence.prose.text, run.title.lower()
    if not title or re.search(rf"{re.escape(run.title.rstrip('. '))}\b\.? ?[A-Z]", text[: sentence.start + run.start]):
        return ""
    if "prof" in title:
        return "" if len(re.findall(r"(?i)\bprofessor\b", text)) > ("professor" in title) else "a professor"
    return (
        "who holds the title of Doctor"
        if title.startswith("d") and title[1] in "ro" and not _SHOWS_A_DOCTORATE.search(text)
        else ""
    )


def _initials(text: str, names: frozenset[str]) -> Iterator[Match]:
    letters = {name[0].upper() for name in names}
    for found in re.finditer(r"(?:^|(?<=, )|(?<=[\"“]))((?:[A-Z]\.){2,3}|[A-Z]{2,3})(?=[ '])", text):
        initials, after = found[1].replace(".", ""), text[found.end() :]
        is_own = letters.issuperset(initials) and len(set(initials)) > 1 and initials not in _DEGREES
        if (is_own or (letters == set(initials) and not found.start())) and (_verb_follows(after) or after[:2] == "'s"):
            yield _match(*found.span(), "the candidate" if text[: found.start()].endswith(" ") else "The candidate")
