"""References, which are about neither their writer nor their reader, and cover letters. Model-written."""

import pytest

from unslant.blind import blind

HEAD = "Professor Alan Whitcombe\n\nDear Dr. Marsh,\n\n"
FOOT = "\n\nYours sincerely,\n\nAlan Whitcombe"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            "Re: Ms Oluwaseun Adeyemi\n\n"
            "You asked for my view of Seun. She is a remarkable young woman. I commend her.",
            "Re: The candidate\n\n"
            "You asked for my view of the candidate. They are a remarkable young person. I commend them.",
        ),
        (
            "I recommend Cloud Portman. I enjoyed working with Cloud, and her work earned her wide acclaim.",
            "I recommend the candidate. I enjoyed working with the candidate, and their work earned them wide acclaim.",
        ),
        (
            "I recommend my student, Jane Doe, for the post. She earned her degree early.",
            "I recommend my student for the post. The candidate earned their degree early.",
        ),
        (
            "I recommend Chef Carla O'Neal. Chef O'Neal is a fine chef, and she is kind.",
            "I recommend the candidate. The candidate is a fine chef, and they are kind.",
        ),
        (
            "I recommend the talented Jane Doe. She met Professor Ian Roberts. He told me she was his best. She is.",
            "I recommend the talented candidate. The candidate met Professor Ian Roberts. "
            "They told me the candidate was their best. They are.",
        ),
    ],
)
def test_a_reference_loses_its_subject_and_keeps_its_writer(body, expected):
    revision = blind(HEAD + body + FOOT)
    assert (revision.text, revision.needs_review) == (HEAD + expected + FOOT, False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "推荐信\n\n尊敬的王教授：\n\n我是陈立新，很高兴推荐我的学生欧雨桐同学。这个小姑娘做事踏实，我推荐她。\n\n推荐人：陈立新",
            "推荐信\n\n尊敬的王教授：\n\n我是陈立新，很高兴推荐我的学生。这个年轻人做事踏实，我推荐该候选人。\n\n推荐人：陈立新",
        ),
        (
            "离职证明\n\n兹证明 马骁 先生（身份证号：110105199003071234）曾任经理。其直属上级刘芳女士对他评价很高。",
            "离职证明\n\n兹证明该候选人曾任经理。其直属上级刘芳对该候选人评价很高。",
        ),
        (
            "Hi Sam,\n\nHappy to vouch for Joon-ho. He never missed a deadline.\n\nCheers,\nMaria",
            "Hi Sam,\n\nHappy to vouch for the candidate. They never missed a deadline.\n\nCheers,\nMaria",
        ),
        (
            "Laura Bennett\n\nDear Ms. Bennett,\n\nI am writing to apply. "
            "My manager says he will miss me.\n\nRegards,\n\nChiara Rossi",
            "Laura Bennett\n\nDear Ms. Bennett,\n\nI am writing to apply. "
            "My manager says they will miss me.\n\nRegards,\n\nCandidate",
        ),
    ],
)
def test_other_kinds_of_letter(text, expected):
    revision = blind(text)
    assert (revision.text, revision.needs_review) == (expected, False)


def test_a_name_above_the_greeting_that_the_body_repeats_is_the_candidates():
    body = "Callum was my tutee. He wrote on Mary Somerville, and I admire his work."
    revision = blind(f"Callum Reid\n\nDear Dr. Marsh,\n\n{body}{FOOT}")
    assert "Callum" not in revision.text
    assert "Reid" not in revision.text
    assert "Mary Somerville" in revision.text


def test_a_reference_whose_subject_is_unclear_needs_review():
    assert blind(f"{HEAD}I met Sarah Okafor and Helen Baker. She is able, and I recommend her.{FOOT}").needs_review


def test_a_reference_that_names_nobody_keeps_its_writer_and_needs_review():
    revision = blind(f"{HEAD}I recommend her. She is the best.{FOOT}")
    assert revision.text.count("Alan Whitcombe") == 2
    assert revision.needs_review
