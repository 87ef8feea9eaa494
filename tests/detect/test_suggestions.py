from dataclasses import replace

import pytest
from fake_editor import CLAIM, CLAIM_ZH, MENDED

import unslant
from unslant.detect.rules import all_rules


def stereotypes(text, **options):
    return [finding for finding in unslant.check(text, **options) if finding.rule == "stereotype"]


def test_rewrites_become_suggestions_that_are_not_safe(fake_editor):
    claim, term = unslant.check(f"{CLAIM}\n\nCall a fireman.")
    assert (claim.suggestions, claim.safe) == (MENDED, False)
    assert term.suggestions and term.safe
    assert fake_editor.asked == [CLAIM]


@pytest.mark.parametrize(
    ("text", "markup", "mended"),
    [
        (
            "**Women** are too *emotional*\nto lead a team.",
            "markdown",
            "**Some people** are too *emotional*\nto lead a team.",
        ),
        (
            "<p>Women are <b>too emotional</b> to lead a team.</p>",
            "html",
            "<p>Some people are <b>too emotional</b> to lead a team.</p>",
        ),
        ("女人天生就不適合當領導。", "plain", "有些人不適合當領導。"),
    ],
)
def test_a_suggestion_keeps_markup_and_script(fake_editor, text, markup, mended):
    (finding,) = stereotypes(text, markup=markup)
    assert text[: finding.start] + finding.suggestions[0] + text[finding.end :] == mended


@pytest.mark.parametrize("text", [f"“{CLAIM}”", f"> {CLAIM}", f"他说：“{CLAIM_ZH}”"])
def test_a_quotation_gets_none(fake_editor, text):
    assert not any(finding.suggestions for finding in stereotypes(text, markup="markdown", min_severity="hint"))
    assert fake_editor.asked == []


def test_a_hint_gets_none(fake_editor, monkeypatch):
    rule = all_rules()["stereotype"]
    monkeypatch.setitem(all_rules(), "stereotype", replace(rule, hints=tuple(rule.messages)))
    (finding,) = stereotypes(CLAIM, min_severity="hint")
    assert (finding.suggestions, fake_editor.asked) == ((), [])


def test_a_review_can_do_without_them(fake_editor):
    (finding,) = unslant.Checker().review(CLAIM, suggesting=False).findings
    assert (finding.suggestions, fake_editor.asked) == ((), [])
