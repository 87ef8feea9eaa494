"""The settings of a training run. The defaults made the shipped model."""

from dataclasses import dataclass

from unslant.results import SettingsError


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """`layers` keeps the encoder's first so many. `device` is `cpu`, `cuda`, or `auto` for CUDA where there is one.

    `student_layers` distils the trained encoder into one so deep, for `student_epochs`.
    """

    base: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    layers: int | None = None
    epochs: int = 2
    student_layers: int | None = None
    student_epochs: int = 1
    learning_rate: float = 8e-5
    batch_size: int = 32
    max_tokens: int = 160
    seed: int = 0
    device: str = "auto"

    def __post_init__(self) -> None:
        for name in ("layers", "epochs", "student_layers", "student_epochs", "learning_rate", "batch_size"):
            if (value := getattr(self, name)) is not None and value <= 0:
                raise SettingsError(f"{name} must be above 0, not {value}")
        if self.max_tokens < 16:
            raise SettingsError(f"max_tokens must be at least 16, not {self.max_tokens}")
