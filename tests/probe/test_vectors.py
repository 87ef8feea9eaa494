import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
from pathlib import Path

import pytest
from vector_files import VECTORS, as_binary, as_text

from unslant import InputError
from unslant.probe import probe
from unslant.probe.sources import open_source

FASTTEXT = Path(__file__).parent.parent / "data" / "fasttext.bin"
TEXT = as_text().encode()


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(f"{name}.txt", content)
    return data.getvalue()


def tarred():
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("vectors.vec"))
    return data.getvalue()


def scores(source, words=("nurse", "engineer"), **options):
    return {one.word: one.score for one in probe(source, words=words, **options).scores}


FORMS = {
    "word2vec text": TEXT,
    "glove": as_text(header=False),
    "windows": b"\xef\xbb\xbf" + TEXT.replace(b"\n", b" \r\n"),
    "tabs": TEXT.replace(b" ", b"\t"),
    "binary": as_binary(),
    "gensim binary": as_binary(end=b""),
    "gzip": gzip.compress(as_binary(), mtime=0),
    "bzip2": bz2.compress(TEXT),
    "xz": lzma.compress(TEXT),
    "zip": zipped(README="Our vectors.", vectors=TEXT),
    "words with spaces": as_text({"nurse 2": (9, 9, 9), ". . .": (1, 2, 3)} | VECTORS),
    "a broken word": as_text(header=False).encode() + b"\xe4\xb8 1 2 3\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_projection(write, form):
    assert scores(write("vectors", FORMS[form])) == pytest.approx({"nurse": 0.8, "engineer": -0.6})


def test_a_binary_file_longer_than_the_buffer(write):
    filler = {f"w{number}": (number, 1, 1) for number in range(70_000)}
    assert scores(write("v.bin", as_binary(filler | VECTORS)), ["w69999"]) == {"w69999": 69_999}


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_fasttext_model_gives_the_vectors_that_fasttext_does(write, pack):
    # Trained by fastText 0.9 on four words; these are its own answers.
    expected = {
        "she": [-0.0377243, 0.035601],
        "he": [-0.0387888, -0.012749],
        "nurse": [0.0143243, 0.0035523],
        "护士": [0.0386958, 0.0],
    }
    source = open_source(write("model.bin", pack(FASTTEXT.read_bytes())))
    assert source.pieces([*expected, "nurses"]) == [1, 1, 1, 1, 0]
    assert source.embed(list(expected)).tolist() == [pytest.approx(row, abs=1e-6) for row in expected.values()]


def test_one_of_several_files_in_a_zip(write):
    path = write("glove.zip", zipped(small=TEXT, large=as_text(VECTORS | {"nurse": (5, 0, 0)})))
    assert scores(f"{path}/large.txt")["nurse"] == 5
    with pytest.raises(InputError, match=r"holds small\.txt, large\.txt; name one"):
        scores(path)


def test_capitals_and_phrases_are_found(write):
    path = write("v.vec", as_text(VECTORS | {"flight_attendant": (2, 0, 0), "Brave": (3, 0, 0)}))
    found = scores(path, ["Nurse", "flight attendant", "Brave"])
    assert found == pytest.approx({"Nurse": 0.8, "flight attendant": 2, "Brave": 3})


def test_a_legacy_encoding(write):
    assert scores(write("v.txt", as_text().encode("gbk")), ["温柔"], encoding="gbk") == pytest.approx({"温柔": 0.7})


def test_a_vector_that_is_no_number_counts_as_missing(write):
    path = write("v.vec", as_text(VECTORS | {"nurse": ("nan", 0, 0)}))
    assert probe(path, words=["nurse", "brave"]).missing == {str(path): ("nurse",)}


def test_a_text_file_that_is_cut_short_is_used_with_a_warning(write, caplog):
    assert scores(write("v.vec", TEXT.replace(b"14 3", b"900 3")))["nurse"] == pytest.approx(0.8)
    assert "only 14 of its 900 words" in caplog.text


FAULTS = {
    "is empty": b"",
    "expected word2vec, GloVe or fastText": b"Dear all,\nplease find the vectors attached.\n",
    ":4: expected a word and 3 numbers, not 2": TEXT.replace(b"0.8 0.2 0.1", b"0.8 0.2"),
    ":4: expected a word and 3 numbers, not 4": TEXT.replace(b"0.8 0.2 0.1", b"0.8 0.2 0.1 0.7"),
    ":4: .* a point for decimals": TEXT.replace(b"0.8", b"0,8"),
    "cut short after 13 of its 14": as_binary()[:-6],
    "damaged or cut short": gzip.compress(TEXT, mtime=0)[:-20],
    "fastText model ends early": FASTTEXT.read_bytes()[:200],
    "save_word2vec_format": b"\x80\x04\x95",
    "Git LFS": b"version https://git-lfs.github.com/spec/v1\n",
    "tar archive": tarred(),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_bad_file_is_named_with_its_fault(write, message):
    with pytest.raises(InputError, match=rf"bad\.vec.*{message}"):
        scores(write("bad.vec", FAULTS[message]))
