import pytest
from pdf_files import lines, pdf
from word_files import docx, p, select, table

from unslant import InputError
from unslant.web.editor.documents import open_file, save_file

WORD = docx(p("One fireman came.") + p("Men only.") + table([p("Left"), p("Right")]) + p("The end."))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("fireman", "firefighter"),
        ("Men only.\n\n", ""),
        ("One", "A new start.\n\nOne"),
        ("The end.", "The end.\n\n🙂 And more."),
        ("came.\n\nMen", "came, and men"),
        ("Right", "右"),
    ],
)
def test_what_was_typed_is_what_word_shows(old, new):
    text = open_file(WORD, "a.docx").text.replace(old, new)
    saved = save_file(WORD, "a.docx", text).data
    assert open_file(saved, "a.docx").text.split() == text.split()
    assert len("".join(select(saved, "//w:delText/text()"))) <= len(old)


def test_a_text_file_keeps_its_encoding_and_line_ends():
    data = "第一行\r\nCall a fireman.\r\n".encode("utf-16")
    assert open_file(data, "a.txt").text == "第一行\nCall a fireman.\n"
    assert save_file(data, "a.txt", "一\n二\n").data == "一\r\n二\r\n".encode("utf-16")


def test_a_pdf_is_read_only():
    opened = open_file(pdf(lines("Call a fireman.")), "a.pdf")
    assert (opened.text.strip(), opened.can_save) == ("Call a fireman.", False)


@pytest.mark.parametrize(("name", "complaint"), [("a.txt", "no text"), ("a.csv", "a table"), ("a.doc", "save it as")])
def test_what_cannot_be_edited_says_why(name, complaint):
    with pytest.raises(InputError, match=complaint):
        open_file(b" ", name)
