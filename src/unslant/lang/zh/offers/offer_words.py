"""The named parts of the patterns for restrictions on an offer, and the mask that hides look-alikes from them."""

import re
from functools import cache

from unslant.lang.lists import any_of, read_table
from unslant.lang.zh.grammar.names import SURNAME

_ROWS = read_table("zh", "offer_words.tsv")


def _words(*kinds: str) -> str:
    return any_of(word.strip() for row in _ROWS if row["kind"] in kinds for word in row["words"].split(","))


PAUSES = r"，,；;、。！!？?：:（）()【】\[\]|｜+~～—…\s"
IN_CLAUSE = f"[^{PAUSES}]"
# A slash parts the items of a terse line, as in 男/25-35岁/本科, but also joins the words of one.
START, END = f"(?:(?<!{IN_CLAUSE})|(?<=[岁科专验]/))", rf"(?=[{PAUSES}]|\.(?!\d)|/(?:\d|年龄|身高|[本大中][科专])|$)"

SEX = "(?:男|(?<!子)女)"
PLAIN = f"{SEX}{_words('person')}"
INFORMAL = _words("informal")
GENDER = f"(?:{INFORMAL}|{PLAIN}|{SEX})"
STATUS = f"{_words('status')}(?:[且并或及/]?{_words('status')}){{0,2}}"
MOTHER = _words("mother")
CANDIDATE = _words("candidate")
ROLE = _words("role", "background")
BACKGROUND = _words("background")
DEPARTMENT = _words("department")
ANY = f"(?:{GENDER}|{_words('status')}|{MOTHER}|{_words('vague')}|(?:孩子|小孩|子女)[0-9])"

COUNT = r"(?:(?:\d{1,4}(?:[-~至到]\d{1,4})?|[一二两三四五六七八九十百几数多]{1,3})[名位个人]|若干名?)"
AGE = (
    r"(?:年龄[在为]?)?(?:\d\d(?:周?岁)?\s?[-~～—–―至到]{1,2}\s?\d\d\s?周?岁(?:之间)?"
    r"|(?:年满|不超过)\d\d周?岁|\d\d\s?周?岁(?:及?以[上下内]|左右)?)"
)

_CLIENTS = (
    r"(?:(?:用户|客户|客群|顾客|受众|人群|消费者|定位|服务对象)(?:群体?|画像)?(?:主要|大?多|均|都)?"
    r"(?:[：:]\s?|[是为以于]|面向)"
    "|(?:产品|品牌|本品|商品|服装|款式)(?:主要|专门?)?(?:适合|适用|面向|针对))"
)
_EITHER = "(?:[也亦均都皆]|同样)(?:可以?|行|要|招|欢迎|能)"


@cache
def _harmless() -> re.Pattern[str]:
    one = f"{SEX}(?:{_words('person')}|工)?"
    return re.compile(
        "|".join(
            [
                _words("other"),
                f"(?:男{_words('person')}?(?:[/／、或和与及 □]|还是|或者){{0,3}}女"
                f"|女{_words('person')}?[/／、或和与及]?男)"
                f"{_words('person')}?(?![:：]?(?:身高|年龄)?\\d{{2}})(?!{IN_CLAUSE}{{0,2}}(?:勿|免|慎))",
                f"{one}[，,]{one}(?=不限|[，,、](?![\\d男女])|{_EITHER})",
                "已婚[/、或与和]?未婚|未婚[/、或与和]?已婚|已育[/、或与和]?未育",
                f"(?<!无){SEX}(?!包[装吃住]|装[卸配修]|科员|[组队]长|表演|方便){_words('compound')}",
                f"{SEX}子(?:中学|学[校院]|大学|医院|监狱|学堂)",
                f"(?:{GENDER}|宝妈|孕妇)的?{_words('thing')}(?![员师工]|经理|教练)",
                f"{_CLIENTS}(?:{IN_CLAUSE}|、){{0,16}}{ANY}{IN_CLAUSE}*",
                "适合宝妈(?=[、和或及])",
                # 学历不限男士优先 is two demands with no pause between them.
                f"(?:(?<!学历|经验|专业|年龄)不[仅只]?限于?(?={ANY}(?!.{{0,2}}优先))|不论|无论|不管|不分|不问|不询问|不要求|不看|不因"
                f"|不以){IN_CLAUSE}{{0,8}}?{ANY}{IN_CLAUSE}{{0,12}}",
                f"(?:{GENDER}|{STATUS})(?:身份)?并?(?:不是|非|不作为?)(?:必[须需要备]|硬性|要求|限制)",
                "(?:无[需须]|不需要?|不用|不必|不要求)(?:提[供交]|出具|做)?(?:未孕|未婚|单身|婚育|孕检)(?:证明|报告)?",
                "(?:婚育|婚姻|生育|婚否)(?:状况|情况|与否)?[:：]?\\s?(?:均?不限|无要求|不作要求)",
                f"{GENDER}(?:也|同样)欢迎|(?:鼓励|(?:也|同样)欢迎){IN_CLAUSE}{{0,4}}{GENDER}|(?<![更只仅不])欢迎"
                "(?:更多|广大)?(?:女性|宝妈|妇女)",
                f"(?:{MOTHER}|{STATUS})(?=(?:、{IN_CLAUSE}{{1,6}}){{0,6}}者?{_EITHER})",
                f"(?:(?<=联系人[:：])\\w{{1,3}}|{SURNAME})(?:女士|阿姨|大姐|大哥)",
            ]
        )
    )


def masked(text: str) -> str:
    """The text, at the same length, without the words that name a gender or marriage and yet limit nothing."""
    return _harmless().sub(lambda found: "_" * len(found[0]), text)
