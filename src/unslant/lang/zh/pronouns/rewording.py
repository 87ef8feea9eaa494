"""What written Chinese puts in the place of a generic 他 or 她."""

import re
from collections.abc import Sequence

from unslant.lang.zh.grammar.people import PARTIES, ROLES, clause_around
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.pronouns.referents import Referent
from unslant.text.view import Change

# Further from its noun than this many characters, a pronoun may well mean something that we did not notice.
_CERTAIN_REACH = 24
_LINK = "那么|那|则|否则|而且|并且|但是?|因为|所以|因此|只要|如果|若|即使|除非|然后|同时|此时|这时"
_OPENS_CLAUSE = re.compile(f" ?(?:{_LINK})?")
# All that may stand between the start of a clause and its subject.
_LEADS_SUBJECT = re.compile(
    r"(?:第.{1,4}[条款项]\s?|[（(].{1,2}[）)])?"
    f" ?(?:{_LINK}|假如|假设|倘若|要是|一旦|每当|当|无论|不管|只有|通常|一般)?"
    "(?:[每任]何?一?[个位名]?|[一某][个位名]|所有|凡是?)?(?:[^的向给对把为让找问请与和跟在]{1,5}的)?(?P<kind>[^的]{0,3}?)"
)
_PREDICATE = re.compile(
    "可|应|须|必须|需|就|才|便|即|将|会|能|不[得能应可会必]|有[权责义]|还|也|都|总|首先|通常|往往|一般|仍|得(?!到)|要|只|同样|则|无权|一定|绝不"
)
_ANOTHER_PERSON = re.compile(
    "[你您我]|别人|他人|大家|有人|一[个位名]|让(?!给)|使(?!用)|(?<![命指口])令(?!牌)|叫|(?<![申邀聘])请"
)
_TAKES_QI = re.compile(
    "(?:(?<![方倾导面走])向|(?<![因认以成作行])为|(?<![面针反绝])对|(?<![参])与|(?<![理自])由|将|使|令|替|代|要求|允许|通知|提醒|告知|协助|督促|责令|给予)$"
)
_TAKES_CLAUSE = re.compile(
    "(?:知道|清楚|明白|认为|觉得|声明|证明|说明|确认|确保|保证|表示|相信|承认|了解|记住|意识到)$"
)
_RELATIVE = re.compile("(?:所|[^的你我]{1,7}的)")
# In 相信他的大人 and 适合她的时段, 的 closes a clause and owns nothing.
_OF_A_CLAUSE = re.compile(
    "(?:选举|委任|任命|罢免|雇[用佣]|聘[用请任]|委托|[委指选]派|推荐|录用|起诉|抚养|赡养|邀请|"
    "相信|信任|喜欢|爱|适合|属于|关心|支持|理解|认识|帮助|尊重|照顾|懂|教|养|给|对|[于过])$"
)
_JOINS = ("或者", "或", "以及", "及")
_PLACE = re.compile("家|身[边上]|本人|手[中里上]|名下")


def is_subject(text: str, referent: Referent) -> bool:
    start = clause_around(text, referent.start)[0]
    lead = _LEADS_SUBJECT.fullmatch(text, start, referent.start)
    if not lead or text.startswith("的", referent.end):
        return False
    return all(
        word.tag[0] in "nab" or word.tag == "vn" or word.text == "许可" or word.text in "被值班旁听监考维修参会犯罪"
        for word in segment(lead["kind"])
    )


def can_refer_to(text: str, position: int, referent: Referent) -> bool:
    """In 医生可以给他开药, the object of the clause cannot be its subject."""
    start, end = clause_around(text, position)
    if referent.start < start or not is_subject(text, referent) or _ANOTHER_PERSON.search(text, referent.end, position):
        return True
    rest, lead = text[position + 1 : end], text[referent.end : position]
    return bool(
        rest.startswith(("的", "自己"))
        or _is_modifier(rest)
        or _TAKES_CLAUSE.search(lead)
        or lead.endswith(("时", "后", "前"))
    )


def reword(text: str, position: int, earlier: Sequence[Referent]) -> Change | None:
    """The edit for the pronoun at `position`, given the people before it, or None where none is certain."""
    start, end = clause_around(text, position)
    rest, lead = text[position + 1 : end], text[start:position]
    alone = len({referent.noun or referent.start for referent in earlier}) == 1
    last = earlier[-1]
    if position - last.end > _CERTAIN_REACH or rest.startswith(tuple("妈爸爹娘")):
        return None
    if lead.endswith(_JOINS) and rest.startswith("的"):
        return _possessive(text, position, "")
    if _OPENS_CLAUSE.fullmatch(lead):
        return _opening_clause(text, position, earlier, alone)
    own_clause = last.start >= start and is_subject(text, last)
    if own_clause and alone and not _ANOTHER_PERSON.search(text, last.end, position):
        if not (
            rest.startswith(("的", "自己", "本人"))
            or _is_modifier(rest)
            or _TAKES_CLAUSE.search(lead)
            or _PREDICATE.match(rest)
        ):
            return None
        if "自己" in lead:
            return Change(position, position + 2, "") if rest.startswith("的") else None
        restated = lead.endswith(("时", "后", "前")) and _PREDICATE.match(rest)
        return Change(position, position + 1, "" if restated or rest.startswith(("自己", "本人")) else "自己")
    if rest.startswith(("自己", "本人")):
        return Change(position, position + 1, "其") if lead.endswith(("让", "由")) and len(rest) > 2 else None
    if own_clause and re.match("[^的]{2,7}的.", rest) and not _ANOTHER_PERSON.search(text, last.end, position):
        return Change(position, position + 1, "其")
    if rest.startswith("的"):
        if _OF_A_CLAUSE.search(lead):
            return None
        return _possessive(text, position, last.noun if alone and last.start < start else "")
    if rest.startswith("所") or (_TAKES_QI.search(lead) and len(rest) > 1 and not _PLACE.match(rest)):
        return Change(position, position + 1, "其")
    if alone and last.noun in ROLES and last.start < start:
        return Change(position, position + 1, _repeated(last.noun, text))
    return None


def with_qi(text: str, position: int) -> Change | None:
    """其, which suits a law, and points to whomever 他 did. So it needs no noun that we are sure of."""
    start, end = clause_around(text, position)
    rest, lead = text[position + 1 : end], text[start:position]
    if rest.startswith("的"):
        return None if _OF_A_CLAUSE.search(lead) else _possessive(text, position, "")
    takes_qi = rest.startswith("所") or _TAKES_QI.search(lead) or lead.endswith(("让", "按照", "根据", "针对"))
    return Change(position, position + 1, "其") if takes_qi and len(rest) > 1 and not _PLACE.match(rest) else None


def _opening_clause(text: str, position: int, earlier: Sequence[Referent], alone: bool) -> Change | None:
    first, rest = earlier[0], text[position + 1 :]
    if rest.startswith("的"):
        return _possessive(text, position, first.noun if alone else "")
    if not alone and not (is_subject(text, first) and not any(is_subject(text, other) for other in earlier[1:])):
        return None
    between = text[first.end : position]
    same_topic = is_subject(text, first) and not re.search("[。！？!?；;你您我]|系统|平台|公司", between)
    if text.startswith("谁", first.start):
        return Change(position, position + 1, "谁") if same_topic and rest.startswith("就") else None
    if same_topic and _PREDICATE.match(rest) and len(re.findall("[，,]", between)) <= 2:
        return Change(position, position + 1, "")
    return Change(position, position + 1, _repeated(first.noun, text)) if alone and first.noun in ROLES else None


def _possessive(text: str, position: int, noun: str) -> Change | None:
    """其 keeps whatever ambiguity 他的 had, but it is formal, and needs a noun of two syllables after it."""
    owned = text[position + 2 : clause_around(text, position)[1]]
    if noun in ROLES and noun not in PARTIES and not re.search("应|须|不得|有权|将", text):
        return Change(position, position + 1, noun) if len(owned) > 0 else None
    if len(owned) > 1 and not re.match("[话钱事书家车手脸心头人错][^机续务故庭辆册理像身员误]|[是其]", owned + "。"):
        return Change(position, position + 2, "其")
    return Change(position, position + 1, _repeated(noun, text)) if noun in ROLES and owned else None


def _is_modifier(rest: str) -> bool:
    return bool(_RELATIVE.match(rest) or _PLACE.match(rest))


def _repeated(noun: str, text: str) -> str:
    """该 picks out the one party that a condition or a rule has introduced."""
    is_singled_out = re.search(f"(?:一[个位名][^，。]{{0,14}}|[^你我他她]的|级){re.escape(noun)}", text)
    return (
        "该" + noun if is_singled_out or (noun in PARTIES and re.search("如果|若|每[个位名]|任何|某", text)) else noun
    )
