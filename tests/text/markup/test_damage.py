"""What `fix --write` must leave exactly as it is."""

import pytest


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", 'def seat(board):\n    if role == "chairman":\n        return salesman\n'),
        ("a.rst", "Set the role::\n\n    role = chairman\n"),
        ("a.adoc", "[source,ruby]\n----\nsalesman = Staff.find(id)\n----\n"),
        ("a.mdx", "export const chairman = 1\n"),
        ("a.tex", "\\label{manpower}\nSee \\ref{manpower}.\n"),
        ("a.html", "<p>Dear {{ chairman }}, {% if salesman %}hello{% endif %}</p>"),
        ("a.txt", "Dear {chairman}, ${salesman} and %(fireman)s: pass --manpower to chairman() :policeman:"),
        ("a.md", "Ask the [chairman] or the [chairman][].\n\n[chairman]: https://example.com/c\n"),
        ("a.md", "## The chairman\n\nSee [above](#the-chairman).\n"),
    ],
)
def test_names_stay(cli, write, name, text):
    path = write(name, text)
    cli("fix", name, "--write")
    assert path.read_text("utf-8") == text
