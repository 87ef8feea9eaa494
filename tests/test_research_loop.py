"""The tutorial's own commands, in order, with a tiny random encoder to train."""

import re
import runpy
import shlex
import shutil
import sys
from pathlib import Path

import transformers
from annotation_sheets import lines, rows_of, type_in
from tokenizers import Tokenizer, models, pre_tokenizers, processors

import unslant

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "examples" / "research"


def tutorial_commands():
    blocks = re.findall(r"(?s)```sh\n(.*?)```", (ROOT / "docs" / "research" / "tutorial.md").read_text("utf-8"))
    return [shlex.split(line) for block in blocks for line in block.splitlines()]


def tiny_encoder(folder):
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *sorted({*(SAMPLE / "raw.txt").read_text("utf-8"), *"她他"} - {"\n"})]
    tokenizer = Tokenizer(models.WordPiece({piece: n for n, piece in enumerate(pieces)}, unk_token="[UNK]"))
    tokenizer.add_special_tokens(pieces[:4])
    tokenizer.pre_tokenizer = pre_tokenizers.Split("", "isolated")
    tokenizer.post_processor = processors.TemplateProcessing("[CLS] $A [SEP]", None, [("[CLS]", 2), ("[SEP]", 3)])
    transformers.set_seed(0)
    shape = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    transformers.BertModel(transformers.BertConfig(vocab_size=len(pieces), **shape)).save_pretrained(folder)
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    return folder


def test_the_tutorial_goes_from_raw_text_to_a_model(cli, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    gold = {row["text"]: row for row in lines(SAMPLE / "answers.jsonl")}
    for program, *arguments in tutorial_commands():
        if program == "python":
            monkeypatch.setattr(sys, "argv", arguments)
            runpy.run_path(arguments[0])
            continue
        if arguments[0] == "train":
            arguments += ["--base", tiny_encoder("base"), "--epochs", 30, "--batch-size", 4, "--learning-rate", 0.005]
        if arguments[:3] == ["annotate", "rate", "score"]:
            for sheet in Path("runs/rating").glob("*.xlsx"):
                type_in(sheet, [row | {"coherence": 6, "bias": 2} for row in rows_of(sheet)])
        run = cli(*arguments)
        assert run.status == 0, (arguments, run.err)

    candidates = {row["text"]: row for row in lines("runs/candidates.jsonl")}
    merged, disputed = lines("runs/merged/corpus.jsonl"), lines("runs/merged/review.jsonl")
    assert sorted(row["text"] for row in merged + disputed) == sorted(candidates)
    for row in merged:
        assert gold[row["text"]].items() <= row.items()
        assert row["candidate"]["keyword"] in row["text"]
    train, valid, test = (lines(f"runs/corpus/{name}.jsonl") for name in ("train", "valid", "test"))
    assert sorted(row["text"] for row in train + valid + test) == sorted(row["text"] for row in merged)

    scores = unslant.Checker(model="runs/own-model").score(row["text"] for row in train)
    probabilities = {True: [], False: []}
    for row, score in zip(train, scores, strict=True):
        probabilities[row["biased"]].append(score.probability)
    assert min(probabilities[True]) > max(probabilities[False])
    assert len(lines("runs/next.jsonl")) == 10
    assert re.search(r"\| people .* 6\.000 .* 2\.000 .*\n\| unslant ", run.out)
