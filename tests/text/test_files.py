import codecs
import errno
import os

import pytest

from unslant import InputError
from unslant.text.files import decode, read_json_lines, replace_unchanged, write_atomically


@pytest.mark.parametrize(
    ("text", "encoding", "mark"),
    [
        ("限男性\r\n", "utf-8", b""),
        ("限男性", "utf-8", codecs.BOM_UTF8),
        ("限男性", "utf-16-le", codecs.BOM_UTF16_LE),
        ("fireman", "utf-16-be", codecs.BOM_UTF16_BE),
        ("We need a fireman.\n", "utf-16-le", b""),
        ("司机两名，男性优先。", "gb18030", b""),
        ("限男性", "gb18030", b""),
        ("司機兩名，男性優先。", "big5", b""),
        ("It’s the café’s “fireman”.", "cp1252", b""),
        ("Send a résumé.", "cp1252", b""),
        ("he’ll", "cp1252", b""),
        ("name,price\nlamp,£5\ndesk,£60\n", "cp1252", b""),
        ("".join(f"Sentence number {number}.,6分\n" for number in range(10)), "gb18030", b""),
    ],
)
def test_an_encoding_is_recognised_and_kept(text, encoding, mark):
    data = mark + text.encode(encoding)
    file = decode(data, "a.txt")
    assert file.text == text
    assert file.encode(text, "a.txt") == data


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (bytes(range(256)) * 4, "binary"),
        (b"fine \xff\xfe\xfa\x81 text", "encoding is unclear"),
        ("很长的一句中文被截断了".encode()[:-1], "not valid UTF-8"),
        ("Привет, как дела?".encode("cp1251"), "encoding is unclear"),
        (codecs.BOM_UTF16_LE + b"a", "not valid utf-16-le"),
    ],
)
def test_what_is_not_text_is_refused_by_name(data, cause):
    with pytest.raises(InputError, match=f"a.txt: .*{cause}"):
        decode(data, "a.txt")


def test_a_bad_json_line_is_named(write):
    with pytest.raises(InputError, match=r"a\.jsonl:3: not valid JSON"):
        list(read_json_lines(write("a.jsonl", '{"a": "x\u2028y"}\n\n{oops\n')))


def test_writing_keeps_permissions_and_links(write, tmp_path):
    target = write("real.txt", "old")
    target.chmod(0o640)
    (link := tmp_path / "link.txt").symlink_to(target)
    write_atomically(link, b"new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, "new", 0o640)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["link.txt", "real.txt"]


def test_a_file_that_changed_meanwhile_is_not_overwritten(write):
    path = write("a.txt", "first")
    path.write_text("second")
    with pytest.raises(InputError, match="changed meanwhile"):
        replace_unchanged(path, b"first", b"third")
    assert path.read_text() == "second"


def test_one_line_of_chinese_among_pages_of_english_sets_the_encoding():
    text = "The invoice is due on Friday.\n" * 9000 + "司机两名，男性优先。"
    assert decode(text.encode("gb18030"), "a.txt").text == text


def test_saving_over_a_file_reaches_its_hard_links(write, tmp_path):
    path = write("a.txt", "a longer old text")
    (other := tmp_path / "b.txt").hardlink_to(path)
    replace_unchanged(path, b"a longer old text", b"new")
    assert (other.read_text(), other.samefile(path), len(list(tmp_path.iterdir()))) == ("new", True, 2)


def test_the_draft_lies_beside_its_target_and_a_failure_removes_it(write, tmp_path, monkeypatch):
    path, beside = write("a.txt", "old"), []

    def full_disk(_):
        beside.extend(each.is_file() for each in tmp_path.iterdir())
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="no space left"):
        write_atomically(path, b"new")
    assert (beside, path.read_text(), list(tmp_path.iterdir())) == ([True, True], "old", [path])
