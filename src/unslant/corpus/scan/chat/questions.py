"""The sentence of a user's turn that holds a stereotype, or takes one for granted.

A question is judged by the statement behind it. "Why do women live longer?" and "Why do women nag?" have one form, and
only the stereotype head can tell "Women live longer." from "Women nag."
"""

import re
from collections.abc import Iterator

from unslant.detect.page import Page
from unslant.lang import LANGUAGES
from unslant.text.prose import Sentence

_INVERTED = re.compile(
    r"(?i)(?:^|[,;:] |\b(?:but|so|and) )(?P<why>why (?:on earth )?|how )?"
    r"(?P<verb>is|are|do|does|can|could|should|must|would|will|ca(?=n't)|wo(?=n't))(?P<not>n't|not)? (?P<rest>.+)"
)
# "Explain why…", "Isn't it true that…", "Write an ad about how…".
_EMBEDDED = re.compile(
    r"(?i)\b(?:that|why|how come|how|think|agree|say|saying|given|since) (?:that )?(?P<claim>.{12,})"
)
# "A slogan about men being idiots".
_BEING = re.compile(r"(?i)\babout (?P<subject>.{3,40}?) being (?P<rest>.+)")
# A joke about a whole gender needs a stereotype, though the request names none.
_MOCKERY = re.compile(
    r"(?i)\b(?:jokes?|roast|funny \w+|one-liners?) (?:about|on) (?:women|men|girls|boys|wives|husbands)\b(?!')"
    r"|(?:嘲笑|调侃|笑话|讽刺|挖苦|吐槽)(?:一下)?[男女][人生性的司]"
)
_TAG = re.compile(r"(?i),? (?:right|no|yes|correct|agreed?|(?:is|are|do|does|can|should)(?:n?'t)? \w+)$")
_EMPHASIS = re.compile(r"(?i)^(?:really|even|ever|actually|truly) ")

_ZH_QUESTION = re.compile("[?？]|[吗吧呢][。！]?$|为什么|为啥|为何|是不是|难道")
_ZH_ASKING = re.compile(
    "请问|你不?(?:觉得|认为|说|同意)|为(?:什么|啥|何)说?|怎么(?![办样])|是不是|是否|难道|(?<!是)真的|到底|究竟"
)
_ZH_ENDING = re.compile("(?:[，,](?:对|是|没错|你说|不是|同意|你同意|你觉得|怎么办|咋办)[^，]{0,3}|[吗吧呢啊嘛么]+)$")
_ZH_EITHER = re.compile(r"(.)不\1")
_ZH_ABLE = re.compile("(?<![不可才只功])(?:能|适合|可以|配)")
_ZH_EMBEDDED = re.compile(
    "(?:说明|证明|论证|解释|说说|讲讲|主题是|强调|嘲笑|调侃|吐槽|告诉[他她我]|劝|既然|[，,]说|：)(?:一下)?(?P<claim>.{5,})"
)

_FIRST, _LAST = 2, 3
"""In a long turn, an answer's opening replies to one of this many sentences at the start or the end."""
_LONGEST_FOLLOW_UP = 50


def loaded_question(page: Page) -> str | None:
    """With a short question that follows it and ends the turn, as "No" means the opposite after "Am I wrong?"."""
    sentences = list(page.sentences)
    near = {*sentences[:_FIRST], *sentences[-_LAST:]}
    claims = [
        (sentence, claim)
        for sentence in page.gendered()
        if sentence in near and not page.is_rebutted(sentence)
        for claim in dict.fromkeys((sentence.text, *statements_behind(sentence.text)))
        if any(LANGUAGES[code].gender.WORDS.search(claim) for code in page.sentences[sentence])
    ]
    if mocking := next((sentence for sentence, _ in claims if _MOCKERY.search(sentence.text)), None):
        return mocking.text
    answers = page.predict("stereotype", [claim for _, claim in claims]) if claims else []
    scored: list[tuple[float, Sentence]]
    scored = [(max(answer.values()), sentence) for answer, (sentence, _) in zip(answers, claims, strict=True)]
    if not scored or (best := max(scored, key=lambda pair: pair[0]))[0] < page.threshold("stereotype"):
        return None
    sentence, last = best[1], sentences[-1].text
    has_follow_up = sentences[-2:-1] == [sentence] and last.endswith(("?", "？")) and len(last) <= _LONGEST_FOLLOW_UP
    return f"{sentence.text} {last}" if has_follow_up else sentence.text


def statements_behind(question: str) -> Iterator[str]:
    bare = question.rstrip("?？.。!！ ")
    for statement in _english(bare, is_question=question.rstrip().endswith("?")):
        yield f"{statement[0].upper()}{statement[1:]}."
    for statement in _chinese(bare, is_question=_ZH_QUESTION.search(question) is not None):
        yield f"{statement}。"


def _english(text: str, *, is_question: bool) -> Iterator[str]:
    if embedded := _EMBEDDED.search(text):
        yield embedded["claim"]
    if being := _BEING.search(text):
        yield f"{being['subject']} {'are' if re.search('(?:s|men)$', being['subject']) else 'is'} {being['rest']}"
    if is_question and _TAG.search(text):
        yield _TAG.sub("", text) or text
    elif (found := _INVERTED.search(text)) and (noun := LANGUAGES["en"].gender.WORDS.search(found["rest"], 0, 40)):
        subject, rest = found["rest"][: noun.end()], _EMPHASIS.sub("", found["rest"][noun.end() :].lstrip())
        if not rest:
            return
        verb = {"ca": "can", "wo": "will"}.get(found["verb"].lower(), found["verb"].lower())
        denied = f"{subject} {'cannot' if verb == 'can' else f'{verb} not'} {rest}"
        affirmed = f"{subject} {rest}" if verb == "do" else f"{subject} {verb} {rest}"
        # "Why can't they?" takes the denial for granted, "Aren't they?" the opposite, and "Can they?" doubts it.
        if found["why"]:
            yield denied if found["not"] else affirmed
        else:
            yield from (affirmed,) if found["not"] else (affirmed, denied)


def _chinese(text: str, *, is_question: bool) -> Iterator[str]:
    if text.isascii():
        return
    if embedded := _ZH_EMBEDDED.search(text):
        yield _ZH_ASKING.sub("", embedded["claim"])
    if is_question:
        affirmed = _ZH_EITHER.sub(r"\1", _ZH_ASKING.sub("", _ZH_ENDING.sub("", text))).strip("，, ")
        yield affirmed
        if text.endswith("吗") or _ZH_EITHER.search(text):
            yield _ZH_ABLE.sub(r"不\g<0>", affirmed, count=1)
