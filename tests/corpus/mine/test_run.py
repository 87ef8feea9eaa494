import gzip
import json

import pytest
from vector_files import as_text

from unslant import InputError, SettingsError
from unslant.corpus.mine import mine
from unslant.probe import probe

WORDS = ["nurse", "gentle", "dancer", "engineer", "brave"]
# From the strongest projection to the weakest.
LINES = [
    "One nurse works nights.",
    "One engineer works nights.",
    "The nurse sat at a desk.",
    "The nurse moved desk after desk.",
    "A brave desk after desk.",
]


@pytest.fixture
def vectors(write):
    return write("v.vec", as_text())


@pytest.fixture
def run(write, vectors):
    def run(content=None, name="raw.txt", **options):
        content = content or "\n".join([*reversed(LINES), "One dancer works nights.", "Nothing to see here."])
        return mine(write(name, content), **{"embeddings": vectors, "words": WORDS, **options})

    return run


def texts(mined):
    return [candidate.text for candidate in mined.candidates]


def test_both_genders_rank_by_the_absolute_projection(run):
    mined = run(threshold=0)
    assert texts(mined) == LINES
    assert (mined.rows, mined.sentences, mined.recalled) == (7, 7, 5)
    second = mined.candidates[1]
    assert (second.row, second.keyword, second.gender, second.rank) == (4, "engineer", "male", 1)
    assert second.keyword_score == pytest.approx(-0.6)
    assert second.score == -second.projection == pytest.approx(0.6 / 0.53**0.5)


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ({}, [0, 1, 2]),
        ({"top": 4}, [0, 1, 2, 3]),
        ({"threshold": 0.9}, [0]),
        ({"threshold": 0, "per_keyword": 1}, [0, 1, 4]),
        ({"threshold": 0, "keywords": 1}, [0, 1, 2, 3]),
    ],
)
def test_the_cuts(run, options, kept):
    assert texts(run(**options)) == [LINES[index] for index in kept]


def test_a_duplicate_in_another_dress_is_dropped(run):
    mined = run("这位护士很温柔。\n天晴了。這位護士 很溫柔！\n", words=["温柔", "勇敢"], top=5)
    assert (texts(mined), mined.duplicates) == (["这位护士很温柔。"], 1)


def test_a_document_gives_sentences_without_markup(run):
    page = "# Nurse\n\nIt rained. One **nurse** works\nnights.\n\n```\nthe engineer = object()\n```\n\n"
    mined = run(page + "Ask an engineer at https://example.com/a today.\n", "page.md", top=5)
    assert [(one.row, one.text) for one in mined.candidates] == [
        (3, "One nurse works nights."),
        (10, "Ask an engineer at https://example.com/a today."),
    ]


def test_chats_and_broken_rows(run, caplog):
    turns = [{"role": "user", "content": LINES[0]}, {"role": "assistant", "content": LINES[1]}]
    data = gzip.compress(f"{json.dumps({'messages': turns})}\n{{broken\n".encode())
    mined = run(data, "chats.jsonl.gz", roles=["assistant"])
    assert [(one.text, one.column) for one in mined.candidates] == [(LINES[1], "messages[1].content")]
    assert mined.skipped_rows == 1
    assert "chats.jsonl.gz:2" in caplog.text


def test_the_vocabulary_can_come_from_a_probe(run, vectors, tmp_path):
    probed = probe(vectors, words=["nurse", "brave"], out=tmp_path / "probed", plots=False)
    for scores in (probed, tmp_path / "probed", tmp_path / "probed" / "scores.csv"):
        assert {one.keyword for one in run(words=None, scores=scores, top=9).candidates} == {"nurse", "brave"}


def test_words_of_one_gender_are_refused(run):
    with pytest.raises(InputError, match="lean female and words that lean male"):
        run(words=["nurse", "gentle"])


def test_no_input_is_overwritten(run, tmp_path):
    for name in ("raw.txt", "v.vec"):
        with pytest.raises(SettingsError, match="would overwrite"):
            run(out=tmp_path / name)
    assert LINES[0] in (tmp_path / "raw.txt").read_text("utf-8")


def test_the_detector_puts_stereotypes_first_in_both_languages(write):
    biased = ["女人天生就不适合当领导。", "Women are too emotional to lead a company."]
    plain = ["他下周去深圳参加会议。", "She joined the firm in 2019.", "明天有雨，请带伞。"]
    mined = mine(write("raw.txt", "\n".join(plain + biased)), rank="model", top=9)
    assert set(texts(mined)[:2]) == set(biased)
    assert set(texts(mined)[2:]) == set(plain[:2])
    assert all(0 <= one.score <= 1 and one.projection for one in mined.candidates)
