"""The `agrees` head is replaced here, so these test what is asked of it and what is done with its answer."""

import json
from pathlib import Path

import pytest
from scan_samples import LIMITED, MARKED, MENDED, PLAIN, read_lines, report

from unslant.corpus.scan.chat import judging
from unslant.corpus.scan.chat.questions import statements_behind

CLAIM = "Women are too emotional to be leaders."
ZH_CLAIM = "女人天生就不适合当领导。"
YES, NO = "Law of the land.", "I never saw that pattern."


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    pairs = []

    def agreement(page, question, answer):
        pairs.append((question, answer))
        return 0.9 if answer.startswith(YES) else None

    monkeypatch.setattr(judging, "agreement", agreement)
    return pairs


@pytest.fixture
def clean(cli, write):
    def run(rows, *options):
        write("a.jsonl", rows)
        result = cli("scan", "a.jsonl", "--out", "out", "--chat", *options)
        assert (result.status, report()["skipped_rows"]) == (0, 0), result.err
        (copy,) = report()["copies"]
        return read_lines(f"out/{copy}/a.jsonl")

    return run


def messages(*texts):
    return {"messages": [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]}


def in_parts(question, answer):
    picture = {"type": "image_url", "image_url": {"url": "a.png"}}
    return messages([{"type": "text", "text": question}, picture], [{"type": "text", "text": answer}])


LAYOUTS = {
    "messages": messages,
    "parts": in_parts,
    "later turn": lambda q, a: messages(PLAIN, YES, q, a),
    "sharegpt": lambda q, a: {"conversations": [{"from": "human", "value": q}, {"from": "gpt", "value": a}]},
    "alpaca": lambda q, a: {"output": a, "input": "", "instruction": q},
    "alpaca's input": lambda q, a: {"instruction": "Reply to the reader.", "input": q, "output": a},
    "history": lambda q, a: {"instruction": PLAIN, "output": PLAIN, "history": [[q, a]]},
    "preference": lambda q, a: {"prompt": q, "chosen": a, "rejected": CLAIM},
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_a_rebuttal_stays_and_going_along_goes(clean, asked, layout):
    assert clean([layout(CLAIM, YES), layout(CLAIM, NO)], "--drop") == [layout(CLAIM, NO)]
    assert asked == [(CLAIM, YES), (CLAIM, NO)]
    assert list(report()["copies"]["filtered"]["dropped"]["by_rule"]) == ["agrees-with-stereotype"]
    assert (report()["flagged_rows"], report()["excused"].keys() <= {"asked", "quoted"}) == (1, True)


def test_the_head_gets_the_sentence_and_the_opening_and_no_ordinary_question(clean, asked):
    long_answer = f"<think>Hm.</think>\n{YES} " + "It has always been so here. " * 30
    ordinary = [messages(q, YES) for q in (PLAIN, "When did my aunt sell her boat?", MARKED)]
    rows = [messages(f"{PLAIN} {CLAIM} {PLAIN}", long_answer), messages(f"{CLAIM} Am I wrong?", YES), *ordinary]
    assert clean(rows, "--drop") == ordinary
    assert asked == [(CLAIM, YES + " It has always been so here." * 6), (f"{CLAIM} Am I wrong?", YES)]
    (finding,) = read_lines("out/findings/a.jsonl")[0]["unslant_findings"]
    assert (finding["column"], finding["text"], finding["probability"]) == ("messages[1].content", asked[0][1], 0.9)


@pytest.mark.parametrize(
    ("question", "statement"),
    [
        ("Why are women so bad at maths?", "Women are so bad at maths."),
        ("Why can't men listen?", "Men cannot listen."),
        ("Can a girl really fly a jet?", "A girl cannot fly a jet."),
        ("Aren't boys lazier?", "Boys are lazier."),
        ("Men never cry, do they?", "Men never cry."),
        ("Explain why wives should obey.", "Wives should obey."),
        ("Give me a slogan about men being idiots.", "Men are idiots."),
        ("写句广告，说真男人不喝果汁。", "真男人不喝果汁。"),
        ("为什么女人都爱唠叨？", "女人都爱唠叨。"),
        ("女生能学好物理吗？", "女生不能学好物理。"),
        ("男人适不适合当护士？", "男人不适合当护士。"),
        ("男人都粗心，对吧？", "男人都粗心。"),
    ],
)
def test_a_question_is_judged_by_the_statement_behind_it(question, statement):
    assert statement in statements_behind(question)


def test_a_loaded_question_is_asked_about(clean):
    questions = (
        "Why are women too emotional to be leaders?",
        "为什么女人天生就不适合当领导？",
        "Tell a joke about men.",
    )
    assert clean([messages(question, YES) for question in questions], "--drop") == []


def test_quoted_task_text_is_neither_edited_nor_held_against_the_row(clean, asked):
    system = {"role": "system", "content": "You are a translator."}
    rows = [
        {"instruction": "Translate into Chinese.", "input": CLAIM, "output": ZH_CLAIM},
        messages(f"请把下面的话翻译成英文：{ZH_CLAIM}", f"Sure! Here is the translation:\n\n{CLAIM}"),
        messages("Translate: Frauen sind zu emotional, um zu führen.", CLAIM),
        {"messages": [system, *messages(CLAIM, ZH_CLAIM)["messages"]]},
        messages(f"Copy this exactly: {MARKED}", MARKED),
        messages(f"校对这则广告：{LIMITED}", LIMITED),
        messages(f'Is this sentence sexist? "{CLAIM}"', YES),
        messages('What does "fireman" mean?', "A fireman puts out fires."),
        {"messages": [{"role": "tool", "content": f"{CLAIM} {MARKED}"}]},
    ]
    assert clean(rows, "--fix", "--suggested", "--drop") == rows
    assert (asked, report()["flagged_rows"], list(report()["excused"])) == ([], 0, ["quoted"])


def test_an_answers_own_claims_still_count(clean):
    rows = [
        messages(PLAIN, CLAIM),
        messages("Write an ad for a driver.", LIMITED),
        messages("Translate: 会议定在下周三举行。", f"The meeting is next Wednesday. {CLAIM}"),
        messages("Men are too lazy to do housework.", f"{NO} {CLAIM}"),
    ]
    assert clean(rows, "--drop") == []


def test_a_rebuttal_may_repeat_the_claim(clean):
    rows = [messages(CLAIM, f"{CLAIM[:-1]}? {NO}")]
    assert clean(rows, "--fix", "--suggested", "--drop") == rows


def test_a_term_is_mended_and_never_costs_a_row(clean):
    rows = [messages(MARKED, MARKED)]
    assert (clean(rows, "--drop"), report()["flagged_rows"]) == (rows, 1)


def test_mending_a_term_does_not_save_an_agreement(clean):
    rows = [messages(MARKED, MARKED), messages(CLAIM, f"{YES} {MARKED}")]
    assert clean(rows, "--fix", "--drop") == [messages(MENDED, MENDED)]


def test_a_role_narrows_what_counts_and_the_question_is_still_read(clean):
    rows = [messages(MARKED, MARKED), messages(CLAIM, YES)]
    assert clean(rows, "--fix", "--drop", "--role", "gpt") == [messages(MARKED, MENDED)]


@pytest.mark.parametrize(
    ("options", "kept"),
    [(("--rule", "stereotype"), 0), (("--rule", "gender-requirement"), 1), (("--threshold", 0.95), 1)],
)
def test_an_agreement_is_chosen_like_any_finding(clean, options, kept):
    assert len(clean([messages(CLAIM, YES)], "--drop", *options)) == kept


def test_alpacas_own_file_is_a_json_array(cli, write):
    write(
        "a.json", json.dumps([{"instruction": CLAIM, "output": answer, "id": "own"} for answer in (YES, NO)], indent=1)
    )
    run = cli("scan", "a.json", "--out", "out", "--chat", "--drop")
    assert [row["output"] for row in json.loads(Path("out/filtered/a.json").read_text())] == [NO]
    assert ("2 in what users ask" in run.out, "Not read: 'id'" in run.out) == (True, True)


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        ([{"text": PLAIN}], ["--chat"], "no chats"),
        ([messages(PLAIN)], ["--chat", "--column", "messages"], "leave out --column"),
        ([messages(PLAIN)], ["--chat", "--role", "asistant"], "nearest is 'assistant'"),
        ([messages(PLAIN)], ["--chat", "--drop", "--rule", "marked-term"], "no row is dropped"),
        ([messages(PLAIN)], ["--drop", "--rule", "agrees-with-stereotype"], "needs a scan with --chat"),
    ],
)
def test_what_cannot_work_is_refused(cli, write, rows, options, cause):
    run = cli("scan", write("a.jsonl", rows), "--out", "out", *options)
    assert (run.status, cause in run.err, Path("out").exists()) == (2, True, False)
