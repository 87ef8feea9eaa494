"""他 and 她 in essays, advice and lists, where the antecedent may be far off and the judge decides."""

import re

from unslant.lang.judge import ANYONE_FROM, DOUBTFUL_FROM, REACH, SOMEONE_BELOW, Judge
from unslant.lang.register import Register
from unslant.lang.zh.grammar.gender import WORDS, personal_pronouns
from unslant.lang.zh.grammar.names import names_in_either_script
from unslant.lang.zh.grammar.people import NARRATION
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.offers.requirements import without_limits
from unslant.lang.zh.pronouns.generality import CONDITION
from unslant.lang.zh.pronouns.referents import referents
from unslant.lang.zh.pronouns.rewording import can_refer_to
from unslant.lang.zh.pronouns.rulebooks import INDEFINITE, INTRODUCED
from unslant.text.prose import Sentence

CARRIED = 240
"""How far, in characters, an antecedent carries: across sentences, the items of a list, and paragraphs."""
_NEAR = 120
"""A particular person who is named further back than this gives way to an antecedent that is nearer."""
_SUPPOSED_PERSON = re.compile(
    "(?:如果|假如|假设|假定|设想|倘若|要是|一旦|每当|比如|例如|即使|只要)[^。！？]{0,20}(?:有人|某|别人|一[个位名]|对方)"
    "|任何|每一?[个位名]|凡是"
)
_IMAGINED_PERSON = re.compile(
    "(?:假设|假定|设想|假想|(?<![以法可能难])想[象像]|比方说|打个比方)(?:一下)?[，：:,]?(?:现在|这里|这样)?有?"
    "(?:某个?人|有人|[一某][位名]|[一某]?个[^，。]{0,8}?[人者员师家生匠工主户民])"
)
# Looser than a referent, which may have to be repeated in the pronoun's place: 提名人, 这个人, 那家伙.
_PERSON = re.compile("(?<![器他])[人者](?![们民口类工数格性生物力事群造])|家伙|伙伴|亲戚|长辈")
_POINTED_AT = re.compile("[这那][位名]|主人公|上帝|耶稣|我有?的?一[个位名]|我的?(?:朋友|同事|同学|老师|老板|室友|孩子)")
_TOLD = re.compile("宣布|坦言|[，”]称|[他她](?:说|写道|表示)[，：:,“]|毕业于|现任")
_ALSO_IN_INSTRUCTIONS = re.compile("正在|随后|随即")


def stands_for_anyone(sentence: Sentence, at: int, judge: Judge, register: Register, last_generic: int | None) -> bool:
    """For the pronoun at this offset of the sentence. `last_generic` is the prose's offset of the last one that did."""
    before = (sentence.above + sentence.before + sentence.text[:at])[-REACH:]
    rest = sentence.text[at : at + REACH]
    since = None if last_generic is None else sentence.start + at - last_generic
    # The tale of an imagined person is told as any other is, so only its opening shows that it is anyone's.
    if (imagined := _IMAGINED_PERSON.search(before)) and not _has_someone(before[imagined.start() :]):
        return (since is not None and since < len(before) - imagined.start()) or judge(before, rest) >= SOMEONE_BELOW
    if since is not None and since <= CARRIED and not _has_someone(before[-since:]):
        return judge(before, rest) >= SOMEONE_BELOW
    if _tells_of_an_event(sentence.text[max(at - _NEAR, 0) : at + _NEAR]):
        return False
    for reach in (_NEAR, CARRIED):
        lead = before[-reach:]
        if _has_someone(lead):
            return False
        if register is Register.RULES or _has_antecedent(lead, rest, is_cut_short=reach < len(before)):
            is_expected = register or _SUPPOSED_PERSON.search(lead)
            return judge(before, rest) >= (DOUBTFUL_FROM if is_expected else ANYONE_FROM)
    return False


def _tells_of_an_event(text: str) -> bool:
    """What is supposed has not happened: 如果他曾经来过."""
    text = _ALSO_IN_INSTRUCTIONS.sub("", CONDITION.sub("", text))
    return bool(NARRATION.search(text) or _TOLD.search(text))


def _has_someone(lead: str) -> bool:
    """After 假设有一个用户, 这位用户 is still anyone."""
    pointed = _POINTED_AT.search(lead)
    if pointed and not _SUPPOSED_PERSON.search(lead, 0, pointed.start()):
        return True
    is_named = INTRODUCED.search(lead) or any(names_in_either_script(lead, segment(lead)))
    return bool(is_named or WORDS.search(without_limits(lead)))


def _has_antecedent(lead: str, rest: str, *, is_cut_short: bool) -> bool:
    """Where a text opens with a 他 that follows no one, later ones are the same particular person."""
    text = lead + rest
    position = len(lead) if is_cut_short else next(personal_pronouns(text), len(lead))
    people = referents(lead, segment(lead))
    if any(one.end <= position and can_refer_to(text, position, one) for one in people):
        return True
    others = (found for pattern in (INDEFINITE, _PERSON) for found in pattern.finditer(text, 0, position))
    return any(all(found.end() != one.end for one in people) for found in others)
