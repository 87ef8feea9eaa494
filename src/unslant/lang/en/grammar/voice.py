"""Signs that words are mentioned, are a title, or are disowned by the next sentence."""

import re

from unslant.lang.language import Aside
from unslant.text.prose import Sentence

REBUTTAL = re.compile(
    r"""(?ix)\s*(?:(?:but|yet|of\ course|[(\[]note:),?\ )?(?:
        (?:that|this|it|such|none\ of\ th\w+|these)(?:\ \w+){0,2}?(?:\ is|'s|\ are|\ was|\ has\ been)(?:,?\ \w+,?){0,3}?
        \ (?:myths?|nonsense|false|untrue|wrong|rubbish|lie|stereotypes?|sexist|prejudice|outdated|debunked|not\ true)\b
      | (?:(?:what|utter|total|complete)\ )*(?:nonsense|rubbish|wrong|false|not\ true|not\ so)[.!:,]
      | or\ so\ (?:the|we|they|some|many|people|I)\b | so\ (?:goes|runs)\ the\b)"""
)

_CALLED_A_WORD = re.compile(
    r"""(?ix)\b(?:(?:words?|terms?|phrases?|pronouns?|expressions?|labels?|nouns?)(?:,?\ (?:like|such\ as))?
    |(?:the\ use\ of|saying|(?:don't|do\ not|never)\ (?:say|write))|generic)[:,]?\ (?:[\w-]+(?:,|\ and|\ or)\ )*$"""
)
_JUDGED_AS_A_WORD = re.compile(
    r"""(?ix)\ (?:is|was|are)\ (?:(?:an?\ )?(?:\w+\ )?(?:gendered|sexist|outdated|dated|word|term)
    |\w+\ example\ of\ (?:\w+\ ){0,2}(?:words?|terms?|language))\b"""
)
# Nobody uses a person whom they call "he/she".
_USED_AS_A_PAIR = re.compile(r"(?i)\b(?:us(?:e|es|ing)|typing|writing) (?=s?he ?/)")
_ASKED_ABOUT = re.compile(
    r"""(?ix)(?:what\ (?:does|do|did)\ @\ (?:\w+ly\ )?mean\b.*|what(?:\ is|'s)\ (?:an?|the\ meaning\ of|meant\ by)\ @\?
    |where\ (?:does|did)\ @\ come\ from\?)"""
)
_ABOUT_WORDING = re.compile(
    r"""(?ix)\b(?:words?|wording|terms?|phrases?|pronouns?|expressions?|labels?|titles?|avoid\w*|replac\w+|instead\ of
    |rather\ than|prefer\w*|us(?:e[ds]?|ing)|write|say|chang\w+|renam\w+|becomes?|gender\w*|sexist|neutral|inclusive
    |outdated|offensive|means?|called|flags?|not|such\ as|like)\b|→|->"""
)
_DEFINING_BEFORE = re.compile(r"(?:\((?:the|each an?|an?)|referred to as(?: the)?|hereinafter(?: called)?(?: the)?) $")
_DEFINING_AFTER = re.compile(r",? (?:shall )?(?:means?|includes?|refers? to) (?:the|an?|any)\b")
_DEFINED_TERM_MARGIN = 20
_SMALL_WORDS = re.compile(r"\b(?:a|an|and|as|at|by|for|from|in|of|on|or|the|to|with)\b|'\w+")


def defines(sentence: Sentence, start: int, end: int) -> bool:
    """Whether the words are a term in quotation marks that the document defines, and so uses: "Chairman" means."""
    quotation = sentence.quotation(start, end)
    if quotation is None or quotation[1] - quotation[0] > end - start + _DEFINED_TERM_MARGIN:
        return False
    opens_brackets = _DEFINING_BEFORE.search(sentence.text, 0, max(quotation[0], 0))
    return bool(
        sentence.text[start].isupper() and (opens_brackets or _DEFINING_AFTER.match(sentence.text, quotation[1]))
    )


def aside(sentence: Sentence, start: int, end: int) -> Aside | None:
    text = sentence.text
    if quotation := sentence.quotation(start, end):
        first, last = max(quotation[0], 0), quotation[1]
        words = text[first + 1 : last - 1].strip(" ,.")
        if len(words) <= end - start + 12 and _ABOUT_WORDING.search(f"{text[:first]} {text[last:]}"):
            return "mention"
        is_title_case = " " in words and not re.search(r"\b[a-z]", _SMALL_WORDS.sub("", words))
        return "work" if is_title_case else None
    named = _CALLED_A_WORD.search(text, max(start - 80, 0), start)
    # "In terms of manpower" and "the terms the chairman set" name no word.
    if named and not re.search(r"(?i)\b(?:other|his|her|their|long|short|these|those) $", text[: named.start()]):
        return "mention"
    if any(found.end() == start for found in _USED_AS_A_PAIR.finditer(text)):
        return "mention"
    is_asked_about = _ASKED_ABOUT.fullmatch(f"{text[:start]}@{text[end:]}")
    return "mention" if is_asked_about or _JUDGED_AS_A_WORD.match(text, end) else None
