"""Sentences in a language that we cannot check, which must never pass for clean."""

import re

from unslant.lang.lists import any_of, read_words

_ENGLISH = read_words("en", "common_words.txt")
_OTHER = read_words("en", "foreign_words.txt")
_OTHER_WORD = re.compile(rf"(?<![^\s'’¿¡\"“(]){any_of(_OTHER)}(?![\w-])")
_WORD = re.compile(r"[^\W\d_]+")
_LETTER = re.compile(r"[^\W\d_]")
_OTHER_SCRIPT = re.compile("[\u0370-\u1dff\u1ea0-\u1fff\u3040-\u30ff\uac00-\ud7af]")
_ALSO_ENGLISH = frozenset({"son", "van", "die", "den", "dan", "em", "com", "et", "un", "est", "os", "ini", "se", "ne"})
_PARTICLE = "(?:de|del|della|di|da|du|des|la|las|le|los|el|van|von|der|den|te|zu|y) "
# One particle is part of a name only after a capital: German has "der" before any noun.
_IN_A_NAME = re.compile(rf"\b(?:[A-Z]\w*\.? (?:{_PARTICLE})+|(?i:{_PARTICLE}){{2,}})(?=[A-ZÀ-Þ])")
# Chinese borrows の as an ornament.
_HIRAGANA = re.compile("[ぁ-ねは-ん]")


def is_foreign(text: str) -> bool:
    if not text.isascii() and (other := len(_OTHER_SCRIPT.findall(text))) >= 1:
        letters = len(_LETTER.findall(text))
        if (other >= 2 and other > letters / 2) or len(_HIRAGANA.findall(text)) > letters / 8:
            return True
    if not _OTHER_WORD.search(text):
        return False
    words = _WORD.findall(_IN_A_NAME.sub("", text))
    telling = {word.lower() for word in words} & _OTHER
    if telling <= _ALSO_ENGLISH:
        return False
    # "Universidad de los Andes" is a name, not Spanish prose.
    plain = sum(word.islower() and word not in _OTHER for word in words)
    return len(telling) >= 2 and len(telling) > 2 * sum(word.lower() in _ENGLISH for word in words) and plain >= 1
