"""A shallower copy of a trained network, and the loss that teaches it to answer as the original does."""

import copy

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from unslant.models.heads import EDIT_HEAD
from unslant.results import SettingsError
from unslant.training.network import Network

_TEMPERATURE = 2.0
_STATES_WEIGHT = 4.0


def check_depth(teacher: Network, layers: int) -> None:
    if layers >= (depth := teacher.encoder.config.num_hidden_layers):
        raise SettingsError(f"student_layers must be below the encoder's {depth} layers, not {layers}")


def make_student(teacher: Network, layers: int) -> Network:
    """The lowest layers stay, as every later one expects their output. The rest are thinned evenly, up to the last."""
    student = copy.deepcopy(teacher)
    depth = student.encoder.config.num_hidden_layers
    lowest = min(depth // 4, layers - 1)
    kept = {*range(lowest), *np.linspace(depth - 1, lowest, layers - lowest).round().astype(int).tolist()}
    stacks = [part for part in student.encoder.modules() if isinstance(part, nn.ModuleList) and len(part) == depth]
    if not stacks:
        raise SettingsError("student_layers cannot be used with this base, whose layers share their weights")
    for index in sorted(set(range(depth)) - kept, reverse=True):
        del stacks[0][index]
    student.encoder.config.num_hidden_layers = layers
    return student


def imitation_loss(teacher: Network, ids: Tensor, mask: Tensor, states: Tensor, logits: dict[str, Tensor]) -> Tensor:
    """How far the student's token vectors and sentence verdicts lie from the teacher's. It needs no label."""
    with torch.no_grad():
        wanted_states, wanted = teacher(ids, mask)
    seen = mask.bool()
    loss: Tensor = _STATES_WEIGHT * (states - wanted_states)[seen].square().mean() / wanted_states[seen].square().mean()
    for head in (name for name in logits if name != EDIT_HEAD):
        soft = torch.sigmoid(wanted[head] / _TEMPERATURE)
        loss = loss + _TEMPERATURE * binary_cross_entropy_with_logits(logits[head] / _TEMPERATURE, soft)
    return loss
