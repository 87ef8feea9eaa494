"""Which of the names in a text is the candidate's, and which others are forms of it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from unslant.blind import links
from unslant.blind.people import NameSpan, capitalised, find_names
from unslant.detect.names import FAINT, SURE
from unslant.lang import LANGUAGES, scripts_in
from unslant.lang.en.grammar.lexicon import is_person
from unslant.lang.en.grammar.names import could_be_a_name, is_given, is_pinyin, is_surname
from unslant.lang.lists import any_of, read_lines
from unslant.lang.zh.script import HAN
from unslant.text.letters import HAN_RANGES
from unslant.text.prose import Sentence

_OPENS_A_CLAUSE = re.compile(r"(?:^\W*|[,，:：;；。!！|—] ?| - |大家好 ?|\d年|讲师|董事)$")
_INTRODUCES = re.compile(
    r"(?:(?i:\b(?:I'm|am|my name is|recommend|career of|letter for)|(?:hi|hello)\W+this is) |(?:我|名[字子])[是叫] ?)$"
)
_ENDS_AN_INTRODUCTION = re.compile(rf" ?(?:$|[,.!，。！、/(（]|(?:and|from|for|as|to) |[{HAN_RANGES}])")
_AS_A_FIRM = r"(?:\b(?:at|in|the|joined|Apache) |(?:加入|来自|就职于|Apache) ?){}(?!['的a-z])"
_SPEAKS_OF_SOMEONE = re.compile(r"(?i)\b(?:s?he|hi[sm]|her|they|their)\b|[他她]")
SINGULAR_PRONOUN = re.compile(r"(?i)\b(?:s?he|hi[sm]|her)\b|(?<!其)[他她](?!们)")
_CERTAIN = 0.9
_STROKES = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ß": "ss"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ALSO_CALLED = re.compile(r"(?i) ?[(（](?:a\.?k\.?a\.?|also known as|or|又名|昵称|花名)?:? ?[“\"]?$")
_NAME_SHAPED = rf"[A-ZÀ-Þ][a-zß-ɏ-]+(?: ?[A-ZÀ-Þ][a-zß-ɏ-]+){{0,2}}|[{HAN_RANGES}]{{2,3}}"
_IS_A_THING = re.compile(
    r" ?(?:是一[家款种套]|是[^，。]{0,25}(?:平台|项目|引擎|系统|公司|工具|框架|库|社[区群]|组织)[，。]"
    r"|is (?:an?|the) (?:[\w-]+ ){0,5}"
    r"(?:platform|project|engine|system|company|tool|framework|library|database|language)\b)"
)
_CALLED = re.compile(
    r"\b(?:call(?:s|ed)? (?:me|him|her)|go(?:es)? by(?: the name(?: of)?)?) [\"“]?([A-Z][a-z]+)(?=[\"”]?[,.!)]|$)"
    rf"|(?:曾用名|[原又艺笔花]名|英文名)[：:为叫]? ?“?([{HAN_RANGES}]{{2,3}}|[A-Z][a-z]+)(?=”?[，,。；)）])"
)
_MOST_TRIED = 20


def words_of(name: str) -> set[str]:
    """Latin words in lower case, and a Chinese name whole."""
    return {word for code in scripts_in(name) for word in LANGUAGES[code].blind_person.stated(name, surely=True)}


def spelt_by_an_address(spans: Sequence[NameSpan], own_text: str) -> set[str]:
    """The name that the text's first e-mail address holds."""
    address = next((found["mail"] for found in links.ADDRESS.finditer(own_text) if found["mail"]), "")
    for span in spans[:_MOST_TRIED] if address else ():
        if links.holds_a_name(address.partition("@")[0], frozenset(words := words_of(span.text))):
            return words
    return set()


def subject(spans: Sequence[NameSpan], guess: frozenset[str]) -> frozenset[str]:
    """Whom the text is about: the grammar's `guess`, unless another name acts more often.

    A product that is taken for the candidate costs a fact, so a name must be introduced, or act.
    """
    weights = Counter[str]()
    tried = {span.text: span.sentence.prose.text for span in spans[:_MOST_TRIED]}
    firms = {name for name, text in tried.items() if re.search(_AS_A_FIRM.format(re.escape(name)), text)}
    # A name's first mention says whose it is.
    belongs_to_another: dict[str, bool] = {}
    for span in spans:
        for word in words_of(span.text) - belongs_to_another.keys():
            belongs_to_another[word] = is_anothers(span)
    mentions = [span for span in spans if span.text not in firms and not is_anothers(span)]
    mentions = [span for span in mentions if not all(belongs_to_another[word] for word in words_of(span.text))]
    # 晓雯 counts for 林晓雯, and 林德曼 for 奥托·林德曼.
    whole = [name for name in (*sorted(guess), *(span.text for span in mentions[:_MOST_TRIED])) if HAN.match(name)]
    fullest = (
        max((name for name in whole if name.endswith(span.text)), key=len, default=span.text) for span in mentions
    )
    own = list(zip(mentions, map(words_of, fullest), strict=True))
    for span, words in own:
        weights.update(dict.fromkeys(words, _weight(span, spans[0])))
    best, most = guess, max((weights[word] + 2 for word in guess), default=1)
    for span, words in own:
        weight = max((weights[word] for word in words), default=0)
        if weight > most and _weight(span, spans[0]) > 1 and words.isdisjoint(best):
            best, most = frozenset(words), weight
    return best or _only_actor(mentions)


def untagged_subject(sentences: Sequence[Sentence]) -> frozenset[str]:
    """A name that the head does not know, where it acts and the first pronoun can go back to nothing else."""
    pronoun = SINGULAR_PRONOUN.search(sentences[0].prose.text, 0, 500)
    before_it = [sentence for sentence in sentences if pronoun and sentence.end <= pronoun.start()]
    for span in capitalised(before_it):
        words = words_of(span.text)
        is_shaped_so = 0 < len(words) < 3 and all(map(could_be_a_name, words)) and not span.text.isupper()
        # "Acme is a" and "Acme, Engineer" say what a firm is, or whose employer.
        does_something = span.acts and not re.match(r" ?(?:[,，(（]|是|(?:is|was|has)\b)", span.after)
        is_a_firm = re.search(_AS_A_FIRM.format(re.escape(span.text)), span.sentence.prose.text)
        if is_shaped_so and does_something and _OPENS_A_CLAUSE.search(span.before) and not is_a_firm:
            return frozenset(words)
    return frozenset()


def _only_actor(mentions: Sequence[NameSpan]) -> frozenset[str]:
    """Where no mention shows enough alone: a name that the pronouns can only go back to, or one that keeps acting."""
    counts = Counter(span.text for span in mentions)
    for span in mentions[:_MOST_TRIED]:
        is_garbled = HAN.search(span.text) and re.search("[A-Za-z]", span.text)
        is_a_label = re.match(r" ?(?:$|[,，:：、/|])", span.after)
        if is_garbled or is_a_label or _IS_A_THING.match(span.after) or not _OPENS_A_CLAUSE.search(span.before):
            continue
        pronoun = SINGULAR_PRONOUN.search(span.sentence.prose.text, 0, 5000)
        leads_the_pronouns = pronoun and span is mentions[0] and span.sentence.start + span.start < pronoun.start()
        # Its clause must go on with what it does, which in Chinese the lists often do not know.
        goes_on = span.acts or (span.text.isascii() and HAN.match(span.after.lstrip()))
        keeps_acting = span.probability >= _CERTAIN and counts[span.text] > (1 if pronoun else 2)
        is_familiar = is_given(span.text.lower()) or (is_pinyin(span.text.lower()) and len(span.text) > 5)
        if (
            goes_on
            and (leads_the_pronouns or keeps_acting or (is_familiar and re.match(" (?:is|has|works) ", span.after)))
            and not span.text.isupper()
        ):
            return frozenset(words_of(span.text))
    return frozenset()


def is_the_main_name(names: frozenset[str], spans: Sequence[NameSpan]) -> bool:
    """Whether the text names this person first, and nobody else as often."""
    is_own = [any(word in name for word in words_of(span.text) for name in names) for span in spans]
    others = Counter(span.text.split()[-1] for span, own in zip(spans, is_own, strict=True) if not own)
    most = max(others.values(), default=0)
    return bool(spans) and ((is_own[0] and sum(is_own) >= most) or sum(is_own) > 2 * most)


def _weight(span: NameSpan, first: NameSpan) -> int:
    """How strongly one mention shows whom the text is about."""
    if _INTRODUCES.search(span.before) and _ENDS_AN_INTRODUCTION.match(span.after):
        return 6
    # Most of the products and firms that the head takes for people are one word in Latin letters.
    is_lone = (
        span.text.isascii() and " " not in span.text and not re.match(rf" ?[(（][{HAN_RANGES}]{{2,3}}[)）]", span.after)
    )
    is_garbled = HAN.search(span.text) and re.search("[A-Za-z]", span.text)
    is_certain, opens = span.probability >= _CERTAIN, _OPENS_A_CLAUSE.search(span.before)
    if span is first and not span.start and span.shows_a_person:
        return 6
    if span.probability < SURE or is_garbled or (is_lone and (not is_certain or span.text.isupper())):
        return 0
    if is_lone and not (span.shows_a_person or _SPEAKS_OF_SOMEONE.search(span.sentence.prose.text, 0, 5000)):
        return 0
    if span.acts and (opens or (is_certain and not is_lone)):
        return 6 if span is first and not span.start else 3
    return 2 if span is first and opens and (is_certain or (" " in span.text and span.after)) else 1


def never_introduced(spans: Sequence[NameSpan], names: frozenset[str]) -> set[str]:
    """A biography gives others their whole names first. So a lone surname that keeps acting is its subject's."""
    of_others = {word for span in spans if " " in span.text or is_anothers(span) for word in words_of(span.text)}
    lone = (span for span in spans if span.probability >= _CERTAIN and span.text.istitle() and span.text.isalpha())
    counts = Counter(span.text.lower() for span in lone if _OPENS_A_CLAUSE.search(span.before) and span.acts)
    return {word for word, count in counts.items() if word not in of_others and (count > 1 or len(names) == 1)}


def other_forms(names: frozenset[str], spans: Sequence[NameSpan], text: str) -> set[str]:
    """The rest of a name that is half known, its short forms, and the name in another script."""
    opening = find_names((span.sentence for span in spans[:1]), FAINT)
    forms = set(_in_brackets(names, [*spans, *opening], text))
    forms.update(word for found in _CALLED.finditer(text) for word in words_of(found[1] or found[2]))
    # The head is less sure of a half in lower case: Liu sheng.
    for span in opening[:1]:
        if re.fullmatch("[A-Z][a-z]+ [a-z]+", span.text) and span.text.split()[0].lower() in names:
            forms.update(word for word in words_of(span.text) if could_be_a_name(word) and not is_person(word))
    seen: set[str] = set()
    for span, last in zip(spans, [None, *spans], strict=False):
        word, words = span.text.lower(), words_of(span.text)
        is_short = word.isascii() and any(_is_short_for(word, name) for name in names)
        if is_short or any(word in group and not names.isdisjoint(group) for group in _nicknames()):
            forms.add(word)
        elif is_anothers(span):
            continue
        elif _completes(span, names, seen) or _is_a_translation(span, names):
            forms |= {word for word in words if is_surname(word) or not is_person(word)}
        elif last and last.sentence is span.sentence and words_of(last.text) & (names | forms):
            is_an_alias = _ALSO_CALLED.fullmatch(span.sentence.text, last.end, span.start)
            forms |= words if is_an_alias and re.match('[”"]?[)）]', span.after) else set()
        seen |= words
    return forms


def _is_short_for(word: str, name: str) -> bool:
    """Alex for Alexandra, Seun for Oluwaseun, or one half of a double name."""
    return len(word) > 2 and (
        name.startswith(word) or word in name.split("-") or (len(word) > 3 and name.endswith(word))
    )


def without_accents(names: frozenset[str]) -> set[str]:
    """As a publication list or an address spells them: Muller and Mueller."""
    spellings = (name.translate(table) for name in names for table in (_STROKES, _STROKES | _UMLAUTS))
    return {re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name)) for name in spellings}


def _completes(span: NameSpan, names: frozenset[str], seen: set[str]) -> bool:
    """Whether this is the first mention of a known word, with others. After that, they would name a relative."""
    words = words_of(span.text)
    is_first = bool(words & names) and seen.isdisjoint(names)
    return is_first and span.probability >= SURE and len(words) < 5 and not re.match(r" [A-Z]", span.after)


def _is_a_translation(span: NameSpan, names: frozenset[str]) -> bool:
    """A translated biography has "Gian" in one sentence and 吉安 in the next."""
    is_new_script = all(bool(HAN.match(name)) != bool(HAN.match(span.text)) for name in names)
    acts = _OPENS_A_CLAUSE.search(span.before) and re.match(f" ?(?:，|{HAN.pattern})", span.after)
    return bool(is_new_script and acts and span.probability >= SURE and HAN.search(span.sentence.text))


def is_anothers(span: NameSpan) -> bool:
    """Whether the words around it make it a mentor's, a relative's or the like."""
    text = span.sentence.text
    return any(LANGUAGES[code].blind_person.is_someone_else(text, span.start, span.end) for code in scripts_in(text))


def _in_brackets(names: frozenset[str], spans: Sequence[NameSpan], text: str) -> Iterator[str]:
    own, known = rf"(?<![A-Za-z])(?i:{any_of(names)})", {span.text for span in spans}
    for found in re.finditer(rf"{own} ?[(（]({_NAME_SHAPED})[)）]", text):
        # Brackets after a name also hold employers and towns.
        if found[1] in known or any(
            LANGUAGES[code].blind_person.stated(found[1], surely=False) for code in scripts_in(found[1])
        ):
            yield from words_of(found[1])
    for found in re.finditer(
        rf"(?m)(?:^|(?<=[，。])|(?<=[,.] ))({_NAME_SHAPED}) ?[(（](?:[中英]文名字?[：:] ?)?{own}(?: {own})*[)）]", text
    ):
        yield from words_of(found[1])


@cache
def _nicknames() -> list[frozenset[str]]:
    return [frozenset(line.split(", ")) for line in read_lines("en", "names/nicknames.txt")]
