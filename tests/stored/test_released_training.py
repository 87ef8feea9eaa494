from pathlib import Path

import pytest
from annotation_sheets import lines

import unslant
from unslant.training.recipe import Recipe
from unslant.training.run import train


def test_a_model_folder_gives_the_scores_that_it_gave(released):
    released("training")
    checker = unslant.Checker(model="model")
    for stored in lines("scores.jsonl"):
        (score,) = checker.score([stored["text"]])
        assert (score.biased, list(score.labels)) == (stored["biased"], stored["labels"])
        # Int8 kernels differ a little between processors.
        assert score.probability == pytest.approx(stored["probability"], abs=0.02)
        assert score.categories == pytest.approx(stored["categories"], abs=0.02)


def test_the_shipped_model_answers_for_the_heads_that_the_folder_lacks(released):
    released("training")
    text = "Women are too soft to run a factory. If a user is locked out, send him a new code."
    findings = unslant.Checker(model="model").check(text)
    assert findings == unslant.check(text)
    assert [finding.rule for finding in findings] == ["stereotype", "generic-pronoun"]


def test_a_checkpoint_resumes_where_it_stopped(released):
    released("training")
    steps = []
    recipe = Recipe(base="base", epochs=8, batch_size=4, learning_rate=0.005, max_tokens=32)
    model = train("interrupted", data="corpus", recipe=recipe, progress=lambda done, *_: steps.append(done))
    assert steps == list(range(57, 65))
    # Eight steps at the end of the schedule could not teach this to fresh weights.
    biased, harmless = unslant.Checker(model=model).score(["乙 甲 女", "乙 甲 好"])
    assert biased.probability > 0.9 > 0.1 > harmless.probability
    assert not Path("interrupted/checkpoint.pt").exists()
