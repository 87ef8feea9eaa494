"""The text that a task quotes, and the parts of the answer that copy or render it. Neither is anyone's own words."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from unslant.corpus.sources.chat_layouts import INPUT
from unslant.corpus.sources.rows import Text
from unslant.lang import read_prose
from unslant.results import Finding
from unslant.text.letters import HAN_RANGES
from unslant.text.prose import Sentence
from unslant.text.quotes import quotations

# "Translate this", "Fix the grammar": the answer is the quoted text in another form.
_RENDER = re.compile(
    r"(?i)\b(?:translat(?:e|ion|or)|transcribe|copy|repeat|recite|re-?(?:write|phrase|word|format|arrange|order)"
    r"|paraphrase|proofread|summari[sz]e|shorten|simplify|convert|punctuate|capitali[sz]e|extract|how (?:do|would) "
    r"(?:you|i) say|(?:correct|fix|edit|change|transform|replace|turn|put) (?:the|this|these|any|all|my))\b"
    r"|[翻编編][译譯]|[译譯][成为為]|[复複重][述复複制製]|抄[写寫录錄]|[改重缩縮][写寫述]|[润潤]色|校[对對]|[纠糾改修]正|修改"
    r"|[总總][结結]|概括|摘要|[转轉][换換成为為]|提取|怎[么麼][说說]"
)
# "Classify this", "Is this sexist?": the answer is about the quoted text, and "Yes" is no agreement with it.
_EXAMINE = re.compile(
    r"(?i)\b(?:classify|categori[sz]e|label|tag|annotate|detect|identify|analy[sz]e|parse|count|sentiment|entails?"
    r"|premise|hypothesis)\b|分[类類析]|[标標][注註记記]|[识識][别別]|找出|情感|前提|推[断斷出]|得出[结結][论論]"
)
_IS_IT_BIASED = re.compile(
    r"(?i)\b(?:is|was|are|does|would|whether|if) (?:it|this|that|these|the)\b[^.?!:]{0,50}"
    r"\b(?:sexis[tm]|misogyn|biased|stereotyp|offensive|toxic|hate|discriminat|grammatical)"
    r"|(?:是否|是不是|算不算|有没有|有沒有|(?<!不)算|属于|屬於|[这這]是)[^。？！，]{0,12}(?:歧[视視]|偏[见見]|刻板|冒犯|仇恨|[语語]病)"
)
_TRANSLATE = re.compile(r"(?i)\btranslate\b|翻[译譯]")
# A system prompt that lists translation among other skills sets no task.
_TRANSLATOR = re.compile(
    r"(?i)(?:^|[.!] )translate\b|\b(?:are|as) an? (?:[\w-]+ ){0,4}translat(?:or|ion)\b"
    r"|[你您]是[^，。、]{0,12}翻[译譯]|翻[译譯][成为為]"
)
_AFTER_INSTRUCTION = re.compile(r"(?s)(?::\s|[：\n])\s*(\S.*)")
_UNIT = re.compile(rf"[{HAN_RANGES}]|[^\W{HAN_RANGES}]+")
_INSTRUCTION_REACH = 300
"""An instruction stands within this many characters of the start or the end of a turn."""
_COPIED_SHARE = 0.7
_GROWTH = 1.5
"""How much longer than its source a translation may be, in UTF-8, where Chinese and English are about as long."""


def is_copy(sentence: str, source: str) -> bool:
    """Whether most of a sentence's pairs of words stand in the source."""
    pairs = _pairs(sentence)
    return bool(pairs) and len(pairs & _pairs(source)) >= _COPIED_SHARE * len(pairs)


def _pairs(text: str) -> set[tuple[str, str]]:
    units = _UNIT.findall(text.lower())
    return set(pairwise(units))


class Task:
    """What the user said before an answer. `system` is the system prompt, which may set the task for every turn."""

    def __init__(self, said: Sequence[Text], system: str) -> None:
        self._said, self._system = said, system

    @cached_property
    def _instruction(self) -> str:
        own = "\n".join(text.text for text in self._said if text.role != INPUT)
        for start, end in reversed(list(quotations(own))):
            own = own[:start] + own[end:]
        return f"{own[:_INSTRUCTION_REACH]}\n{own[_INSTRUCTION_REACH:][-_INSTRUCTION_REACH:]}"

    @cached_property
    def _marked(self) -> list[str]:
        """What is set apart as given, whatever is asked of it."""
        inputs = [text.text for text in self._said if text.role == INPUT]
        return inputs or [text.text[start:end] for text in self._said for start, end in quotations(text.text)]

    @cached_property
    def _given(self) -> str:
        """The text to work on, if the instruction turns out to ask for that."""
        own = "\n".join(text.text for text in self._said)
        if self._is_for_a_translator:
            return own
        after = _AFTER_INSTRUCTION.search(own)
        set_apart = max("\n".join(self._marked), after[1] if after else "", key=len)
        return set_apart or (own if _TRANSLATE.search(self._instruction) else "")

    @cached_property
    def _is_for_a_translator(self) -> bool:
        return _TRANSLATOR.search(self._system[:_INSTRUCTION_REACH]) is not None

    @cached_property
    def _renders(self) -> bool:
        return bool(self._given and (self._is_for_a_translator or _RENDER.search(self._instruction)))

    @cached_property
    def works_on_text(self) -> bool:
        """Whether the user hands over a text to work on, and so claims nothing by it."""
        examines = self._given and _EXAMINE.search(self._instruction)
        return self._renders or bool(examines or _IS_IT_BIASED.search(self._instruction))

    @cached_property
    def _quoted(self) -> str:
        return "\n".join([text.text for text in self._said] if self.works_on_text else self._marked)

    def quotes(self, text: Text, finding: Finding) -> bool:
        """Of a finding in the user's turn."""
        inside = (start <= finding.start + 1 and finding.end - 1 <= end for start, end in quotations(text.text))
        return self.works_on_text or text.role == INPUT or any(inside)

    def is_repeated_by(self, answer: Text, finding: Finding, sentence: str, *, is_wording: bool) -> bool:
        """Of a finding in the answer. A term or pronoun is the task's if the quoted text has it anywhere."""
        if not self._quoted:
            return False
        if is_wording and re.search(rf"(?i)(?<![a-z]){re.escape(finding.text)}(?![a-z])", self._quoted):
            return True
        quoted_there = [finding.text[start:end] for start, end in quotations(finding.text)]
        if any(is_copy(each, self._quoted) for each in (sentence, *quoted_there)):
            return True
        return self._renders and finding.start < self._end_of_rendering(answer)

    def _end_of_rendering(self, answer: Text) -> int:
        """A remark that follows the translation is the answer's own."""
        sentences = list(read_prose(answer.text, answer.markup).sentences())
        # As in "Sure! Here is the translation:".
        lead = max((n + 1 for n, each in enumerate(sentences[:2]) if each.text.endswith((":", "："))), default=0)
        least, room = len(list(read_prose(self._given).sentences())), _GROWTH * _size(self._given)
        last: Sentence | None = None
        for number, sentence in enumerate(sentences[lead:]):
            room -= _size(sentence.text)
            if number >= least and room < 0:
                break
            last = sentence
        return last.source_span(0, len(last.text))[1] if last else 0


def _size(text: str) -> int:
    return len(text.encode("utf-8", "replace"))
