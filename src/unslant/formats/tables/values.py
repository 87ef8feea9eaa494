"""Which values of a table or a JSON file are prose, judged by the value and its heading."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache

from unslant.results import Edit, InputError
from unslant.text.view import Change

_SHORT = 30
_LETTER = re.compile(r"[^\W\d_]")
_IDENTIFIER = r"(?=[\w.:/@#+=-]*[\d_])[\w.:/@#+=-]+"
_FORMULA = r"=(?:[\w.]+\(|\$?[A-Z]{1,3}\$?\d+\b(?! [a-z])|\"[^\"]*\"$).*"
_NOT_PROSE = re.compile(rf"{_IDENTIFIER}|{_FORMULA}", re.ASCII | re.DOTALL)
_BARE_VALUE = re.compile(
    r"(?i)(?:fe)?male|(?:wo)?m[ae]n|[mf]|boy|girl|(?:un)?married|single|divorced|widow(?:e[dr])?"
    r"|[男女][性生士]?|先生|小姐|[已未]婚(?:[已未]育)?|[已未]育|[离離][异異婚]|[单單]身"
)

_GENDER = "gender|sex|性[别別]"
_FAMILY = "marital(?:status)?|marriage|婚[姻育否](?:[状狀情][况況])?"
_DEMAND = "require|prefer|wanted|sought|desired|restrict|eligib|要求|限制|[条條]件|偏好|需求|招[聘录錄考]"
_TRAIT = re.compile(rf"(?P<gender>{_GENDER})|{_FAMILY}")
_DEMANDED = re.compile(_DEMAND)
_LABEL = re.compile(rf"(?:{_GENDER}|{_FAMILY}|{_DEMAND}|ment|ence|r?e?d)+")
_PERSON_NAME = re.compile("姓名|(?:first|last|full|given|family|sur|user)name")
_HEADCOUNT = re.compile("(?:招[聘录錄考收募]|需求|[计計][划劃])(?:人[数數]|名[额額])|vacancies|openings")


def normalise(heading: str) -> str:
    """A column's name without what people vary: letter case, width, spaces, and marks such as a closing colon."""
    folded = unicodedata.normalize("NFKC", heading).casefold()
    return re.sub(r"[\s_*:\u200b\ufeff-]+", "", folded) or folded.strip()


def lists_posts(headings: Iterable[str]) -> bool:
    """Whether each row is a vacancy and not a person, so that a plain "Gender" column states a requirement."""
    keys = [normalise(heading) for heading in headings]
    return any(map(_HEADCOUNT.search, keys)) and not any(_PERSON_NAME.search(key) or key == "name" for key in keys)


def lead_in(value: str, heading: str, *, named: bool, posts: bool = False) -> str | None:
    """What to put before the value to check it, which is mostly nothing. None if it is data and not prose.

    "男" says nothing alone, but under 性别要求 it is read as "性别要求：男".
    """
    text = value.strip()
    if not _LETTER.search(text) or (not named and _NOT_PROSE.fullmatch(text)):
        return None
    if len(text) > _SHORT:
        return ""
    trait, demanded, names_people = _meaning(heading[:100])
    if trait and (demanded or posts):
        if text.isascii():
            return f"Applicant {'gender' if trait == 'gender' else 'marital status'} requirement: "
        return "性别要求：" if trait == "gender" else "婚育要求："
    is_label = not heading and _LABEL.fullmatch(normalise(text))
    return None if is_label or _BARE_VALUE.fullmatch(text) or (names_people and not named) else ""


@lru_cache(maxsize=1024)
def _meaning(heading: str) -> tuple[str, bool, bool]:
    # On a form, "Gender (required)" asks for the person's own.
    key = normalise(heading).replace("(required)", "")
    found = _TRAIT.search(key)
    trait = "" if not found else "gender" if found["gender"] else "family"
    return trait, _DEMANDED.search(key) is not None, _PERSON_NAME.fullmatch(key) is not None


def changes_after(lead: int, edits: Iterable[Edit]) -> Iterator[Change]:
    """The edits of a passage as changes to its value, which starts `lead` characters in."""
    for edit in edits:
        if edit.end > lead or edit.start == lead:
            yield Change(max(edit.start - lead, 0), edit.end - lead, edit.new)


def unknown_name(file: str, kind: str, wanted: str, known: Sequence[str], advice: str = "") -> InputError:
    by_key = {normalise(name[:60]): " ".join(name[:60].split()) for name in known}
    key = normalise(wanted)
    nearest = get_close_matches(key, by_key, n=1) or [other for other in by_key if key and key in other]
    if nearest:
        hint = f"did you mean {by_key[nearest[0]]!r}?"
    elif by_key:
        hint = f"it has {', '.join(map(repr, list(by_key.values())[:12]))}{', …' * (len(by_key) > 12)}{advice}"
    else:
        hint = f"it has no named {kind}s{advice}"
    return InputError(f"{file}: no {kind} {wanted!r}; {hint}")
