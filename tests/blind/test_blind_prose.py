import pytest

from unslant.blind import blind
from unslant.results import SettingsError
from unslant.text.edits import apply_edits

NAMES = [
    ("Jane Doe is a nurse. She works nights.", "The candidate is a nurse. They work nights."),
    ("She audits banks. Zorvika joined us in 2019.", "The candidate audits banks. The candidate joined us in 2019."),
    ("Ms. de la Cruz teaches. Her class is full.", "The candidate teaches. Their class is full."),
    ("In 2019, Mr Rao's team won.", "In 2019, the candidate's team won."),
    (
        "Mary-Jane Doe (née Roe) is a chef. Doe trained in Lyon.",
        "The candidate is a chef. The candidate trained in Lyon.",
    ),
    ('Applicant Robert "Bob" Doe III has led teams.', "The candidate has led teams."),
    ("The candidate, Jane Doe, is a strong fit.", "The candidate is a strong fit."),
    ("Jane Doe is a chef. J.D. won a prize.", "The candidate is a chef. The candidate won a prize."),
    ("JOHN DOE\nJOHN IS A CHEF AND HE LOVES IT.", "Candidate\nTHE CANDIDATE IS A CHEF AND THEY LOVE IT."),
    ("Dr. Okafor leads the unit.", "The candidate, who holds the title of Doctor, leads the unit."),
    ("Dr. Okafor has a PhD.", "The candidate has a PhD."),
    ("Prof. Wu leads the lab.", "The candidate, a professor, leads the lab."),
    ("She did two courses in Leeds with Dr. Reed.", "The candidate did two courses in Leeds with Dr. Reed."),
    ("Anna trained under Mr. Reed. Reed is a pioneer.", "The candidate trained under Reed. Reed is a pioneer."),
    ("Ms. Jones’ team won.", "The candidate's team won."),
    ("Mr. Doe practices at John Doe MD.", "The candidate practices under their own name."),
    ("Virginia lives in Virginia.", "The candidate lives in Virginia."),
    ("Ms. Hopkins studied at Johns Hopkins.", "The candidate studied at Johns Hopkins."),
    ("Mr. Parkinson treats Parkinson's disease.", "The candidate treats Parkinson's disease."),
    ("Mary works at St. Mary's Hospital.", "The candidate works at St. Mary's Hospital."),
    ("王伟先生现任经理。王总毕业于清华大学，他很受欢迎。", "该候选人现任经理。该候选人毕业于清华大学，很受欢迎。"),
    ("她2010年毕业。在校期间，小赵担任班长。", "该候选人2010年毕业。在校期间，该候选人担任班长。"),
    ("在导师李明教授的指导下，王芳获得学位。", "在导师李明教授的指导下，该候选人获得学位。"),
    ("黄教授长期从事材料研究。", "该候选人是教授，长期从事材料研究。"),
    ("陳小姐畢業於臺灣大學，她的專長是會計。", "該候選人畢業於臺灣大學，其專長是會計。"),
    ("江苏是她的故乡。其他同事向她请教。", "江苏是该候选人的故乡。其他同事向该候选人请教。"),
    ("董事王建国先生，51岁。", "该候选人（董事），51岁。"),
]
NOUNS = [
    ("She is an actress and a Yale alumna.", "The candidate is an actor and a Yale alum."),
    ("He is chairman of the board.", "The candidate is chair of the board."),
    ("She is a wife and mother of two.", "The candidate is a spouse and parent of two."),
    ("She and her husband, Tom, live in Leeds.", "The candidate and their spouse live in Leeds."),
    ("He is married with two sons and a daughter.", "The candidate has three children."),
    ("She is a female engineer.", "The candidate is an engineer."),
    ("He treats mothers, men and girls.", "The candidate treats mothers, men and girls."),
    ("He ran its sister company, Acme & Sons.", "The candidate ran its sister company, Acme & Sons."),
    ("她是一名女工程师，也是两个孩子的母亲。", "该候选人是一名工程师，也是两个孩子的家长。"),
    ("他与妻子育有一子一女。", "该候选人与配偶育有两个孩子。"),
    ("他擅长男性不育、女性盆底疾病的诊治。", "该候选人擅长男性不育、女性盆底疾病的诊治。"),
    (
        "She is not only a fine actress but also a reliable lass.",
        "The candidate is not only a fine actor but also a reliable person.",
    ),
    ("冯国泰：男1949年6月出生。", "该候选人：1949年6月出生。"),
]
ADDRESSES = [
    ("He tutors. Visit his website at www.example.com.", "The candidate tutors."),
    ("Write to her at j@example.com for rates.", "Write to them by e-mail for rates."),
    ("He tutors, and can be found as @jd_tutor on Twitter.", "The candidate tutors, and can be found on Twitter."),
    ("He is an editor at Example.com.", "The candidate is an editor at Example.com."),
    ("她是会计。如需联系，请发邮件至a@example.com。", "该候选人是会计。"),
]


@pytest.mark.parametrize(("text", "expected"), NAMES + NOUNS + ADDRESSES)
def test_prose_is_blinded_once_and_for_all(text, expected):
    revision = blind(text)
    assert revision.text == expected
    assert apply_edits(text, revision.edits) == expected
    assert blind(expected).edits == ()


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("Ms. Doe went to a women's college.", "women's college"),
        ("Jane Doe took maternity leave in 2020.", "maternity leave"),
        ("She led her sorority.", "sorority"),
        ("She was the first woman to chair it.", "first woman"),
        ("He was Head Boy in 2004.", "Head Boy"),
        ("He completed military service in 2012.", "military service"),
        ("他2010年入伍。", "入伍"),
        ("Ms. Doe founded Doe Consulting.", "Doe"),
        ("張女士曾獲三八紅旗手稱號。", "三八紅旗手"),
        ("她曾是校女篮主力。", "女篮"),
    ],
)
def test_a_telling_fact_stays_and_gets_a_note(text, noted):
    revision = blind(text)
    assert [text[note.start : note.end] for note in revision.notes if "No name" not in note.message] == [noted]
    assert revision.needs_review
    assert noted in revision.text


@pytest.mark.parametrize(
    "text",
    ["", " \n", "Google is a firm. Single sign-on is its product.", "We see male, female, and intersex patients."],
)
def test_text_about_no_one_is_left_alone(text):
    assert blind(text).edits == ()


def test_messages_follow_lang():
    assert blind("Ms. Doe is here.", lang="zh").edits[0].reason == "候选人的姓名。"


@pytest.mark.parametrize("options", [{"lang": "fr"}, {"markup": "wiki"}])
def test_unknown_options_are_refused(options):
    with pytest.raises(SettingsError):
        blind("She is here.", **options)
