import pytest
from table_samples import saved, workbook

from unslant import InputError
from unslant.formats.document import ReadOptions
from unslant.formats.records import read_records


@pytest.mark.parametrize(
    ("name", "data", "place"),
    [
        ("a.csv", b"People\n\n Bio Text ;GENDER\nLin cooks.;\n;\n", "a.csv: row 4"),
        ("a.xlsx", saved(workbook(["People"], ["Bio text", "Gender"], ["Lin cooks."])), "a.xlsx: Ads, row 3"),
        ("a.jsonl", b'\n{"bio_text": "Lin cooks.", "Gender": ""}\n', "a.jsonl:2"),
        ("a.json", b'[{"bioText": "Lin cooks.", "gender": ""}]', "a.json: item 1"),
    ],
    ids=["csv", "xlsx", "jsonl", "json"],
)
def test_every_format_gives_the_same_record(name, data, place):
    records = read_records(data, name, ReadOptions(columns=("bio text",)))
    assert list(records) == [(place, {"biotext": "Lin cooks.", "gender": ""})]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.csv", b"1,Lin cooks for us.\n", "add a header"),
        ("a.jsonl", b'{}\n{"a"\n', "a.jsonl:2: not valid JSON"),
        ("a.jsonl", b"3\n", "a.jsonl:1: expected a JSON object"),
        ("a.txt", b"", "expected a .csv"),
    ],
)
def test_a_fault_is_named(name, data, message):
    with pytest.raises(InputError, match=message):
        list(read_records(data, name, ReadOptions()))
