import pickle
import re

import pytest
from pdf_files import SCAN, pdf
from word_files import PICTURE, docx, p, zipped

from unslant import InputError
from unslant.formats import read_document
from unslant.formats.document import ReadOptions
from unslant.text.files import unclear_encoding
from unslant.text.markup.reasons import UNKNOWN_CODE
from unslant.web.editor.wording import fault_message, without_commands


@pytest.mark.parametrize(
    ("suffix", "data", "chinese"),
    [
        (".doc", b"x", "另存为 .docx"),
        (".docx", b"", "文件是空的"),
        (".docx", b"PK\x03\x04", "已损坏"),
        (".docx", b"{\\rtf1}", "扩展名不符"),
        (".docx", zipped({"mimetype": "x"}), "扩展名不符"),
        (".docx", docx(p(PICTURE)), "只有图片"),
        (".xlsx", bytes.fromhex("d0cf11e0a1b11ae1") + "EncryptedPackage".encode("utf-16-le"), "已加密"),
        (".xlsx", docx(p("a")), "扩展名不符"),
        (".pdf", b"Hi", "扩展名不符"),
        (".pdf", pdf(SCAN, SCAN, b""), "第 1-2 页是扫描件.*第 3 页没有"),
        (".txt", bytes(range(256)), "不是文本文件"),
        (".csv", b'a,b\n1,"open\n', "第 2 行：此处的引号"),
        (".json", b"{oops", "第 1 行：不是有效的 JSON"),
        (".json", b"[" * 200 + b"]" * 200, "过于复杂"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_file_that_cannot_be_read_says_why_in_chinese(suffix, data, chinese):
    name = f"it is my file{suffix}"
    with pytest.raises(InputError) as caught:
        read_document(data, name, ReadOptions())
    message = fault_message(caught.value, "zh", name)
    assert message.startswith(name)
    assert re.search(chinese, message)
    assert not re.search("[a-z]+ [a-z]+", message.removeprefix(name))


def test_a_cause_with_no_translation_is_still_told_in_chinese():
    assert fault_message(InputError("a.txt: some new cause of failure"), "zh", "a.txt").startswith("a.txt：无法处理")


def test_an_error_keeps_both_languages_on_its_way_from_a_worker():
    with pytest.raises(InputError) as caught:
        read_document(b"{oops", "a.json", ReadOptions())
    copy = pickle.loads(pickle.dumps(caught.value))
    assert str(copy).startswith("a.json:1:2: not valid JSON")
    assert fault_message(copy, "zh", "a.json") == "a.json 第 1 行：不是有效的 JSON。"


def test_advice_for_the_command_line_is_left_out():
    error = unclear_encoding(b"\xff", "a.txt")
    assert "--encoding" in str(error)
    assert fault_message(error, "en", "a.txt").endswith("unclear; save it as UTF-8")
    for message in UNKNOWN_CODE:
        assert message.startswith(without_commands(message))
        assert "--" not in without_commands(message)
