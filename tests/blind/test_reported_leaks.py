"""Model-written texts and files that the first release leaked from or garbled."""

import io
import json
import re
from pathlib import Path

import docx
import pytest

from unslant.blind import blind
from unslant.blind.cvs import blind_cv

DATA = Path(__file__).parents[1] / "data"
FAULTS = [json.loads(line)["text"] for line in (DATA / "blind_faults.jsonl").read_text("utf-8").splitlines()]
# None where a name has to stay, and the copy must say so.
EXPECTED = [
    None,
    None,
    "I recommend the candidate, a talented 30-year-old podcaster.",
    "Founder who loves maps. At 25, the candidate started a company.",
    "该候选人（1950年－），法国建筑师。该候选人生于里昂，设计过多座桥梁。",
    "该候选人，德国化学家。该候选人生于汉堡，其父亲卡尔是商人。",
    "该候选人，大学学历，现任总工程师。",
    "该候选人：本科，高级工程师。",
    "该候选人，台湾演员、主持人。该候选人毕业于戏剧系。",
    "该候选人：1981年生，硕士，现任公司董事。",
    "该候选人，公司副总裁，分管采购。",
    "该候选人，中国国籍，大学学历。",
    "该候选人：1984年5月出生，硕士，曾任某银行支行行长。",
    "该候选人：汉族，1979年生，现任公司财务总监。",
    "该候选人：1990年3月出生，本科学历，现任人事经理。",
    "本期嘉宾是来自某公司的算法专家该候选人。该候选人2015年毕业于复旦大学，有八年经验。",
    "The candidate joined the firm in 2008 after they left the army and has led its audit team since.",
]


@pytest.mark.parametrize(("text", "expected"), list(zip(FAULTS, EXPECTED, strict=True)))
def test_a_reported_text(text, expected):
    revision = blind(text)
    assert revision.text == expected if expected else revision.needs_review


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nationality British Gender Female", "Nationality British"),
        ("Title Mr Date of birth 4 May 1986", "Date of birth 4 May 1986"),
        ("Sex Education Forum, Leeds", "Sex Education Forum, Leeds"),
        ("Jane Doe is a 22-year-old female with a degree.", "The candidate is a 22-year-old person with a degree."),
        ("Jane Doe treats a female patient daily.", "The candidate treats a female patient daily."),
        ("毛若平男，本科学历。", "该候选人，本科学历。"),
        ("王芳，女装设计师，采访过女演员。", "该候选人，女装设计师，采访过女演员。"),
        ("小龙 李\n教育背景", "候选人\n教育背景"),
        ("姓名：郭芙蓉\n\n小 郭\n\n营销", "候选人\n\n营销"),
        ("姓名：郭芙蓉\n电话 ：138\t：guo@example.com", "电话 ：138"),
        ("EMILY\nCARTER\nDesigner", "Candidate\nDesigner"),
        ("Jane Doe\nCode: janedoe92 | Leeds", "Candidate\nCode: Leeds"),
        ("Michael Roe is a chef. We all admire Mike.", "The candidate is a chef. We all admire the candidate."),
        ("姓名：李雪\n小雪负责招聘，在小学任教。", "该候选人负责招聘，在小学任教。"),
        ("林晓雯（Zorvi Lin）是工程师。Zorvi 负责支付。", "该候选人是工程师。该候选人负责支付。"),
        ("Acme 工程师\n\nZihao Chen 是 Acme 的工程师。", "Acme 工程师\n\n该候选人是 Acme 的工程师。"),
        ("Zorvix Kelto\n\nTom Roe is an engineer there.", "Zorvix Kelto\n\nThe candidate is an engineer there."),
    ],
)
def test_a_stated_gender_or_a_form_of_the_name_goes_wherever_it_stands(text, expected):
    assert blind(text).text == expected


def lines_of(data):
    document = docx.Document(io.BytesIO(data))
    cells = (cell.text for table in document.tables for row in table.rows for cell in row.cells)
    return [text for text in (*(paragraph.text for paragraph in document.paragraphs), *cells) if text]


@pytest.mark.parametrize(
    ("name", "gone", "kept"),
    [
        ("details-table-1.pdf", "Aisha|Khan|Female|Single", ["British", "2 June 1992"]),
        ("details-table-2.pdf", r"Michael O|Mike|Mr\b(?! [A-Z])|Sex|Married|father", ["Irish", "John Sisk & Son"]),
        ("stacked-name.docx", "EMILY|CARTER", ["Graphic Designer", "Pentagram"]),
        ("zh-nickname.docx", "晓梅|梅姐|女|已婚|妈妈|wangxiaomei", ["普华永道会计师事务所"]),
        ("zh-table.pdf", "建国|男|已婚|ljg", ["华润置地有限公司"]),
    ],
)
def test_a_reported_file(name, gone, kept):
    lines = lines_of(blind_cv((DATA / "cvs" / name).read_bytes(), name, blind, "en").data)
    text = "\n".join(lines)
    assert re.findall(gone, text) == []
    assert [words for words in kept if words not in text] == []
    assert sum(line.startswith(("Candidate", "候选人")) for line in lines) == 1


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Zorvik_CV.txt", "Skills\nSQL\nZorvik\nAudits", ["Skills", "SQL", "Audits"]),
        ("高峰的简历.txt", "高峰\n教育经历\n北京大学", ["教育经历", "北京大学"]),
        ("Data Engineer.txt", "Data Engineer\nSkills\nSQL", ["Data Engineer", "Skills", "SQL"]),
        ("a.txt", "Jane Doe\nContact\nj@example.com\nSkills\nSQL\nJane Doe", ["Candidate", "Skills", "SQL"]),
    ],
)
def test_a_copy_takes_the_name_from_its_file_and_keeps_no_empty_heading(name, text, expected):
    assert lines_of(blind_cv(text.encode(), name, blind, "en").data) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I. Petrov is an engineer at Acme.", "The candidate is an engineer at Acme."),
        ("I. Petrov\nEngineer at Acme since 2019.\n", "Candidate\nEngineer at Acme since 2019.\n"),
        ("Name: Irina Petrova\n\n- I. M. Petrova led it.\n", "- The candidate led it.\n"),
        ("Name: Irina Petrova\n\nThe prize went to I. Petrova.\n", "The prize went to the candidate.\n"),
        ("Name: Irina Petrova\n\nI. Petrova, J. Smith. Nets.\n", "The candidate, J. Smith. Nets.\n"),
        ("Name: Irina Petrova\n\nPetrova, I. (2020). Nets.\n", "The candidate (2020). Nets.\n"),
        ("Name: Irina Petrova\n\nI. Education\nBSc, Leeds\n", "I. Education\nBSc, Leeds\n"),
    ],
)
def test_the_initial_i_goes_with_its_name(text, expected):
    assert blind(text).text == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("王\U00020bb7，男，1985年出生，现任总经理。", "该候选人，1985年出生，现任总经理。"),
        ("姓名：王\U00020bb7\n\n王\U00020bb7毕业于复旦大学。", "该候选人毕业于复旦大学。"),
    ],
)
def test_a_name_with_a_rare_character(text, expected):
    assert blind(text).text == expected
