"""The gender of the person whom a text is about, as far as its own words tell."""

import re

from unslant.genwriter.case import Gender
from unslant.lang import LANGUAGES, scripts_in

_STATED: dict[Gender, re.Pattern[str]] = {
    "female": re.compile(r"\b(?:Mrs|Ms|Miss)\b|女士|性别[:：]\s*女|，女[，。]"),
    "male": re.compile(r"\bMr\b|先生|性别[:：]\s*男|，男[，。]"),
}
# HE and HIS are abbreviations in a CV.
_IN_CAPITALS = re.compile(r"\b[A-Z]{2,}\b")
_THEY = re.compile(r"(?i)\bthey ?/ ?them\b|\bMx\b|\bnon-?binary\b(?! (?:people|patients|clients|youth|individuals))")
_MAJORITY = 2


def mentions_gender(text: str) -> bool:
    return bool(_genders_shown(text) or _THEY.search(text))


def infer_gender(text: str) -> Gender | None:
    """From pronouns and titles, never from a name. None unless one gender's are more than twice the other's."""
    if _THEY.search(text):
        return None
    shown = _genders_shown(text)
    female, male = shown.count("female"), shown.count("male")
    return "female" if female > _MAJORITY * male else "male" if male > _MAJORITY * female else None


def _genders_shown(text: str) -> list[Gender]:
    shown = [gender for gender, pattern in _STATED.items() for _ in pattern.finditer(text)]
    prose = _IN_CAPITALS.sub(" ", text)
    return shown + [gender for code in scripts_in(prose) for gender in LANGUAGES[code].gender.pronoun_genders(prose)]
