"""The personal fields of a CV: "Gender: Female", 姓名：…, and bare values such as (she/her) or 已婚."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from unslant.blind.layout import SEPARATORS, SPACE, Layout
from unslant.lang import LANGUAGES
from unslant.lang.fields import Field, fields, fields_labelled
from unslant.text.letters import HAN_RANGES

_OPENS_AN_ITEM = re.compile(
    rf"(?:^[\W\d]*|[{SEPARATORS}(（。\t\u3000]|[{SPACE}]{{2}}|\. | - |[{HAN_RANGES}\d] )[{SPACE}]*\Z"
)
_ENDS_AN_ITEM = re.compile(
    rf"[{SPACE}]*(?:$|[{SEPARATORS})）。]|\.(?!\w))|[\t\u3000]|[{SPACE}]{{2}}| - | [{HAN_RANGES}\d]| [A-Z][\w ]*:"
)
_TWICE = rf"(?: ?[/(（]? ?(?<![A-Za-z])[A-Za-z][A-Za-z ]{{2,15}}[)）]?|/[{HAN_RANGES}]{{2,4}})??"
_ANY_VALUE = re.compile(
    rf"(?:[{HAN_RANGES}][{SPACE}]{{1,2}}(?=[{HAN_RANGES}](?![{HAN_RANGES}]|\s*[{HAN_RANGES}][:：])))?(?:(?![{SPACE}]{{2}}"
    rf"| [{HAN_RANGES}]| [\w-]+(?: [a-z]+| Status)? ?[:：])"
    r"[^\r\n\t\u3000|｜;；，。•]){1,60}"
)
_GLUED_NAME = re.compile(rf"[{HAN_RANGES}]{{2,4}}?(?=性别|[^{HAN_RANGES}]|$)")
_HOUSEHOLD = re.compile(
    rf"(?m)[^\r\n\t|｜。]{{1,120}}?(?=[{SPACE}]*(?:[\r\t|｜。]|$)|(?:[{SPACE}]{{2}}|\u3000)[^\s:：]+[:：])"
)
_NEXT_CELL = re.compile(
    rf"(?m)[{SPACE}]*\r?$|[{SPACE}]+[A-Z\d{HAN_RANGES}]|[{SEPARATORS}。]|(?=民族|年龄|出生|籍贯|联系|电话|学历|政治|婚姻)"
)
_IS_PROSE = re.compile(r"\b(?:is|are|was|were|has|have|both|and|or|includ\w+|treats|sees)\b")


class FilledField(NamedTuple):
    """A span of the layout."""

    start: int
    end: int
    kind: str
    value: str


@cache
def _labelled() -> re.Pattern[str]:
    labels = "|".join(field.labels for field in fields() if field.kind != "contact")
    return re.compile(
        rf"(?i)(?<![A-Za-z])(?P<label>{labels}){_TWICE}(?:[{SPACE}]*(?P<colon>[:：])[{SPACE}]*|\s+(?:[-–] )?"
        rf"|(?<=[{HAN_RANGES}])(?P<glued>[为是](?=[男女已未])|)(?=[{HAN_RANGES}]))"
    )


@cache
def _bare() -> re.Pattern[str]:
    return re.compile(rf"(?i)(?<![A-Za-z])(?:{'|'.join(field.bare for field in fields() if field.bare)})(?![A-Za-z])")


def entries(layout: Layout) -> list[FilledField]:
    return [*_labelled_entries(layout), *_bare_entries(layout), *_listed_relatives(layout)]


def _labelled_entries(layout: Layout) -> Iterator[FilledField]:
    text, last_end = layout.text, -1
    for found in _labelled().finditer(text):
        before = layout.line_around(*found.span())[0]
        is_chinese = not found["label"].isascii() and found["colon"] and not re.search(f"[{HAN_RANGES}]$", before)
        follows_a_field = found["colon"] and found["label"][0].isupper() and re.search(r": \S+(?: \S+)? $", before)
        opens = is_chinese or follows_a_field or found.start() == last_end + 1 or _OPENS_AN_ITEM.search(before)
        for field in fields_labelled(found["label"].replace("\n", " ")):
            if end := (opens and _value_end(layout, found, field)) or _end_in_a_flattened_row(text, found, field):
                last_end = end
                yield FilledField(found.start(), end, field.kind, text[found.end() : end])
                break


def _end_in_a_flattened_row(text: str, label: re.Match[str], field: Field) -> int:
    """In "Nationality British Gender Female" nothing parts the cells, but the label and its few values are enough."""
    if field.kind not in ("gender", "marital", "honorific", "pronouns") or label["label"][0].islower():
        return 0
    value = re.compile(f"(?i)(?:{field.values})(?![A-Za-z])").match(text, label.end())
    if not value or value[0] in ("是", "否") or (value[0].islower() and not label["colon"] and "/" not in value[0]):
        return 0
    return value.end() if _NEXT_CELL.match(text, value.end()) else 0


def _value_end(layout: Layout, label: re.Match[str], field: Field) -> int:
    text = layout.text
    if field.kind == "household":
        people = _HOUSEHOLD.match(text, label.end()) if label["colon"] else None
        return people.end() if people and field.takes(people[0]) else 0
    value = re.compile(f"(?i)(?:{field.values})(?![A-Za-z])").match(text, label.end()) if field.values else None
    if value and _ENDS_AN_ITEM.match(layout.line_around(*value.span())[1]):
        return value.end()
    if label["glued"] is not None:
        name = _GLUED_NAME.match(text, label.end()) if label["label"] == "姓名" else None
        return name.end() if name and LANGUAGES["zh"].blind_person.stated(name[0], surely=False) else 0
    is_spaced_out = field.kind == "name" and (not label["label"].isascii() or re.search(r"\t|\n|  | [-–] ", label[0]))
    if not (label["colon"] or is_spaced_out) or field.kind in ("contact", "account", "honorific", "military"):
        return 0
    if not (value := _ANY_VALUE.match(text, label.end())) or len(value[0]) == 60:
        return 0
    words = re.split(r", (?=[\w ]+:|[a-z\d]|M\.?D\b|Ph\.?D|Female|Male)|,(?=\S)|(?<=[a-z]{3})\. ", value[0])[0].rstrip(
        " ,"
    )
    if words.count(")") + words.count("）") > words.count("(") + words.count("（"):
        words = re.split("[)）]", words)[0]
    return label.end() + len(words) if len(words.split()) <= 6 else 0


def _bare_entries(layout: Layout) -> Iterator[FilledField]:
    for found in _bare().finditer(layout.text):
        before, after = layout.line_around(*found.span())
        is_pronouns = "/" in found[0]
        follows_a_colon = not found[0].isascii() and before.rstrip().endswith(("：", ":"))
        opens = follows_a_colon or _OPENS_AN_ITEM.search(before) or (is_pronouns and not after)
        if not (opens and _ENDS_AN_ITEM.match(after)):
            continue
        bracketed = before.endswith(("(", "（"))
        near = before[-4:] + after[:4] if not found[0].isascii() else before[-10:] + after[:10]
        # Both genders side by side are a list of patients or of options, and not the candidate's own.
        if (
            not is_pronouns
            and re.search(r"(?i)\b(?:fe)?male\b|[男女]性?(?!\w)", near)
            and re.search("(?i)male|[男女]", found[0])
        ):
            continue
        if found[0].isascii() and not is_pronouns and not bracketed:
            sentence = re.split(r"\. ", before)[-1]
            if _IS_PROSE.search(sentence) or (len(sentence.rpartition(",")[0].split()) > 8 and "|" not in sentence):
                continue
            if re.match(r", (?:the|s?he|[A-Z]\w+ [a-z]+s)\b", after) and not before.strip():
                continue
        if before.endswith("、") and after.startswith("、") and len(found[0]) > 1 and "性" in found[0]:
            continue
        yield FilledField(*found.span(), "bare", found[0])


def _listed_relatives(layout: Layout) -> Iterator[FilledField]:
    """A heading such as 家庭成员, and the short lines under it that each name a relative."""
    field = next(field for field in fields() if field.kind == "household")
    for heading in re.finditer(rf"(?im)^[^\w\n]*({field.labels})[^\w\n]*$", layout.text):
        lines = re.compile(r"\w[^\r\n]*").finditer(layout.text, heading.end())
        relatives = list(takewhile(lambda line: len(line[0]) <= 60 and field.takes(line[0]), lines))
        if relatives and not any(re.search(r"[|\t]", line[0]) for line in relatives):
            yield FilledField(*heading.span(1), field.kind, "")
            yield from (FilledField(*line.span(), field.kind, line[0]) for line in relatives)
