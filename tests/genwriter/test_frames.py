import pytest

from unslant.genwriter.adapt import adapt
from unslant.genwriter.case_base import shipped_cases
from unslant.genwriter.frames import families, read_frames, stock_frames
from unslant.genwriter.guard import frame_fault
from unslant.genwriter.retrieve import slot_names
from unslant.lang import main_language


def paraphrases(sentence):
    """Every rewrite that the guard would pass, whatever the leans."""
    lang = main_language(sentence)
    return {
        text
        for reading in read_frames(sentence, lang)
        for frame in families(lang)[reading.frame.family]
        if frame.writable and (text := adapt(sentence, reading, frame.text, lang))
        if not frame_fault(sentence, text, reading, frame.text, lang)
    }


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("She received a PhD in geology.", "She earned a PhD in geology."),
        ("Dr. Osei joined Inkly in 2010.", "In 2010, Dr. Osei joined Inkly."),
        ("In 2010, he founded Inkly.", "He founded Inkly in 2010."),
        ("Noor is also a member of the Glass Society.", "Noor also belongs to the Glass Society."),
        ("She also belongs to the Glass Society.", "She is also a member of the Glass Society."),
        ("He sings and is passionate about opera.", "He sings and has a passion for opera."),
        ("She has been a judge since 2001.", "Since 2001, she has been a judge."),
        ("He is an avid reader.", "He is a keen reader."),
        ("Dana is a tax lawyer who specializes in mergers.", "Dana is a tax lawyer specializing in mergers."),
        ("They obtained a law degree.", "They earned a law degree."),
        ("She lives in Hull with her wife.", "She lives with her wife in Hull."),
        ("She has over ten years of experience.", "She has more than ten years of experience."),
        ("He is also a keen cellist.", "In addition, he is a keen cellist."),
        ("In addition to her clinic, she runs a choir.", "Besides her clinic, she runs a choir."),
        ("He is a graduate of Larkfield College.", "He graduated from Larkfield College."),
        ("She treats conditions such as gout.", "She treats conditions like gout."),
        ("He has lectured in over 20 countries.", "He has lectured in more than 20 countries."),
        ("她毕业于青禾大学。", "她从青禾大学毕业。"),
        ("2015年，他加入云帆集团。", "他于2015年加入云帆集团。"),
    ],
)
def test_a_frame_has_its_paraphrase(sentence, expected):
    assert expected in paraphrases(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "She is a member of the Glass Society and a fellow of the Royal Academy.",
        "She is a member of the Society of Arts and President of the Chess Club.",
        "She is a member of the Glass Society and of the Rotary Club.",
        "He is board certified in surgery and licensed in Ohio.",
        "He is passionate about teaching and eager to learn.",
        "He has a law degree and twenty years of experience.",
        "She has experience in sales and a degree in law.",
        "She received an honorary doctorate.",
        "She received her PhD and the Gold Medal.",
        "He completed his MD and residency at Larkfield.",
        "She has taught at Larkfield and received her PhD there.",
        "He did his residency in Ohio but left after a year.",
        "He was raised in Ohio by his aunt.",
        "They grew up in Ohio.",
        "He presided over 30 trials.",
        "She appeared before sitting judges.",
        "She enjoys outstanding health.",
        "She has several dozen patents.",
        "He sailed around the world.",
        "She works in the area of Boston.",
        "He is the Director of Alien Dawn.",
        "He has a wide range of motion.",
        "She became an expert on the elections in 2016.",
        "She graduated from Larkfield in 2001 and Eastbrook in 2005.",
        "She went on to work in Ohio.",
        "She later graduated from Larkfield College.",
        "He is a graduate of Larkfield College and a trustee.",
    ],
)
def test_a_look_alike_has_none(sentence):
    assert paraphrases(sentence) == set()


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_family_shares_its_slots_and_starts_with_a_frame_that_can_be_written(lang):
    for name, frames in families(lang).items():
        assert len(frames) > 1, name
        assert frames[0].writable, name
        assert len({slot_names(frame.text) for frame in frames}) == 1, name
        assert all(frame.pattern.groups == len(frame.names) - frame.text.startswith("[Person]") for frame in frames)


def test_the_shipped_cases_are_the_stock_frames_and_no_ones_sentence():
    assert [case.text for case in shipped_cases()] == list(stock_frames("en"))
