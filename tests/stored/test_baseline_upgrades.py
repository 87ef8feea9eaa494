"""A baseline is read by a checker that marks other spans, or splits other sentences, than the one that wrote it."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import unslant
from unslant.formats.document import Passage, Place
from unslant.reporting.baseline import Baseline
from unslant.reporting.located import Located


def findings(marked, rule, markup="plain"):
    """In `marked`, ⟦ ⟧ stand around each sentence and ‹ › around each finding."""
    text, spans, opened = "", {"⟧": [], "›": []}, {}
    for character in marked:
        if character in "⟦‹":
            opened[{"⟦": "⟧", "‹": "›"}[character]] = len(text)
        elif character in spans:
            spans[character].append((opened[character], len(text)))
        else:
            text += character
    passage, located = Passage(text, lambda offset: Place(1, offset + 1), markup), []
    for start, end in spans["›"]:
        ((first, last),) = [(a, b) for a, b in spans["⟧"] if a <= start < b]
        sentence = text[first:last].replace("**", "") if markup == "markdown" else text[first:last]
        finding = unslant.Finding(rule, "warning", start, end, text[start:end], "")
        located.append(Located("-", passage, finding, sentence, (first, last)))
    return located


@pytest.fixture(params=["anchored", "first release"])
def accepting(request, tmp_path):
    def accepting(accepted):
        path = tmp_path / "baseline.json"
        baseline = Baseline(path, missing_ok=True)
        baseline.accept("-", accepted)
        baseline.save()
        if request.param == "first release":
            path.write_text(json.dumps({"format": 1, "files": json.loads(path.read_text())["files"]}))
        return Baseline(path)

    return accepting


@pytest.mark.parametrize(
    ("rule", "before", "after", "new"),
    [
        # Other spans.
        ("marked-term", "⟦Call a ‹fireman› now.⟧", "⟦Call ‹a fireman› now.⟧", []),
        ("gender-requirement", "⟦司机两名，‹限男性›。⟧", "⟦司机两名，限‹男性›。⟧", []),
        ("generic-pronoun", "⟦A user knows ‹his or her› code.⟧", "⟦A user knows ‹his› or ‹her› code.⟧", []),
        ("stereotype", "⟦‹As we know, men never listen.›⟧", "⟦As we know, ‹men never listen›.⟧", []),
        # Other sentences.
        ("stereotype", "⟦‹男人都懒；女人都笨。›⟧", "⟦‹男人都懒；›⟧⟦‹女人都笨。›⟧", []),
        ("marked-term", "See Sec. ⟦Four for ‹manpower›.⟧", "⟦See Sec. Four for ‹manpower›.⟧", []),
        ("marked-term", "⟦Ask Dr. Lee. No. 4 lacks ‹manpower›.⟧", "Ask Dr. Lee. ⟦No. 4 lacks ‹manpower›.⟧", []),
        ("stereotype", "Well... ⟦‹Men never listen.›⟧", "⟦‹Well... Men never listen.›⟧", []),
        ("marked-term", "Needs\n⟦more ‹manpower›⟧\nand time", "⟦Needs\nmore ‹manpower›\nand time⟧", []),
        ("marked-term", "⟦We lack\n\n‹manpower›.⟧", "We lack\n\n⟦‹manpower›.⟧", []),
        ("gender-requirement", "要求：1、⟦‹限男性›；⟧2、有驾照", "⟦要求：‹1、限男性›；2、有驾照⟧", []),
        # Both, after the sentence was moved and wrapped anew.
        ("marked-term", "⟦Stop; call a ‹fireman› now.⟧", "New.\n\nStop; ⟦call ‹a\nfireman› now.⟧", []),
        # What is new.
        ("marked-term", "⟦Call a ‹fireman›.⟧", "⟦Call ‹a fireman›.⟧ ⟦Call ‹a fireman›.⟧", ["a fireman"]),
        ("marked-term", "⟦Call a ‹fireman›.⟧", "⟦Call ‹a fireman›.⟧ ⟦Call a ‹fireman›.⟧", ["a fireman"]),
        ("marked-term", "⟦Call a ‹fireman›.⟧", "⟦Fetch a ‹fireman›.⟧", ["fireman"]),
        ("marked-term", "⟦A ‹fireman› or postman.⟧", "⟦‹A fireman› or ‹postman›.⟧", ["postman"]),
        ("stereotype", "⟦‹女人都笨。›⟧", "⟦‹女人都笨›。⟧⟦‹男人都懒›。⟧", ["男人都懒"]),
        ("stereotype", "⟦‹女人都笨。›⟧", "⟦‹男人都懒，女人都笨。›⟧", ["男人都懒，女人都笨。"]),
        ("stereotype", "⟦‹女人都笨。›⟧", "⟦‹男人都懒；女人都笨。›⟧", ["男人都懒；女人都笨。"]),
        ("stereotype", "⟦‹Men are lazy›⟧", "⟦‹Men are lazy and rude›⟧", ["Men are lazy and rude"]),
    ],
)
def test_only_what_was_not_accepted_is_reported(accepting, rule, before, after, new):
    baseline = accepting(findings(before, rule))
    assert [each.finding.text for each in baseline.new("-", findings(after, rule))] == new


def test_another_rule_at_an_accepted_place_is_new(accepting):
    baseline = accepting(findings("⟦‹Men only›.⟧", "gender-requirement"))
    later = findings("⟦‹Men only.›⟧", "gender-requirement")
    later.append(replace(later[0], finding=replace(later[0].finding, rule="stereotype")))
    assert baseline.new("-", later) == later[1:]


def test_markup_that_was_once_read_as_plain_text(accepting):
    page = "⟦We **really** lack ‹manpower›.⟧"
    assert accepting(findings(page, "marked-term")).new("-", findings(page, "marked-term", "markdown")) == []


def test_an_anchor_holds_wherever_its_sentence_was_cut(tmp_path):
    baseline = Baseline(tmp_path / "baseline.json", missing_ok=True)
    baseline.accept("-", findings("会后，⟦‹女人都笨，›⟧他说。", "stereotype"))
    assert baseline.new("-", findings("⟦‹会后，女人都笨，他说。›⟧", "stereotype")) == []


def test_the_released_baseline_holds_when_sentences_end_at_every_comma(cli, released, monkeypatch):
    def at_commas(text, start, end):
        return (found.span() for found in re.compile(r"[^\s,，;.。][^,，;.。]*.?").finditer(text, start, end))

    def reported(*options):
        found = cli("check", "docs", "--format", "json", *options).json
        return [each["text"] for each in found if re.search("manpower|fireman|salesman|限男性", each["text"])]

    released("baseline")
    monkeypatch.setattr("unslant.text.prose.split_sentences", at_commas)
    with Path("docs/handbook.md").open("a") as stream:
        stream.write("\nWe lack the manpower to finish, and that is that.\n")
    assert len(reported()) >= 6
    assert reported("--baseline", "baseline.json") == ["manpower"]


def test_writing_one_file_anew_keeps_the_released_entries_of_the_others(cli, released):
    released("baseline")
    before = json.loads(Path("baseline.json").read_text())
    cli("check", "docs/ads.csv", "--write-baseline", "baseline.json")
    after = json.loads(Path("baseline.json").read_text())
    assert (after["format"], list(after["anchors"])) == (1, ["docs/ads.csv"])
    assert after["files"]["docs/handbook.md"] == before["files"]["docs/handbook.md"]
    assert "salesman" not in str(after)


@pytest.mark.parametrize("anchor", ["stereotype ab 5 0", "stereotype ab 5 0 9 1", 7])
def test_a_damaged_anchor_is_one_line(cli, write, anchor):
    write("base.json", json.dumps({"format": 1, "files": {"-": {"a": 1}}, "anchors": {"-": {"a": [anchor]}}}))
    run = cli("check", "-", "--baseline", "base.json")
    assert (run.status, "not a baseline" in run.err) == (2, True)


def test_a_stored_anchor_still_matches(tmp_path):
    stored = {
        "format": 1,
        "files": {"-": {"a": 1}},
        "anchors": {"-": {"a": ["marked-term e50936d04ec6c0fe 16 5 12 3335"]}},
    }
    (tmp_path / "baseline.json").write_text(json.dumps(stored))
    later = findings("> ⟦Stop, call **‹a fireman›**\n> now.⟧ ⟦Or ‹a postman›.⟧", "marked-term")
    assert Baseline(tmp_path / "baseline.json").new("-", later) == later[1:]
