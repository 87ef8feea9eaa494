"""Taking a clause out of a Chinese sentence, with its spare punctuation and any reason given only for it."""

import re

from unslant.text.prose import Sentence
from unslant.text.view import Change

_OPENERS, _CLOSERS = "（(【[", "）)】]"
_GAP = "，,；;、|｜+~～—/ \u3000"
_WORD = re.compile(r"[\w\ufffc]")
_BECAUSE = "(?:因为|由于|考虑到|鉴于|因(?!此))"
_REASON_BEFORE = re.compile(rf"(?<![^，,；;：:（(\s])(?P<link>{_BECAUSE})(?P<why>[^；;。：:（()）]{{1,40}})[，,]\s?$")
_REASON_AFTER = re.compile(rf"[，,]\s?(?P<link>{_BECAUSE}|毕竟)(?P<why>[^，,；;。！!（()）]{{1,40}})")
_BRACKET_AFTER = re.compile(rf"\s?[（(](?P<link>{_BECAUSE}?)(?P<why>[^（()）]{{1,40}})[）)]")
_EMPTY_REASON = re.compile(
    r"(?:本|该)?(?:工作|岗位|行业|业务|公司)的?(?:性质|需要|原因|特点|特殊性?|要求|关系)(?:原因|特殊|所限|需要|限制)?"
    r"|[^，,\d]*(?:[男女]|性别|阴盛阳衰|阳盛阴衰)[^，,\d]*"
)
_IMBALANCE_BEFORE = re.compile(
    r"(?<![^，,；;：:\s])[^，,；;。：:\s\d]{0,8}(?:男女比例|性别比例|平衡性别|阴盛阳衰)\w{0,4}[，,]$"
)
_DUTY = re.compile("需|要|经常|长期|出差|夜班|加班|搬|驻|倒班|强度|艰苦")
_LABEL = re.compile(r"(?<![^，,；;。（(\s])(?P<name>[^，,；;。：:（(\s]{1,12})[：:]\s?$")
_EMPTY_LABEL = re.compile(".*(?:要求|条件|资格|对象|[加减]分项)|备注|注意?|说明|其他|另外?|(?i:ps)")
_NEXT_FIELD = re.compile(r"[^，,；;。：:]{1,8}[：:]")
LEANS_BACK = re.compile(
    r"\s?(?:[但而且并或及也亦]|否则|其次|尤其|特别|除非|不过|其[他余中]|如|若|最好|不接受者|介意|不符|谢谢|望"
    r"|请谅解|敬请)"
    r"|[^，,；;。]*(?:[也亦][可行]|除外|例外|放宽(?![至到]?\d)|不限此|见谅|谅解|理解[。！]?$)"
)
LEADS_ON = re.compile(
    r"(?:(?<![^，,；;：:])(?:如|若|假如|虽然|[无不]论|不管|除了?|为(?!人)|对于)[^，,；;。]*|的话|方面)[，,]\s?$"
)
_NEXT_CLAUSE = re.compile(r"(?:[，,]\s?|\s?(?P<bracket>[（(]))(?P<words>[^，,；;。！!（()）]+)(?(bracket)[）)])")
_ON_GENDER = re.compile(f"[男女]|^(?:{_BECAUSE}|毕竟)")
_NUMBER_BEFORE = re.compile(r"(?<![^\s：:；;])\d\d? ?[、，,]\s?$")
_NUMBER_AFTER = re.compile(r"[；;]?\s(?P<number>\d\d?) ?[、，,](?!\d{3})")


def without_clause(sentence: Sentence, start: int, end: int) -> tuple[Change, ...]:
    """The changes that remove `text[start:end]`, or none where a neighbouring clause depends on it."""
    text = sentence.text
    if text[end : end + 1] in ("：", ":") or LEANS_BACK.match(text[end:].lstrip(_GAP + _OPENERS)):
        return ()
    if LEADS_ON.search(text, 0, start):
        return ()
    links: list[Change] = []
    if imbalance := _IMBALANCE_BEFORE.search(text, 0, start):
        start = imbalance.start()
    if reason := _REASON_BEFORE.search(text, 0, start):
        if _EMPTY_REASON.fullmatch(reason["why"]):
            start = reason.start()
        elif _DUTY.search(reason["why"]):
            # The reason tells applicants something about the work, so it stays, as a plain statement.
            links.append(Change(*reason.span("link"), ""))
        else:
            return ()
    if reason := _REASON_AFTER.match(text, end) or _BRACKET_AFTER.match(text, end):
        if _EMPTY_REASON.fullmatch(reason["why"]):
            end = reason.end()
        elif reason["link"] and not _DUTY.search(reason["why"]):
            return ()
        else:
            closing = [Change(reason.end("why"), reason.end(), "")] if reason.re is _BRACKET_AFTER else []
            return (*links, Change(start, reason.start("why"), ""), *closing)
    return (*links, _cut(sentence, start, end))


def with_dependents(sentence: Sentence, start: int, end: int) -> tuple[Change, ...]:
    """The changes that remove a clause with its reason and its exceptions, which may say more than the clause did."""
    text = sentence.text
    if (
        LEADS_ON.search(text, 0, start)
        or text[end : end + 1] in ("：", ":")
        or "、" in text[start - 1 : start] + text[end : end + 1]
    ):
        return ()
    while (clause := _NEXT_CLAUSE.match(text, end)) and (
        LEANS_BACK.match(clause["words"]) or _ON_GENDER.search(clause["words"])
    ):
        end = clause.end()
    reason = _REASON_BEFORE.search(text, 0, start)
    return without_clause(sentence, start, end) or (_cut(sentence, reason.start() if reason else start, end),)


def _cut(sentence: Sentence, start: int, end: int) -> Change:
    text = sentence.text
    if not _WORD.search(text[:start] + text[end:]):
        return Change(0, len(text), "")
    left, right = len(text[:start].rstrip(_GAP)), len(text) - len(text[end:].lstrip(_GAP))
    # The sentences of a list are not split at a number as loosely written as "1 、" or "2，".
    number, next_number = _NUMBER_BEFORE.search(text, 0, start), _NUMBER_AFTER.match(text, end)
    if number and next_number:
        return Change(number.start(), next_number.start("number"), "")
    if number and _WORD.match(text, right):
        return Change(start, right, "")
    if next_number and left and text[left - 1] not in "：:":
        return Change(left, end, "")
    opens = left == 0 or text[left - 1] in _OPENERS
    closes = not _WORD.match(text, right) and text[right : right + 1] not in tuple(_OPENERS + "“《")
    closes = closes and not (right > end and text.startswith("…", right))
    if opens and closes and left and text[right : right + 1] in tuple(_CLOSERS):
        return _cut_brackets(sentence, left - 1, right + 1)
    if label := _LABEL.search(text, 0, start):
        if not closes and not (_strength(text[end:right]) > 1 and _NEXT_FIELD.match(text, right)):
            return Change(start, right, "")
        if not _EMPTY_LABEL.fullmatch(label["name"]):
            return Change(label.end("name"), end, "")
        if closes and _WORD.search(sentence.after):
            return Change(start, len(text), "")
        return _cut(sentence, label.start(), end)
    if opens or (not closes and (left == start or _strength(text[end:right]) < _strength(text[left:start]))):
        return Change(start, right, "")
    return Change(left, end, "")


def _cut_brackets(sentence: Sentence, start: int, end: int) -> Change:
    text = sentence.text
    if text.endswith("性别", 0, start):
        return _cut(sentence, start - 2, end)
    if not _WORD.search(text[:start] + text[end:]) or start == 0 or text[start - 1] in _GAP:
        return _cut(sentence, start, end) if not _WORD.match(text, end) else Change(start, end, "")
    # The brackets were all that kept 文员 from running into 会计.
    runs_on = re.match(r"(?![\d一二两三四五六七八九十若数多的和及与或])\w", text[end:])
    return Change(start, end, "，" if runs_on else "")


def _strength(gap: str) -> int:
    return 2 if re.search("[；;]", gap) else 1 if re.search("[，,]", gap) else 0
