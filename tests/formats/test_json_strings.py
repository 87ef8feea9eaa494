import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from table_samples import fixed, found, read, read_capped, replaced, texts

from unslant import InputError
from unslant.text import size_limits

CHAT = json.dumps(
    {
        "id": "fireman_7",
        "chairman": None,
        "gender": "Female",
        "a.b": "Dotted",
        "messages": [{"role": "user", "content": "One"}, {}, {"content": ["Two", "Three"]}],
    }
)


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ((), ["Dotted", "user", "One", "Two", "Three"]),
        (("Content",), ["One", "Two", "Three"]),
        (("messages[2].content",), ["Two", "Three"]),
        (("messages[].content",), ["One", "Two", "Three"]),
        (("$.messages[*].content[1]",), ["Three"]),
        (("messages.role", "a.b"), ["Dotted", "user"]),
        (("chairman",), []),
    ],
)
def test_keys_and_paths_choose_values(columns, expected):
    assert texts(read(CHAT, "a.json", *columns)) == expected


def test_an_unknown_key_names_the_nearest():
    with pytest.raises(InputError, match="no key 'contnt'; did you mean 'content'"):
        read(CHAT, "a.json", "contnt")


def test_a_place_is_in_the_file_whatever_is_escaped():
    line = r'  {"content": "\u4e2d \ud83d\ude00 \ud83d \"x\"\n\nThe \u0063hairman"}'
    ((text, place),) = found(read('{"my list": [1, {},\r\n' + line + "]}", "a.json"))
    assert (text, place.line, place.column) == ("chairman", 2, line.index(r"\u0063") + 1)
    assert place.label == '["my list"][2].content'


def test_a_requirement_is_read_with_its_key():
    document = read('{"性别": "女", "性别要求": "男"}', "a.json")
    assert [(place.label, place.column) for _, place in found(document)] == [("性别要求", 22)]
    assert fixed(document).decode() == '{"性别": "女", "性别要求": ""}'


def test_only_the_edited_characters_change():
    content = '{"n":1.10e+400, "t" :"A fireman\\u0021",\r\n\t"t":"caf\\u00e9 fireman","big":' + "9" * 5000 + "}"
    assert fixed(read(content.encode("utf-16"), "a.json")) == content.replace("fireman", "firefighter").encode("utf-16")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (r'["\u4e2d old"]', r'["\u4e2d \u4eba/\"\n"]'),
        (r'["\u4E2D\/ old"]', r'["\u4E2D\/ \u4EBA\/\"\n"]'),
        (r'["中 old", "\u4e2d old"]', r'["中 人/\"\n", "\u4e2d \u4eba/\"\n"]'),
    ],
)
def test_new_text_is_escaped_as_the_file_does(before, after):
    assert replaced(read(before, "a.json"), "old", '人/"\n').decode() == after


@given(st.text(), st.text(), st.text(), st.booleans())
def test_an_edit_lands_where_it_was_meant(before, after, new, ascii_only):
    value = f"{before} old words {after}"
    content = json.dumps({"text": value}, ensure_ascii=ascii_only)
    assert json.loads(replaced(read(content, "a.json", "text"), "old", new)) == {"text": value.replace("old", new, 1)}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", ["a.jsonl", "a.json"])
def test_a_bad_line_is_reported_and_the_rest_checked(name, end):
    content = end.join(['{"t": "A fireman"}', "", '{"t": "A fireman', '{"t": "A\u2028fireman"}', ""])
    document = read(content, name)
    assert document.unchecked == [
        ("line 3: not valid JSON (unterminated string at column 7)", "第 3 行不是有效的 JSON。")
    ]
    assert [place.line for _, place in found(document)] == [1, 4]
    assert fixed(document).decode() == content.replace('fireman"', 'firefighter"')


def test_an_indented_list_may_be_named_jsonl():
    assert texts(read('[\n {\n  "t": "One"\n }\n]', "a.jsonl")) == ["One"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{\n"a": "b",\n}', "a comma before the closing bracket|illegal trailing comma"),
        ('[\n{"a": "b"}\n{"a": "c"}\n]', "expecting ','"),
        ('{\n// Mine\n"a": "b"}', "a comment"),
        ("\n```json\n{}\n```", "a Markdown fence"),
    ],
)
def test_broken_json_is_refused_with_its_place(content, cause):
    with pytest.raises(InputError, match=rf"a\.json:[23]:\d+: not valid JSON \((?:{cause})"):
        read(content, "a.json")


def test_nesting_is_limited():
    def nested(depth):
        return b"[" * depth + b'"Deep"' + b"]" * depth

    assert texts(read(nested(size_limits.NESTING), "a.json")) == ["Deep"]
    with pytest.raises(InputError, match="depth of nesting"):
        read(nested(size_limits.NESTING + 1), "a.json")
    assert "depth of nesting is over the limit" in read_capped(nested(4_000_000), "a.jsonl")
    assert "objects is over the limit" in read_capped(b"[" + b"[]," * 10_000_000 + b"1]", "a.json")
