"""The settings of a training run."""

from dataclasses import asdict, dataclass, replace

from unslant.results import SettingsError


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """`layers` keeps the encoder's first so many. `device` is `cpu`, `cuda`, or `auto` for CUDA where there is one.

    `student_layers` distils the trained encoder into one so deep, for `student_epochs`. `second_base` adds a second
    stage, a larger encoder for the sentences that the first suspects. `tutor_epochs` then has it teach the first.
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
    second_base: str | None = None
    second_layers: int = 10
    second_epochs: int = 2
    second_learning_rate: float = 4e-5
    tutor_epochs: int | None = None

    def __post_init__(self) -> None:
        first = ("layers", "epochs", "student_layers", "student_epochs", "learning_rate", "batch_size")
        for name in (*first, "second_layers", "second_epochs", "second_learning_rate", "tutor_epochs"):
            if (value := getattr(self, name)) is not None and value <= 0:
                raise SettingsError(f"{name} must be above 0, not {value}")
        if self.max_tokens < 16:
            raise SettingsError(f"max_tokens must be at least 16, not {self.max_tokens}")

    def for_second_stage(self) -> "Recipe":
        return replace(
            self,
            base=self.second_base or self.base,
            layers=self.second_layers,
            epochs=self.second_epochs,
            learning_rate=self.second_learning_rate,
            student_layers=None,
        )

    def record(self) -> dict[str, object]:
        """What decides one stage's weights. A checkpoint is known by it, so the order of its keys must not change."""
        return {
            name: value for name, value in asdict(self).items() if not name.startswith(("device", "second", "tutor"))
        }
