import pytest

TEXT = "Hire a fireman.\r\nWhen a pilot lands, he files a report.\r\nWomen can't lead."
FIXED = "Hire a firefighter.\r\nWhen a pilot lands, they file a report.\r\nWomen can't lead."


def test_print_leaves_the_file_and_sends_notes_to_standard_error(cli, write):
    path = write("a.txt", TEXT)
    run = cli("fix", "a.txt")
    assert (run.status, run.out, path.read_bytes().decode()) == (0, FIXED, TEXT)
    assert run.err.startswith("a.txt:3:1: note: ")


def test_diff(cli, write):
    write("a.txt", "Fine.\nHire a fireman.")
    ending = "\n\\ No newline at end of file\n"
    expected = f"--- a.txt\n+++ a.txt\n@@ -1,2 +1,2 @@\n Fine.\n-Hire a fireman.{ending}+Hire a firefighter.{ending}"
    assert cli("fix", "a.txt", "--diff").out == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_write_keeps_encoding_and_line_ends(cli, write, encoding):
    path = write("a.txt", f"通知如下。\r\n{TEXT}".encode(encoding))
    assert cli("fix", "a.txt", "--write").status == 0
    assert path.read_bytes() == f"通知如下。\r\n{FIXED}".encode(encoding)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ("n\ny\n", FIXED.replace("firefighter", "fireman")),
        ("what\ny\nq\n", TEXT.replace("fireman", "firefighter")),
        ("a\n", FIXED),
        ("", TEXT),
    ],
)
def test_interactive(cli, write, answers, expected):
    path = write("a.txt", TEXT)
    cli("fix", "a.txt", "--interactive", stdin=answers)
    assert path.read_bytes().decode() == expected


@pytest.mark.parametrize("arguments", [["-", "--write"], ["a.txt", "--write", "--diff"], ["-", "--interactive"]])
def test_flags_that_do_not_go_together(cli, arguments):
    assert cli("fix", *arguments).status == 2


def test_swap(cli):
    assert cli("swap", "-", stdin="He met his aunt.\n").out == "She met her uncle.\n"
