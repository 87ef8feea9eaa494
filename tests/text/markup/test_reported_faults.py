"""Model-written cases: faults that people reported of other checkers, and files that the first release got wrong."""

import json
from pathlib import Path

import pytest

import unslant

DATA = Path(__file__).parents[2] / "data"
FAULTS = [json.loads(line) for line in (DATA / "markup_faults.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", FAULTS, ids=lambda case: case["kind"])
def test_reported_fault(case, cli, write):
    write(case["filename"], case["input"])
    out = cli(*case["args"]).out
    assert [text for text in case["must_contain"] if text not in out] == []
    assert [text for text in case["must_not_contain"] if text in out] == []


@pytest.mark.parametrize("name", ["code.rst", "comp.mdx", "msg.json", "ref.md", "template.html"])
def test_a_file_with_only_names_stays(name, cli, write):
    original = (DATA / "markup" / name).read_bytes()
    path = write(name, original)
    assert cli("fix", name, "--write").status == 0
    assert path.read_bytes() == original


@pytest.mark.parametrize(
    ("name", "found", "mended"),
    [
        ("admonition.md", ["salesman", "Male applicants only"], "!!! note\n\n    We need a salesperson.\n"),
        ("hard-break.md", ["salesman"], "We need a salesperson\\\nApply"),
        ("html-cells.csv", ["Male&nbsp;applicants only", "限男性"], "id,text"),
        ("indent.md", ["限男性"], "\n    司机两名，待遇从优。"),
        ("ligature.txt", ["ﬁreman"], "We need a firefighter."),
        ("price.md", ["waitress"], "is $$ here. Ask the server for"),
        ("radical.txt", ["限⼥性"], "招聘文员。"),
        ("unclosed-code.html", ["salesman"], "<p>We need a salesperson.</p>"),
    ],
)
def test_prose_that_looked_like_code_is_checked(name, found, mended, cli):
    path = DATA / "markup" / name
    assert [each["text"] for each in cli("check", path, "--format", "json").json] == found
    assert mended in cli("fix", path).out


GRID = "+------------------------+\n| A user edits {}|\n+------------------------+"


@pytest.mark.parametrize(
    ("markups", "text", "fixed"),
    [
        (["latex", "plain"], "A member may cast \\emph{his} vote.", "A member may cast \\emph{their} vote."),
        (["rst", "plain"], GRID.format("his page  "), GRID.format("their page")),
        (["python", "plain"], 'def seat(board):\n    if role == "chairman":\n        return salesman\n', None),
        (["asciidoc", "plain"], "[source,ruby]\n----\nsalesman = Staff.find(id)\n----\n", None),
        (["rst", "plain"], "Set the role::\n\n    role = chairman\n", None),
        (["plain"], "把下面的句子翻译成中文：Two firemen carried the ladder.", None),
        (["plain"], "请逐字抄写：The firemen arrived late.", None),
    ],
)
def test_what_the_first_release_broke(markups, text, fixed):
    for markup in markups:
        assert unslant.fix(text, markup=markup).text == (fixed or text)
