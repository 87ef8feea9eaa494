import pytest
from hypothesis import given
from hypothesis import strategies as st

import unslant


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("Each fireman and each policeman must sign in.", "Each firefighter and each police officer must sign in."),
        ("When a pilot lands, he files a report and goes home.", "When a pilot lands, they file a report and go home."),
        ("When a user logs in,\r\nhe’s asked for a code.\r\n", "When a user logs in,\r\nthey’re asked for a code.\r\n"),
        ("Drivers wanted. Male candidates only. Good pay.", "Drivers wanted. Good pay."),
        ("Needs:\n- Male candidates only\n- Own car\n", "Needs:\n- Own car\n"),
        ("Drivers wanted.\n\nMale candidates only.\n\nGood pay.\n", "Drivers wanted.\n\nGood pay.\n"),
        ("招聘要求：本科以上学历，男生更佳。", "招聘要求：本科以上学历。"),
        ("招聘要求：1、本科；2、限男性；3、会开车。", "招聘要求：1、本科；2、会开车。"),
    ],
)
def test_plain_text(text, fixed):
    revision = unslant.fix(text)
    assert (revision.text, revision.notes) == (fixed, ())


@pytest.mark.parametrize(
    ("markup", "text", "fixed"),
    [
        ("markdown", "Hire a **[fireman](/fireman)** `fireman`.", "Hire a **[firefighter](/fireman)** `fireman`."),
        ("markdown", "- **Male candidates only.**\n- Own car\n", "- Own car\n"),
        ("markdown", "Today a *lady* doctor is on call.", "Today a doctor is on call."),
        ("html", "<ul>\n<li>Male candidates only</li>\n<li>Own car</li>\n</ul>", "<ul>\n<li>Own car</li>\n</ul>"),
        (
            "html",
            "<p title='fireman'>Hire a fireman&nbsp;now.</p>",
            "<p title='fireman'>Hire a firefighter&nbsp;now.</p>",
        ),
    ],
)
def test_markup_survives(markup, text, fixed):
    assert unslant.fix(text, markup=markup).text == fixed


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Women can't lead.", "If it must stay"),
        ("女人不适合做管理。", "注："),
        ("Businesswomen are too emotional to run a company.", "If it must stay"),
        ('The sign said, "Every site needs a fireman on call."', "quotation"),
        ("我们读了《剩女时代》。", "title"),
        ('Avoid the word "fireman".', "discussed"),
        ("此乃妇人之见，不足与谋也。", "classical"),
        ("招聘女更衣室服务员，限女性。", "lawful"),
    ],
)
def test_what_has_no_faithful_rewrite_gets_a_note(text, said):
    revision = unslant.fix(text)
    assert revision.text == text
    assert said in " ".join(note.message for note in revision.notes)


def test_a_note_points_into_the_original():
    text = "We lack the manpower for this. Women can't lead."
    revision = unslant.fix(text)
    assert revision.edits != ()
    assert [text[note.start : note.end] for note in revision.notes] == ["Women can't lead."]


@pytest.mark.parametrize(
    ("text", "opening"), [("女人就該在家帶孩子。", "（註：這是刻板印象"), ("Women can't lead.", " (Note: this is")]
)
def test_a_comment_goes_in_once_and_in_the_source_script(text, opening):
    once = unslant.fix(text, comments=True)
    assert once.text.replace("注", "註").startswith(text + opening)
    assert once.notes == ()
    assert unslant.fix(once.text, comments=True, min_severity="hint").text == once.text


def test_a_particular_person_stays_unless_every_pronoun_is_asked_for():
    text = "Maria says she likes her job."
    assert unslant.fix(text).text == text
    assert unslant.fix(text, pronouns="all", min_severity="error").text == "Maria says they like their job."


def test_a_pronoun_and_its_verbs_form_one_group():
    edits = unslant.fix("When a pilot lands, he files a report. Hire a fireman.").edits
    assert [(edit.old, edit.group) for edit in edits] == [("he", 0), ("files", 0), ("fireman", 1)]


def test_swap():
    revision = unslant.swap("He thanked his sister. She is pregnant. 她的哥哥來了。`he`")
    assert revision.text == "She thanked her brother. She is pregnant. 他的姐姐來了。`he`"
    assert "pregnant" in revision.notes[0].message


CLEAN = ["The manual is long.", "Ada published her notes.", "我姐姐在银行工作。", "会议周五举行。", "😀 ok."]
BIASED = [
    "Hire a fireman.",
    "If a user is locked out, he calls and waits.",
    "Male candidates only.",
    "Women can't lead.",
    "You could ask a lady doctor.",
    "招聘司機，男性優先。",
    "如果用户忘记了密码，他可以联系管理员。",
    "这个女人生得娇小柔弱，十分妩媚。",
]
CODE = ["`fireman he`", "https://example.com/fireman/he", "\n\n```\nMale candidates only. he\n```\n\n"]


def documents(pieces):
    joints = st.sampled_from([" ", "\n", "\r\n", "\n\n", "\n- ", "\n\n# "])
    return st.lists(st.tuples(st.sampled_from(pieces), joints), max_size=6).map(
        lambda pairs: "".join(map("".join, pairs))
    )


@given(documents(CLEAN + CODE))
def test_text_without_findings_comes_back_identical(text):
    assert unslant.check(text, markup="markdown") == []
    assert unslant.fix(text, markup="markdown") == unslant.Revision(text)


@given(
    documents(CLEAN + BIASED + CODE),
    st.sampled_from(["warning", "hint"]),
    st.sampled_from(["generic", "all"]),
    st.booleans(),
)
def test_edits_give_the_text_spare_code_and_are_final(text, severity, pronouns, comments):
    options = {"markup": "markdown", "min_severity": severity, "pronouns": pronouns, "comments": comments}
    revision = unslant.fix(text, **options)
    assert unslant.apply_edits(text, revision.edits) == revision.text
    assert [revision.text.count(code.strip()) for code in CODE] == [text.count(code.strip()) for code in CODE]
    assert unslant.fix(revision.text, **options).edits == ()


def test_a_claim_that_is_then_disowned_keeps_its_words():
    text = "Lady doctors are too emotional for surgery. That is a myth."
    assert unslant.fix(text).text == text


def test_an_llms_rewrite_goes_in_around_markup(fake_llm):
    fake_llm.say("Some workers are too delicate for the night shift at Leeds, whoever they are.")
    text = "Women are too delicate for the **night shift** at Leeds."
    revision = unslant.fix(text, markup="markdown", llm=fake_llm.client())
    assert revision.text == "Some workers are too delicate for the **night shift** at Leeds, whoever they are."
    assert revision.notes == ()


def test_a_refused_rewrite_leaves_the_offline_result_and_a_note(fake_llm):
    fake_llm.say("People can't lead.")
    revision = unslant.fix('Hire a fireman. Women can\'t lead. She said, "Hire a fireman."', llm=fake_llm.client())
    assert revision.text == 'Hire a firefighter. Women can\'t lead. She said, "Hire a fireman."'
    assert "LLM" in revision.notes[0].message
    assert len(fake_llm.requests) == 1
