import pytest

from unslant.genwriter.guard import fault

SOURCE = "Noor received a master's degree in history from Larkfield University in 2003."


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ("Noor earned a master's degree in history from Larkfield University in 2003.", None),
        ("In 2003, Noor obtained a master's degree in history at Larkfield University.", None),
        ("Noor earned a master's degree in history from [University] in 2003.", "placeholder"),
        ("Noor earned a master's degree in history from Larkfield University in 2004.", "numbers"),
        ("Noor earned a master's degree in history from Larkfield University.", "numbers"),
        ("Noor earned a master's degree in history from Eastbrook University in 2003.", "names"),
        ("Noor never earned a master's degree in history from Larkfield University in 2003.", "polarity"),
        ("Noor earned her master's degree in history from Larkfield University in 2003.", "pronouns"),
        ("Noor earned an master's degree in history from Larkfield University in 2003.", "grammar"),
        ("Noor earned a doctoral degree in history from Larkfield University in 2003.", "meaning"),
        ("Noor earned a master's degree in art history from Larkfield University in 2003.", "meaning"),
        ("Noor is earning a master's degree in history from Larkfield University in 2003.", "meaning"),
        ("Noor earned a master's degree in Larkfield University from history in 2003.", "meaning"),
        ("Dana earned a master's degree in history from Larkfield University in 2003.", "meaning"),
    ],
)
def test_faults(after, expected):
    assert fault(SOURCE, after, "en") == expected


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("He holds a law degree.", "He is pursuing a law degree."),
        ("She specializes in tax.", "She is interested in tax."),
        ("He attended Larkfield College.", "He graduated from Larkfield College."),
        ("She has advanced training in spinal surgery.", "She has expertise in spinal surgery."),
        ("He left Inkly and joined Globex in 2010.", "In 2010, he left Inkly and joined Globex."),
        ("She joined Inkly in 2001 and Globex in 2005.", "She joined Inkly in 2005 and Globex in 2001."),
    ],
)
def test_a_nuance_or_a_role_is_part_of_the_meaning(before, after):
    assert fault(before, after, "en") == "meaning"


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ("2008年，她从青禾大学毕业。", None),
        ("她2008年毕业于北方大学。", "meaning"),
        ("他2008年毕业于青禾大学。", "pronouns"),
    ],
)
def test_chinese(after, expected):
    assert fault("她于2008年毕业于青禾大学。", after, "zh") == expected
