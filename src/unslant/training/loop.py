"""Fine-tuning, with checkpoints that a later run resumes exactly."""

import math
import time
from collections.abc import Callable
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from unslant.models.heads import EXCLUSIVE_HEADS, PHRASE_HEAD
from unslant.models.model import first_line
from unslant.results import ModelError, SettingsError
from unslant.training.batches import Batch, inputs, make_batches, phrase_targets, targets
from unslant.training.dataset import Dataset
from unslant.training.distil import imitation_loss
from unslant.training.network import Network
from unslant.training.recipe import Recipe

_CHECKPOINT_FORMAT = 1
_CHECKPOINT_SECONDS = 120
_WARM_UP = 0.06
_HIDDEN_TOKENS = 0.03
_SMOOTHING = 0.02


def choose_device(name: str) -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    if name != "cpu" and not (name.startswith("cuda") and torch.cuda.is_available()):
        raise SettingsError(f"device {name!r} is not available here; use cpu")
    return torch.device(name)


def steps_per_epoch(dataset: Dataset, recipe: Recipe) -> int:
    return math.ceil(sum(pool.draw for pool in dataset.pools) / recipe.batch_size)


def fit(
    network: Network,
    tokenizer: Tokenizer,
    dataset: Dataset,
    recipe: Recipe,
    *,
    checkpoint: Path,
    identity: str,
    teacher: Network | None = None,
    progress: Callable[[int, float], None],
) -> None:
    """Train in place. A checkpoint is resumed only if it was saved with the same `identity`.

    `progress` gets the steps done and the last loss.
    """
    device = choose_device(recipe.device)
    network.to(device).train()
    if teacher is not None:
        teacher.to(device).eval()
    optimizer = _optimizer(network)
    done = _resume(checkpoint, identity, network, optimizer) if checkpoint.exists() else 0
    per_epoch = steps_per_epoch(dataset, recipe)
    total = per_epoch * recipe.epochs

    def save() -> None:
        state = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
        draft = checkpoint.with_suffix(".part")
        torch.save({"format": _CHECKPOINT_FORMAT, "identity": identity, "done": done, **state}, draft)
        draft.replace(checkpoint)

    saved = time.monotonic()
    for epoch in range(done // per_epoch, recipe.epochs):
        batches = make_batches(dataset.epoch(epoch, recipe.seed), tokenizer, recipe.batch_size, recipe.seed + epoch)
        for batch in batches[done % per_epoch :]:
            # Seeding each step makes a resumed run draw what an unbroken one would.
            torch.manual_seed(recipe.seed * 1_000_003 + done)
            schedule = min((done + 1) / (_WARM_UP * total), (total - done) / ((1 - _WARM_UP) * total), 1)
            for group in optimizer.param_groups:
                group["lr"] = recipe.learning_rate * group["scale"] * schedule
            loss = _loss(network, teacher, batch, device)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
            done += 1
            if done % per_epoch == 0 or time.monotonic() - saved > _CHECKPOINT_SECONDS:
                save()
                saved = time.monotonic()
            progress(done, loss.item())
    network.cpu().eval()


def _optimizer(network: Network) -> torch.optim.AdamW:
    encoder = [parameter for parameter in network.encoder.parameters() if parameter.requires_grad]
    heads = [
        parameter for name, head in network.heads.items() if name != PHRASE_HEAD for parameter in head.parameters()
    ]
    groups = [{"params": encoder, "scale": 1.0}, {"params": heads, "scale": 5.0}]
    if PHRASE_HEAD in network.heads:
        # A second stage learns slowly, and most of its topics and phrases turn up in a few steps only.
        groups[1]["scale"] = 15.0
        groups.append({"params": list(network.heads[PHRASE_HEAD].parameters()), "scale": 25.0})
    return torch.optim.AdamW(groups, weight_decay=0.01, fused=True)


def _loss(network: Network, teacher: Network | None, batch: Batch, device: torch.device) -> Tensor:
    ids, mask = inputs(batch, network.encoder.config.pad_token_id or 0)
    mask[:, 1:] *= torch.rand(mask[:, 1:].shape) >= _HIDDEN_TOKENS
    ids, mask = ids.to(device), mask.to(device)
    with torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device)):
        states, logits = network(ids, mask)
        imitation = 0 if teacher is None else imitation_loss(teacher, ids, mask, states, logits)
    losses = [_head_loss(network, head, predicted, batch, ids.shape[1]) for head, predicted in logits.items()]
    return torch.stack(losses).sum() / len(batch) + imitation


def _head_loss(network: Network, head: str, logits: Tensor, batch: Batch, width: int) -> Tensor:
    wanted = phrase_targets(batch, network.labels[head], width) if head == PHRASE_HEAD else targets(batch, head, width)
    values, weights = (tensor.to(logits.device) for tensor in wanted)
    if head == PHRASE_HEAD:
        return (cross_entropy(logits.transpose(1, 2), values, reduction="none") * weights).sum()
    if head in EXCLUSIVE_HEADS:
        return (cross_entropy(logits, values, reduction="none") * weights[:, 0]).sum()
    if values.dim() == 2:
        values = values * (1 - 2 * _SMOOTHING) + _SMOOTHING
    return binary_cross_entropy_with_logits(logits, values, weights, reduction="sum")


def _has_bfloat16(device: torch.device) -> bool:
    """Whether the hardware has it. It then doubles the speed, and otherwise is far slower."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(getattr(torch.cpu, "_is_avx512_bf16_supported", bool)())


def _resume(checkpoint: Path, identity: str, network: Network, optimizer: torch.optim.AdamW) -> int:
    try:
        state = torch.load(checkpoint, map_location="cpu", weights_only=True)
    except Exception as error:
        raise ModelError(f"{checkpoint}: damaged ({first_line(error)}); delete it to start again") from None
    if (state.get("format"), state.get("identity")) != (_CHECKPOINT_FORMAT, identity):
        raise ModelError(f"{checkpoint}: left by a run with other data or settings; delete it or choose another --out")
    network.load_state_dict(state["network"])
    optimizer.load_state_dict(state["optimizer"])
    return int(state["done"])
