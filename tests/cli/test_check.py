import re
import subprocess
import sys

import pytest

MANPOWER = "We lack the manpower.\n"


def paths(run):
    return [each["path"] for each in run.json]


@pytest.mark.parametrize(
    ("text", "flags", "status"),
    [("Fine.", [], 0), (MANPOWER, [], 1), (MANPOWER, ["--fail-on", "error"], 0), (MANPOWER, ["--fail-on", "never"], 0)],
)
def test_exit_status(cli, text, flags, status):
    assert cli("check", "-", *flags, stdin=text).status == status


def test_the_underline_lines_up_below_wide_characters(cli, write):
    write("a.txt", "招聘启事：we need a salesman by June.\n")
    heading, source, marks = cli("check", "a.txt").out.splitlines()[:3]
    assert heading.startswith("a.txt:1:16: warning [marked-term]")
    assert source == " 1 | 招聘启事：we need a salesman by June."
    assert marks == "   | " + " " * 20 + "^" * 8


def test_a_users_text_stays_text(cli):
    out = cli("check", "-", stdin="[red]\x1b[2J :smile: We lack the manpower.").out
    assert "[red]\\x1b[2J :smile: We" in out
    assert "\x1b" not in out


def test_bad_files_get_a_line_each_and_the_rest_are_checked(cli, write):
    write("good.txt", MANPOWER)
    write("image.txt", b"\0\1\2\3" * 9)
    run = cli("check", "missing.txt", "image.txt", "good.txt", "--format", "json")
    assert (run.status, paths(run)) == (2, ["good.txt"])
    assert run.err.splitlines() == [
        "unslant: missing.txt: no such file or directory",
        "unslant: image.txt: a binary file, not text",
    ]


def test_a_folder_respects_gitignore_and_exclude(cli, write):
    for name in (
        "a.md",
        "built/b.md",
        "docs/c.txt",
        "docs/skip.txt",
        "docs/keep.log.txt",
        "old/d.md",
        "e.py",
        ".x/f.md",
    ):
        write(name, MANPOWER)
    write(".gitignore", "built/\n*.log.txt\n")
    write("docs/.gitignore", "skip.txt\n!keep.log.txt\n")
    write("pyproject.toml", '[tool.unslant]\nexclude = ["old"]\n')
    assert paths(cli("check", ".", "--format", "json")) == ["a.md", "docs/c.txt", "docs/keep.log.txt"]


def test_the_nearest_settings_apply(cli, write):
    write(".unslant.toml", 'allow = ["manpower"]')
    write("strict/.unslant.toml", '[severities]\nmarked-term = "error"')
    write("a.txt", MANPOWER)
    write("strict/b.txt", MANPOWER)
    assert [(f["path"], f["severity"]) for f in cli("check", ".", "--format", "json").json] == [
        ("strict/b.txt", "error")
    ]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ('exclud = ["a"]', "unknown setting 'exclud'; the nearest is 'exclude'"),
        ('disable = ["marked-terms"]', "the nearest is 'marked-term'"),
        ("allow = 3", "allow must be a list of strings"),
        ("allow = [", "not valid TOML"),
    ],
)
def test_bad_settings(cli, write, settings, said):
    write(".unslant.toml", settings)
    run = cli("check", "-")
    assert run.status == 2
    assert ".unslant.toml" in run.err
    assert said in run.err


def test_markdown_that_is_all_code_is_pointed_out(cli, write):
    write("a.md", f"```\n{MANPOWER * 9}```\n")
    assert "a.md: nearly all of this is code" in cli("check", "a.md").err


def test_the_locale_sets_the_language(cli, monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert "警告" in cli("check", "-", stdin=MANPOWER).out
    assert "warning" in cli("check", "-", "--lang", "en", stdin=MANPOWER).out


def test_a_missing_model_is_named(cli):
    run = cli("check", "-", "--model", "./nowhere")
    assert (run.status, run.err) == (2, "unslant: ./nowhere: no such model folder\n")


def test_rules(cli):
    assert len(cli("rules").out.splitlines()) == 12
    assert "Isle of Man" in cli("rules", "marked-term").out


def test_help_loads_nothing_heavy():
    run = subprocess.run([sys.executable, "-v", "-m", "unslant", "--help"], capture_output=True, text=True)
    loaded = set(re.findall(r"^import '(\w+)'", run.stderr, re.MULTILINE))
    assert loaded & {"typer", "torch", "onnxruntime", "rjieba", "openai", "sklearn"} == {"typer"}
