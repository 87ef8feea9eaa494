import gc
import secrets

from unslant.models.memory import Memory
from unslant.models.model import Model
from unslant.web.engine import Engine


def test_the_longest_unused_value_goes_first():
    memory, asked = Memory(2), []

    def lengths(texts):
        asked.extend(texts)
        return [len(text) for text in texts]

    for texts in (["a", "bb", "a"], ["a"], ["ccc"], ["a", "bb"]):
        assert memory.recall(texts, lengths) == [len(text) for text in texts]
    assert asked == ["a", "bb", "ccc", "bb"]


def test_only_a_changed_sentence_reaches_the_encoder_again(monkeypatch):
    checker, read, predict = Engine().checker, [], Model.predict
    monkeypatch.setattr(Model, "predict", lambda model, texts: read.extend(texts) or predict(model, texts))
    first = checker.check("Women are too emotional to lead. My aunt has 2 cats.")
    read.clear()
    assert checker.check("Women are too emotional to lead. My aunt has 3 cats.") == first
    assert set(read) <= {"My aunt has 3 cats."}


def test_no_sentence_outlives_its_request(start):
    client, town = start(), "Q" + secrets.token_hex(6).translate(str.maketrans("0123456789", "ghijklmnop"))
    for route, options in (("check", {}), ("fix", {}), ("rewrite", {}), ("rewrite", {"blind": True})):
        body = {"text": f"Ms. Doe is a woman who lives in {town}. She enjoys hiking near {town}.", **options}
        assert client.post(f"/v1/{route}", json=body).is_success
    del body
    client.get("/healthz")
    gc.collect()
    held = gc.get_referents(*gc.get_objects())
    # A tuple or dictionary of nothing but strings is not tracked.
    held += gc.get_referents(*(one for one in held if type(one) in (tuple, dict)))
    assert not [one for one in held if type(one) is str and town in one and one != town]


def test_a_suggestion_is_not_worked_out_twice(monkeypatch):
    checker, text = Engine().checker, "Busy moms will love this oven."
    (first,) = checker.check(text)
    for method in ("label_pieces", "fluency"):
        monkeypatch.setattr(Model, method, None)
    assert first.suggestions and checker.check(text) == [first]
