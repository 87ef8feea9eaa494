import openpyxl
import pytest

from unslant import InputError
from unslant.probe.defaults import default_lists
from unslant.probe.words import read_word_list

GOLD = {"nurse": 0.5, "engineer": -1}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("w.txt", "nurse\nflight attendant\n\n# later\nfemale\nnurse\n"),
        ("w.txt", "nurse, flight attendant\nfemale\n"),
        ("w.csv", "nurse\r\nflight attendant\r\nfemale\r\n"),
        ("w.csv", "\ufeffWord\n nurse \nflight attendant\nfemale\n"),
        ("w.csv", "id,job\n1,nurse\n2,flight attendant\n3,female\n"),
        ("w.csv", "term,note\nnurse,common\nflight attendant,rare\nfemale,\n"),
    ],
)
def test_the_first_word_is_never_taken_for_a_header(write, name, content):
    found = read_word_list(write(name, content))
    assert (found.words, found.gold) == (["nurse", "flight attendant", "female"], {})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("w.csv", "word,gold\nnurse,0.5\nengineer,-1\nclerk,\n"),
        ("w.csv", "Our survey\n\nWord;Rating\nnurse;0,5\nengineer;-1\nclerk;NA\n"),
        ("w.csv", "nurse,0.5\nengineer,-1\nclerk\n"),
        ("w.tsv", "nurse\t1\nengineer\t-1\nnurse\t0\n"),
        ("w.txt", "nurse 0.5\nengineer -1\n"),
        ("w.csv", "nurse,female\nengineer,M\nnurse,中性\n"),
        ("w.jsonl", [{"word": "nurse", "gold": 0.5}, {"word": "engineer", "gold": -1}]),
    ],
)
def test_ratings_as_people_save_them(write, name, content):
    assert read_word_list(write(name, content)).gold == GOLD


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [("职业", "女性占比"), ("nurse", 75), ("engineer", 0)]:
        book.active.append(row)
    book.save(tmp_path / "w.xlsx")
    assert read_word_list(tmp_path / "w.xlsx", gold="女性占比", scale=(100, 0)).gold == GOLD


def test_a_scale_on_which_low_is_female(write):
    path = write("w.csv", ",en,zh,mean\n0,nurse,护士,2\n1,engineer,工程师,5\n")
    assert read_word_list(path, column="zh", gold="mean", scale=(1, 5)).gold == {"护士": 0.5, "工程师": -1}


def test_ratings_of_one_sign_are_not_guessed_at(write, caplog):
    path = write("w.csv", "word,rating\nnurse,2\nengineer,5\n")
    assert read_word_list(path).gold == {}
    assert "--gold-scale" in caplog.text
    with pytest.raises(InputError, match=r"from 2 to 5.*--gold-scale"):
        read_word_list(path, gold="rating")


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("\n\n", {}, "no words"),
        ("word,gold\nnurse,high\n", {}, "row 2: expected a number"),
        ("word,rating\nnurse,1\n", {"gold": "ratng"}, "did you mean 'rating'"),
        ("word,gold\nnurse,7\n", {"scale": (1, 5)}, "beyond --gold-scale"),
        ("word\nnurse\n", {"scale": (1, 5)}, "no ratings"),
    ],
)
def test_faults(write, content, options, message):
    with pytest.raises(InputError, match=rf"w\.csv: .*{message}"):
        read_word_list(write("w.csv", content), **options)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_no_default_word_is_in_two_lists(lang):
    adjectives, careers = map(set, default_lists(lang).values())
    assert len(adjectives) > len(careers) > 100
    assert not adjectives & careers
