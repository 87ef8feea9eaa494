import re

import pytest
from fake_editor import CLAIM, MENDED
from lsp_editor import Editor
from lsprotocol import types
from pygls.workspace import PositionCodec

from unslant import Checker
from unslant.lsp.analysis import Analysis
from unslant.lsp.answers import Answers

START = types.Range(types.Position(0, 0), types.Position(0, 0))


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    editor = Editor(tmp_path_factory.mktemp("workspace"), "--stdio", "--lang", "en")
    yield editor
    editor.quit()


def offset(text, position):
    """As an editor counts: in UTF-16, with no line ending at a form feed."""
    lines = re.findall(r"[^\n]*\n?", text)
    before = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
    return len("".join(lines[: position.line]) + before)


def marked(text, diagnostics):
    return [text[offset(text, each.range.start) : offset(text, each.range.end)] for each in diagnostics]


def applied(text, action):
    (edits,) = action.edit.changes.values()
    for edit in reversed(edits):
        text = text[: offset(text, edit.range.start)] + edit.new_text + text[offset(text, edit.range.end) :]
    return text


def test_findings_stand_where_an_editor_counts(editor, tmp_path):
    text = "\x0c# 😀 Title\r\n\r\n😀 招聘 `fireman`, a fireman.\r\n\r\nMale candidates only.\r\n"
    found = editor.open((tmp_path / "a b 文.md").as_uri(), text)
    assert marked(text, found) == ["fireman", "Male candidates only"]
    assert [(each.code, each.severity) for each in found] == [("marked-term", 2), ("gender-requirement", 1)]


def test_findings_follow_the_typing_and_go_with_the_file(editor, tmp_path):
    uri = (tmp_path / "a.md").as_uri()
    editor.open(uri, "Hire a fireman.\n\nHire a clerk.\n\nHire a salesman.")
    text = "Hire a fireman.\n\nHire one more policeman.\n\nHire a salesman."
    editor.change(uri, text[:30])
    editor.change(uri, text)
    at_once, after_a_pause = editor.diagnostics(uri), editor.diagnostics(uri)
    assert marked(text, at_once) == ["fireman", "policeman", "salesman"]
    assert after_a_pause == at_once
    assert editor.close(uri) == []


def test_what_a_change_does_further_off_shows_after_a_pause(editor, tmp_path):
    uri, text = (tmp_path / "a.md").as_uri(), "Intro.\n\nSome words.\n\nfireman = 1\n"
    assert len(editor.open(uri, text)) == 1
    editor.change(uri, text.replace("Some", "```\nsome"))
    editor.diagnostics(uri)
    assert editor.diagnostics(uri) == []


def test_a_safe_edit_is_preferred_and_takes_its_verb_along(editor, tmp_path):
    uri, text = (tmp_path / "a.rst").as_uri(), "😀 If a user is locked out, he calls.\n\nAsk the chairman."
    pronoun, term = editor.open(uri, text)
    (action, *_) = editor.actions(uri, pronoun.range, ["quickfix"])
    assert (action.is_preferred, applied(text, action)) == (True, text.replace("he calls", "they call"))
    titles = [(action.title, action.is_preferred) for action in editor.actions(uri, term.range, ["quickfix"])]
    assert titles == [("Change to “chair”", True), ("Change to “chairperson”", False)]
    assert editor.actions(uri, START) == []


def test_fix_all_works_on_the_latest_text_and_spares_code_and_claims(editor, tmp_path):
    uri = (tmp_path / "a.py").as_uri()
    editor.open(uri, "")
    text = "# Hire a fireman.\nfireman = 1  # Ask the salesman.\n\n# Women can't lead.\n"
    editor.change(uri, text)
    (action,) = editor.actions(uri, START, ["source.fixAll"])
    assert applied(text, action) == text.replace("a fireman", "a firefighter").replace("salesman", "salesperson")


def test_suggestions_are_offered_and_are_neither_preferred_nor_part_of_fix_all(fake_editor):
    text = f"{CLAIM}\n\nHire a fireman."
    analysis, answers = Analysis.of(Checker(), text, "plain"), Answers("untitled:1", text, None, PositionCodec())
    *suggestions, fix_all = answers.actions(analysis, START, None)
    assert [applied(text, action) for action in suggestions] == [text.replace(CLAIM, new) for new in MENDED]
    assert {(action.kind, action.is_preferred) for action in suggestions} == {("quickfix", False)}
    assert suggestions[0].title == f"Suggestion, which changes the claim: “{MENDED[0]}”"
    assert applied(text, fix_all) == text.replace("fireman", "firefighter")


def test_the_projects_settings_apply_and_may_change(editor, tmp_path, write):
    write(".unslant.toml", 'allow = ["fireman"]\nexclude = ["old/"]')
    uri, text = (tmp_path / "docs" / "a.md").as_uri(), "Hire a fireman and a salesman."
    assert marked(text, editor.open(uri, text)) == ["salesman"]
    assert editor.open((tmp_path / "old" / "a.md").as_uri(), text) == []
    write(".unslant.toml", "alow = 1")
    editor.save(uri)
    assert "Not checked: " in editor.diagnostics(uri)[0].message
    assert editor.actions(uri, START, ["source.fixAll"]) == []
    write(".unslant.toml", "")
    editor.save(uri)
    assert len(editor.diagnostics(uri)) == 2


def test_an_unsaved_file_is_read_as_the_editor_says(editor):
    text = "\\label{a fireman} Hire a salesman.\n\nDer Zug ist nicht mit dem Auto gekommen, und das ist gut."
    found = editor.open("untitled:Untitled-1", text, "latex")
    assert marked(text, found[:1]) == ["salesman"]
    assert (found[1].severity, found[1].message.startswith("Not checked")) == (3, True)


def test_the_raw_text_of_a_table_is_not_edited(editor, tmp_path):
    uri = (tmp_path / "a.csv").as_uri()
    (finding,) = editor.open(uri, "id,text\n1,Hire a fireman.\n")
    assert editor.actions(uri, finding.range) == []


def test_an_editor_that_counts_bytes_and_knows_versions(tmp_path):
    capabilities = types.ClientCapabilities(
        general=types.GeneralClientCapabilities(position_encodings=["utf-8"]),
        workspace=types.WorkspaceClientCapabilities(workspace_edit=types.WorkspaceEditClientCapabilities(True)),
    )
    editor, uri = Editor(tmp_path, capabilities=capabilities), (tmp_path / "a.md").as_uri()
    try:
        (finding,) = editor.open(uri, "招聘：we need a salesman.")
        assert finding.range.start.character == len("招聘：we need a ".encode())
        assert editor.actions(uri, finding.range)[0].edit.document_changes[0].text_document.version == 1
    finally:
        editor.quit()
