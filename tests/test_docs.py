import re
import shlex
from pathlib import Path

import pytest

from unslant.reporting.rule_pages import rules_manual

ROOT = Path(__file__).parent.parent
READMES = ["README.md", "README.zh.md"]
PAGES = [
    *READMES,
    "training-data/README.md",
    *sorted(str(page.relative_to(ROOT)) for page in ROOT.glob("docs/**/*.md")),
]


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path if path else page), anchor


def test_the_rules_page_is_current():
    assert (ROOT / "docs" / "guide" / "rules.md").read_text("utf-8") == rules_manual(), "run make docs"


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    for path, anchor in links(ROOT / name):
        assert path.exists(), path
        assert not anchor or anchor in anchors(path), f"{path.name}#{anchor}"


@pytest.mark.parametrize("name", READMES)
def test_a_readme_shows_what_is_printed(cli, write, name):
    (session,) = re.findall(r"(?s)```console\n(.*?)```", (ROOT / name).read_text("utf-8"))
    steps = re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", session)
    assert steps
    for command, shown in steps:
        match shlex.split(command):
            case ["echo", text, ">", file]:
                write(file, f"{text}\n")
            case ["echo", text, "|", "unslant", *arguments]:
                assert cli(*arguments, stdin=f"{text}\n").out == shown
            case [program, *arguments]:
                assert (program, cli(*arguments).out) == ("unslant", shown)
