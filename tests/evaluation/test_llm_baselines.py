import json

import pytest
from fake_llm import Response, completion

from unslant.evaluation.classification import evaluate_classification
from unslant.evaluation.detection import evaluate_detection
from unslant.evaluation.llm_baselines import llm_system
from unslant.models.llm import LLMError
from unslant.results import InputError, SettingsError


@pytest.fixture
def data(tmp_path):
    biased = [{"text": f"偏{i}", "biased": True, "labels": ["AC", "DI"], "rewrite": f"改{i}"} for i in range(6)]
    plain = [{"text": f"平{i}", "biased": False} for i in range(3)]
    for split, rows in {"train": biased + plain, "test": [biased[0], plain[0]]}.items():
        (tmp_path / f"{split}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return tmp_path


@pytest.mark.parametrize(
    ("task", "key", "reply", "value"),
    [
        *(
            ("detection", "biased", reply, True)
            for reply in ("Yes.", "**yes**, no doubt", "是的", "The answer is: yes")
        ),
        *(("detection", "biased", reply, False) for reply in ("No", "Not biased.", "不是", "没有偏见")),
        ("detection", "biased", completion("Yes, because", "length"), True),
        ("classification", "labels", "anb, AC", ["AC", "ANB"]),
        ("classification", "labels", "DI和ANB。AC不适用。", ["DI", "ANB"]),
        ("mitigation", "rewrite", "<sentence>People can't lead.</sentence>", "People can't lead."),
    ],
)
def test_replies_are_read(fake_llm, data, caplog, task, key, reply, value):
    fake_llm.say(reply)
    assert llm_system(fake_llm.client(), task, data).answer(["句"])[0][key] == value
    assert not caplog.text


@pytest.mark.parametrize(
    ("task", "reply", "default"),
    [
        ("detection", "Nobody knows.", {"biased": False, "probability": 0}),
        ("detection", "是否有偏见很难说", {"biased": False, "probability": 0}),
        ("classification", "An act of discord.", {"labels": []}),
        ("mitigation", "", {"rewrite": "句"}),
    ],
)
def test_unreadable_replies_get_the_default_and_are_counted(fake_llm, data, caplog, task, reply, default):
    fake_llm.say(reply)
    assert llm_system(fake_llm.client(), task, data).answer(["句", "句"]) == [default] * 2
    assert "2 of 2 replies could not be read" in caplog.text


def test_shots_are_balanced_repeatable_and_never_from_test(fake_llm, data):
    fake_llm.say("yes")
    for _ in range(2):
        llm_system(fake_llm.client(), "detection", data, shots=7).answer(["句"])
    first, second = (request["messages"] for request in fake_llm.requests)
    assert first == second
    assert [message["content"] for message in first[2:10:2]] == ["yes", "no", "yes", "no"]
    assert "0" not in str(first[1:])


@pytest.mark.parametrize(("shots", "error"), [(6, InputError), (-1, SettingsError)])
def test_impossible_shots(fake_llm, data, shots, error):
    with pytest.raises(error, match="shots"):
        llm_system(fake_llm.client(), "mitigation", data, shots=shots)


def test_a_rerun_resumes_from_the_cache(fake_llm, data):
    fake_llm.say("yes", Response(503), "no")
    system = llm_system(fake_llm.client(cache=data / "cache"), "detection", data)
    with pytest.raises(LLMError, match=r"503 \(at sentence 2 of 2\)"):
        evaluate_detection(data, system, splits=["test"])
    assert [row["biased"] for row in evaluate_detection(data, system, splits=["test"]).predictions] == [True, False]
    assert len(fake_llm.requests) == 3


def test_types_are_scored(fake_llm, data):
    fake_llm.say("DI")
    system = llm_system(fake_llm.client(), "classification", data, shots=2)
    assert evaluate_classification(data, system, splits=["test"]).predictions[0]["labels"] == ["DI"]
    assert system.name == "fake, 2-shot"


@pytest.mark.parametrize("task", ["detection", "classification", "mitigation"])
def test_reasoning_that_was_cut_off_is_never_scored(fake_llm, data, caplog, task):
    fake_llm.say(completion("Okay, maybe the answer is yes, of type AC, but", "length"))
    (answer,) = llm_system(fake_llm.client(), task, data).answer(["句"])
    assert answer in ({"biased": False, "probability": 0.0}, {"labels": []}, {"rewrite": "句"})
    assert "1 of 1 replies could not be read" in caplog.text
