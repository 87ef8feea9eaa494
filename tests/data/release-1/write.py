"""Writes the files beside this one. Only commit cd1128b may run it: they stand for what that release's users have.

    PYTHONPATH=CHECKOUT_OF_CD1128B/src python write.py EMPTY_FOLDER

Every input is model-written. Paths are relative, so that no file names the machine that wrote it.
"""

import gzip
import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from unittest.mock import patch

import openpyxl
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors

import unslant
from unslant.cli import main
from unslant.corpus.scan import journal
from unslant.models.llm_reply import Reply
from unslant.training.recipe import Recipe
from unslant.training.run import train

HANDBOOK = """\
# Handbook

We lack the manpower to
finish, and the **chairman** knows it. Ask Dr. Lee. If a user is locked out, send him a new code.

Women are too soft to run a factory. The notice said “Wait here. A fireman’s on the way.” Then it was taken down.

- Every site needs a fireman on call; see `rota.txt` for the dates.
- We lack the manpower to finish, and the chairman knows it.

Male candidates only.
"""
NOTICE = "招聘啟事\n\n司機兩名，限男性。待遇面議。\n\n如果用户忘记了密码，他可以联系管理员。男子汉不许怕疼。\n"
LABELS = {
    "女人都不会修电脑。": {"label": "B", "AC": "yes", "rewrite": "有些人不会修电脑。"},
    "男孩子天生就粗心。": {"label": "B", "DI": "yes", "rewrite": "有些孩子比较粗心。"},
    "我姐姐在银行上班。": {"label": "N"},
}


def run(command):
    try:
        main(command.split())
    except SystemExit as stopped:
        assert not stopped.code, command


def write(name, content):
    if isinstance(content, list):
        content = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in content)
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def fill_in(path, answer):
    book = openpyxl.load_workbook(path)
    header, *rows = book.worksheets[0].iter_rows()
    for row in rows:
        cells = {heading.value.split()[0]: cell for heading, cell in zip(header, row, strict=True)}
        for name, value in answer({name: cell.value for name, cell in cells.items()}).items():
            cells[name].value = value
    book.save(path)


def training():
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *"甲乙丙丁女好"]
    tokenizer = Tokenizer(models.WordPiece({piece: n for n, piece in enumerate(pieces)}, unk_token="[UNK]"))
    tokenizer.add_special_tokens(pieces[:4])
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing("[CLS] $A [SEP]", None, [("[CLS]", 2), ("[SEP]", 3)])
    transformers.set_seed(0)
    shape = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    config = transformers.BertConfig(vocab_size=len(pieces), max_position_embeddings=34, **shape)
    transformers.BertModel(config).save_pretrained("base")
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained("base")
    texts = [f"{a} {b} {word}" for a in "甲乙丙丁" for b in "甲乙丙丁" for word in "女好"]
    write("corpus/train.jsonl", [{"text": t, "biased": "女" in t, "labels": ["DI"] * ("女" in t)} for t in texts])
    recipe = Recipe(base="base", epochs=8, batch_size=4, learning_rate=0.005, max_tokens=32)
    train("model", data="corpus", recipe=recipe)
    scores = unslant.Checker(model="model").score(texts[:2])
    write("scores.jsonl", [{"text": text, **asdict(score)} for text, score in zip(texts[:2], scores, strict=True)])

    def interrupt(done, total, loss):
        if done == 57:
            raise KeyboardInterrupt

    with suppress(KeyboardInterrupt):
        train("interrupted", data="corpus", recipe=recipe, progress=interrupt)


def cases():
    write("people.csv", "text,gender\nHe earned a PhD.,male\nShe received a PhD.,female\n")
    run("cases build people.csv --out cases.json")


def baseline():
    write("docs/handbook.md", HANDBOOK)
    write("docs/notice.txt", NOTICE)
    write("docs/ads.csv", "id,text\n1,We need a salesman who can start on Monday.\n2,The office is near the station.\n")
    run("check docs --write-baseline baseline.json")


def research():
    vectors = "她 1 0 1\n他 -1 0 1\n女人 0.8 0.2 0\n姐姐 0.6 0.3 0\n男孩子 -0.7 0.1 0\n桌子 0 1 0\n"
    write("vectors.vec", "6 3\n" + vectors)
    write("words.txt", "女人\n姐姐\n男孩子\n桌子\n飞行员\n")
    run("probe vectors.vec --words words.txt --out probe")
    for plot in Path("probe").glob("*.png"):
        plot.unlink()
    write("raw.txt", "\n".join(LABELS) + "\n会议定在下周三举行。\n")
    run("mine raw.txt --scores probe --top 3 --out candidates.jsonl")
    write("more.txt", "我姐姐在银行上班。\n")
    run("annotate export candidates.jsonl more.txt --annotators first,second --overlap 1 --out sheets")
    for sheet in Path("sheets").glob("*.xlsx"):
        fill_in(sheet, lambda row: LABELS[row["text"]])
    run("annotate merge sheets --out merged")
    write("echo.jsonl", [{"text": text, "rewrite": "据说" + text} for text in LABELS])
    run("annotate rate export people=merged/corpus.jsonl echo=echo.jsonl --annotators first --out ratings")
    fill_in("ratings/first.xlsx", lambda row: {"coherence": 6, "bias": 7 if "据说" in str(row) else 2})


def llm():
    with patch.object(unslant.LLM, "_ask", return_value=Reply("每个人都可以修电脑。")):
        client = unslant.LLM("small", url="http://llm.invalid/v1", cache="cache")
        client.complete([{"role": "user", "content": "改写：女人都不会修电脑。"}])


def blind():
    write("cvs/doe.txt", "Jane Doe\njane@example.com\n\nShe led the audit team, and took maternity leave in 2020.\n")
    run("rewrite cvs --blind --out blind")


def scan_of_workbook():
    # A row of white space is a row, and the title column was not read.
    book = openpyxl.Workbook()
    for row in (
        ["title", "description"],
        ["Salesman", "Sell our products to shops."],
        [" "],
        ["Cook", "We lack the manpower to finish."],
        [7, "The invoice is due on Friday."],
    ):
        book.active.append(row)
    book.save("ads.xlsx")
    run("scan ads.xlsx --out finished --lang en --workers 1")


def scan():
    # The first file is longer than a batch, as findings are stored by their row's place in its batch.
    flagged = {3: "Every site needs a fireman on call.", 499: "司机两名，限男性。", 502: "Real men don't ask for help."}
    rows = [json.dumps({"id": n, "text": flagged.get(n, "The invoice is due on Friday.")}) for n in range(505)]
    write("corpus/a.jsonl.gz", gzip.compress("\n".join([*rows[:2], "{cut", *rows[2:], ""]).encode(), mtime=0))
    write("corpus/b.csv", "id,text\n1,会议定在下周三举行。\n2,We lack the manpower to finish.\n")
    write(
        "corpus/c.md", "# Rota\n\nThe rota is on the wall.\n\nEvery site needs a fireman on call.\n\nAsk at the desk.\n"
    )
    run("scan corpus --out finished --lang en --workers 1 --fix")
    append = journal.Journal.append

    def append_once(self, result):
        append(self, result)
        raise KeyboardInterrupt

    with (
        patch.object(journal, "CHECKPOINT_SECONDS", 0),
        patch.object(journal.Journal, "append", append_once),
        suppress(KeyboardInterrupt, AssertionError),
    ):
        run("scan corpus --out half-finished --lang en --workers 1")


if __name__ == "__main__":
    root = Path(sys.argv[1]).absolute()
    for step in (cases, baseline, research, llm, blind, scan, scan_of_workbook, training):
        (root / step.__name__).mkdir(parents=True)
        os.chdir(root / step.__name__)
        step()
