"""How surely a passage speaks of anyone at all, and not of someone it has in mind."""

import re
from collections.abc import Sequence

from unslant.lang.match import Certainty
from unslant.lang.zh.grammar import people
from unslant.lang.zh.grammar.gender import personal_pronouns
from unslant.lang.zh.grammar.names import names
from unslant.lang.zh.grammar.words import Word, segment
from unslant.lang.zh.pronouns.referents import (
    Referent,
    mentions_someone,
    referents,
)
from unslant.lang.zh.pronouns.rewording import can_refer_to, is_subject
from unslant.text.prose import Sentence
from unslant.text.view import Change

_QUANTIFIED = re.compile(
    "(?:每一?[个位名]|任何一?[个位名]?|凡是?|(?:好|优秀|合格|称职|理想|真正|成熟|成功|出色|聪明|理性)的|一[个位名]好)[^，。的]{0,3}$"
)
_SUPPOSED = re.compile(
    "如果|假如|假设|假若|倘若|若(?!干)|要是|一旦|每当|只要|只有|无论|不管|除非|如(?=[需有要未遇])|(?<![应相])当[^，。]{2,20}时|[^当那小同有]时，|的，"
)
_NORM = re.compile(
    "应(?![聘用付对邀])|须|不得(?![不了已])|有权|有义务|有责任|可以|可(?![是能爱怜惜见他她我你这那真])|不能|不该|不必|不要|需要|即可"
)
_VACANCY = re.compile("招聘|诚聘|招募|寻找|物色")
# In 他需要一名助理 he is hiring, and 他应该是 is a guess.
_DUTY_OF_A_POST = "需(?!要?(?:[一两几][个位名]|人手|帮手))|应(?![聘付邀]|该?是)|必?须|将负责"
_FILLS_A_VACANCY = re.compile(f"(?:{_VACANCY.pattern})[^。]{{2,40}}，[他她](?:{_DUTY_OF_A_POST})")
_MEETS_A_KIND = re.compile("(?:遇到|碰到|面对|对待|对于)[^，。这那我]{2,12}的[^，。]{2,4}，")
_OWNS = re.compile("[^，,。]{2,5}(?:[按对用以凭]|根据|依据|通过)[他她]的")
_DUTY = re.compile("应当|必?须(?![臾眉])|不得(?![不了已])|有权(?![威力势])|有义务|有责任")
_HABIT = re.compile("(?<![主重只想需])要|会(?![议计员场])|能|将|往往|总是|通常|一般|就|才|请|最好|尽量|难免|懂得|负责")
_ASPECT = "(?<![为除到])了(?![解])|(?<![意味接随])着(?![急手想])|(?<![通经超不难错跳])过[，,。的]"
_REPORTING = (
    "(?<!往往)表示|坦言|宣布|强调|反映|自述|记得|得知"
    "|称[，,]|(?<![来如么])说[，：:,他她]|[他她]说(?![明话服])|打算|采访"
)
_TIMES = "[今明后][天晚年]|[下本][周月]|[上下]午|如今|后来|此后|近年|年来|多次|每次|[0-9]岁"
_MANNER = "[很挺](?![多少难快容可])|从来|终于|刚刚?[回到来开走]|只得|于是|已经|一直|原来"
_STORY = re.compile(f"{_ASPECT}|{_REPORTING}|{_TIMES}|{_MANNER}|我(?!们)|[“”「」]|是一?[位名]")
# What is done inside a condition, as in 如果忘记了密码, has not happened.
CONDITION = re.compile("(?:如果|假如|假设|倘若|若|要是|一旦|只要|每当)[^，,。]*")
_SHORT = 32
_ANY_DAY = re.compile("(?:入职|报到|考试|面试|手术|活动|比赛)当[天日]")
# Advice leaves its subject out: 用药前先问问医生.
_ADVICE = re.compile("(?:^|[，,。前时后])(?:就|还|也|一定|千万|首先)?(?:先|要|请|别|不要|不妨|最好|尽量|记得|应|可以?)")


def certainty_of(
    sentence: Sentence, whole: str, words: Sequence[Word], position: int, earlier: Sequence[Referent]
) -> Certainty | None:
    """For the pronoun at `position` in `whole`, the nearby text up to the sentence's end. None if it is no match."""
    candidates = [
        one for one in earlier if can_refer_to(whole, position, one) and not _is_another(whole, position, one)
    ]
    if not candidates:
        return None
    begins = max(whole.rfind(mark, 0, candidates[0].start) for mark in "。！？") + 1
    passage = whole[begins:position] + _rest_of_sentence(whole, position)
    if people.NARRATION.search(_ANY_DAY.sub("", passage)) or any(
        names(whole, [word for word in words if word.start >= begins])
    ):
        return None
    certainty = _by_wording(whole, passage, position - begins, candidates)
    # In a long passage, a person named in passing is seldom the one whom the pronoun means.
    in_passing = len(passage) > _SHORT and not any(
        one.noun in people.PARTIES or is_subject(whole, one) for one in candidates
    )
    if certainty is Certainty.POSSIBLE and in_passing and not _VACANCY.search(passage):
        return None
    if certainty is not None and (_tells_a_story(passage) or _continues_a_story(sentence)):
        return None if certainty is Certainty.POSSIBLE else Certainty.POSSIBLE
    return certainty


def _is_another(whole: str, position: int, referent: Referent) -> bool:
    """In 学生毕业后，他还跟踪学生的就业, the noun's return shows that 他 is someone else. 记者 is mostly the writer."""
    if referent.noun == "记者" and not _DUTY.search(whole, referent.end):
        return True
    rest = _rest_of_sentence(whole, position)
    return bool(referent.noun) and referent.noun in rest.replace("其他" + referent.noun, "")


def _rest_of_sentence(whole: str, position: int) -> str:
    return re.split("(?<=[。！？])", whole[position:], maxsplit=1)[0]


def _by_wording(whole: str, passage: str, position: int, candidates: Sequence[Referent]) -> Certainty | None:
    supposed = _SUPPOSED.search(passage, 0, position)
    norm, habit = _NORM.search(passage), _HABIT.search(passage)
    roles = [one for one in candidates if one.noun]
    if not roles:
        # Essays say 一个人……他…… by convention.
        anyone = any(whole.startswith(("每", "任何", "凡", "一个", "没有"), one.start) for one in candidates)
        return Certainty.POSSIBLE if anyone or supposed or norm or "就" in passage else None
    quantified = any(_QUANTIFIED.search(whole, max(one.start - 10, 0), one.start) for one in roles)
    subjects = [one for one in roles if is_subject(whole, one)]
    party = any(one.noun in people.PARTIES for one in subjects)
    ruled = quantified or supposed or re.search("应|须|有权", passage)
    if norm and ruled and (party or (quantified and subjects)):
        return Certainty.SURE
    duty = subjects and _DUTY.search(passage)
    if duty or (party and norm) or (quantified and subjects) or (subjects and supposed and (norm or habit)):
        return Certainty.LIKELY
    # A person who is the subject is the one who hires, and 他 may be that person.
    is_the_hire = not subjects and _FILLS_A_VACANCY.search(passage)
    if is_the_hire or (party and habit and re.search("[后前]，", passage)):
        return Certainty.LIKELY
    if _MEETS_A_KIND.match(passage) and _ADVICE.search(passage):
        return Certainty.LIKELY
    if subjects and _OWNS.match(passage):
        return Certainty.POSSIBLE
    if party or quantified or (subjects and (supposed or norm or habit)) or _ADVICE.search(passage):
        return Certainty.POSSIBLE
    return Certainty.POSSIBLE if norm or (supposed and habit) or _VACANCY.search(passage) else None


def _tells_a_story(text: str) -> bool:
    if _DUTY.search(text):
        text = text.replace("过的", "的")
    return bool(_STORY.search(CONDITION.sub(lambda clause: re.sub("[了着]|已经|很", "", clause[0]), text)))


def _continues_a_story(sentence: Sentence) -> bool:
    """Whether the paragraph above has a particular 他 or 她, whom this one may still be about."""
    above = sentence.above.rstrip().rpartition("\n")[2][-200:]
    position = next(personal_pronouns(above), None)
    if position is None:
        return False
    words = segment(above[:position])
    found = referents(above[:position], words)
    return not found or mentions_someone(above[:position], words, found)


def is_safe_in_doubt(text: str, change: Change) -> bool:
    """Should 他 be someone else after all, the edit would change who did what. That is rare in a short rule."""
    if _tells_a_story(text) or len(re.findall("[，,]", text)) > 1:
        return False
    lead = text[: change.start]
    if change.new == "自己":
        return "的" in text[change.end :]
    if change.new == "其" and (_NORM.search(text) or _SUPPOSED.search(lead) or re.search("将[被会]|须", text)):
        return True
    if not change.new:
        routine = re.search("[前后时]，$", lead) and _HABIT.match(text, change.end)
        return bool(routine or _NORM.search(text) or _SUPPOSED.search(lead) or "越" in lead)
    return bool(_DUTY.search(text) or _ADVICE.search(lead))
