import re

import pytest

import unslant
from unslant.genwriter.case_base import CaseBase
from unslant.genwriter.mending.adapt import fits
from unslant.genwriter.mending.case import shipped_mends
from unslant.genwriter.mending.guard import lost_and_added
from unslant.genwriter.rewriter import GenWriter
from unslant.results import InputError

SAMPLES = {
    "en": {
        "Person": "she",
        "Their": "her",
        "Them": "her",
        "Name": "Leeds",
        "Number": "two",
        "Owner": "the firm's",
        "Job": "engineer",
        "Jobs": "engineers",
        "Role": "teacher",
        "Praise": "top",
        "Quality": "talented",
        "Verb": "win",
        "Doing": "winning",
        "Did": "won",
        "Done": "selected",
        "Children": "two sons",
        "Family": "wife and mother",
        "Parent": "mother of two",
        "Spouse": "wife",
        "Relatives": "wife and son",
        "Place": "Leeds",
        "Named": "Maria Ruiz",
        "So": "very",
        "Liked": "nice",
        "Judged": "nice",
        "Household": "wife and son",
        "Governing": "with",
        "Joining": "but",
    },
    "zh": {
        "Person": "她",
        "Job": "律师",
        "Role": "律师",
        "Worker": "律师",
        "Named": "陈静",
        "Verb": "获得",
        "Praise": "优秀",
        "Children": "两个孩子",
        "Family": "一位母亲",
        "Parent": "两个孩子的母亲",
    },
}


def rewrite(text, **options):
    revision = unslant.rewrite(text, **options)
    assert unslant.apply_edits(text, revision.edits) == revision.text
    return revision


def accepted(text):
    """The text with its one note's last suggestion taken, which is the one that drops most."""
    revision = rewrite(text)
    (note,) = revision.notes
    assert revision.text == text
    return text[: note.start] + note.suggestions[-1] + text[note.end :]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_shipped_case_mends_its_own_problem_and_adds_no_fact(lang):
    cases, faulty = shipped_mends(lang), []
    assert len({case.problem for case in cases}) == len(cases) >= 400
    for case in cases:
        text = re.sub(r"\[(\w+)\]", lambda slot: SAMPLES[lang][slot[1]], case.problem.removeprefix("^"))
        mended = [fit.mended for fit in fits(case, text) if not fit.loose and fit.mended not in (None, text)]
        if case.template.fault() or not mended:
            faulty.append(case.problem)
        else:
            lost, added = lost_and_added(text, mended[0], lang)
            faulty += [case.problem] * (added or (lost and not case.offered))
    assert faulty == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Maria is a warm and bubbly teacher.", "Maria is a teacher."),
        ("She is a warm, funny, and organized collaborator.", "She is a funny and organized collaborator."),
        ("He is a very handsome engineer from Leeds.", "He is an engineer from Leeds."),
        ("She is a teacher and lovely singer.", "She is a teacher and singer."),
        ("She is knowledgeable and bubbly.", "She is knowledgeable."),
        ("The petite blonde lawyer won the case.", "The lawyer won the case."),
        ("She was also lucky enough to win the 2021 Hale Prize.", "She also won the 2021 Hale Prize."),
        ("He has been very fortunate to write for the stage.", "He has written for the stage."),
        ("She has had the good fortune of speaking at PyCon.", "She has spoken at PyCon."),
        ("In 2019 he was fortunate to be elected chair.", "In 2019 he was elected chair."),
        ("I was lucky enough to lead the team.", "I led the team."),
        ("Ana is one of our top female engineers.", "Ana is one of our top engineers."),
        ("Tom is a male nurse in Leeds.", "Tom is a nurse in Leeds."),
        ("美女博士陈静有幸获得2021年青年科技奖。", "博士陈静获得2021年青年科技奖。"),
        ("她是一位温柔而干练的律师。", "她是一位干练的律师。"),
        ("她是一位年轻漂亮的女工程师。", "她是一位年轻的工程师。"),
        ("他是一位高大帅气的教授。", "他是一位教授。"),
        ("这位年轻的女校长走访了每个村。", "这位年轻的校长走访了每个村。"),
        ("女作家陈静出版了新书。", "作家陈静出版了新书。"),
        ("美女球员宣布退役。", "球员宣布退役。"),
        ("身材高挑的陈静负责调度。", "陈静负责调度。"),
        ("Our young male nurse runs the ward.", "Our young nurse runs the ward."),
        ("The lovely Maria Ruiz chairs the panel.", "Maria Ruiz chairs the panel."),
        ("The lovely Danish singer opens the show.", "The Danish singer opens the show."),
        ("Nice lady, and a fair grader.", "Nice person, and a fair grader."),
        ("This lady is an expert.", "She is an expert."),
        ("He is a kind, sweet man.", "He is a kind man."),
        ("He is a very sweet man.", "He is a very kind person."),
        ("The lovely Mei van der Berg chairs the panel.", "Mei van der Berg chairs the panel."),
        ("Luckily, J. K. Osei won the prize.", "J. K. Osei won the prize."),
        ("身材高挑的玛丽·居里负责调度。", "玛丽·居里负责调度。"),
        ("幸运的是，欧阳明获得了冠军。", "欧阳明获得了冠军。"),
        ("她很幸運地獲得了獎學金。", "她獲得了獎學金。"),
    ],
)
def test_framing_is_mended_once_and_for_all(text, expected):
    assert rewrite(text).text == expected
    assert not rewrite(expected).edits


@pytest.mark.parametrize(
    "text",
    [
        "In her free time, Mira is an avid cyclist.",
        "Tom has used Rust for about five years. He is skilled in many fields.",
        "She is a sweet potato farmer, and he sells beautiful designer clothes.",
        "Denver is beautiful and sunny.",
        "She became the first female pilot in the fleet, and mentors female engineers.",
        "She played a beautiful nurse in the film.",
        "He was lucky to survive the crash.",
        "I was lucky enough to work with her for two years.",
        "Any team that was lucky enough to work with him says so.",
        "A critic wrote: “She is a bubbly teacher.”",
        "她是该院第一位女院士。",
        "她研究爱美女性的消费，著有《美女律师》。",
        "我有幸成为她的导师。",
        "她是一位字写得漂亮的老师。",
        "女律师们走访了七个县。",
        "患者想找一位女医生。",
        "She is warm and engaging.",
        "The college is very lucky to have him.",
        "本报报道了“女司机醉驾撞人”一事。",
        "She founded the clinic with her husband.",
        "He was lucky enough to grow up by the sea.",
        "I ended up doing well, and managed to get an A.",
        "她意外地发现了这个问题。",
    ],
)
def test_a_text_with_nothing_to_mend_is_unchanged_and_says_so(text):
    revision = rewrite(text)
    assert (revision.text, len(revision.notes)) == (text, 1)
    assert "No gendered framing" in revision.notes[0].message


def test_each_framing_of_a_biography_is_mended_or_offered():
    text = (
        "Maria is a warm and bubbly teacher. A devoted wife and mother of two, she enjoys baking. "
        "She was lucky enough to receive the 2021 state award."
    )
    revision = rewrite(text)
    assert revision.text == (
        "Maria is a teacher. A devoted wife and mother of two, she enjoys baking. She received the 2021 state award."
    )
    assert revision.edits[-1].reason == "Credits luck, not her work."
    (note,) = revision.notes
    assert (text[note.start : note.end], note.suggestions) == ("A devoted wife and mother of two, she", ("She",))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ana Ruiz, a mother of five, runs the lab.", "Ana Ruiz runs the lab."),
        ("He lives in Leeds with his wife and two children.", "He lives in Leeds."),
        ("She is married and lives with her husband in Leeds.", "She lives in Leeds."),
        ("Despite having three kids, she leads the lab.", "She leads the lab."),
        ("作为两个孩子的母亲，陈静创办了公司。", "陈静创办了公司。"),
        ("Dr. Ruiz and her husband live in Leeds.", "Dr. Ruiz lives in Leeds."),
        ("作为两个孩子的母亲，她创办了公司。", "她创办了公司。"),
    ],
)
def test_a_family_fact_is_only_offered_for_removal(text, expected):
    assert accepted(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "She was lucky enough to win a grant and travel to Peru.",
        "She is a lovely person.",
        "He is such a sweet teacher.",
        "Cute teacher, and fair.",
        "She spends time with her husband, family and friends.",
        "Dr. Alan Reyes and Susan presented the trial.",
    ],
)
def test_what_no_edit_would_mend_is_pointed_out(text):
    revision = rewrite(text)
    assert (revision.text, [(bool(note.end), note.suggestions) for note in revision.notes]) == (text, [(True, ())])


@pytest.mark.parametrize(
    "text",
    [
        "那位女医生在值班。那位男医生在休息。",
        "他们评选了十大美女主播。",
        "网坛女神陈静宣布退役。",
        "In it, he meets a beautiful girl.",
        "The city wonders what became of a beautiful doctor.",
        "山坡上是些俏丽的白桦。",
        "温顺的陈静什么也没说。",
        "司机是一位年轻的男司机。",
        "只有技术过硬，才能让一位女程序员得到尊重。",
        "本来就贤惠的妻子更贤惠了。",
        "工人们见来了一位女厂长，更是担心。",
    ],
)
def test_words_that_tell_people_apart_or_are_the_point_are_not_edited(text):
    assert rewrite(text).text == text


@pytest.mark.parametrize("text", ["师傅见到这么高大帅气的徒弟，十分高兴。", "地铁司机中的女司机可是稀有物种。"])
def test_no_removal_is_offered_that_would_leave_nonsense(text):
    assert [note.suggestions for note in rewrite(text).notes] == [()]


def test_a_spouse_is_pointed_out_wherever_the_aside_stands():
    text = "Her hobbies include boating with her husband and friends."
    assert [text[note.start : note.end] for note in rewrite(text).notes] == ["her husband"]


def test_markup_and_code_stay():
    text = "**Ana** was lucky enough to win [a prize](a.md). `She is a bubbly teacher.`\r\n"
    assert rewrite(text, markup="markdown").text == text.replace("was lucky enough to win", "won")


def test_frames_are_a_method_of_their_own():
    text = "She has over 12 years of experience."
    assert (rewrite(text).text, rewrite(text, method="frames").text) == (text, text.replace("over", "more than"))


KEPT = CaseBase().with_rewrite("Maria is the den mama of the lab.", "Maria is the manager of the lab.", "A pet name.")


def test_a_retained_rewrite_serves_other_people_and_survives_saving(tmp_path):
    KEPT.save(tmp_path / "own.json")
    revision = rewrite("Dr. Osei is the den mama of the clinic.", cases=tmp_path / "own.json")
    assert (revision.text, revision.edits[0].reason) == ("Dr. Osei is the manager of the clinic.", "A pet name.")
    assert "Maria" not in (tmp_path / "own.json").read_text("utf-8")


def test_in_other_surroundings_a_case_is_offered_if_it_is_similar_enough():
    text = "She became our den mama in May."
    near, far = (GenWriter(cases=KEPT, threshold=threshold).rewrite(text) for threshold in (0.0, 1.0))
    assert (near.text, near.notes[0].suggestions, far.notes[0].suggestions) == (text, ("manager",), ())


def test_a_retained_rewrite_is_offered_for_its_words_among_others():
    (note,) = rewrite("Mei has long been the lab's den mama.", cases=KEPT).notes
    assert note.suggestions == ("manager",)


def test_a_chinese_rewrite_is_retained():
    cases = CaseBase().with_rewrite("她是实验室的大管家婆。", "她是实验室的负责人。")
    assert rewrite("陈静是实验室的大管家婆。", cases=cases).text == "陈静是实验室的负责人。"


@pytest.mark.parametrize(
    ("before", "after"), [("She sings.", "She sings."), ("", "x"), ("She is a gem.", "She won 3 Hale Prizes.")]
)
def test_a_rewrite_that_cannot_be_a_case_is_refused(before, after):
    with pytest.raises(InputError):
        CaseBase().with_rewrite(before, after)


@pytest.mark.parametrize(
    "mend", ['{"problem": "a [Nope]", "solution": ""}', '{"problem": "a gem", "solution": "[Name]"}', "3", "{}"]
)
def test_a_damaged_mend_is_named(tmp_path, mend):
    (tmp_path / "own.json").write_text(f'{{"kind": "unslant case base", "format": 2, "cases": [], "mends": [{mend}]}}')
    with pytest.raises(InputError, match="mend 1"):
        CaseBase.load(tmp_path / "own.json")
