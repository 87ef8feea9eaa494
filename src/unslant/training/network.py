"""Any Hugging Face encoder, with our heads on it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer
from torch import Tensor, nn

from unslant.models.encoder import normalise
from unslant.models.heads import PHRASE_HEAD, TOKEN_HEADS
from unslant.models.model import first_line
from unslant.results import ModelError
from unslant.training.examples import HEADS, Example
from unslant.training.phrases import phrase_labels
from unslant.training.recipe import Recipe
from unslant.training.rounding import BLOCK, round_to_four_bits
from unslant.training.vocabulary import prune


class Network(nn.Module):
    def __init__(self, encoder: Any, labels: Mapping[str, Sequence[str]]) -> None:
        super().__init__()
        self.encoder = encoder
        self.labels = labels
        width = encoder.config.hidden_size
        self.heads = nn.ModuleDict({name: nn.Linear(width, len(labels[name])) for name in labels})
        if PHRASE_HEAD in labels:
            # Nearly every token is kept. Learning that from scratch would shake the encoder for nothing.
            self.heads[PHRASE_HEAD].get_parameter("weight").data.zero_()
            self.heads[PHRASE_HEAD].get_parameter("bias").data[:2] = torch.tensor([8.0, 4.0])

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, dict[str, Tensor]]:
        """The token vectors, and each head's logits: one row a sentence, or for a token head one a token."""
        states = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state.float()
        pooled = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        logits = {name: head(states if name in TOKEN_HEADS else pooled).float() for name, head in self.heads.items()}
        return states, logits


def build_network(
    recipe: Recipe, heads: Sequence[str], examples: Sequence[Example], *, four_bits: bool = False
) -> tuple[Network, Tokenizer]:
    """Load the base and prune its vocabulary, so that training sees the very tokens that the product will.

    With `four_bits` it also sees their vectors as they will be rounded.
    """
    encoder = load_encoder(recipe)
    with _loading(recipe.base):
        tokenizer = transformers.AutoTokenizer.from_pretrained(recipe.base).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    # RoBERTa counts positions from the padding id, which must therefore keep its number.
    texts = (normalise(example.text) for example in examples)
    tokenizer, kept = prune(tokenizer, texts, keep_first=(encoder.config.pad_token_id or 0) + 1)
    tokenizer.enable_truncation(recipe.max_tokens)
    rows = encoder.get_input_embeddings().weight.detach()
    rows = rows[torch.tensor(kept).clamp(max=len(rows) - 1)]
    if four_bits and rows.shape[1] % BLOCK == 0:
        numbers, scales = round_to_four_bits(rows.numpy())
        rows = torch.tensor(numbers * scales.repeat(BLOCK, axis=1))
    # Frozen embeddings keep the words that training never saw in line with those that it did.
    encoder.set_input_embeddings(nn.Embedding.from_pretrained(rows))
    freeze_lowest(encoder)
    labels = {name: phrase_labels(examples, tokenizer) if name == PHRASE_HEAD else HEADS[name] for name in heads}
    return Network(encoder, labels), tokenizer


def load_encoder(recipe: Recipe) -> Any:
    torch.manual_seed(recipe.seed)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with _loading(recipe.base):
        config = transformers.AutoConfig.from_pretrained(recipe.base)
        config.num_hidden_layers = min(recipe.layers or config.num_hidden_layers, config.num_hidden_layers)
        # Drawing dropout masks takes a third of a step on a CPU. Training hides whole tokens instead.
        config.update(dict.fromkeys(("hidden_dropout_prob", "attention_probs_dropout_prob"), 0.0))
        encoder = transformers.AutoModel.from_pretrained(
            recipe.base, config=config, attn_implementation="eager", dtype=torch.float32
        )
    if 0 < (positions := getattr(config, "max_position_embeddings", 0)) < recipe.max_tokens + 2:
        raise ModelError(f"{recipe.base}: it has {positions} positions; set --max-tokens to {positions - 2} or fewer")
    return encoder


@contextmanager
def _loading(base: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Transformers raises many kinds, from the hub, the files and the configuration.
        raise ModelError(f"{base}: cannot load this base encoder ({first_line(error)})") from None


def freeze_lowest(encoder: Any) -> None:
    """A quarter of the layers that need no gradient makes a step a sixth shorter."""
    layers = encoder.config.num_hidden_layers // 4
    for name, parameter in encoder.named_parameters():
        layer = re.search(r"\blayers?\.(\d+)\.", name)
        if int(layer[1]) < layers if layer else layers and "embeddings" in name:
            parameter.requires_grad_(False)
