import docx
import pytest


@pytest.fixture
def word_file(tmp_path):
    def make(name, *paragraphs):
        document = docx.Document()
        for text in paragraphs:
            document.add_paragraph(text)
        (tmp_path / name).parent.mkdir(exist_ok=True)
        document.save(tmp_path / name)

    return make


def test_a_word_file_gets_places_and_a_copy_that_is_never_overwritten(cli, word_file, tmp_path):
    word_file("a.docx", "Fine.", "We lack the manpower.")
    original = (tmp_path / "a.docx").read_bytes()
    (found,) = cli("check", "a.docx", "--format", "json").json
    assert found["place"]["label"] == "paragraph 2"
    assert [cli("fix", ".").status, cli("fix", ".").status] == [0, 0]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.docx", "a.unslant-2.docx", "a.unslant.docx"]
    assert (tmp_path / "a.docx").read_bytes() == original
    assert cli("check", "a.unslant.docx").status == 0


def test_blind_cvs_get_numbers_and_a_key_outside_their_folder(cli, word_file, tmp_path):
    word_file("cvs/lee.docx", "Ms Lee is a nurse. She lives in Leeds.")
    assert cli("rewrite", "--blind", "cvs", "--out", "blind").status == 0
    (copy,) = (tmp_path / "blind").iterdir()
    assert copy.name == "candidate-001.docx"
    assert docx.Document(copy).paragraphs[0].text == "The candidate is a nurse. They live in Leeds."
    assert "lee.docx" in (tmp_path / "blind-key.csv").read_text("utf-8-sig")


def test_blinding_never_leaves_a_name_in_tracked_changes(cli, word_file, tmp_path):
    word_file("lee.docx", "Ms Lee is a nurse.")
    run = cli("rewrite", "--blind", "lee.docx")
    assert (run.status, len(list(tmp_path.iterdir()))) == (2, 1)
    assert "--out" in run.err
