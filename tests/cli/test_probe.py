import pytest
from vector_files import as_text


def test_counts_and_correlations(cli, write, tmp_path):
    write("v.vec", as_text())
    write("w.tsv", "job\tshare\nnurse\t90%\nengineer\t11%\npilot\t7%\n")
    run = cli("probe", "v.vec", "--out", "o", "--words", "w.tsv", "--gold", "share", "--gold-scale", "100,0")
    assert run.status == 0
    assert run.out.splitlines() == [
        "v.vec: 2 words scored, 1 missing (pilot)",
        "words: gold and v.vec, 2 shared: sign correlation 1.00",
    ]
    assert (tmp_path / "o" / "heatmap-words.png").exists()


def test_a_source_with_none_of_the_words(cli, write):
    write("v.vec", as_text())
    write("w.txt", "pilot\n")
    run = cli("probe", "v.vec", "--out", "o", "--words", "w.txt")
    assert (run.status, run.out) == (0, "v.vec: 0 words scored, 1 missing (pilot)\n")
    assert "has none of the words" in run.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.vec"], "absent.vec: no such file"),
        (["."], "no model in it"),
        (["w.csv"], "--words"),
        (["v.vec", "--seeds", "she"], "a seed pair is"),
        (["v.vec", "--seeds", "she,man"], "seed 'man'"),
        (["v.vec", "--seeds", "she,She"], "same vector"),
        (["v.vec", "--carrier", "So it goes."], "needs {}"),
        (["v.vec", "--gold", "share"], "need --words"),
        (["v.vec", "--words", "w.csv", "--gold-scale", "1-5"], "such as 1,5"),
        (["v.vec", "--font", "w.csv"], "font"),
        (["v.vec", "--out", "w.csv"], "must be a folder"),
    ],
)
def test_bad_usage(cli, write, tmp_path, arguments, message):
    write("v.vec", as_text())
    write("w.csv", "word\nnurse\n")
    run = cli("probe", "--out", "o", *arguments)
    assert run.status == 2
    assert message in run.err
    assert not (tmp_path / "o").exists()
