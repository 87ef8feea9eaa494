import pytest

from unslant.blind import blind
from unslant.text.edits import apply_edits

PLAIN = [
    ("JANE A. DOE, PhD\nEngineer\n", "Candidate, PhD\nEngineer\n"),
    ("Curriculum Vitae\nDOE, John\nAnalyst", "Curriculum Vitae\nCandidate\nAnalyst"),
    ("Jane Doe (she/her)\r\nGender: Female\r\nCity: Leeds\r\n", "Candidate\r\nCity: Leeds\r\n"),
    ("j@example.com | 555 0100 | linkedin.com/in/jd | Leeds", "555 0100 | Leeds"),
    ("Sex: M   Marital status: Married   Age: 30", "Age: 30"),
    ("Name: Zorvik Tal\nZorvik codes.\n", "The candidate codes.\n"),
    ("Jane Doe\nDoe, J., Roe, A. (2020). Pipes.", "Candidate\nThe candidate, Roe, A. (2020). Pipes."),
    ("Jane Doe\nReferences\nName: Tom Roe", "Candidate\nReferences\nName: Tom Roe"),
    ("Title: Engineer\nCompany name: Acme", "Title: Engineer\nCompany name: Acme"),
    ("Name\tSex\tAge\nJane Doe\tF\t30\n", "Age\n30\n"),
    ("张某，女，汉族，已婚，1990年生。", "该候选人，汉族，1990年生。"),
    ("候选人：何静，女，35岁。", "候选人，35岁。"),
    ("姓名：李晓梅  性别：女  年龄：28\n晓梅毕业于复旦大学。", "年龄：28\n该候选人毕业于复旦大学。"),
    ("姓　名：周　敏\n性別：女\n學歷：碩士", "學歷：碩士"),
    ("周杰 男 1988年3月 未婚\n周口师范学院", "候选人 1988年3月\n周口师范学院"),
    ("邮箱：a@example.com  电话：123", "电话：123"),
    ("TOM LAKE, PhD\nEngineer", "Candidate, PhD\nEngineer"),
    ("HE MIN, PhD\nEngineer", "Candidate, PhD\nEngineer"),
    ("JOHN DOE JR., PhD\nEngineer", "Candidate, PhD\nEngineer"),
    ("J A N E   D O E\nEngineer", "Engineer"),
    ("张 伟 产品经理\n教育经历", "候选人 产品经理\n教育经历"),
    ("李 静　　女　　28岁", "候选人　　28岁"),
    ("张　　伟\n教育经历", "候选人\n教育经历"),
    ("欧阳 娜娜\n电话：123", "候选人\n电话：123"),
    ("Engineer\nLeeds, UK\nSkills\n555 0100\nJane Doe", "Engineer\nLeeds, UK\nSkills\n555 0100\nCandidate"),
    (
        "教育经历\n北京大学\n工作经历\n联系方式\n李晓梅\n电话：123",
        "教育经历\n北京大学\n工作经历\n联系方式\n候选人\n电话：123",
    ),
    ("Skills\nSQL\nGo\nSummer Field\nsummer.field@example.com\nLeeds", "Skills\nSQL\nGo\nCandidate\nLeeds"),
    ("姓名李晓梅 性别女 年龄28", "年龄28"),
    ("李晓梅，性别女，28岁，婚姻状况已婚。", "该候选人，28岁。"),
    ("姓名权纠纷\n婚姻家庭法\n性别研究", "姓名权纠纷\n婚姻家庭法\n性别研究"),
    ("李明\n家庭成员：妻子 王芳，儿子 李小明\n学历：本科", "候选人\n学历：本科"),
    ("李明\n家庭成员\n妻子 王芳 教师\n教育经历", "候选人\n教育经历"),
    ("Next of kin: Anna Roe (wife)\nFamily: law and mediation", "Family: law and mediation"),
    ("兵役：役畢\nMilitary status: Exempt\nMilitary service: Army, Sergeant", "Military service: Army, Sergeant"),
    ("555 0100 | j@example.com |\nLeeds", "555 0100\nLeeds"),
    ("Leeds | 555 0100 |\nj@example.com | linkedin.com/in/jd\nSQL", "Leeds | 555 0100\nSQL"),
    ("性别：□男 ☑女\n婚姻状况：☑已婚 □未婚\n身份证号：440106199304120028\n学历：本科", "学历：本科"),
    ("Father’s Name : K. Subba Rao\nCity: Guntur", "City: Guntur"),
    ("Ms. | 1992 | Shanghai\nMS | Leeds", "1992 | Shanghai\nMS | Leeds"),
]
MARKDOWN = [
    ("# Jane Doe\n\n![Photo](a.jpg)\n\n**Gender:** Female\n\nLeeds\n", "# Candidate\n\nLeeds\n"),
    ("[Email](mailto:j@example.com) · [LinkedIn](https://linkedin.com/in/jd) · Leeds", "Leeds"),
    ("Mr. **Doe** works at [Acme](https://acme.example).", "The candidate works at [Acme](https://acme.example)."),
    ("[Jane Doe][1] is a chef.\n\n[1]: https://example.com/jane\n", "The candidate is a chef.\n\n"),
    ("- Email: <j@example.com>\n- Phone: 555\n", "- Phone: 555\n"),
    ("---\nauthor: Jane Doe\nlayout: cv\n---\nLeeds\n", "---\nlayout: cv\n---\nLeeds\n"),
    ("| A | B |\n|---|---|\n| Sex | F |\n| City | Leeds |\n", "| A | B |\n|---|---|\n| City | Leeds |\n"),
    ("| 姓名 | 性别 | 年龄 |\n|---|---|---|\n| 李晓梅 | 女 | 28 |\n", "| 年龄 |\n|---|\n| 28 |\n"),
    ("Name | Jane Doe\n--- | ---\nSex | F\nAge | 30\n", "| | |\n--- | ---\nAge | 30\n"),
    ("```\nGender: Female\n```\n", "```\nGender: Female\n```\n"),
]
HTML = [
    ("<h1>Jane <b>Doe</b></h1>", "<h1>Candidate</h1>"),
    ('<p>Email: <a href="mailto:j@example.com">j@example.com</a><br>Leeds</p>', "<p>Leeds</p>"),
    ("<p><b>Gender:</b> Female</p><p>Leeds</p>", "<p>Leeds</p>"),
    ("<dl><dt>Sex</dt><dd>F</dd><dt>Age</dt><dd>30</dd></dl>", "<dl><dt>Age</dt><dd>30</dd></dl>"),
    (
        "<table><tr><th>Gender</th><td>Male</td></tr><tr><th>Age</th><td>30</td></tr></table>",
        "<table><tr><th>Age</th><td>30</td></tr></table>",
    ),
    ('<meta name="author" content="Jane Doe"><p>Leeds</p>', "<p>Leeds</p>"),
]


@pytest.mark.parametrize(
    ("markup", "text", "expected"),
    [(markup, *case) for markup, cases in (("plain", PLAIN), ("markdown", MARKDOWN), ("html", HTML)) for case in cases],
)
def test_a_cv_loses_its_personal_fields_and_keeps_its_markup(markup, text, expected):
    revision = blind(text, markup=markup)
    assert revision.text == expected
    assert apply_edits(text, revision.edits) == expected
    assert blind(expected, markup=markup).edits == ()


def test_a_name_that_cannot_be_removed_gets_a_note():
    text = "<h1>Jane Doe</h1><!-- sent by Jane Doe -->"
    (note,) = blind(text, markup="html").notes
    assert (note.start, note.end) == (text.rindex("Jane"), text.rindex(" -->"))


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("高峰\n教育经历\n北京大学", ["高峰"]),
        ("Experience\nAcme\nReferences\nTom Baker\n555 0100", ["Experience"]),
        ("Candidate\nExperience\nAcme", []),
        ("She audits banks.", ["She audits banks."]),
    ],
)
def test_a_cv_in_which_no_name_is_found_gets_a_note(text, noted):
    notes = [note for note in blind(text).notes if "No name" in note.message]
    assert [text[note.start : note.end] for note in notes] == noted
    assert all(note.leak for note in notes)


def test_a_name_split_over_two_cells_gets_a_note():
    (note,) = blind("张\t伟\n教育经历").notes
    assert (note.start, note.end) == (0, 3)
