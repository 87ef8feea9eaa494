import pytest

from unslant.models.tagger.names import find_names


def named(text, **options):
    return [text[name.start : name.end] for name in find_names(text, **options)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Oluwaseun Adeyemi is a data engineer at Siemens in Munich.", ["Oluwaseun Adeyemi"]),
        ("Dr. Kowalczyk trained at Johns Hopkins University.", ["Kowalczyk"]),
        ("I have worked with Priya and with Anna-Lena Vogt for years.", ["Priya", "Anna-Lena Vogt"]),
        ("MARIA GONZALEZ", ["MARIA GONZALEZ"]),
        ("Jialing He maintains the scheduler.", ["Jialing He"]),
        ("Work Experience", []),
        ("Built pipelines with Kafka, Spark and Jenkins.", []),
        ("沈若岚：女，1984年出生，毕业于中山大学。", ["沈若岚"]),
        ("陳雅婷是資深工程師，曾與林志豪合作。", ["陳雅婷", "林志豪"]),
        ("周先生现任华为技术有限公司财务经理。", ["周"]),
        ("该项目由玛丽亚·冈萨雷斯负责。", ["玛丽亚·冈萨雷斯"]),
        ("Daniel Okafor 是阿里云的技术专家。", ["Daniel Okafor"]),
        ("教育背景", []),
    ],
)
def test_people_are_found_without_their_titles_and_employers(text, expected):
    assert named(text) == expected


@pytest.mark.parametrize("text", ["", " \n", "…!?", "\ud800 \x00", "9" * 2000])
def test_text_without_words_names_nobody(text):
    assert find_names(text) == []


def test_a_text_longer_than_a_window_loses_no_name():
    assert named("The report was written by Helen Okafor in March. " * 130) == ["Helen Okafor"] * 130


def test_a_name_ends_with_its_line():
    assert all("\n" not in name for name in named("Helen Okafor\nDaniel Vogt", threshold=0.01))


def test_the_threshold_decides():
    (name,) = find_names("Helen Okafor wrote it.")

    assert find_names("Helen Okafor wrote it.", threshold=name.probability + 1e-6) == []
