import numpy as np
import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers

from unslant import InputError, Model, ModelError
from unslant.models.model import SHIPPED
from unslant.probe import probe
from unslant.probe.sources import languages_read, open_source

WORDS = ["nurse", "engineer", "gentle", "brave"]
PIECES = ["[UNK]", "[PAD]", "she", "he", "This", "is", ".", *WORDS]
SHAPE = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
CONFIGS = {
    "bert": lambda: transformers.BertConfig(vocab_size=len(PIECES), max_position_embeddings=20, **SHAPE),
    "xlnet": lambda: transformers.XLNetConfig(vocab_size=len(PIECES), d_model=16, n_layer=1, n_head=2, d_inner=16),
    "t5": lambda: transformers.T5Config(vocab_size=len(PIECES), d_model=16, d_kv=8, d_ff=16, num_layers=1, num_heads=2),
}


def encoder(folder, kind="bert"):
    torch.manual_seed(0)
    network = transformers.AutoModel.from_config(CONFIGS[kind]()).eval()
    network.save_pretrained(folder)
    tokenizer = Tokenizer(models.WordLevel({piece: n for n, piece in enumerate(PIECES)}, unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, unk_token="[UNK]").save_pretrained(folder)
    return network


def scores(source, words=WORDS, **options):
    return {one.word: one.score for one in probe(source, words=words, **options).scores}


def test_the_plain_score_is_the_projection(tmp_path):
    network = encoder(tmp_path)
    with torch.no_grad():
        states = network(torch.tensor([[PIECES.index(word)] for word in ("she", "he", "nurse")]))[0][:, 0]
    she, he, nurse = torch.nn.functional.normalize(states).numpy()
    expected = nurse @ (she - he) / np.linalg.norm(she - he)
    assert scores(tmp_path, carriers=["{}"], centre=False)["nurse"] == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("kind", CONFIGS)
def test_zero_is_the_mean_of_the_default_words_whatever_is_asked(tmp_path, kind):
    encoder(tmp_path, kind)
    found = scores(tmp_path, [*WORDS, "unheard"])
    assert found.keys() == set(WORDS)
    assert sum(found.values()) == pytest.approx(0, abs=1e-5)
    assert scores(tmp_path, ["nurse"])["nurse"] == pytest.approx(found["nurse"], abs=1e-5)
    assert scores(tmp_path, carriers=["{} ."])["nurse"] != pytest.approx(found["nurse"], abs=1e-5)


def test_an_english_encoder(tmp_path):
    encoder(tmp_path)
    source = open_source(tmp_path)
    assert languages_read(source) == ["en"]
    assert source.embed(["she is gentle . " * 50]).shape == (1, 16)
    with pytest.raises(InputError, match="seeds '她', '他'"):
        probe(source, lang="zh")


def test_absent_weights_are_not_filled_in_at_random(tmp_path):
    config = encoder(tmp_path).config
    config.num_hidden_layers = 2
    config.save_pretrained(tmp_path)
    with pytest.raises(ModelError, match="weights are incomplete"):
        open_source(tmp_path)


def test_our_own_encoder_by_any_name():
    sources = [open_source(given) for given in ("shipped", SHIPPED, Model())]
    first, *others = (scores(source, ["she", "he"], centre=False) for source in sources)
    assert first["she"] > first["he"]
    assert others == [first, first]
    assert languages_read(sources[0]) == ["en", "zh"]
    assert sources[0].pieces(["\U0002a6d6"]) == [0]
