"""The parts of a CV, told from its headings."""

import re
from collections.abc import Iterator

from unslant.lang.zh.script import simplify
from unslant.text.letters import HAN_RANGES

_OWN = (
    r"(?:(?:work|professional|relevant|technical|key|career|personal|employment|academic) )?"
    r"(?:experience|education|skills|employment|history|qualifications|summary|profile|objective|details|publications)"
    r"|curriculum vitae|r[eé]sum[eé]|cv|contact(?: \w+)?"
    "|(?:personal|basic) (?:information|data)|links|social(?: media)?"
    "|(?:教育|工作|实习|项目|校园)(?:经历|经验|背景)|(?:个人|求职)?(?:简历|履历表?)|(?:基本|个人)(?:信息|资料|情况)"
    "|(?:专业)?技能|学历|经历|自我评价|求职意向|联[系络]方式"
)
_OF_OTHERS = "references?|referees?|emergency contact|projects?|推荐人|证明人|紧急联系人|家庭(?:主要)?成员"
_HEADING = re.compile(rf"(?im)^[^\w\n]*(?:(?P<others>{_OF_OTHERS})[^\w\n]*$|(?:{_OWN})[^\w\n]*(?:$|[:：]))")
# These end no list of referees, and do not show a text to be a CV. Letters may be spaced out, so spaces are left out.
_ANY_HEADING = re.compile(
    rf"(?i)(?:(?:{_OWN}|{_OF_OTHERS}|languages?|awards?|honou?rs|interests?|hobbies|certific(?:ate|ation)s?|(?:about|contact|follow)(?:me)?"
    "|expertise|achievements|activities|volunteering|training|courses"
    f"|[{HAN_RANGES}]{{0,2}}(?:经历|经验|背景|信息|资料|技能|特长|证书|荣誉|奖项|评价|介绍|简介|爱好|专长|课程)|获奖情况|(?:关于|联系)我)"
    "(?:and)?){1,2}".replace(" ", "")
)
_UNSPACED = re.compile(r"[\W_]+")


def is_a_cv(text: str) -> bool:
    return count_own(text) > 0


def count_own(text: str) -> int:
    """How many headings are those of a CV's sections about the candidate."""
    return sum(not heading["others"] for heading in _HEADING.finditer(text))


def is_a_heading(line: str) -> bool:
    return len(line) < 60 and bool(
        _HEADING.fullmatch(line) or _ANY_HEADING.fullmatch(_UNSPACED.sub("", simplify(line)))
    )


def others_begin(text: str) -> int:
    """Where the first section begins whose names are not the candidate's."""
    return next((heading.start() for heading in _HEADING.finditer(text) if heading["others"]), len(text))


def own_lines(text: str) -> Iterator[str]:
    """The lines that say something, outside the sections about referees, projects and family."""
    is_own = True
    for line in text.splitlines():
        if heading := _HEADING.match(line):
            is_own = not heading["others"]
        if is_own and re.search(r"\w", line):
            yield line.strip()
