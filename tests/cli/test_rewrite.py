import pytest

PEOPLE = "text,gender\nHe earned a PhD.,male\nShe received a PhD.,female\n"


def test_rewrite_needs_no_setup(cli):
    run = cli("rewrite", "-", "--explain", stdin="She was lucky enough to win.\n")
    assert (run.status, run.out) == (0, "She won.\n")
    assert "-:1:5: “was lucky enough to win” → “won”: Credits luck, not her work." in run.err


def test_a_table_with_nothing_to_mend_says_so_once(cli, write):
    assert cli("rewrite", write("people.csv", PEOPLE), "--diff").err.count("No gendered framing") == 1


def test_a_rewrite_is_kept_and_outlives_a_new_build(cli, write):
    cli("cases", "add", "own.json", "--before", "She is our den mama.", "--after", "She is our manager.")
    cli("cases", "build", write("people.csv", PEOPLE), "--out", "own.json")
    assert "den mama" in cli("cases", "show", "own.json", "--mends").out
    run = cli("rewrite", "-", "--cases", "own.json", stdin="She is our den mama. She received an MBA.")
    assert run.out == "She is our manager. She earned an MBA."


def test_frames_explain_their_case(cli):
    run = cli("rewrite", "-", "--method", "frames", "--explain", stdin="She has over 12 years of experience.\n")
    assert (run.status, run.out) == (0, "She has more than 12 years of experience.\n")
    assert "-:1:9: “over” → “more than”: Follows the case" in run.err


def test_build_show_and_use_a_case_base(cli, write):
    assert "4 cases: 2 female, 2 male" in cli("cases", "build", write("people.csv", PEOPLE), "--out", "own.json").err
    assert cli("cases", "show", "own.json", "--gender", "male").out.splitlines()[1:] == [
        "male\tEducation\t-0.12\t1\t[Person] earned [Degree]",
        "male\tEducation\t-0.12\t1\t[Person] earned [Degree].",
    ]
    path = write("bio.txt", "Noor received an MBA.\n")
    assert cli("rewrite", path, "--cases", "own.json", "--gender", "female", "--write").status == 0
    assert path.read_text() == "Noor earned an MBA.\n"


def test_show_lists_the_shipped_cases(cli):
    assert "[Person] received [Degree]" in cli("cases", "show", "--category", "education").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("rewrite", "-", "--cases", "people.csv"), "not a case base"),
        (("rewrite", "-", "--method", "llm"), "needs an LLM"),
        (("rewrite", "-", "--embedder", "nowhere"), "no such embedder folder"),
        (("cases", "build", "people.csv", "--out", "people.csv"), "would overwrite an input"),
        (("cases", "build", "people.csv", "--out", "own.json", "--column", "bio"), "no column 'bio'"),
    ],
)
def test_bad_usage_is_one_line(cli, write, arguments, message):
    write("people.csv", PEOPLE)
    run = cli(*arguments, stdin="She sings.")
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert message in run.err
