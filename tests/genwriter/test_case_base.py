import json

import pytest

from unslant.genwriter.biographies import Columns, read_biographies
from unslant.genwriter.case import Biography
from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.leans import leans
from unslant.results import InputError

PEOPLE = [
    *({"text": f"She received a PhD. She has {count} cats.", "gender": "F"} for count in range(4)),
    *({"text": f"He earned a PhD. He has {count} cats."} for count in range(4)),
]


def test_building_counts_frames_and_sentences():
    cases = CaseBase.build(PEOPLE)
    found = {case.text: (case.gender, case.people) for case in cases}
    assert found == {
        "[Person] received [Degree]": ("female", 4),
        "[Person] earned [Degree]": ("male", 4),
        "[Person] received [Degree].": ("female", 4),
        "[Person] earned [Degree].": ("male", 4),
        "[Person] has [Number] cats.": (None, 8),
    }
    assert cases.get("[Person] received [Degree]").lean == pytest.approx(2 / (4 / 7 + 4), abs=0.001)


def test_stock_only_keeps_no_sentence():
    cases = CaseBase.build(PEOPLE, stock_only=True)
    assert not any("cats" in case.text for case in cases)
    assert cases.get("[Person] obtained [Degree]").people == 0


def test_a_trades_jargon_has_no_lean():
    nurses = [(Biography("", gender, "nurse"), {"ward"}) for gender in ["female"] * 9 + ["male"]]
    pilots = [(Biography("", gender, "pilot"), {"wing"}) for gender in ["male"] * 9 + ["female"]]
    assert leans(nurses + pilots) == pytest.approx({"ward": 0, "wing": 0})


def test_an_llm_may_generalize(fake_llm):
    fake_llm.say("[Person] keeps [Animal].")
    cases = CaseBase.build([{"text": "She keeps bees."}], llm=fake_llm.client())
    assert [(case.gender, case.text) for case in cases] == [("female", "[Person] keeps [Animal].")]


def test_saving_and_loading(tmp_path):
    cases = CaseBase.build([*PEOPLE, {"text": "她毕业于青禾大学。", "gender": "女"}])
    cases.save(tmp_path / "cases.json")
    loaded = CaseBase.load(tmp_path / "cases.json")
    assert (loaded.cases, loaded.languages) == (cases.cases, {"en", "zh"})


def stored(*cases, version=1):
    return json.dumps({"kind": "unslant case base", "format": version, "cases": cases})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,gender", "not a case base"),
        ("[]", "not a case base"),
        (stored(version=3), "format 3 is not 1 or 2"),
        (stored({"text": "x"}), "case 1: expected gender, category and text"),
        (stored({"text": "x", "gender": "male", "category": "Wrok"}), "case 1: unknown category 'Wrok'"),
        (stored({"text": "x", "gender": "male", "category": "Work", "lean": "high"}), "case 1: expected"),
    ],
)
def test_a_bad_file_is_named(write, content, message):
    with pytest.raises(InputError, match=f"cases.json: {message}"):
        CaseBase.load(write("cases.json", content))


def test_reading_csv_leaves_out_people_of_no_known_gender(write, caplog):
    path = write("people.csv", 'bio,sex\n"Noor sings, well.",女\nHe cooks.,\nDana runs.,\nKim rows.,other\n')
    assert read_biographies(path, Columns("bio", "sex")) == [
        Biography("Noor sings, well.", "female"),
        Biography("He cooks.", "male"),
    ]
    assert "left out 2 of 4 rows" in caplog.text


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "bio\nShe sings.\n", r"a.csv: .*column 'text'"),
        ("a.csv", "text\n", "no biographies"),
        ("a.jsonl", '{"text": "Noor sings.", "gender": 1}', "a.jsonl:1: gender '1' is not female or male"),
        ("a.txt", "She sings.", "expected a .csv, .tsv, .xlsx, .xls, .ods or .jsonl file"),
    ],
)
def test_bad_biographies(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read_biographies(write(name, content))


def test_a_spreadsheet_export_is_read_as_it_comes(write):
    path = write("people.csv", "Text;Gender;Occupation\nShe sings, well.;F;Singer\nKim rows.;M;\n")
    assert read_biographies(path) == [Biography("She sings, well.", "female", "singer"), Biography("Kim rows.", "male")]


def test_nothing_to_build_from():
    with pytest.raises(InputError, match="no cases"):
        CaseBase.build([])
