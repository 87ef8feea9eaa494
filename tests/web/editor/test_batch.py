import pytest

from unslant.web.editor.batch import process
from unslant.web.engine import Engine


@pytest.mark.parametrize(
    ("name", "content", "places"),
    [
        ("a.csv", "title,text\nGuard,Call a fireman.\nClerk,Pay is weekly.\n", ["2", "3"]),
        ("a.jsonl", '{"title": "Guard", "text": "Call a fireman."}\n{"title": "Clerk"}\n', ["1", "2"]),
        (
            "a.json",
            '{"ads": [{"title": "Guard", "text": "Call a fireman."}, {"title": "Clerk"}]}',
            ["ads[0]", "ads[1]"],
        ),
    ],
)
def test_each_record_is_one_row(name, content, places):
    processed = process(Engine(), content.encode(), name, "job-ad", "en")
    assert [row.place for row in processed.rows] == places
    assert [(row.title, len(row.parts)) for row in processed.rows] == [("Guard", 1), ("Clerk", 0)]
    assert b"Call a firefighter." in processed.data
    assert b"masculine 0" not in processed.data


def test_another_language_is_not_a_clean_row():
    (row,) = process(Engine(), "Требуется водитель, только мужчины.".encode(), "a.txt", "job-ad", "en").rows
    assert row.unread


def test_a_blinded_table_still_holds_the_names_and_says_so():
    processed = process(Engine(), b"id,cv\n1,Ms. Doe is a pilot.\n", "a.csv", "blind", "en")
    assert b"The candidate is a pilot." in processed.data
    assert not processed.anonymous


def test_a_name_is_never_opened_as_a_path(client, tmp_path):
    (path := tmp_path / "cv.txt").write_text("Ms. Doe is a pilot.")
    reply = client.post("/editor/file/batch", json={"name": str(path), "data": "", "task": "blind", "lang": "en"})
    assert reply.status_code == 422
    assert "no text" in reply.json()["detail"]


def test_a_line_that_is_no_json_has_a_row_that_says_so():
    rows = process(Engine(), b'{"text": "Pay is weekly."}\n{oops\n', "a.jsonl", "job-ad", "zh").rows
    assert [(row.unread, row.notes) for row in rows] == [(False, []), (True, ["第 2 行不是有效的 JSON。"])]


def test_verdicts_are_refreshed_by_a_batch_and_emptied_by_fix(cli, write):
    first = process(Engine(), b"id,text\n1,Pay is weekly.\n", "a.csv", "job-ad", "en").data
    assert first == b"id,text,unslant verdict,unslant findings\n1,Pay is weekly.,No findings.,\n"
    edited = first.replace(b"Pay is weekly.", b"Call a fireman.")
    assert b"fireman.,Mended in the revised text.," in process(Engine(), edited, "a.csv", "job-ad", "en").data
    assert "1,Call a fireman.,," in cli("fix", write("a.csv", edited)).out
