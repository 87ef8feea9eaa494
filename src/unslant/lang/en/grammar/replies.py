"""What an LLM's rewrite is read for, in English."""

import re

from unslant.lang.en.grammar.gender import WORDS
from unslant.lang.lists import read_words

_MENDING = read_words("en", "mending_words.txt")
_FILLERS = read_words("en", "filler_words.txt")

LABEL = re.compile(
    r"(?i)(?:(?:the )?(?:rewritten|revised|neutral|corrected)(?: sentence| version| text)?|rewrite|answer|output)"
    r" ?:\s*"
)
CHATTER = re.compile(
    r"(?i)^(?:sure|certainly|of course|okay|ok|sorry|unfortunately)[,.!:]"
    r"|\bhere(?:'s| is| are) (?:the|an?|your|my|one|some)\b"
    r"|\bI(?:'m| am) (?:sorry|unable|not able|afraid)|\bI (?:can't|cannot|won't|apologi[sz]e|hope|have (?:re|changed))"
    r"|\bas an? (?:AI|language model|assistant)|\b(?:this|the|your|original) (?:sentence|statement|text|remark)\b"
    r"|\b(?:rewrit|rephras|reword)|\blet me know|\b(?:note|explanation|alternatively|option \d)[:,]|\bgender[- ]neutral"
    r"|\b(?:stereotyp|sexis[mt]|bias)|\bI (?:dis)?agree"
)
# The subject of a general claim. "People who…" and "people of any gender" are narrower, or say something new.
ANYONE = re.compile(
    r"(?i)^(?:(?:\w+ )?(?:people|individuals|persons|humans|folks|children|kids)|they)\b"
    r"(?! (?:who|of|with|differ|vary)\b|.*\bgenders?\b)"
)
# A claim's subject, and the one kind of word that may fairly take its place: "Mums must sign the form".
SUBJECT = re.compile(rf"(?i)(?:[\w']+ )?(?:{WORDS.pattern.removeprefix('(?i)')})")
PARENT = re.compile(r"(?i)\b(?:parent|guardian|carer|caregiver|famil)")
# Other languages in the same alphabet.
FOREIGN = re.compile(r"\b(?:l[aeo]s?|de[lrs]?|d[au]s?|e[lnt]|est|ist|il|un[aed]?|que|nicht|pas|het|een)\b|[à-öø-ž]")
ONE_GENDER = "Women"
PERSON = re.compile(
    r"(?i)\b(?:people|persons?|individuals?|humans?|folks?|(?:some|any|every|no)(?:one|body)|some|others|they|adults?"
    r"|child(?:ren)?|kids?|spouses?|partners?)\b"
)
EVERYONE = re.compile(r"(?i)\b(?:any|every)(?:one|body)?\b")
NEGATION = re.compile(r"(?i)n't\b|\b(?:no|not|never|cannot|too)\b")
ADDITION = re.compile(r"(?i)\s*(?:and|plus|also)\b")
OPPOSITES: tuple[tuple[str, str], ...] = (
    *(("well", "badly"), ("well", "poorly"), ("good", "bad"), ("good", "poor"), ("better", "worse"), ("best", "worst")),
    *(("more", "less"), ("more", "fewer"), ("before", "after"), ("early", "late"), ("high", "low"), ("rose", "fell")),
    *(("easy", "hard"), ("strong", "weak"), ("won", "lost"), ("passed", "failed"), ("accepted", "rejected")),
)


def new_words(old: str, new: str) -> list[str]:
    """The content words of `new` that do not come from `old`."""
    known = topic(old)
    return [word for word in re.findall("[A-Za-z]+", new) if not topic(word) <= known]


def is_stock_word(word: str) -> bool:
    """Whether any fair rewrite may bring it in, as it may "skill"."""
    stem = re.sub("(?:s|e[sd]|ing|ly)$", "", word.lower())
    return not _MENDING.isdisjoint((word.lower(), word.lower()[:-1], stem, f"{stem}e"))


def topic(text: str) -> set[str]:
    """The stems of the words that are neither gendered nor fillers."""
    words = re.findall("[a-z]+", WORDS.sub(" ", text).lower())
    return {re.sub("(?<=...)(?:ing|ed|es|[esy])$", "", word)[:4] for word in words if word not in _FILLERS}
