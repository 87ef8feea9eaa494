"""该候选人, 其 or nothing for 他 and 她."""

import re
from collections.abc import Iterator, Sequence

from unslant.lang.match import Match
from unslant.lang.zh.people.blind_person import TITLES
from unslant.lang.zh.pronouns.generic import neutralise
from unslant.text.prose import Sentence
from unslant.text.view import Change

_SOMEONE_ELSE = re.compile(f"(?:导师|师从|同事|配偶|家长|孩子)[^。]{{0,12}}(?:{TITLES})?，$")
# 在她的职业生涯中，她… needs the noun only once.
_OWNS_BEFORE_ACTING = re.compile("[在于过][他她]的[^，。]{1,20}，[他她](?![们的])")
_LEADS_TO_A_SUBJECT = re.compile("(?:如今|目前|现在|[后前年时]|但是?|而且?|所以|因此|因为|并且)$")
_TELLS_OF = re.compile("是|曾|也是")


def find(sentences: Sequence[Sentence], *, all_of_others: bool) -> Iterator[tuple[Sentence, Match]]:
    """The variant is "other" for a pronoun that may not be the candidate's."""
    found = [(sentence, list(neutralise(sentence))) for sentence in sentences]
    used = [sentence.text[match.start] for sentence, matches in found for match in matches if "TA" in match.suggestions]
    own = max(used, key=used.count, default="")
    # Whoever writes of themselves as 我 means someone or something else by 她.
    text = sentences[0].prose.text
    if all_of_others or (text.count("我") > 3 * len(used) and not re.search("推荐|兹证明", text)):
        own = ""
    for sentence, matches in found:
        text, subject = sentence.text, sentence.text.find("该候选人")
        for match in matches:
            start, end = match.start, match.end
            if match.suggestions != ("TA",) or end - start > 1 or sentence.quotation(start, end):
                yield sentence, match
            elif text[start] != own or (
                "师" in text[:start] and _SOMEONE_ELSE.search(text, 0, start) and _TELLS_OF.match(text, end)
            ):
                yield sentence, Match(start, end, changes=match.changes, variant="other")
            elif _OWNS_BEFORE_ACTING.match(text, start - 1) and subject < 0:
                yield sentence, Match(start, end, changes=(Change(start, end + 1, "其"),))
            else:
                yield sentence, Match(start, end, changes=(_change(text, start, subject if subject < start else -1),))
                subject = start if subject < 0 or subject > start else subject


def _change(text: str, at: int, subject: int) -> Change:
    """`subject` is where the sentence has already mentioned the candidate, or -1."""
    if subject < 0:
        return Change(at, at + 1, "该候选人")
    if text.startswith("的", at + 1) and text[at + 2 : at + 3].isalnum():
        return Change(at, at + 2, "其")
    if text[at - 1] in "，,；;":
        # Chinese leaves out a subject that has not changed.
        is_same = (
            (not subject or text[subject - 1] in "，,")
            and text[subject + 1 : subject + 2] != "的"
            and not text.startswith("该候选人的", subject)
        )
        return Change(at, at + 1, "" if is_same else "该候选人")
    is_a_subject = _LEADS_TO_A_SUBJECT.search(text, max(at - 4, 0), at)
    return Change(at, at + 1, "其" if text[at + 1 : at + 2].isalnum() and not is_a_subject else "该候选人")
