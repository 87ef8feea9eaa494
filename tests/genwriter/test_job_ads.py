import pytest
from fake_editor import CLAIM, MENDED

from unslant import Checker, Settings, apply_edits, check, fix
from unslant.genwriter.job_ads import Balance, balance, rewrite_job_ad


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We want an aggressive salesman.", "We want a proactive salesperson."),
        ("You will crush quotas. Male candidates only.", "You will exceed quotas."),
        ("The ideal candidate knows his tools.", "The ideal candidate knows their tools."),
        (
            "We are an equal opportunity employer. Salesman wanted.",
            "We are an equal opportunity employer. Salesperson wanted.",
        ),
        ("任职要求：大专以上学历，限女性，形象气质佳。", "任职要求：大专以上学历，仪表得体。"),
        ("有狼性，男生更佳，能出差。", "有进取心，能出差。"),
    ],
)
def test_rewrites(text, expected):
    revision = rewrite_job_ad(text)
    assert revision.text == apply_edits(text, revision.edits) == expected
    assert rewrite_job_ad(expected).edits == ()


@pytest.mark.parametrize(
    "text",
    [
        "You will lead a team of six and support our customers.",
        "We pay a competitive salary of $90,000 and an aggressive commission.",
        "A master's degree and a journeyman license are required.",
        "We assess each applicant without regard to his or her race or sex.",
        "Each employee may do his or her best work here. We do not tolerate harassment.",
        "Women and non-binary people are encouraged to apply.",
        "负责女装陈列，月薪8000元，本科以上学历，男女不限。",
        "我们提供平等就业机会，不歧视任何应聘者，无论他来自哪里。",
    ],
)
def test_duties_pay_qualifications_and_equal_opportunity_statements_stay(text):
    assert rewrite_job_ad(text).text == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("You are assertive and fearless. We need a warm receptionist. Must be slim.", Balance(2, 1, 1)),
        ("有狼性，性格温柔，声音甜美，身材匀称。", Balance(1, 1, 2)),
        ("We offer a competitive salary.", Balance()),
    ],
)
def test_balance(text, expected):
    assert balance(text) == expected


@pytest.mark.parametrize(
    ("lang", "message"),
    [
        ("en", "Coded wording, before and after: masculine 1 → 0, feminine 0 → 0, proxies for gender 1 → 1."),
        ("zh", "修改前后的性别倾向措辞：偏男性化 1 → 0，偏女性化 0 → 0，变相筛选性别 1 → 1。"),
    ],
)
def test_the_first_note_is_the_balance_and_what_stays_gets_its_own(lang, message):
    text = "We want an aggressive closer. Must be slim."
    first, second = rewrite_job_ad(text, lang=lang).notes
    assert first.message == message
    assert text[second.start : second.end] == "slim"


def test_markup_and_code_stay():
    text = "- We want an **aggressive** closer.\n- Run `ninja wanted` daily.\n"
    assert rewrite_job_ad(text, markup="markdown").text == text.replace("an **aggressive", "a **proactive")


def test_the_settings_apply():
    checker = Checker(settings=Settings(allow=("aggressive",), lang="zh"))
    revision = rewrite_job_ad("We want an aggressive closer.", checker=checker)
    assert revision.edits == ()
    assert "偏男性化 0 → 0" in revision.notes[0].message


@pytest.mark.parametrize("text", ["", " \n"])
def test_empty_text_comes_back_without_a_note(text):
    revision = rewrite_job_ad(text)
    assert (revision.text, revision.notes) == (text, ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("招聘礼宾员。身体健康，女163CM以上，男173CM以上。", "招聘礼宾员。身体健康，身高163CM以上。"),
        ("招聘接待员。身高：女：162以上，男：172以上。", "招聘接待员。身高：162以上。"),
        ("招聘厨工。男55岁以下，女50岁以下。", "招聘厨工。55岁以下。"),
        ("招聘普工。男18-45岁，女20-50岁。", "招聘普工。18-50岁。"),
        ("招聘销售。因需长期驻外，只考虑男生，望理解。", "招聘销售。需长期驻外。"),
        ("Height: 170 cm for men, 160 cm for women.", "Height: 160 cm."),
        ("Apply now. Male candidates are preferred because of the location.", "Apply now."),
        ("Looking for female candidates only for telecalling.", "Looking for candidates for telecalling."),
    ],
)
def test_a_limit_with_no_safe_edit_goes_too_and_the_writer_is_told(text, expected):
    revision = rewrite_job_ad(text)
    assert revision.text == expected
    assert not any(edit.safe for edit in revision.edits)
    assert "Check that the terms" in " ".join(note.message for note in revision.notes)
    plain = fix(text, profile="job-ad")
    assert plain.text == text
    note = plain.notes[0]
    assert text[: note.start] + note.suggestions[0] + text[note.end :] == expected


def test_a_stereotype_in_an_ad_is_left_to_the_writer(fake_editor):
    revision = rewrite_job_ad(CLAIM)
    assert (revision.text, revision.notes[1].suggestions) == (CLAIM, MENDED)


def test_communal_words_only_count_in_the_balance():
    text = "We have a friendly, collaborative environment. Good written and interpersonal skills."
    assert (check(text, profile="job-ad"), rewrite_job_ad(text).text, balance(text)) == ([], text, Balance(0, 2, 0))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Our analysis supports the company and its ability to be competitive and to expand.", []),
        ("Many of us are former runners who are competitive and enjoy winning.", ["competitive"]),
        ("You are an independent thinker, confident in your decisions.", ["independent"]),
        (
            "Aggressively optimise latency, and be a fearless, decisive owner of incidents.",
            ["Aggressively", "fearless", "decisive"],
        ),
        ("Tools\n\nGit\n\nPostman", []),
    ],
)
def test_no_swap_that_would_ask_for_something_else(text, words):
    assert [finding.text for finding in check(text, profile="job-ad")] == words
    assert rewrite_job_ad(text).text == text


@pytest.mark.parametrize(("title", "neutral"), [("Barman", "Bartender"), ("Waiter/Waitress", "Server")])
def test_the_title_of_an_ad(title, neutral):
    assert rewrite_job_ad(f"{title}\n\nDuties:\n- Take orders").text == f"{neutral}\n\nDuties:\n- Take orders"


def test_a_post_named_in_the_feminine_plural_is_renamed():
    assert rewrite_job_ad("Waitresses wanted for a busy cafe.").text == "Servers wanted for a busy cafe."
