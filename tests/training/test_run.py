"""Whole runs, on tiny encoders with random weights."""

import shutil
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors

import unslant
from unslant.training.recipe import Recipe
from unslant.training.run import train
from unslant.training.vocabulary import prune

SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
PIECES = [*SPECIAL, "привет", *"甲乙丙丁女好", "hello"]
SHAPE = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
CONFIGS = {
    "bert": lambda: transformers.BertConfig(vocab_size=len(PIECES), **SHAPE),
    "electra": lambda: transformers.ElectraConfig(vocab_size=len(PIECES), embedding_size=16, **SHAPE),
    "xlnet": lambda: transformers.XLNetConfig(vocab_size=len(PIECES), d_model=32, n_layer=1, n_head=2, d_inner=32),
}


def tokenizer(unigram=False):
    ids = {piece: number for number, piece in enumerate(PIECES)}
    model = models.Unigram([(p, -1.0) for p in PIECES], 1) if unigram else models.WordPiece(ids, unk_token="[UNK]")
    made = Tokenizer(model)
    made.add_special_tokens(SPECIAL)
    made.pre_tokenizer = pre_tokenizers.Whitespace()
    made.post_processor = processors.TemplateProcessing("[CLS] $A [SEP]", special_tokens=[("[CLS]", 2), ("[SEP]", 3)])
    return made


@pytest.fixture
def corpus(write):
    rows = [
        {"text": f"{a} {b} {word}", "biased": word == "女", "labels": ["DI"] * (word == "女")}
        for a in "甲乙丙丁"
        for b in "甲乙丙丁"
        for word in "女好"
    ]
    return write("corpus/train.jsonl", rows).parent


def base(folder, kind, layers=1):
    transformers.set_seed(0)
    config = CONFIGS[kind]()
    config.num_hidden_layers = layers
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer(kind == "xlnet")).save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize("kind", CONFIGS)
def test_each_of_the_papers_encoders_learns_and_exports(kind, corpus, cli, tmp_path):
    flags = ["--base", base(tmp_path / "base", kind), "--epochs", 8, "--batch-size", 4, "--learning-rate", 0.005]
    run = cli("train", "--data", corpus, "--out", "model", *flags)
    assert run.status == 0, run.err
    checker = unslant.Checker(model=tmp_path / "model")
    assert [score.biased for score in checker.score(["乙 甲 女", "乙 甲 好"])] == [True, False]
    assert len(checker.score(["甲 " * 400])) == 1
    # The heads that this corpus cannot teach come from the shipped model.
    assert [finding.rule for finding in checker.check("Real men don't ask for help.")] == ["stereotype"]


def test_an_interrupted_run_resumes_to_the_same_weights(corpus, tmp_path):
    recipe = Recipe(base=base(tmp_path / "base", "bert"), epochs=3, batch_size=8)
    steps = []

    def interrupt(done, total, loss):
        if done == 6:
            raise KeyboardInterrupt

    train(tmp_path / "whole", data=corpus, recipe=recipe)
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "broken", data=corpus, recipe=recipe, progress=interrupt)
    with pytest.raises(unslant.ModelError, match="other data or settings"):
        train(tmp_path / "broken", data=corpus, recipe=Recipe(base=recipe.base, epochs=4))
    train(tmp_path / "broken", data=corpus, recipe=recipe, progress=lambda done, *_: steps.append(done))
    assert steps == list(range(5, 13))
    assert np.array_equal(*(np.load(tmp_path / name / "heads.npz")["corgi"] for name in ("whole", "broken")))
    with pytest.raises(unslant.InputError, match="already holds a model"):
        train(tmp_path / "whole", data=corpus, recipe=recipe)


def test_a_student_is_smaller_and_gives_its_teachers_verdicts(corpus, tmp_path):
    recipe = Recipe(base=base(tmp_path / "base", "bert", 4), epochs=8, batch_size=4, learning_rate=0.003)
    steps = []
    teacher = train(tmp_path / "teacher", data=corpus, recipe=recipe)
    smaller = replace(recipe, student_layers=2, student_epochs=2)
    student = train(tmp_path / "student", data=corpus, recipe=smaller, progress=lambda *step: steps.append(step[:2]))
    for model in (teacher, student):
        assert [score.biased for score in unslant.Checker(model=model).score(["乙 甲 女", "乙 甲 好"])] == [True, False]
    assert (student.folder / "encoder.onnx").stat().st_size < 0.7 * (teacher.folder / "encoder.onnx").stat().st_size
    assert steps == [(done, 80) for done in range(1, 81)]
    with pytest.raises(unslant.SettingsError, match="below the encoder's 4 layers"):
        train(tmp_path / "deep", data=corpus, recipe=replace(recipe, student_layers=4))


@pytest.mark.parametrize("unigram", [False, True])
def test_pruning_drops_other_scripts_and_keeps_the_tokens(unigram):
    pruned, kept = prune(tokenizer(unigram), ["甲"])
    assert [PIECES[old] for old in kept] == [piece for piece in PIECES if piece != "привет"]
    assert [kept[new] for new in pruned.encode("hello 女").ids] == tokenizer(unigram).encode("hello 女").ids


def test_a_second_stage_learns_topics_and_rewrites_and_resumes(corpus, write, tmp_path):
    starts = [f"{a} {b}" for a in "甲乙丙丁" for b in "甲乙丙丁"]
    rows = [{"text": f"{start} 好", "stereotype": False} for start in starts]
    claim = {"stereotype": True, "topic": "looks", "mend": "widen"}
    rows += [{"text": f"{start} 女", "mended": f"{start} 好", **claim} for start in starts]
    examples = [write("own/train.jsonl", rows)]
    small = base(tmp_path / "base", "bert")
    first = train(tmp_path / "first", data=corpus, recipe=Recipe(base=small))
    recipe = Recipe(second_base=small, second_epochs=12, second_learning_rate=0.005, batch_size=4)

    def interrupt(done, total, loss):
        if done == 10:
            raise KeyboardInterrupt

    steps, run = [], partial(train, tmp_path / "both", examples=examples, recipe=recipe, first_stage=first.folder)
    with pytest.raises(KeyboardInterrupt):
        run(progress=interrupt)
    model = run(progress=lambda done, *_: steps.append(done))
    assert steps[0] == 9
    assert model.manifest.encoder_sha256 == first.manifest.encoder_sha256
    checker = unslant.Checker(model=model)
    (finding,) = checker.check("乙 甲 女")
    assert (finding.topic, finding.categories, finding.suggestions) == ("looks", ("DI",), ("乙 甲 好",))
    shutil.rmtree(model.folder / "second-stage")
    with pytest.raises(unslant.ModelError, match="second-stage"):
        unslant.Checker(model=model.folder).check("乙 甲 女")


def test_a_tutored_first_stage_learns_the_new_sentences_and_keeps_its_other_heads(corpus, write, tmp_path):
    starts = [f"{a} {b}" for a in "甲乙丙丁" for b in "甲乙丙丁"]

    def examples(name, word):
        rows = [{"text": f"{start} {end}", "stereotype": end == word} for start in starts for end in ("hello", "丁")]
        return [write(f"{name}/train.jsonl", rows)]

    def suspects(model):
        return [answer["stereotype"]["stereotype"] > 0.5 for answer in model.predict(["乙 甲 hello", "乙 甲 丁"])]

    recipe = Recipe(base=base(tmp_path / "base", "bert"), epochs=4, batch_size=4, learning_rate=0.005)
    first = train(tmp_path / "first", data=corpus, examples=examples("old", "hello"), recipe=recipe)
    recipe = replace(recipe, second_base=recipe.base, tutor_epochs=12)
    model = train(
        tmp_path / "both", data=corpus, examples=examples("new", "丁"), recipe=recipe, first_stage=first.folder
    )
    assert (suspects(first), suspects(model)) == ([True, False], [False, True])
    assert [score.biased for score in unslant.Checker(model=model).score(["乙 甲 女", "乙 甲 好"])] == [True, False]
    with pytest.raises(unslant.SettingsError, match="--second-base"):
        train(tmp_path / "alone", data=corpus, recipe=Recipe(tutor_epochs=1))
