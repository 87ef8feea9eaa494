"""Names that are left: other people's, and the candidate's inside another. Model-written."""

import pytest

from unslant.blind import blind


def notes(text):
    return {text[note.start : note.end]: note.leak for note in blind(text).notes}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Jane Doe is a chemist. She trained under Professor Ian Roberts.", "Ian Roberts"),
        ("Jane Doe\n\nSkills\n\nSQL\n\nReferences\n\nSarah Okafor, Acme", "Sarah Okafor"),
        ("姓名：宋知远\n\n教育背景\n\n导师：李国强教授", "李国强"),
    ],
)
def test_someone_elses_name_gets_a_note_that_needs_no_review(text, name):
    assert notes(text) == {name: False}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Jane Doe is a chemist. She was born Sarah Okafor.", "Sarah Okafor"),
        ("Jane Doe\n\nSarah Okafor\n\nSkills\n\nSQL", "Sarah Okafor"),
        ("姓名：宋知远\n\n工作经历\n\n英文报告署名 Kevin Song。", "Kevin Song"),
        ("Ms. Chang is a baker. She wrote a plan for a shop, Joanne's Kitchen. She bakes.", "Joanne"),
        ("Ms. Chang is a baker. She made a series, Love Joanne. She bakes.", "Joanne"),
    ],
)
def test_a_name_that_may_be_the_candidates_needs_review(text, name):
    assert notes(text)[name]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Jane Doe is a host. She runs The Jane Doe Show.", "The candidate is a host. They run The [name] Show."),
        ("Nikki Doe had a show called Nikki Tonight.", "The candidate had a show called [name] Tonight."),
        ("I'm Wei Chang. People call me Zespre.", "I'm the candidate. People call me [name]."),
        ("Hao Ding (aka xuanwo) is an engineer.", "The candidate is an engineer."),
        ("袁端淇先生：曾用名袁彪，1964年出生。", "该候选人：1964年出生。"),
        ("Qing是平台的一个SDE。他于2017年毕业。", "该候选人是平台的一个SDE。该候选人于2017年毕业。"),
        ("宋知远\nSONG Zhiyuan\n教育背景", "候选人\nCandidate\n教育背景"),
        ("Ana Müller\nSkills\nMueller, A. (2020). Pipes.", "Candidate\nSkills\nThe candidate (2020). Pipes."),
    ],
)
def test_other_forms_of_the_name_go(text, expected):
    assert blind(text).text == expected
