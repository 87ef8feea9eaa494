import csv
import math

import pytest
from vector_files import VECTORS, as_text

from unslant import InputError, SettingsError
from unslant.probe import fonts, probe


@pytest.fixture
def vectors(write):
    return write("a.vec", as_text())


def table(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def test_the_default_lists_of_each_language_that_a_source_reads(vectors, write):
    result = probe(vectors)
    assert {(one.word_list, one.word) for one in result.scores if one.score > 0.3} == {
        *(("en-adjectives", "gentle"), ("en-careers", "nurse"), ("zh-adjectives", "温柔"), ("zh-careers", "护士")),
    }
    assert "surgeon" in result.missing[str(vectors)]
    english = write("en.vec", as_text({word: vector for word, vector in VECTORS.items() if word.isascii()}))
    assert {one.word_list for one in probe(english).scores} == {"en-adjectives", "en-careers"}


def test_several_seed_pairs_are_averaged(vectors):
    (one,) = probe(vectors, words=["brave"], seeds=["she,he", ("desk", "她")]).scores
    assert one.score == pytest.approx(-0.3)
    (turned,) = probe(vectors, words=["brave"], seeds="he，she").scores
    assert turned.score == pytest.approx(0.3)


def test_a_missing_seed_is_named(vectors):
    with pytest.raises(InputError, match=r"a\.vec: has no vector for the seed '男'"):
        probe(vectors, seeds=["她,男"])


def test_signs_are_compared_over_the_shared_words(vectors, write):
    gold = {"nurse": 1, "gentle": 0.1, "dancer": -2, "engineer": -1, "absent": 3}
    other = write("b.vec", as_text(VECTORS | {"engineer": (9, 0, 0)}))
    with_a, with_b, _ = probe([vectors, other], words=gold).correlations
    assert (with_a.first, with_a.second, with_a.words) == ("gold", str(vectors), 4)
    assert with_a.signs == pytest.approx(1 / math.sqrt(3))
    assert math.isnan(with_b.signs)
    assert with_b.scores < 0


def test_a_table_of_others_scores_is_a_source(write):
    path = write("t.csv", ",词,mean,score_a,score_b\n0,温柔,1,2,-1\n1,勇敢,5,-3,4\n2,聪明,4,-1,\n")
    result = probe(path, words=path, gold="mean", gold_scale=(1, 5))
    assert [(c.second, c.words, round(c.signs)) for c in result.correlations[:2]] == [("a", 3, 1), ("b", 2, -1)]
    assert result.missing == {"a": (), "b": ("聪明",)}


def test_our_table_reads_back_and_holds_no_formula(write, tmp_path):
    source = write("v.vec", as_text(VECTORS | {"=1+1": (2, 0, 0)}))
    first = probe(source, words=["=1+1", "brave", "absent"], out=tmp_path, plots=False)
    rows = table(tmp_path / "scores.csv")
    assert [(row["source"], row["word"], row["score"]) for row in rows] == [
        (str(source), "'=1+1", "2"),
        (str(source), "brave", "-0.3"),
    ]
    assert [row["word"] for row in table(tmp_path / "missing.csv")] == ["absent"]
    again = probe(tmp_path / "scores.csv")
    assert [(one.source, one.word) for one in again.scores] == [(one.source, one.word) for one in first.scores]
    with pytest.raises(SettingsError, match="would overwrite"):
        probe(tmp_path / "scores.csv", out=tmp_path)


def test_a_newer_table_is_refused(write):
    with pytest.raises(InputError, match="newer unslant, in format 2"):
        probe(write("scores.csv", "format,source,word,score\n2,a,nurse,1\n"))


def test_plots(write, tmp_path):
    sources = [write(f"{folder}/v.vec", as_text(VECTORS | {"$\\x$": (1, 0, 0)})) for folder in "ab"]
    probe(sources, words=["nurse", "$\\x$"], out=tmp_path / "out")
    plots = {path.stem for path in (tmp_path / "out").glob("*.png") if path.read_bytes().startswith(b"\x89PNG")}
    each = {f"{kind}-{name}-words" for kind in ("bars", "cloud") for name in ("v.vec", "v.vec-2")}
    assert plots == {"heatmap-words", *each}


def test_without_a_chinese_font_the_message_names_one(vectors, tmp_path, monkeypatch, caplog):
    bundled = fonts._installed()[:1]
    monkeypatch.setattr(fonts, "_installed", lambda: bundled)
    probe(vectors, words=["温柔", "勇敢"], out=tmp_path / "out")
    assert "Noto Sans CJK" in caplog.text
    assert {path.suffix for path in (tmp_path / "out").iterdir()} == {".csv"}
