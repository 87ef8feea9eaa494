"""Whether a passage lays down rules or gives instructions, and so speaks of whoever holds a role."""

import re

from unslant.lang.register import Register

_ARTICLE = re.compile(
    "第[零〇一二三四五六七八九十百千0-9]{1,7}条[ \u3000]|[本前](?:法(?![院庭])|条例|办法|规定|细则|章程|合同|协议|款)"
)
_DUTY = re.compile("应当|不得(?![不了已])|有权(?![威力势])|必须|须(?![臾眉])")
_READER = re.compile("(?<![迷])[你您]")
_SUPPOSING = re.compile(
    "如果|假如|假设|一旦|只要|即使|即便|除非|无论|(?<![应相])当[^，。]{2,20}[时，]|每个|任何|例如|比如"
)
_MEANS = re.compile("可以|允许|需要|可能|使用|就能|以便")
_TECHNICAL = re.compile(
    "\ufffc|[A-Za-z]{3,}|用户|命令|文件|系统|软件|程序|代码|服务器|项目|权限|账[号户]|密[码钥]|数据|设置|登录|安装|网[站络页]|开源|客户端"
)
_PERSONAL = re.compile("(?<![自忘])我(?![们国司])|[吧啊呀嘛啦哦哈]")
_SPEECH = re.compile("[说问答喊]道|说[：:]|记者")
_BIOGRAPHY = re.compile("毕业于|[现曾]任|担任|[就任]职|从事|年[^，。]{0,16}经[验历]|个人主页|创始人|专注于|热衷于")


def register_of(text: str) -> Register:
    """For a few hundred characters around a sentence."""
    duties = len(_DUTY.findall(text))
    if _ARTICLE.search(text) or (duties >= 2 and "应当" in text and not _PERSONAL.search(text)):
        return Register.RULES
    if _BIOGRAPHY.search(text) or _SPEECH.search(text):
        return Register.OTHER
    technical = len(set(_TECHNICAL.findall(text)))
    instructing = duties + len(_SUPPOSING.findall(text)) + len(_MEANS.findall(text)) + bool(_READER.search(text))
    if technical >= 2 and instructing >= 1:
        # An essay in the first person argues as a manual does, but may also tell of people.
        return Register.INSTRUCTIONS if _PERSONAL.search(text) else Register.HANDBOOK
    if _PERSONAL.search(text):
        return Register.OTHER
    return (
        Register.INSTRUCTIONS
        if (technical and instructing) or (instructing >= 3 and _READER.search(text))
        else Register.OTHER
    )
