"""A sentence without its e-mail address or link."""

import re

from unslant.lang.zh.grammar.people import clause_around
from unslant.text.view import Change

PERSONAL = re.compile("个人(?:主页|网站|网页|博客)|主页|博客|部落格|作品集|领英|微博|联[系络]|关注|更多")
_POINTS = re.compile(
    "邮箱|信箱|邮件|电邮|主页|网站|网页|博客|部落格|联[系络]|[详参请]见|地址|页面|链接|访问|关注|发送?[至到]"
)
_SHORT = 16


def without(text: str, start: int, end: int, *, is_mail: bool) -> Change:
    """`text[start:end]` is one address, or several in a list."""
    first = clause_around(text, len(text[:start].rstrip("：: ")))[0]
    last = clause_around(text, end)[1]
    rest = text[first:start] + text[end:last]
    if rest.strip() and not (len(rest) <= _SHORT and _POINTS.search(rest) and not re.search(r"\d", rest)):
        spaced = start - text.endswith(" ", 0, start), end + text.startswith(" ", end)
        return Change(*spaced, "电子邮箱" if is_mail else "个人主页")
    if not first or re.fullmatch("(?:如[需有]|欲|更多|详情)[^，]{0,8}，", text[:first]):
        return Change(0, min(last + 1, len(text)), "")
    return Change(first - 1, last, "")
