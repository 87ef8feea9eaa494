"""The headings under which a table names its rows."""

import re

from unslant.formats.tables.values import normalise

_POST = "(?:job|post|position|role|vacancy|ad|req(?:uisition)?|candidate|applicant)"
_POST_ZH = "(?:招聘)?(?:[岗崗]位|[职職][位务務])"
_ID = re.compile(
    rf"{_POST}?(?:id|no\.?|number|ref\.?|reference|#)|{_POST}code|(?:{_POST_ZH})?(?:[编編序][号號]|代[码碼]|id)"
)
_TITLE = re.compile(
    rf"{_POST}?(?:title|name)|job|post|position|role|vacancy|{_POST_ZH}(?:名[称稱]?)?|[标標][题題]|姓名"
)


def is_id(heading: str) -> bool:
    return _ID.fullmatch(normalise(heading[:60])) is not None


def is_title(heading: str) -> bool:
    return _TITLE.fullmatch(normalise(heading[:60])) is not None
