import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import unslant
from unslant.genwriter.gender import infer_gender
from unslant.lang import LANGUAGES, main_language
from unslant.lang.gendered_words import gendered_words


def test_a_half_written_language_breaks_no_other(tmp_path):
    copy = tmp_path / "unslant"
    shutil.copytree(Path(unslant.__file__).parent / "lang", copy / "lang")
    for other in Path(unslant.__file__).parent.iterdir():
        if other.name != "lang":
            (copy / other.name).symlink_to(other)
    (copy / "lang" / "fr").mkdir()
    (copy / "lang" / "fr" / "__init__.py").write_text("")
    program = "from unslant.lang import languages_in; print(*languages_in('A fireman.'))"

    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True).stdout.split() == [b"en"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Wang Wei (王伟) is a nurse.", "en"),
        ("我在 Google Cloud Platform 工作。", "zh"),
        ("2024", "en"),
        ("精通 Go Rust Java Kafka。", "zh"),
        ("She is a nurse at the city hospital. 护士。", "en"),
    ],
)
def test_main_language(text, code):
    assert main_language(text) == code


def test_the_languages_have_the_same_folders():
    root = Path(unslant.__file__).parent / "lang"
    english, chinese = ({path.parent.name for path in (root / code).glob("*/__init__.py")} for code in ("en", "zh"))

    assert english == chinese >= {"grammar", "pronouns", "terms", "offers", "people"}


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_gendered_word_has_one_row_and_its_counterpart_the_other_gender(code):
    words = gendered_words(code)
    genders = {word.word: word.gender for word in words}

    assert len(genders) == len(words)
    assert not [word.word for word in words if word.gender and word.gender == genders.get(word.counterpart)]


def test_a_word_that_only_holds_a_pronoun_shows_no_gender():
    assert infer_gender("她主张利他主义，反对排他条款，远赴他乡。") == "female"
