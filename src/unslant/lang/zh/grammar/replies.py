"""What an LLM's rewrite is read for, in Chinese."""

import re

from unslant.lang.lists import any_of, read_words
from unslant.lang.zh.grammar.gender import WORDS
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.script import HAN

_FILLERS = re.compile(any_of(read_words("zh", "filler_words.txt")))

LABEL = re.compile(r"(?:改[写寫]|修改|答案|回答|[输輸]出)(?:[后後]的?)?(?:句子|[结結]果|如下|[为為])?[:：]\s*")
CHATTER = re.compile(
    "^(?:好的|当然可以|当然|没问题|明白了?)[，,！!。：:]|抱歉|对不起|我(?:无法|不能|没法)|作为(?:一个|一名)?(?:AI|人工智能|语言模型|助手)"
    "|以下是|如下[：:]|改写|修改后|原句|这句话|这个句子|该句|希望(?:这|对你|对您|能帮)|(?:注|评|说明|解释|理由)[：:]"
    "|偏见|刻板印象|歧视|这种(?:说法|观点)"
)
# The subject of a general claim.
ANYONE = re.compile("^(?:人们|人类|(?:有些|有的|某些|一些|部分|很多|许多)人)(?!.*(?:有些人|有的人|性别))")
# A claim's subject, and the one kind of word that may fairly take its place: 妈妈们请签字.
SUBJECT = re.compile(f".{{0,3}}?(?:{WORDS.pattern})们?")
PARENT = re.compile("家长|父母|监护人|家人")
FOREIGN = re.compile("[ぁ-ヿ]")
ONE_GENDER = "女人"
PERSON = re.compile("(?<![男女夫])人|大家|个体|(?<![男女])孩子|小孩|儿童|伴侣|配偶|另一半")
EVERYONE = re.compile("任何人|每个人|所有人|人人|谁都")
NEGATION = re.compile("[不没别勿]|无[法需须]|禁止")
ADDITION = re.compile(r"\s*(?:而且|并且|另外|此外|同时|且)|.{0,6}还(?!是)")
OPPOSITES: tuple[tuple[str, str], ...] = tuple(zip("好好多高前早升强赢易快", "差坏少低后晚降弱输难慢", strict=True))
_MENDING = re.compile(any_of(read_words("zh", "mending_words.txt")))


def new_words(old: str, new: str) -> list[str]:
    """The content words of `new` that do not come from `old`."""
    known = topic(old)
    # A word that shares a character with the source, as 勇气 does with 勇敢, is most often its kin.
    return [word.text for word in segment(new) if topic(word.text) and known.isdisjoint(word.text)]


def is_stock_word(word: str) -> bool:
    """Whether any fair rewrite may bring it in, as it may 能力."""
    return not topic(_MENDING.sub("", word))


def topic(text: str) -> set[str]:
    """The characters of the words that are neither gendered nor fillers."""
    return set(HAN.findall(_FILLERS.sub("", WORDS.sub("", text))))
