"""What each syntax takes for prose. In the expected sentences, `@` stands for code and `|` parts two sentences."""

import pytest

import unslant
from unslant.lang import read_prose
from unslant.text.markup.suffixes import markup_of


def prose(text, markup):
    sentences = (sentence.text.replace("\ufffc", "@") for sentence in read_prose(text, markup).sentences())
    return "|".join(sentence for sentence in sentences if sentence.strip("@"))


@pytest.mark.parametrize(
    ("markup", "text", "expected"),
    [
        ("plain", "Dear {a}, ${b} and %(c)s: pass --d to e() :f_g:", "Dear @, @ and @: pass @ to @ @"),
        ("plain", "It costs $5 -- or less --- at 10:30 today.", "It costs $5 -- or less --- at 10:30 today."),
        ("plain", "<p>R&amp;D</p> if a <b and <Ann> is", "R&D|if a <b and <Ann> is"),
        ("plain", "```\n招聘司机两名。\n```\n\n```\nx = 1\n```\nDone.", "招聘司机两名。|Done."),
        ("plain", "Pass ``a`` to him, and ``b`` or `c`.", "Pass @ to him, and @ or @."),
        ("plain", "Pass `a' to him, and `b()' or `it's`.", "Pass @ to him, and @ or @."),
        ("c", "/* Pass `a' to him, and `b' or `c`. */", "Pass @ to him, and @ or @."),
        ("plain", "# One that\n# wraps.\nexec x", "One that wraps.|exec x"),
        ("latex", "Use |chairman| here.", "Use @ here."),
        ("markdown", "It is $5 for one and $9 for two, or $x$.", "It is $5 for one and $9 for two, or @."),
        ("markdown", "价格$$，限男性，午餐$$。", "价格$$，限男性，午餐$$。"),
        ("markdown", '=== "Tab"\n\n    one item\n\n    ```\n    code\n    ```', '=== "Tab"|one item'),
        ("markdown", "```{note} Mind\n:class: x\n\nthe gap\n```", "Mind|the gap"),
        ("markdown", ":::tip\nGo on.\n:::\n\n::: pkg.mod", "Go on."),
        ("markdown", "Go.[^1]\n\n[^1]: One.\n\n    two more", "Go.|One.|two more"),
        ("markdown", "{% highlight rb %}\nx\n\ny\n{% endhighlight %}\n\nGo.", "Go."),
        ("markdown", "# Title {#id}\n\nPut it in <script> tags.", "Title|Put it in @ tags."),
        ("markdown", '---\ntitle: "Go on"\nid: a b\nsummary: >-\n  One that\n  wraps.\n---\n', "Go on|One that wraps."),
        ("markdown", "+++\ntitle = '招聘司机'\nexcerpt = 'key'\n+++\nGo.", "招聘司机|Go."),
        ("plain", "Dear <chairman>, see <Ann>.", "Dear @, see <Ann>."),
        ("mdx", "A <B c={d > 1}>bold</B> move, <Icon/> and {e}.", "A bold move, @ and @."),
        ("html", "<p>Use <code>ls to list.</p><p>Go <code>x</code>.</p>", "Use ls to list.|Go @."),
        ("html", "<a {% if a > b %}class='c'{% endif %}>Go</a> <?php if ($a > 1) ?>{# x #}", "Go @"),
        ("rst", "See :ref:`the page <a>` and :func:`b`, |c| [1]_.", "See the page and @, @."),
        ("rst", ".. function:: f(x)\n   :noindex:\n\n   Go.\n\n   :param x: One.\n   :type x: int", "Go.|One."),
        ("rst", ".. versionadded:: 3.1 It was\n   added.\n\n.. mine::\n\n   a = b", "It was added."),
        ("rst", "限\n男性。\n\n.. toctree::\n\n   intro", "限男性。"),
        ("rst", "=== ===\na   b c\n    d\n=== ===", "a|b c|d"),
        ("asciidoc", "Title\n-----\nGo.footnote:[Now] See <<a,this>>.\n\n $ ls -l", "Title|Go.|(Now) See this."),
        ("latex", "``A'' \\textbf{b}~c\\%, \\LaTeX{} is%\n  land\\footnote{d}.", "“A” b c%, @ island (d)."),
        ("latex", "\\begin{lstlisting}\n$ x\n\\end{lstlisting}\\url{a%b} is \\mine{k}{two words}", "@ is @ two words"),
        ("gettext", 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Go %s"\nmsgstr "Los"', "Go @"),
        ("python", "# One that\n# wraps.\nx = 1  # noqa: E1\n# Two.\n\n# name", "One that wraps.|Two."),
        ("python", '"""See ab.cd, f(x).\n\nc : int\n    Count.\n\nRun::\n\n    go on"""', "See @, @(x).|Count.|Run::"),
        ("python", 'def a():\n    """An excerpt ends here.', "An excerpt ends here."),
        ("python", 'def a():\n    """It was never closed.\n    return salesman', ""),
        ("c", '#include "a.h"\n/*\n * One that\n * wraps.\n */\n#if 0\nint b;\n#endif', "One that wraps."),
        ("go", "// Use it so:\n//\n//\tseat chairman\npackage a", "Use it so:"),
        ("rust", "/// One.\n///\n/// ```\n/// two\n/// ```\nfn a() {}", "One."),
        ("bash", '#!/bin/sh\necho "a # b" ${#c} # Say it.', "Say it."),
        ("sql", "SELECT '-- a' -- Pick it.", "Pick it."),
        ("yaml", "# Top.\nrole: chairman\nhelp: Ask the salesman now.", "Top.|Ask the salesman now."),
        ("php", "<p>Hello.</p><?php $a = 'b'; // Set it.", "Hello.|Set it."),
    ],
)  # fmt: skip
def test_prose(markup, text, expected):
    assert prose(text, markup) == expected


@pytest.mark.parametrize("escape", ["\x1b", r"\033", r"\x1b", r"\e", r"\u001B"])
@pytest.mark.parametrize(
    ("markup", "frame"),
    [
        ("plain", "{}"),
        ("markdown", "{}"),
        ("python", '"""{}"""'),
        ("bash", "# {}"),
        ("gettext", 'msgid "Go"\nmsgstr "{}"'),
    ],
)
def test_a_colour_code_hides_no_word_and_survives_an_edit(markup, frame, escape):
    text = frame.format(f"Call a {escape}[1;31mfireman{escape}[0m now.")
    assert unslant.fix(text, markup=markup).text == text.replace("fireman", "firefighter")


def test_a_title_in_front_matter_gets_a_note_and_no_edit():
    revision = unslant.fix("---\ntitle: Call a fireman\n---\n", markup="markdown")
    assert not revision.edits
    assert "front matter" in revision.notes[0].message


def test_no_edit_swallows_a_colour_code():
    revision = unslant.fix("A user says what he \x1b[1mor\x1b[0m she wants.")
    assert revision.text.count("\x1b") == 2
    assert revision.notes


@pytest.mark.parametrize(
    ("markup", "text", "why"),
    [
        ("markdown", "Hello.\n\n    We need a salesman here.", "may be code"),
        ("markdown", "See [[the salesman]].", "link"),
        ("plain", "```\nWe need a salesman here.\n```", "may be code"),
        ("plain", "Translate this into French:\nWe need a salesman.", "quotation"),
        ("rst", "+------------+---+\n| Ask the    | a |\n| salesman.  |   |\n+------------+---+", "aligned"),
        ("rst", "+------------+\n| A salesman |\n+------------+", "markup"),
        ("gettext", 'msgid "Ask the salesman."\nmsgstr ""', "translations"),
        ("latex", "\\begin{mine}\nWe need a salesman here.\n\\end{mine}", "may be code"),
        ("latex", "\\begin{mine}\nWe need a \\emph{salesman} here\n\\end{mine}", "may be code"),
        ("go", "// Salesman sells.\ntype Salesman struct{}", "name in the code"),
        ("python", "# ============ ===\n# The salesman one\n# ============ ===", "aligned"),
        ("yaml", "help: Ask the salesman now.", "may be code"),
        ("code", "role = salesman", "--markup plain"),
    ],
)
def test_prose_that_is_checked_and_not_edited(markup, text, why):
    revision = unslant.fix(text, markup=markup)
    assert revision.text == text
    assert [why in note.message for note in revision.notes] == [True]


@pytest.mark.parametrize(
    ("markup", "before"),
    [("html", "<script>a = b;</script>\n"), ("html", "<p>Call&nbsp;</p>\n"), ("python", "a = b;\n# ")],
)
def test_the_semicolon_before_a_deleted_sentence_stays_where_it_is_no_prose(markup, before):
    fixed = unslant.fix(f"{before}Male candidates only.", markup=markup).text
    assert (fixed.count(";"), "Male" in fixed) == (1, False)


def test_an_alert_is_no_quotation():
    assert "salesperson" in unslant.fix("> [!NOTE]\n> Ask the salesman.", markup="markdown").text


def test_a_translators_job_is_no_task():
    assert unslant.fix("聘请英语翻译：本科学历，男性优先。").text == "聘请英语翻译：本科学历。"


def test_a_swap_keeps_a_title_and_its_underline_together():
    assert unslant.swap("He met his aunt\n===============\n", markup="rst").text == f"She met her uncle\n{'=' * 17}\n"


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("a.md", "Intro to the whole thing, at length.\n\n```\nx\n\nWe need a salesman.\n", 3),
        ("a.html", "<p>Hi.</p>\n<!-- oops\n<p>We need a salesman.</p>", 2),
        ("a.adoc", "----\nx\n\nWe need a salesman.", 1),
        ("a.tex", "\\begin{verbatim}\nx\n\nWe need a salesman.", 1),
        ("a.py", '"""We need a salesman.', 1),
    ],
)
def test_what_an_unclosed_block_swallows_is_not_called_clean(cli, write, name, text, line):
    write(name, text)
    run = cli("check", name)
    assert run.status == 2
    assert f"{name}:{line}:1: Not checked: " in run.err


def test_translations_in_another_language_are_named_and_fail_nothing(cli, write):
    write("de.po", 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Go"\nmsgstr "Los"\n')
    run = cli("check", "de.po")
    assert (run.status, "de.po:5:9: not checked" in run.err) == (0, True)


@pytest.mark.parametrize(
    ("name", "text", "markup"),
    [
        ("A.PY", "", "python"),
        ("CMakeLists.txt", "", "cmake"),
        ("run", "#!/usr/bin/env python3\n", "python"),
        ("run", "#!/usr/bin/awk -f\n", "code"),
        ("a.erl", "", "code"),
        ("ls.1", ".TH LS 1", "code"),
        ("chapter.1", "It was dark.", "plain"),
        ("README", "", "plain"),
        ("letter.draft", "", "plain"),
    ],
)
def test_markup_of(name, text, markup):
    assert markup_of(name, text) == markup


def test_a_folders_source_files_need_the_code_option(cli, write):
    for name in ("a.py", "a.min.js", "a.tex"):
        write(name, "# Ask the salesman.\n" if name == "a.py" else "// Ask the salesman.\n")
    assert [each["path"] for each in cli("check", ".", "--format", "json").json] == ["a.tex"]
    assert [each["path"] for each in cli("check", ".", "--code", "--format", "json").json] == ["a.py", "a.tex"]


@pytest.mark.parametrize("is_worktree", [False, True])
def test_gits_local_excludes_are_respected(cli, write, is_worktree):
    for name in ("mine.md", "ours.md"):
        write(f"repo/docs/{name}", "Ask the salesman.")
    write(f"{'main' if is_worktree else 'repo'}/.git/info/exclude", "/docs/mine.md\n")
    if is_worktree:
        write("repo/.git", "gitdir: ../main/.git/worktrees/repo\n")
        write("main/.git/worktrees/repo/commondir", "../..\n")
    for folder in (".", "repo", "repo/docs"):
        assert [each["path"] for each in cli("check", folder, "--format", "json").json] == ["repo/docs/ours.md"]


@pytest.mark.parametrize(
    ("markup", "comment", "prefix"),
    [("rst", ".. {}", ""), ("latex", "% {}", ""), ("asciidoc", "// {}", ""), ("python", "# {}", "# ")],
)
def test_an_ignore_comment_reaches_over_blank_lines(markup, comment, prefix):
    text = f"{comment.format('unslant: ignore-next-line')}\n\n{prefix}Ask the fireman.\n\n{prefix}Ask the salesman."
    assert [finding.text for finding in unslant.check(text, markup=markup)] == ["salesman"]
