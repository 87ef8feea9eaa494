"""Whom a letter is about. Its first and last lines name its writer and its reader, unlike a CV's."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unslant.blind import linking, sections
from unslant.blind.people import NameSpan, capitalised, find_names
from unslant.detect.names import FAINT
from unslant.lang.en.grammar.lexicon import is_function_word, is_person
from unslant.lang.en.grammar.names import could_be_a_name, is_given, is_surname, runs
from unslant.lang.zh.grammar.names import SURNAME, surname_of
from unslant.lang.zh.script import HAN
from unslant.text.prose import Sentence

_GREETING = re.compile(
    r"(?im)^\W*(?:dear [^,:\n]{1,80}|(?:hi|hello) (?-i:[A-Z])\w+,$|to whom it may concern|to the [^,:\n]{1,60}[,:]$"
    r"|尊敬的[^：:，\n]{1,30}|敬启者)"
)
_TITLE = re.compile(
    r"(?im)^\W*(?:(?:(?:\w+ )?letter of|\w+) )?(?:recommendation|reference|testimonial)(?: letter)?(?: for .*)?\W*$"
    r"|^\W*\w{0,8}(?:推 ?荐 ?(?:[信函书]|意见)|证 ?明书?|鉴定表?|评语)\W*$"
)
_SIGN_OFF = re.compile(
    r"(?im)^\W*(?:(?:yours|very|most|with|kind|best|warm|warmest) ){0,2}"
    r"(?:sincerely|faithfully|truly|respectfully|cordially|regards|wishes|best|yours|cheers)"
    r"(?: yours| submitted)?(?:,|\W*$)"
    r"|^\W*(?:此致|敬礼|顺颂|敬祝|祝好|推荐人(?:签[名字])?[：:]|证明人[：:])"
)
_VOUCHES = re.compile(
    r"(?i)\b(?:(?:re)?commend(?:ation|ing)?|endorse|vouch|reference (?:letter|for)|letter of (?:reference|support)"
    r"|in support of|(?:certify|confirm) that|I have known)\b"
    r"|(?<![自毛])推荐(?![系算])|兹证明|兹有|该(?:生|同[学志]|员工)"
)
_WRITES_TO_VOUCH = re.compile(
    r"(?i)\bI(?: am|'m)? writ\w+ [^.]{0,50}(?:recommend|reference|support of)|兹(?:证明|推荐)"
)
_APPLIES = re.compile(
    r"(?i)\bI(?: am|'m| would like| wish)?(?: writing)?(?: to)? (?:apply(?:ing)?|express my interest)\b"
    r"|\bmy (?:application|candidacy|(?:enclosed |attached )?(?:CV|r[eé]sum[eé]))\b"
    r"|求职信|自荐|我的简历|我[^，。]{0,6}应聘"
)
_PRESENTS = re.compile(
    r"(?i)(?:\b(?:(?P<verb>(?:re)?commend(?:ing)?|endorse|vouch for)"
    r"|(?:recommendation|reference|letter|support|referee|write) (?:for|of)"
    r"|behalf of|(?:certify|confirm) that|(?:application|candidacy|nomination) of|I have known)"
    r"|^\W*(?:re|ref|reference|subject|student|applicant|candidate|employee)(?:'s)?(?: name)?:)"
    r"(?: the(?: (?-i:[a-z]+)){1,2}| (?:my|our) (?:[a-z]+ ){0,3}?[a-z]+,?)? (?=(?-i:[A-ZÀ-Þ]))"
)
_PRESENTS_IN_CHINESE = re.compile(
    "(?:推荐|兹证明|兹有|被推荐人[：:]|申请人[：:]|关于)(?:[^，。]{0,16}(?:学生|[究科士业]生|员工|同事|职工))? ?$"
)
_AT_THEIR_REQUEST = re.compile(
    f"[应受]({SURNAME}{HAN.pattern}{{1,2}}?)(?:同学|同志|先生|女士)?[之的](?:请|托|邀|要求|委托)"
)
_WRITER_SPEAKS = re.compile(r"(?:我是|我叫|本人)[^，。]{0,25}$|(?i:my name is|I am|I,) (?:\w+\.? )?$")
_CAPITALISED = re.compile(r"(?:[A-ZÀ-Þ][\w'.-]* )*")
_MOST_TRIED = 40
_LONGEST_CLOSING_LINE = 40


class Letter(NamedTuple):
    """The body's offsets into the prose. A reference is about someone else, and one that `applies` about its writer."""

    start: int
    end: int
    is_a_reference: bool
    applies: bool


def read(text: str) -> Letter | None:
    """None for a text that is no letter."""
    greeting, writes_to_vouch = _GREETING.search(text, 0, 1500), _WRITES_TO_VOUCH.search(text, 0, 1500)
    title = _TITLE.search(text, 0, greeting.start() if greeting else 300)
    if not (greeting or title or writes_to_vouch) or sections.count_own(text) > 1:
        return None
    start = greeting.end() if greeting else 0
    sign_off = next((found for found in _SIGN_OFF.finditer(text, start) if found.start() > len(text) / 3), None)
    end = sign_off.start() if sign_off else _before_closing_lines(text)
    pronouns = len(linking.SINGULAR_PRONOUN.findall(text, start, end))
    vouches = _VOUCHES.search(text) and (title or pronouns or _PRESENTS.search(text))
    applies = bool(_APPLIES.search(text))
    is_a_reference = bool(writes_to_vouch or ((vouches or pronouns > 1) and not applies))
    return Letter(start, end, is_a_reference, applies) if is_a_reference or greeting else None


def _before_closing_lines(text: str) -> int:
    """With no sign-off, the signature is among the short lines at the end."""
    end = len(text)
    for line in reversed(text.splitlines(keepends=True)):
        if len(line) > _LONGEST_CLOSING_LINE or line.rstrip().endswith((".", "。")):
            break
        end -= len(line)
    return end


def signer(letter: Letter, sentences: Sequence[Sentence]) -> set[str]:
    closing = [sentence for sentence in sentences if sentence.end > letter.end]
    return next((linking.words_of(span.text) for span in find_names(closing)), set())


def correspondents(letter: Letter, sentences: Sequence[Sentence]) -> set[str]:
    """The words of the names above and below the body. One above it that the body repeats may be its subject."""
    body = sentences[0].prose.text[letter.start : letter.end]
    around = [sentence for sentence in sentences if sentence.start < letter.start or sentence.end > letter.end]
    found: set[str] = set()
    for span in find_names(around, FAINT):
        words, is_below = linking.words_of(span.text), span.sentence.start + span.start >= letter.end
        if is_below or not (_is_in_the_body(span, letter) or _mentions(words, body)):
            found |= words
    return found


def subject(letter: Letter, sentences: Sequence[Sentence]) -> tuple[set[str], bool]:
    """The person whom a reference presents, or else names most, and whether they are clearly ahead of the rest."""
    text = sentences[0].prose.text[: letter.end]
    acting = Counter(span.text.split()[-1].lower() for span in capitalised(sentences) if span.acts)
    presented = [words for sentence in sentences for words in _presented(sentence, acting)][:_MOST_TRIED]
    named = [span for span in find_names(sentences) if _is_in_the_body(span, letter) and not span.text.islower()]
    others = [span for span in named[:_MOST_TRIED] if is_a_third_party(span) or _WRITER_SPEAKS.search(span.before)]
    of_others = correspondents(letter, sentences).union(*(linking.words_of(span.text) for span in others))
    scored = [(_mentions(words, text) + 4, words) for words in presented]
    for words in filter(None, (_name_words(span.text) for span in named[:_MOST_TRIED])):
        scored.append((_mentions(words, text) - 2 * (words <= of_others), words))
    score, best = max(scored, key=lambda one: one[0], default=(0, set[str]()))
    # "Re: Jane Doe" may be followed by "I recommend Jane", and the other way round.
    best = best.union(*(words for words in presented if words > best))
    rivals = (one for one, words in scored if not any(word in name or name in word for word in words for name in best))
    return (best if score > 0 else set()), score > max(rivals, default=0) + 1


def is_a_third_party(span: NameSpan) -> bool:
    """In a biography, "Ann was my student" is about someone else. In a reference it is not."""
    return linking.is_anothers(span) and not re.match(r" (?:is|was) my\b|.{0,2}是我", span.after)


def _is_in_the_body(span: NameSpan, letter: Letter) -> bool:
    return letter.start <= span.sentence.start + span.start < letter.end


def _presented(sentence: Sentence, acting: Counter[str]) -> Iterator[set[str]]:
    """The lists know no "Cloud Portman", but after "I recommend" little else is needed."""
    text = sentence.text
    tagged = find_names([sentence], FAINT) if HAN.search(text) or _PRESENTS.search(text) else []
    yield from (linking.words_of(span.text) for span in tagged if _PRESENTS_IN_CHINESE.search(span.before))
    yield from ({found[1]} for found in _AT_THEIR_REQUEST.finditer(text))
    for cue in _PRESENTS.finditer(text):
        run = next((run for run in runs(text) if run.end > cue.end()), None)
        if not run or not _CAPITALISED.fullmatch(text, cue.end(), max(run.start, cue.end())):
            continue
        # An apostrophe ends a run, but not the name Lil' Doe.
        rest = re.compile(r"(?<!s)' [A-Z][a-z]+").match(text, run.end)
        words = _name_words(text[cue.end() : rest.end() if rest else run.end].replace("' ", " "))
        is_tagged = any(span.start < run.end and cue.end() < span.end for span in tagged)
        acts = sum(acting[word] for word in words)
        is_plain = cue["verb"] and not run.is_body and len(words) < 4 and any(map(could_be_a_name, words))
        if 0 < len(words) < 6 and (run.title or is_tagged or is_plain or acts > 1):
            yield words


def _name_words(name: str) -> set[str]:
    """Without the Chef or the Coach before it."""
    words, last = linking.words_of(name), linking.words_of(name.split()[-1]) if " " in name else set()
    leads = {word for word in words - last if is_person(word) or is_function_word(word)}
    return words - {word for word in leads if not (is_given(word) or is_surname(word))}


def _mentions(words: set[str], text: str) -> int:
    forms = [rf"\b(?![a-z])(?i:{re.escape(word)})\b" for word in words if not HAN.match(word)]
    for name in filter(HAN.match, words):
        surname = surname_of(name)
        forms += name, name[-2:], f"小{surname}", f"{surname}(?:同学|同志|先生|女士|小姐)"
    form = "|".join(forms)
    return len(re.findall(f"(?:{form})(?: (?:{form}))*", text)) if forms else 0
