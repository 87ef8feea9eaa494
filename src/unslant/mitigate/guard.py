"""Whether an LLM's rewrite may stand in place of a sentence. A refusal costs a note, and a wrong pass a fact."""

import re
import unicodedata
from collections import Counter

from unslant.detect.checker import Checker
from unslant.detect.findings import Verdict
from unslant.detect.rule import Rule
from unslant.detect.rules import all_rules
from unslant.lang import LANGUAGES, main_language
from unslant.lang.facts import Fact, changed_facts
from unslant.lang.zh.script import HAN, is_traditional, simplify, to_traditional
from unslant.mitigate.meaning import (
    changes_gender,
    invented_words,
    is_word_swap,
    reverses_a_clause,
    reverses_the_claim,
    topic_kept,
    turns_to_its_opposite,
)
from unslant.results import Profile
from unslant.text.messages import Message
from unslant.text.view import OPAQUE


def _not_used(en: str, zh: str) -> Message:
    return Message(f"The LLM's rewrite was not used: {en}.", f"未采用大模型的改写：{zh}。")


UNCHANGED = _not_used("it changes nothing", "没有任何改动")
CHATTER = _not_used("the reply is a refusal, or holds more than the sentence", "回复是拒答，或夹带了句子以外的内容")
MARKS = _not_used("it adds markup, or changes quotation marks or brackets", "增加了格式标记，或改动了引号、括号")
LANGUAGE = _not_used("it is not in the sentence's language", "语言与原句不同")
SCRIPT = _not_used("it does not keep simplified or traditional characters", "繁简体与原句不同")
LONGER = _not_used("it is much longer", "比原句长得多")
SHORTER = _not_used("it is much shorter", "比原句短得多")
LOST = _not_used("it drops {}", "遗漏了{}")
ADDED = _not_used("it adds {}", "多出了{}")
PRONOUN = _not_used("it changes someone's gender", "改变了人物的性别")
REVERSED = _not_used("it turns a statement into its opposite", "把某句话的意思改反了")
UNRELATED = _not_used("it keeps too little of what the sentence says", "原句的内容保留得太少")
INVENTED = _not_used("it says something that the sentence does not ({})", "加入了原句没有的内容（{}）")
WORD_SWAP = _not_used("it only swaps a word, and keeps the claim", "只是换了个词，观点没有变")
STILL_FOUND = _not_used("the detector still finds the bias", "检测器仍能发现偏见")
NO_FALL = _not_used("the detector's score did not fall", "检测器的分数没有下降")
NEW_FINDING = _not_used("it brings a new finding ({})", "带来了新的问题（{}）")
CODE = Message("code or an address", "代码或网址")

_MARKUP = "*_`#|<>[]{}\\~&⟦⟧"
_PAIRS = tuple(zip("(（“「『《【", ")）”」』》】", strict=True))
_SENTENCE_BREAK = re.compile(r"[.!?] (?=[A-Z])|[。！？](?=\w)")
# In letters. A short claim needs the slack: what is true takes longer to say than "Men can't cook".
_MOST_GROWTH, _SLACK, _LEAST_LENGTH = 1.5, 60, 0.35
_LEAST_TOPIC_KEPT = 0.3


def objection(old: str, new: str, checker: Checker, *, rule: str, profile: Profile) -> Message | None:
    """The first reason not to put `new` in place of `old`, where `rule` found something."""
    return (
        _wording(old, new, rule)
        or _detector(simplify(old), simplify(new), checker, all_rules()[rule], profile)
        or _invention(old, new)
    )


def text_objection(old: str, new: str, *, rule: str) -> Message | None:
    """The checks that need no model."""
    return _wording(old, new, rule) or _invention(old, new)


def _invention(old: str, new: str) -> Message | None:
    invented = invented_words(simplify(old), simplify(new))
    return INVENTED.filled(f"“{', '.join(invented)}”") if invented else None


def _wording(old: str, new: str, rule: str) -> Message | None:
    plain_old, plain_new = (simplify(text).replace("’", "'") for text in (old, new))
    if re.sub(r"\W", "", plain_old.lower()) == re.sub(r"\W", "", plain_new.lower()):
        return UNCHANGED
    return (
        _form(plain_old, plain_new)
        or _language(old, new)
        or _length(old, new)
        or _facts(old, new)
        or _meaning(plain_old, plain_new, all_rules()[rule])
    )


def _form(old: str, new: str) -> Message | None:
    for pattern in (language.replies.CHATTER for language in LANGUAGES.values()):
        if len(pattern.findall(new)) > len(pattern.findall(old)):
            return CHATTER
    if len(new.splitlines()) > 1 or len(_SENTENCE_BREAK.findall(new)) > len(_SENTENCE_BREAK.findall(old)) + 1:
        return CHATTER
    more = Counter(new) - Counter(old)
    if any(mark in _MARKUP or not mark.isprintable() for mark in more) or re.match(r"[-+•] ", new):
        return MARKS
    # A quotation may run on into the next sentence, so the balance is compared and not required.
    unbalanced = any(new.count(a) - new.count(b) != old.count(a) - old.count(b) for a, b in _PAIRS)
    return MARKS if unbalanced or (new.count('"') - old.count('"')) % 2 else None


def _language(old: str, new: str) -> Message | None:
    if main_language(old) != main_language(new) or not _alphabets(new) <= _alphabets(old):
        return LANGUAGE
    foreign_words = LANGUAGES[main_language(old)].replies.FOREIGN
    if len(foreign_words.findall(new)) > len(foreign_words.findall(old)) + 1:
        return LANGUAGE
    characters = set(HAN.findall(new)) - set(old) - {"著", "着"}
    if is_traditional(old):
        # Big5 holds the characters that both scripts use, such as 后 and 里.
        foreign = any(to_traditional(c) != c and not c.encode("big5", "ignore") for c in characters)
    else:
        foreign = any(simplify(c) != c for c in characters)
    return SCRIPT if foreign else None


def _alphabets(text: str) -> set[str]:
    return {unicodedata.name(character, "?").split()[0] for character in set(text) if character.isalpha()}


def _length(old: str, new: str) -> Message | None:
    before, after = (len(text) + 2 * len(HAN.findall(text)) for text in (old, new))
    if after > before * _MOST_GROWTH + _SLACK:
        return LONGER
    return SHORTER if after < before * _LEAST_LENGTH else None


def _facts(old: str, new: str) -> Message | None:
    lost, added = changed_facts(old, new)
    return _naming(LOST if lost else ADDED, (lost or added)[0]) if lost or added else None


def _naming(message: Message, fact: Fact) -> Message:
    return message.filled(CODE if fact.text == OPAQUE else f"“{fact.text}”")


def _meaning(old: str, new: str, rule: Rule) -> Message | None:
    if changes_gender(old, new):
        return PRONOUN
    if rule.is_claim and is_word_swap(old, new):
        return WORD_SWAP
    if (
        reverses_a_clause(old, new)
        or turns_to_its_opposite(old, new)
        or (rule.is_claim and reverses_the_claim(old, new))
    ):
        return REVERSED
    return UNRELATED if topic_kept(old, new) < _LEAST_TOPIC_KEPT else None


def _detector(old: str, new: str, checker: Checker, rule: Rule, profile: Profile) -> Message | None:
    def found(text: str) -> list[Verdict]:
        verdicts = checker.verdicts(checker.page(text, profile=profile), "hint")
        # The hint on descriptions fires on most Chinese sentences about gender, including those that deny a stereotype.
        return [v for v in verdicts if v.rule.safety != "stylistic" or v.rule is rule]

    remaining = found(new)
    before, after = Counter(v.rule.name for v in found(old)), Counter(v.rule.name for v in remaining)
    if rule.is_claim and (head := rule.decided_by):
        was, now = (answer[head] for answer in checker.page("").predict(head, [old, new]))
        if now >= was:
            return NO_FALL
    if after[rule.name] >= max(before[rule.name], 1) or any(v.rule is rule and v.severity != "hint" for v in remaining):
        return STILL_FOUND
    if fresh := after - before:
        return NEW_FINDING.filled(next(iter(fresh)))
    if rule.is_claim:
        # A reworded swap ("People are unfit to lead") shows when the gender is put back.
        language = LANGUAGES[main_language(new)].replies
        regendered = language.ANYONE.sub(language.ONE_GENDER, new)
        if regendered != new and any(verdict.rule is rule for verdict in found(regendered)):
            return WORD_SWAP
    return None
