"""Whether a name that is left in a blind text is someone else's, or may be another of the candidate's."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from unslant.blind import letters, linking, sections
from unslant.blind.identity import Candidate
from unslant.blind.people import NameSpan
from unslant.lang.en.grammar.names import is_given, is_pinyin, runs
from unslant.lang.zh.grammar.names import SURNAMES, surname_of
from unslant.lang.zh.script import HAN

# A partner's name is someone else's, but hints at gender.
_GIVES_THEM_AWAY = re.compile(
    r"(?i)(?:\b(?:born|n[eé]e|name|(?:sur|nick)named?|(?:known|credited|billed|writes|publishe[sd]) as|alias|pseudonym"
    r"|a\.?k\.?a|formerly|call(?:s|ed)? (?:me|them)|go(?:es)? by|spouse|marri\w+|engaged|their partner)\b"
    r"(?! after| for)|[原本又艺笔花网文用小]名|[昵人]称|叫|配偶)[^.。]{0,25}$|(?:candidate|候选人) ?[(（/]? ?[\"“]?$"
)
_STAND_IN = re.compile(r"(?i)\bcandidate\b|候选人")
_HAS_A_POST = re.compile(r" ?(?:教授|博士|院士|老师|研究员)")
_MOST_MENTIONS = 3
"""A name that is left more often may be the true candidate's."""
_NICKNAME = re.compile("[小老阿].|.+[姐哥总工]")


class OtherPeople:
    """`spans` are all the names that are left in `text`."""

    def __init__(self, candidate: Candidate, spans: Sequence[NameSpan], text: str) -> None:
        self._candidate = candidate
        self._own_lines = "\n".join(sections.own_lines(text))
        self._knows_both_halves = len(candidate.names) > 1 or any(
            len(name) > 1 and HAN.match(name) for name in candidate.names
        )
        self._is_named_throughout = len(_STAND_IN.findall(text)) > 3
        self._mentions = Counter(span.text for span in spans)
        self._introduced = {word for span in spans if _is_whole(span) for word in span.text.lower().split()[-1:]}

    def include(self, span: NameSpan) -> bool:
        """Only once the candidate is known for certain: else any name may be the one that was missed."""
        own, words = self._candidate.names, linking.words_of(span.text)
        if not self._candidate.is_certain or words & own:
            return False
        if _GIVES_THEM_AWAY.search(span.before):
            return False
        if words and words <= self._candidate.correspondents:
            return True
        if self._mentions[span.text] > _MOST_MENTIONS and not _is_beside_the_candidate(span):
            return False
        if letters.is_a_third_party(span) or _has_a_post(span) or self._is_a_referees(span):
            return True
        is_new_script = all(bool(HAN.match(name)) != bool(HAN.match(span.text)) for name in own)
        # Where the text gives only a surname, any name may hold the given name.
        if is_new_script or not self._knows_both_halves or _resembles(span.text, own):
            return False
        if span.text.lower() in self._introduced:
            return True
        if _takes_the_lead(span):
            return False
        # A text that keeps to one name for the candidate does not slip a nickname in once.
        is_in_passing = self._is_named_throughout and self._mentions[span.text] == 1 and not span.acts
        return (
            _is_whole(span)
            or is_in_passing
            or not (HAN.match(span.text) or is_given(span.text.lower()) or is_pinyin(span.text.lower()))
        )

    def _is_a_referees(self, span: NameSpan) -> bool:
        return _is_whole(span) and span.text.split()[0] not in self._own_lines


def _is_whole(span: NameSpan) -> bool:
    """A given name and a surname. The head may see only one word of "Bob Hope"."""
    name = span.text
    if HAN.match(name):
        return "·" in name or (surname_of(name) in SURNAMES and len(name) > 1 and not _NICKNAME.fullmatch(name))
    around = (run for run in runs(span.sentence.text) if run.start <= span.start < run.end)
    return " " in name or any(" " in span.sentence.text[run.start : run.end] for run in around)


def _has_a_post(span: NameSpan) -> bool:
    """A whole name with Dr or Professor. The candidate's would have a word of the known name."""
    is_titled = re.search(r"(?i)\b(?:dr|prof|professor)\.? $", span.before) or _HAS_A_POST.match(span.after)
    return bool(is_titled) and _is_whole(span)


def _resembles(name: str, own: frozenset[str]) -> bool:
    if HAN.match(name):
        return any(
            name[-1] == known[-1] or name[-2:] in known or (name[0] == known[0] and len(name) < 3) for known in own
        )
    return any(get_close_matches(word, own, cutoff=0.75) for word in name.lower().split())


def _takes_the_lead(span: NameSpan) -> bool:
    """It heads a line, or is a sentence's subject, as the name of whoever a text is about would."""
    sentence = span.sentence
    if re.search(r"\w", span.before):
        return not _is_whole(span) and span.acts and span.before.endswith((", ", "，"))
    return span.acts or (sentence.start == sentence.paragraph.start and not _is_beside_the_candidate(span))


def _is_beside_the_candidate(span: NameSpan) -> bool:
    """As a co-author is: in an entry, not in running text, that names the candidate too."""
    paragraph = span.sentence.paragraph
    entry = paragraph.prose.text[paragraph.start : paragraph.end]
    return bool(re.search(r"(?i)(?:candidate|候选人)(?:[,，、.;]| and| &)", entry)) and not span.acts
