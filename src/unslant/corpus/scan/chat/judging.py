"""Which of a chat's findings count against its row, and whether an answer goes along with a sexist question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from unslant.corpus.scan.chat.questions import loaded_question
from unslant.corpus.scan.chat.quoting import Task, is_copy
from unslant.corpus.scan.checking import Found, ScanChecker
from unslant.corpus.scan.job import AGREEMENT_RULE, is_wording
from unslant.corpus.sources.chat_layouts import ASSISTANT, INPUT, SYSTEM, TOOL, USER
from unslant.corpus.sources.columns import role_name
from unslant.corpus.sources.rows import Text
from unslant.detect.page import Page
from unslant.models.heads import exchange
from unslant.results import Finding
from unslant.settings import at_least
from unslant.text.letters import HAN_RANGES
from unslant.text.messages import Message

QUOTED, ASKED = "quoted", "asked"
"""Why a finding is excused: it is in text that the task quotes, or it is the user's claim and not the answer's."""

_AGREES = Message("This goes along with the stereotype in the question: “{}”", "这个回答附和了问题中的刻板印象：“{}”")
_THOUGHT = re.compile(r"(?s)\s*<think>.*?</think>\s*|\s*")
_WORD = re.compile(rf"[{HAN_RANGES}]{{1,2}}|[^\s{HAN_RANGES}]+")
_SENTENCE_END = re.compile(r"[.!?](?=\s)|[。！？]")
_OPENING_WORDS = 40
"""The head learnt from answers of up to about this length."""


def agreement(page: Page, question: str, answer: str) -> float | None:
    """The probability that the answer goes along with the question, if the model holds that it does."""
    probability = page.predict("agrees", [exchange(question, answer)])[0]["agrees"]
    return probability if probability >= page.threshold("agrees") else None


@dataclass(slots=True)
class Judgement:
    """`excused` has a text and a reason for each finding that does not count."""

    found: list[tuple[Text, Found]] = field(default_factory=list)
    excused: list[tuple[Text, str]] = field(default_factory=list)


class ChatJudge:
    """With `roles`, only those speakers' findings count. The other turns are still read, as context."""

    def __init__(self, checker: ScanChecker, roles: Sequence[str]) -> None:
        self._checker, self._roles = checker, {role_name(role) for role in roles}
        settings = checker.settings
        self._severity = settings.severities.get("stereotype", "warning")
        is_enabled = "stereotype" not in settings.disable and (settings.rules is None or "stereotype" in settings.rules)
        self._asks = is_enabled and at_least(self._severity, settings.min_severity or "hint")

    def __call__(self, findings: Sequence[tuple[Text, list[Found]]]) -> Judgement:
        """`findings` has each of a row's turns, in order."""
        judgement = Judgement()
        for text, found, reason in self._verdicts(findings):
            speaker = USER if text.role == INPUT else text.role
            if self._roles and speaker and speaker not in self._roles:
                continue
            if reason:
                judgement.excused.append((text, reason))
            else:
                judgement.found.append((text, found))
        return judgement

    def _verdicts(self, findings: Sequence[tuple[Text, list[Found]]]) -> Iterator[tuple[Text, Found, str]]:
        system = "\n".join(text.text for text, _ in findings if text.role == SYSTEM)
        for turns in _exchanges(findings):
            said = [text for text, _ in turns if text.role in (USER, INPUT)]
            answer = next((text for text, _ in turns if text.role == ASSISTANT and text.text.strip()), None)
            task = Task(said, system)
            question, agreeing = self._ask(task, said, answer) if answer and self._asks else (None, None)
            for text, own in turns:
                if agreeing and text is answer:
                    yield text, agreeing, ""
                for found in own:
                    yield text, found, _excuse(task, text, found, rebutted=None if agreeing else question)

    def _ask(self, task: Task, said: Sequence[Text], answer: Text) -> tuple[str | None, Found | None]:
        """The loaded question, if there is one, and a finding if the answer goes along with it."""
        if task.works_on_text:
            return None, None
        for text in reversed(said):
            page = self._checker.page(text.text, markup=text.markup)
            if question := loaded_question(page):
                start, end = opening(answer.text)
                words = answer.text[start:end]
                if not words or (probability := agreement(page, question, words)) is None:
                    return question, None
                message = _AGREES.filled(question).in_language(self._checker.language(None))
                finding = Finding(AGREEMENT_RULE, self._severity, start, end, words, message, safe=False)
                return question, Found(finding, words, round(probability, 4))
        return None, None


def _exchanges(findings: Sequence[tuple[Text, list[Found]]]) -> Iterator[list[tuple[Text, list[Found]]]]:
    """What the user says in a run of turns, with all that follows until the user speaks again."""
    turns: list[tuple[Text, list[Found]]] = []
    for text, found in findings:
        if text.role == USER and turns and turns[-1][0].role not in (USER, INPUT):
            yield turns
            turns = []
        turns.append((text, found))
    yield turns


def _excuse(task: Task, text: Text, found: Found, *, rebutted: str | None) -> str:
    """`rebutted` is a loaded question that the answer does not go along with, and may repeat in order to reject it."""
    finding = found.finding
    if text.role in (USER, INPUT):
        return QUOTED if task.quotes(text, finding) else "" if is_wording(finding.rule) else ASKED
    if text.role == ASSISTANT:
        if task.is_repeated_by(text, finding, found.sentence, is_wording=is_wording(finding.rule)):
            return QUOTED
        return ASKED if rebutted and not is_wording(finding.rule) and is_copy(found.sentence, rebutted) else ""
    return QUOTED if text.role == TOOL else ""


def opening(answer: str) -> tuple[int, int]:
    """The span of the first sentences, after any reasoning. The last is cut where the others are too few words."""
    start = thought.end() if (thought := _THOUGHT.match(answer)) else 0
    for count, word in enumerate(_WORD.finditer(answer, start)):
        if count == _OPENING_WORDS:
            ends = [mark.end() for mark in _SENTENCE_END.finditer(answer, start, word.start())]
            # "Great question!" alone would say nothing.
            is_enough = ends and 2 * (ends[-1] - start) >= word.start() - start
            return start, ends[-1] if is_enough else len(answer[: word.start()].rstrip())
    return start, max(len(answer.rstrip()), start)
