"""The model-written cases in `tests/data`: everyday sentences, and faults that users reported of other checkers."""

import json
from pathlib import Path

import pytest

import unslant


def cases(name):
    return [json.loads(line) for line in (Path(__file__).parent / "data" / name).read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", cases("everyday.jsonl"), ids=lambda case: case["text"])
def test_everyday(case):
    findings = unslant.check(case["text"], profile=case["profile"], min_severity="warning")
    assert bool(findings) == (case["expect"] == "flag")


@pytest.mark.parametrize("case", cases("linter_pitfalls.jsonl"), ids=lambda case: case["kind"])
def test_pitfall(case, cli, write):
    profile = "job-ad" if case["filename"] == "job.txt" else "general"
    found = cli("check", write(case["filename"], case["input"]), "--format", "json", "--profile", profile).json
    if case["expect"] == "clean":
        assert found == []
    else:
        assert found[-1]["text"] == case["span"]


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("position", [(3, 21, "firefighter")]),
        ("repeat-in-blockquote", [(1, 21, "salesperson"), (2, 22, "salesperson")]),
        ("position-cjk", [(1, 16, "salesperson")]),
        ("suggestion-case", [(1, 1, "Firefighters")]),
        ("suggestion-grammar", [(1, 31, "them")]),
        ("contraction-missed", [(1, 37, "they’ll")]),
        ("multi-edit-offsets", [(1, 6, "firefighter"), (1, 23, "police officer")]),
    ],
)
def test_pitfall_positions_and_suggestions(kind, expected, cli, write):
    (case,) = (case for case in cases("linter_pitfalls.jsonl") if case["kind"] == kind)
    found = cli("check", write("a.md", case["input"]), "--format", "json").json
    assert [(each["line"], each["column"], each["suggestions"][0]) for each in found] == expected
