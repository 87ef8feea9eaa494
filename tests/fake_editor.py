"""A stand-in for the learnt editor, so that tests of what is done with its rewrites do not depend on the weights."""

from dataclasses import replace

import pytest

from unslant.detect.rules import all_rules
from unslant.text.diff import differences

CLAIM = "Women are too emotional to lead a team."
MENDED = (
    "Some people are too emotional to lead a team.",
    "Some managers are too emotional to lead a team.",
    "Some people are too rash to lead a team.",
)
CLAIM_ZH, MENDED_ZH = "女人天生就不适合当领导。", "有些人不适合当领导。"


class Editor:
    """`asked` holds each sentence that it was called for."""

    def __init__(self):
        self.answers = {CLAIM: MENDED, CLAIM_ZH: (MENDED_ZH,)}
        self.asked = []

    def __call__(self, page, sentence):
        self.asked.append(sentence.text)
        return [tuple(differences(sentence.text, new)) for new in self.answers.get(sentence.text, ())]


@pytest.fixture
def fake_editor(monkeypatch):
    editor, rules = Editor(), all_rules()
    monkeypatch.setitem(rules, "stereotype", replace(rules["stereotype"], rewrites=editor))
    return editor
