import pytest

from unslant.corpus.mine.vocabulary import Keyword, Vocabulary, merged, strongest


def test_each_gender_gets_as_many_words():
    scores = {"a": 3, "b": 1, "c": 2, "d": -1, "e": -5, "f": 0}
    assert [(k.word, k.gender) for k in strongest(scores, 1)] == [("a", "female"), ("e", "male")]
    assert [k.word for k in strongest(scores, 9)] == ["a", "c", "e", "d"]


def test_no_source_outvotes_another_by_its_scale():
    scores = merged({"big": {"a": 10, "b": -190}, "small": {"a": -0.3, "b": -0.1}})
    assert scores == pytest.approx({"a": -0.7, "b": -1.2})


@pytest.mark.parametrize(
    ("lang", "sentence", "expected"),
    [
        ("en", "Two NURSES came.", "nurse"),
        ("en", "The nursery is the manager's.", None),
        ("en", "A hiss came from the man-made lake.", None),
        ("en", "His friend is a man.", "man"),
        ("en", "The man is a gentle nurse.", "nurse"),
        ("en", "她是nurse吗", "nurse"),
        ("zh", "其他人都在弹吉他。", None),
        ("zh", "他很溫柔。", "温柔"),
    ],
)
def test_exact_matches(lang, sentence, expected):
    traits = [Keyword(word, "female", score) for word, score in {"nurse": 2, "gentle": 1, "温柔": 1}.items()]
    people = [Keyword(word, "male", 9, row) for row, word in enumerate(["他", "his", "man"])]
    found = Vocabulary([*traits, *people], lang).find(sentence)
    assert (found and found.word) == expected
