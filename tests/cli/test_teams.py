import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from unslant.formats import WORKBOOK_SUFFIXES
from unslant.text.markup.suffixes import MARKUP_BY_SUFFIX

PAGE = "Intro.\n\nWe lack the manpower to\nfinish.\n"
(HOOK,) = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())


def test_sarif(cli, write):
    write("文档 1.md", "😀 We lack the manpower.\n")
    log = cli("check", "文档 1.md", "missing.md", "--format", "sarif").json
    (run,) = log["runs"]
    (result,) = run["results"]
    assert (log["version"], run["columnKind"], result["level"]) == ("2.1.0", "unicodeCodePoints", "warning")
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "marked-term"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "%E6%96%87%E6%A1%A3%201.md"},
        "region": {"startLine": 1, "startColumn": 15, "endLine": 1, "endColumn": 23},
    }
    assert run["invocations"][0]["executionSuccessful"] is False
    assert re.fullmatch("[0-9a-f]{16}:1", result["partialFingerprints"]["primaryLocationLineHash"])
    assert all(40 < len(rule["fullDescription"]["text"]) <= 1024 for rule in run["tool"]["driver"]["rules"])


def test_githubs_fingerprint_outlives_a_change_of_span(cli, write):
    write("a.txt", "The fireman and the policeman met a weather bloke.")

    def results(term):
        write(".unslant.toml", f'[terms]\n"{term}" = ["forecaster"]\n')
        return cli("check", "a.txt", "--format", "sarif").json["runs"][0]["results"]

    narrow, wide = results("bloke"), results("weather bloke")
    assert narrow[2]["locations"] != wide[2]["locations"]
    hashes = [[each["partialFingerprints"]["primaryLocationLineHash"] for each in run] for run in (narrow, wide)]
    assert hashes[0] == hashes[1]
    assert len(set(hashes[0])) == 3


def test_a_files_name_cannot_break_out_of_a_github_annotation(cli, write):
    write("a,b::\n%.txt", "We lack the manpower.")
    (line,) = cli("check", ".", "--format", "github").out.splitlines()
    assert line.startswith(
        "::warning file=a%2Cb%3A%3A%0A%25.txt,line=1,col=13,endColumn=21,title=unslant marked-term::"
    )


@pytest.mark.parametrize(
    ("later", "new_lines"),
    [
        (PAGE, []),
        ("New top.\n\nWe lack the\nmanpower to finish.\n\nIntro.\n", []),
        (PAGE + "\nMore manpower is due.\n", [6]),
        (PAGE + "\nWe lack the manpower to finish.\n", [6]),
    ],
)
def test_a_baseline_hides_only_what_it_holds(cli, write, monkeypatch, later, new_lines):
    path = write("docs/a.md", PAGE)
    assert cli("check", "docs", "--write-baseline", "base.json").status == 0
    path.write_text(later)
    monkeypatch.chdir("docs")
    run = cli("check", "a.md", "--baseline", "../base.json", "--format", "json")
    assert (run.status, [each["line"] for each in run.json]) == (len(new_lines), new_lines)


def test_writing_a_baseline_keeps_the_other_files(cli, write):
    for name in ("a.md", "b.md"):
        cli("check", write(name, PAGE), "--write-baseline", "base.json")
    assert cli("check", ".", "--baseline", "base.json").status == 0


def test_a_stored_baseline_of_format_1_still_matches(cli, write):
    write("a.md", PAGE)
    write("base.json", '{"format": 1, "files": {"a.md": {"f76f0de1ae91d354": 1}}}')
    assert cli("check", "a.md", "--baseline", "base.json").status == 0


@pytest.mark.parametrize(("content", "said"), [("notes", "not a baseline"), ('{"format": 2}', "upgrade unslant")])
def test_another_file_is_neither_read_as_a_baseline_nor_overwritten(cli, write, content, said):
    path = write("base.json", content)
    run = cli("check", "-", "--write-baseline", "base.json")
    assert (run.status, path.read_text()) == (2, content)
    assert said in run.err


def test_force_exclude_applies_to_named_files(cli, write):
    write(".unslant.toml", 'exclude = ["old/"]')
    write("old/a.md", PAGE)
    assert (cli("check", "old/a.md").status, cli("check", "old/a.md", "--force-exclude").status) == (1, 0)


def test_the_hook_takes_documents_and_no_lists_for_tools():
    documents = ["README.md", "ads/A.DOCX", "ads.xls", "a.csv", "a.pdf", "chats.jsonl", "notes.txt"]
    others = ["requirements.txt", "a/requirements-dev.txt", "requirements/ci.txt", "CMakeLists.txt", "package.json"]
    taken = [n for n in documents + others if re.search(HOOK["files"], n) and not re.search(HOOK["exclude"], n)]
    assert taken == documents
    assert all(re.search(HOOK["files"], f"a{suffix}") for suffix in (*MARKUP_BY_SUFFIX, *WORKBOOK_SUFFIXES))


def test_a_german_readme_does_not_block_a_commit(cli, write):
    write("README.de.md", "Das ist ein Werkzeug, und es wird nicht mit der Maus bedient.\n")
    run = cli(*shlex.split(HOOK["entry"])[1:], "README.de.md")
    assert (run.status, "not checked" in run.err, cli("check", "README.de.md").status) == (0, True, 2)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["check", "fix"])
def test_a_full_disk_under_standard_output_is_one_line(command):
    with Path("/dev/full").open("wb") as full:
        arguments = [sys.executable, "-m", "unslant", command, "-"]
        run = subprocess.run(arguments, input=PAGE, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (run.returncode, run.stderr) == (2, "unslant: cannot write the output: no space left on device\n")
