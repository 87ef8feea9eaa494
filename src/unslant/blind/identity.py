"""Learning the candidate's name from a CV's fields and heading, and from the prose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from unslant.blind import letters, linking, links, sections
from unslant.blind.fields import FilledField
from unslant.blind.layout import Layout
from unslant.blind.people import NameSpan, find_names
from unslant.lang import LANGUAGES, scripts_in
from unslant.lang.en.grammar.names import could_be_a_name, is_romanised_chinese, is_surname
from unslant.lang.en.people.blind_person import before_letters
from unslant.lang.zh.grammar.names import SURNAMES
from unslant.lang.zh.script import HAN
from unslant.text.letters import HAN_RANGES
from unslant.text.prose import Sentence

_DOCUMENT = (
    r"curriculum vitae|r[eé]sum[eé]|cv|bio(?:graphy)?|profile"
    "|(?:个人|求职)?(?:简历|履历表?|简介|信息|资料)|基本(?:信息|资料|情况)"
)
_AROUND_A_NAME = re.compile(
    rf"(?i)^[\W\d]*(?:(?:{_DOCUMENT}|about|meet)(?![a-z])(?: of| for)?\W*)?"
    r"(?:(?:prof\. )?dr\. (?:med|phil|jur|rer\. nat)\. |(?:dipl|dr)\.-\w+\. )?"
    rf"|(?:['’]s |的| )?(?:{_DOCUMENT})\W*$"
)
_AFTER_A_NAME = re.compile(
    rf"\s*(?:[|｜，•–—(（\t]|(?<![{HAN_RANGES}])·|\s[-/·]\s|(?<=\S\S)[\s\u3000]{{2}}"
    rf"|(?<=[{HAN_RANGES}]{{2}})\s|\S+@|\s[+\d]|\s\w+/\w)|(?<=\s)(\S+),"
)
_ALREADY_BLIND = re.compile(r"(?i)\W*(?:dr\. |prof\. )?(?:candidate|候选人)")
_STAND_IN = re.compile(r"(?im)^\W*(?:dr\. |prof\. )?candidate\b(?! name| [a-z])|\bthe candidate\b|^\W*候选人|该候选人")
_LEADS_TO_A_NAME = re.compile(
    r"(?i)\W*(?:contact(?: \w+)?|personal details|(?:yours )?(?:sincerely|faithfully|truly)|(?:\w+ )?regards|signature"
    r"|联[系络]方式|(?:基本|个人)(?:信息|资料)|(?:此致)?\W*敬礼|签名)\W*"
)
_CONTACT = re.compile(r"\S@\S|^\W*(?:(?i:tel|phone|mobile)|电话|手机)|^\W*(?!(?:19|20)\d\d\b)\d[\d ()-]{6,}(?!\w)")
_SPACED_OUT = re.compile(r"(?m)^[ \t]*((?:[A-Z] )+[A-Z](?: {2,}(?:[A-Z] )*[A-Z]){1,3})(?= *\r?$|,)")
_WITH_GAPS = re.compile(
    rf"([{HAN_RANGES}]{{1,2}})\s+[{HAN_RANGES}](?:[{HAN_RANGES}]|\s(?![男女])[{HAN_RANGES}])?(?![{HAN_RANGES}])"
)
_STACKED = re.compile(r"\s*([A-Z][\w'-]+)[ \t]*[\r\n]\s*([A-Z][\w'-]+)[ \t]*(?:[\r\n]|$)")
_WORD = re.compile(r"[^\W\d][\w'-]*")
_LONGEST = 40
_MOST_TRIED = 10
_TOP = 600
_TOP_LINES = 3


class Candidate(NamedTuple):
    """`names` are Latin words in lower case, and Chinese names whole. So are a letter's `correspondents`.

    A name `is_certain` if a field, a heading or a letter presents it, or if it leads the text.
    """

    names: frozenset[str] = frozenset()
    is_certain: bool = False
    correspondents: frozenset[str] = frozenset()
    is_the_writer: bool = False


def stated(text: str, *, surely: bool = False) -> set[str]:
    return {name for code in scripts_in(text) for name in LANGUAGES[code].blind_person.stated(text, surely=surely)}


def own_entries(layout: Layout, entries: Iterable[FilledField]) -> Iterator[FilledField]:
    """Without the name fields of referees and projects."""
    others = sections.others_begin(layout.text)
    return (entry for entry in entries if entry.kind != "name" or entry.start < others)


def spaced_out(layout: Layout) -> list[FilledField]:
    """A name at the top whose letters stand apart, as a PDF gives it: J A N E   D O E."""
    lines = ((found, re.sub(r"(?<=\w) ", "", found[1])) for found in _SPACED_OUT.finditer(layout.text, 0, _TOP))
    return [FilledField(*found.span(1), "name", name) for found, name in lines if stated(" ".join(name.split()))][:1]


def stacked(layout: Layout) -> list[FilledField]:
    """The second line of a name that is set on two, at the top."""
    found = _STACKED.match(layout.text)
    if not found or not stated(name := f"{found[1]} {found[2]}") or not could_be_a_name(found[2].lower()):
        return []
    return [FilledField(*found.span(2), "name", name)] if name.isupper() or is_surname(found[2].lower()) else []


def from_layout(layout: Layout, given: Iterable[str]) -> frozenset[str]:
    """The name that a field, the heading or the contact details give. `given` are the values of the name fields."""
    known = {name for value in given for name in stated(value, surely=True)}
    heading = _heading(layout.text)
    if not (known or heading or _STAND_IN.search(layout.text)):
        lines = list(sections.own_lines(layout.text))
        heading = _spelt_by_an_address(lines) or _further_down(lines)
    return frozenset(known | heading if not known or known & heading else known)


def find_candidate(layout: Layout, sentences: Sequence[Sentence], given: Sequence[str]) -> Candidate:
    """`given` are the values of the name fields."""
    if not sentences:
        return Candidate(from_layout(layout, given))
    letter = letters.read(sentences[0].prose.text)
    candidate = _of_a_letter(letter, layout, sentences, given) if letter else Candidate()
    if not candidate.names and not (letter and letter.is_a_reference):
        candidate = _of_a_cv_or_biography(layout, sentences, given)
    return candidate._replace(names=candidate.names | linking.without_accents(candidate.names))


def _of_a_letter(
    letter: letters.Letter, layout: Layout, sentences: Sequence[Sentence], given: Sequence[str]
) -> Candidate:
    if _STAND_IN.search(layout.text) and not letter.is_a_reference:
        return Candidate()
    if letter.is_a_reference:
        found, is_certain = letters.subject(letter, sentences)
    else:
        # With a he or a she in it, it may be a reference after all.
        found, is_certain = (
            letters.signer(letter, sentences),
            letter.applies or not linking.SINGULAR_PRONOUN.search(layout.text),
        )
    names = frozenset(found)
    # A form has a field for its writer's name too.
    in_fields = [stated(value, surely=True) for value in given]
    own = [words for words in in_fields if any(name in word for name in names for word in words)]
    names = names.union(*(own if names else in_fields))
    if not names:
        return Candidate()
    around, spans = letters.correspondents(letter, sentences), find_names(sentences)
    if len(names) == 1 and not HAN.match(min(names)):
        tagged = {word for span in spans for word in linking.words_of(span.text)}
        names |= (LANGUAGES["en"].blind_person.names(sentences, names) & tagged) - around
    names |= linking.other_forms(names, spans, sentences[0].prose.text)
    return Candidate(names, is_certain or bool(own), frozenset(around - names), is_the_writer=not letter.is_a_reference)


def _of_a_cv_or_biography(layout: Layout, sentences: Sequence[Sentence], given: Sequence[str]) -> Candidate:
    known = from_layout(layout, given)
    spans, is_a_cv = find_names(sentences), sections.is_a_cv(layout.text)

    def with_prose(known: frozenset[str]) -> frozenset[str]:
        return known.union(*(LANGUAGES[code].blind_person.names(sentences, known) for code in scripts_in(layout.text)))

    is_doubtful = not (given or is_a_cv or _is_vouched_for(known, spans, sentences[0]))
    found = with_prose(frozenset() if is_doubtful else known)
    is_from_prose = found.isdisjoint(known)
    if is_a_cv and known and all(map(HAN.match, known)) and not _is_shown_as_a_person(found - known, spans):
        # The Latin names in a Chinese CV are mostly its co-authors'.
        found = known
    if found and is_from_prose and not _is_a_persons(found, sentences):
        found = frozenset()
    if is_from_prose and not _STAND_IN.search(layout.text):
        first = frozenset(
            () if found else linking.spelt_by_an_address(spans, "\n".join(sections.own_lines(layout.text)))
        )
        # The names in a CV's body are those of co-authors and referees.
        is_a_list = is_a_cv and (found or len(linking.SINGULAR_PRONOUN.findall(layout.text)) < 2)
        first = first or (found if is_a_list else linking.subject(spans, found) or linking.untagged_subject(sentences))
        if first != found or not found:
            is_a_heading = known and _opens_like_a_cv(layout, known, sentences)
            found = with_prose(first or known) if first or is_a_heading else frozenset()
    if found and is_from_prose and not is_a_cv:
        found |= linking.never_introduced(spans, found)
    if not found:
        return Candidate()
    found |= linking.other_forms(found, spans, sentences[0].prose.text)
    return Candidate(found, bool(given or (is_a_cv and found & known)) or linking.is_the_main_name(found, spans))


def _is_shown_as_a_person(words: frozenset[str], spans: Sequence[NameSpan]) -> bool:
    return any(span.shows_a_person for span in spans if words & linking.words_of(span.text))


def _is_a_persons(words: frozenset[str], sentences: Sequence[Sentence]) -> bool:
    """Grammar alone makes a name of a firm, as in "I am Apache committer". The head or the context must agree."""
    spellings = re.compile("|".join(" ?".join(map(re.escape, word)) for word in sorted(words)), re.IGNORECASE)
    mentions = [sentence for sentence in sentences if spellings.search(sentence.text)][:_MOST_TRIED]
    # An acronym in a text that speaks of nobody is a project's, though IRIS is a name too.
    is_a_firm = all(
        found.isupper() for one in mentions for found in spellings.findall(one.text) if not one.text.isupper()
    )
    is_a_firm &= len(words) == 1 and bool(re.search(r"\bI (?:am|work)\b", sentences[0].prose.text))
    for text in (sentence.text for sentence in mentions):
        for found in spellings.finditer(text):
            if any(LANGUAGES[code].blind_person.shows_a_person(text, found.end()) for code in scripts_in(text)):
                return True
            is_a_firm |= text.endswith(("加入", "加入 "), 0, found.start())
    return not is_a_firm and any(spellings.search(span.text) for span in find_names(mentions))


def _is_vouched_for(heading: frozenset[str], spans: Sequence[NameSpan], first: Sentence) -> bool:
    """A biography's first line is as often an employer or a project as a name, and alone it fools the head."""
    names = [one.text for one in spans if one.sentence is not first]
    return any(heading & linking.words_of(name) for name in names)


def _opens_like_a_cv(layout: Layout, heading: frozenset[str], sentences: Sequence[Sentence]) -> bool:
    """Whether an unfamiliar heading still has the shape of a name, as "Apache Flink Committer" has not."""
    line = layout.text.strip().partition("\n")[0].strip()
    is_alone = heading == stated(line, surely=True) and len(heading) < 3 and not re.search("[a-z]{3}[A-Z]", line)
    if any(map(HAN.match, heading)):
        return _is_a_persons(heading, sentences)
    return is_alone or bool(before_letters(line))


def _heading(text: str) -> set[str]:
    """The name on the first line that is more than a document's title."""
    lines = [line for line in text[:_TOP].splitlines() if re.search(r"\w", line)][:_TOP_LINES]
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        if not (words := _AROUND_A_NAME.sub("", line).strip()):
            continue
        if _ALREADY_BLIND.match(words) or re.search(
            r"[。！？]|[a-z]{3}[.!?]$|[:：]", words[:12] if "：" in words or ":" in words else words
        ):
            break
        end = _AFTER_A_NAME.search(words)
        name = words[: end.end(1) if end[1] else end.start()] if end else words
        if found := _chinese_with_gaps(words) or _with_letters(words) or stated(name) or stated(name.partition(",")[0]):
            twin = re.match(rf"\s*[(（/|]?\s*([A-Z][\w -]+|[{HAN_RANGES}]{{2,4}})(?:[)）]|$)", words[len(name) :])
            if twin and twin[1].isascii() != name.isascii():
                return found | stated(twin[1])
            return found | _romanised(below) if HAN.match(name) else found
        if words.islower() and " " in name and _is_familiar(name.title()) and (found := stated(name.title())):
            return found
        if len(words) > _LONGEST:
            break
    return set()


def _romanised(line: str) -> set[str]:
    """The line below a Chinese name may spell it in pinyin."""
    words = line.lower().replace(",", " ").split()
    return set(words) if 1 < len(words) < 4 and is_romanised_chinese(words) else set()


def _chinese_with_gaps(line: str) -> set[str]:
    """张 伟, 欧阳 娜娜 or, from a Western template, 小龙 李: the first gap does not end the name."""
    given, _, surname = line.partition(" ")
    if surname in SURNAMES and given not in SURNAMES and (name := stated(surname + given)):
        return name
    found = _WITH_GAPS.match(line)
    return stated(found[0]) if found and found[1] in SURNAMES else set()


def _with_letters(line: str) -> set[str]:
    name = before_letters(line)
    return stated(name, surely=True) if name else set()


def _spelt_by_an_address(lines: Sequence[str]) -> set[str]:
    """A line such as "Summer Field", where the CV also has summer.field@example.com."""
    addresses = (found for line in lines for found in links.ADDRESS.finditer(line))
    own = {re.sub("[^a-z]", "", found[0].lower().partition("@")[0]) for found in addresses if found["mail"]}
    for line in lines:
        words = line.partition(",")[0].lower().split()
        spellings = {"".join(words), "".join(reversed(words))}
        if all(word.isalpha() and could_be_a_name(word) for word in words):
            spellings.update(words[:1], [f"{first[0]}{last}" for first, last in pairwise(words)])
        if 1 < len(words) < 4 and all(map(_WORD.fullmatch, words)) and not own.isdisjoint(spellings):
            return set(words)
    return set()


def _further_down(lines: Sequence[str]) -> set[str]:
    """A name on a line of its own, beside the contact details or under a sign-off."""
    for above, line, below in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        beside_contacts = _CONTACT.search(above) or _CONTACT.search(below)
        placed = _LEADS_TO_A_NAME.fullmatch(above) or (beside_contacts and _is_familiar(line))
        if placed and len(line) <= _LONGEST and (found := stated(line)):
            return found
    return set()


def _is_familiar(line: str) -> bool:
    """Whether a Latin name begins with a known given name: a town or a firm also stands beside a phone number."""
    return not line.isascii() or bool(stated(line.split()[0]))
