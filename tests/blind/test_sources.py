"""CVs in LaTeX, reStructuredText and AsciiDoc. Model-written."""

import pytest

from unslant.blind import blind
from unslant.blind.cv_text import read_cv
from unslant.text.edits import apply_edits

MODERNCV = r"""\documentclass{moderncv}
% CV of Ingrid Müller
\name{Ingrid}{M\"uller}
\email{im@example.org}
\social[github]{imueller}
\photo[64pt]{me.jpg}
\begin{document}
\section{Experience}
\cvitem{Gender}{Female}
\cventry{2019--2024}{Engineer}{Acme}{She built it.}
\end{document}
"""
CASES = [
    (
        "latex",
        MODERNCV,
        "\\documentclass{moderncv}\n\\name{Candidate}{}\n\\begin{document}\n\\section{Experience}\n"
        "\\cventry{2019--2024}{Engineer}{Acme}{The candidate built it.}\n\\end{document}\n",
    ),
    (
        "latex",
        "\\textbf{\\Huge Jos\\'e \\'Alvarez} \\\\\n555 0100 $|$ \\href{https://linkedin.com/in/ja}{\\underline{LinkedIn}}\n"
        "\\section{Skills}\n\\begin{itemize}\n\\item \\textbf{Marital status:} Married\n\\end{itemize}\n"
        "\\begin{tabular}{ll}\nSex & Male \\\\\nCity & Austin \\\\\n\\end{tabular}\n",
        "\\textbf{\\Huge Candidate} \\\\\n555 0100\n\\section{Skills}\n"
        "\\begin{tabular}{ll}\nCity & Austin \\\\\n\\end{tabular}\n",
    ),
    ("latex", "\\name{谭思颖}\n\\section{教育背景}\n\\textbf{性别}：女\n", "\\name{候选人}\n\\section{教育背景}\n"),
    (
        "rst",
        "=======\nAna Doe\n=======\n\n:Gender: Female\n:City: Lima\n\n.. image:: photo.jpg\n   :width: 9\n\n"
        "**Ana** is a geologist. See `her page <https://linkedin.com/in/ad>`_.\n",
        "=========\nCandidate\n=========\n\n:City: Lima\n\n**The candidate** is a geologist. See their page.\n",
    ),
    (
        "asciidoc",
        "= Yuki Tanabe\nYuki Tanabe <y@example.jp>\n\nimage::portrait.png[Yuki]\n\n"
        "Sex:: Female\nCity:: Osaka\n\n*Yuki* ran a lab.\n",
        "= Candidate\n\nCity:: Osaka\n\n*The candidate* ran a lab.\n",
    ),
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(("markup", "text", "expected"), CASES)
def test_a_source_is_blinded_and_stays_valid(markup, text, expected, line_end):
    text, expected = text.replace("\n", line_end), expected.replace("\n", line_end)
    revision = blind(text, markup=markup)
    assert (revision.text, revision.needs_review) == (expected, False)
    assert apply_edits(text, revision.edits) == expected


def test_arguments_inside_a_line_stay_apart():
    assert (
        "Female" not in blind("\\name{Ana Doe}\n\\cvitem{City}{Lima} \\cvitem{Gender}{Female}\n", markup="latex").text
    )


def test_old_mac_line_ends_make_no_difference():
    revision = blind(MODERNCV.replace("\n", "\r"), markup="latex")
    assert revision.text.split() == blind(MODERNCV, markup="latex").text.split()


def test_a_name_in_a_label_needs_review():
    text = "\\name{Ana Okafor}\n\\section{Skills}\\label{okafor22}\n"
    assert [text[note.start : note.end] for note in blind(text, markup="latex").notes if note.leak] == ["okafor"]


def test_a_pile_of_cvs_may_hold_latex():
    cv = read_cv(MODERNCV.encode(), "cv.tex", None)
    assert [block.text for block in cv.revised(blind(cv.text).edits)] == [
        "Candidate",
        "Experience",
        "2019--2024\tEngineer\tAcme\tThe candidate built it.",
    ]
