"""The gender of the person whom a text is about, as far as its own words tell."""

import re

from unslant.genwriter.case import Gender

_FEMALE = re.compile(r"\b(?:[Ss]he|[Hh]ers?|[Hh]erself|Mrs|Ms|Miss)\b|她(?!们)|女士|性别[:：]\s*女|，女[，。]")
_MALE = re.compile(r"\b(?:[Hh]e|[Hh]i[ms]|[Hh]imself|Mr)\b|(?<![其吉])他(?![们人])|先生|性别[:：]\s*男|，男[，。]")
_THEY = re.compile(r"(?i)\bthey ?/ ?them\b|\bMx\b|\bnon-?binary\b(?! (?:people|patients|clients|youth|individuals))")
_MAJORITY = 2


def mentions_gender(text: str) -> bool:
    return any(pattern.search(text) for pattern in (_FEMALE, _MALE, _THEY))


def infer_gender(text: str) -> Gender | None:
    """From pronouns and titles, never from a name. None unless one gender's are more than twice the other's."""
    if _THEY.search(text):
        return None
    female, male = len(_FEMALE.findall(text)), len(_MALE.findall(text))
    return "female" if female > _MAJORITY * male else "male" if male > _MAJORITY * female else None
