import json
import zipfile

import docx
import pytest
from fake_editor import CLAIM, MENDED

TEXT = f"Hire a fireman.\n\n{CLAIM}\n"
SAFE = TEXT.replace("fireman", "firefighter")

pytestmark = pytest.mark.usefixtures("fake_editor")


def test_check_shows_them(cli):
    assert f"= suggestion: {MENDED[2]}\n" in cli("check", "-", stdin=TEXT).out
    assert MENDED[0] in cli("check", "-", "--format", "github", stdin=TEXT).out
    term, claim = cli("check", "-", "--format", "json", stdin=TEXT).json
    assert (term["safe"], claim["safe"], claim["suggestions"]) == (True, False, list(MENDED))


def test_findings_in_a_baseline_cost_no_rewrites(cli, write, fake_editor):
    write("a.txt", TEXT)
    cli("check", "a.txt", "--write-baseline", "base.json")
    assert (cli("check", "a.txt", "--baseline", "base.json").status, fake_editor.asked) == (0, [])


def test_sarif_fixes_can_be_applied(cli, write):
    text = f"When a pilot lands, he files a report.\r\n\r\n- Male candidates only\r\n\r\n😀 Fine. {CLAIM}"
    write("a.txt", text)
    pronoun, limit, claim = cli("check", "a.txt", "--format", "sarif").json["runs"][0]["results"]
    assert [fix["properties"]["safe"] for fix in pronoun["fixes"] + claim["fixes"]] == [True, False, False, False]
    lines = text.splitlines(keepends=True)
    for result in (claim, limit, pronoun):
        for replacement in reversed(result["fixes"][0]["artifactChanges"][0]["replacements"]):
            region = replacement["deletedRegion"]
            start, end = (
                len("".join(lines[: region[f"{at}Line"] - 1])) + region[f"{at}Column"] - 1 for at in ("start", "end")
            )
            text = text[:start] + replacement["insertedContent"]["text"] + text[end:]
    assert text == f"When a pilot lands, they file a report.\r\n\r\n😀 Fine. {MENDED[0]}"


def test_fix_counts_what_it_left_and_what_it_applied(cli):
    plain, suggested = cli("fix", "-", stdin=TEXT), cli("fix", "-", "--suggested", stdin=TEXT)
    assert (plain.out, suggested.out) == (SAFE, SAFE.replace(CLAIM, MENDED[0]))
    assert "Suggestions not applied, as they change the claim: 1." in plain.err
    assert suggested.err == "Changes that alter a claim, to read before you publish: 1.\n"


@pytest.mark.parametrize(
    ("options", "answers", "expected"),
    [
        ([], "y\n3\n", SAFE.replace(CLAIM, MENDED[2])),
        ([], "n\n4\n\ny\n", TEXT.replace(CLAIM, MENDED[0])),
        ([], "y\nn\n", SAFE),
        ([], "a\n", SAFE),
        ([], "a\n2\n", SAFE.replace(CLAIM, MENDED[1])),
        (["--suggested"], "a\n", SAFE.replace(CLAIM, MENDED[0])),
    ],
)
def test_interactive(cli, write, options, answers, expected):
    path = write("a.txt", TEXT)
    cli("fix", "a.txt", "--interactive", *options, stdin=answers)
    assert path.read_text() == expected


@pytest.mark.parametrize(("options", "said"), [([], MENDED[1]), (["--suggested"], "changes the claim")])
def test_word_offers_them_in_a_comment_or_tracks_one(cli, tmp_path, fake_editor, options, said):
    document = docx.Document()
    document.add_paragraph(CLAIM)
    document.save(tmp_path / "a.docx")
    cli("fix", "a.docx", *options)
    with zipfile.ZipFile(tmp_path / "a.unslant.docx") as copy:
        assert copy.read("word/comments.xml").decode().count(said) == 1
        assert ("Some people" in copy.read("word/document.xml").decode()) == bool(options)
    assert fake_editor.asked == [CLAIM]


def test_a_table_offers_them_or_says_that_one_was_applied(cli, write):
    write("a.csv", f"id,text\n1,{CLAIM}\n")
    assert MENDED[1] in cli("fix", "a.csv").out
    row = cli("fix", "a.csv", "--suggested").out.splitlines()[1]
    assert "changes the claim" in row
    assert row.endswith(MENDED[0])


def test_scan(cli, write, tmp_path):
    write("a.jsonl", [{"text": CLAIM}])

    def fixed(*options):
        assert cli("scan", "a.jsonl", "--out", "out", "--workers", "1", "--fix", *options).status == 0
        return json.loads((tmp_path / "out/fixed/a.jsonl").read_text())["text"]

    assert [fixed(), fixed("--suggested")] == [CLAIM, MENDED[0]]
    assert "add --fix" in cli("scan", "a.jsonl", "--out", "out", "--suggested").err


def test_cleaning_applies_the_rewrites_that_the_scan_stored(cli, write, tmp_path, fake_editor):
    write("a.jsonl", [{"text": CLAIM}, {"text": f"Hello. {CLAIM}"}])
    assert cli("scan", "a.jsonl", "--out", "out", "--workers", "1", "--fix", "--suggested").status == 0
    fixed = [json.loads(line)["text"] for line in (tmp_path / "out/fixed/a.jsonl").read_text().splitlines()]
    assert (fixed, fake_editor.asked) == ([MENDED[0], f"Hello. {MENDED[0]}"], [CLAIM])
