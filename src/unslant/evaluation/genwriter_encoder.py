"""The paper's occupation classifier: a Hugging Face encoder, fine-tuned afresh for each run."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
import transformers
from torch import Tensor, nn

from unslant.evaluation.genwriter_classifiers import Classifier
from unslant.models.model import first_line
from unslant.results import ModelError
from unslant.training.loop import choose_device

_BATCH = 16
_WARM_UP = 0.1
_HEAD_RATE = 3e-3


@dataclass(frozen=True, slots=True, kw_only=True)
class Tuning:
    """`threads` limits PyTorch's, for the whole process."""

    max_tokens: int = 256
    epochs: int = 3
    learning_rate: float = 5e-5
    threads: int | None = None


def encoder_classifier(base: str, tuning: Tuning) -> Classifier:
    """`base` is a folder or a hub name. It is loaded once here, so that a wrong name fails before any rewriting."""
    if tuning.threads:
        torch.set_num_threads(tuning.threads)
    device = choose_device("auto")
    tokenizer, config = _load(transformers.AutoTokenizer, base), _load(transformers.AutoModel, base).config
    positions = getattr(config, "max_position_embeddings", 0)
    # RoBERTa spends two positions on padding.
    limit = min(tuning.max_tokens, positions - 2) if positions > 2 else tuning.max_tokens

    def run(texts: Sequence[str], labels: Sequence[str], test: Sequence[str], seed: int) -> list[str]:
        torch.manual_seed(seed)
        classes = sorted(set(labels))
        network = _Network(_load(transformers.AutoModel, base), len(classes)).to(device)
        train_ids, test_ids = (tokenizer(list(t), truncation=True, max_length=limit).input_ids for t in (texts, test))
        _fit(network, train_ids, [classes.index(label) for label in labels], tuning, seed)
        return [classes[index] for index in _predict(network, test_ids)]

    identity = (
        f"{base}, mean-pooled, first {limit} tokens, {tuning.epochs} epochs in batches of {_BATCH}, "
        f"learning rate {tuning.learning_rate:g}, {'bfloat16' if _has_bfloat16(device) else 'float32'} on {device}"
    )
    return Classifier(identity, run)


class _Network(nn.Module):
    def __init__(self, encoder: Any, classes: int) -> None:
        super().__init__()
        self.encoder, self.head = encoder, nn.Linear(encoder.config.hidden_size, classes)
        # A few hundred texts see too few of the words to move them well, and their table is half of a step's cost.
        encoder.get_input_embeddings().requires_grad_(False)

    def forward(self, texts: Sequence[list[int]]) -> Tensor:
        device, padding = self.head.weight.device, self.encoder.config.pad_token_id or 0
        # The CPU's kernels are compiled once for each shape, so a few widths serve better than many.
        longest = max(map(len, texts))
        width = min(-(-longest // 8) * 8, max(longest, getattr(self.encoder.config, "max_position_embeddings", 0) - 2))
        ids = torch.tensor([text + [padding] * (width - len(text)) for text in texts], device=device)
        mask = torch.tensor([[1] * len(text) + [0] * (width - len(text)) for text in texts], device=device)
        with torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device)):
            states = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        logits: Tensor = self.head((states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True).clamp(min=1))
        return logits


def _fit(network: _Network, texts: Sequence[list[int]], labels: Sequence[int], tuning: Tuning, seed: int) -> None:
    chance, total = random.Random(seed), math.ceil(len(texts) / _BATCH) * tuning.epochs
    groups = [{"params": network.encoder.parameters()}, {"params": network.head.parameters(), "lr": _HEAD_RATE}]
    optimizer = torch.optim.AdamW(groups, lr=tuning.learning_rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (_WARM_UP * total), (total - step) / ((1 - _WARM_UP) * total), 1)
    )
    targets = torch.tensor(labels, device=network.head.weight.device)
    # Dropout stays off: drawing its masks takes a third of a step on a CPU.
    network.eval()
    for _ in range(tuning.epochs):
        order = chance.sample(range(len(texts)), len(texts))
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            nn.functional.cross_entropy(network([texts[i] for i in batch]), targets[batch]).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()


def _predict(network: _Network, texts: Sequence[list[int]]) -> list[int]:
    order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
    answers: dict[int, int] = {}
    with torch.no_grad():
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            answers.update(zip(batch, network([texts[i] for i in batch]).argmax(1).tolist(), strict=True))
    return [answers[index] for index in range(len(texts))]


def _load(kind: Any, base: str) -> Any:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return kind.from_pretrained(base, **({"dtype": torch.float32} if kind is transformers.AutoModel else {}))
    except Exception as error:  # Transformers raises many kinds, from the hub, the files and the configuration.
        raise ModelError(f"{base}: cannot load this encoder ({first_line(error)})") from None


def _has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(getattr(torch.cpu, "_is_avx512_bf16_supported", bool)())
