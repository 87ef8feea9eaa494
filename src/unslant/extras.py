"""Optional dependencies."""

from importlib.util import find_spec

from unslant.results import MissingExtraError

_MODULES = {
    "files": ("lxml", "openpyxl", "pyarrow", "pypdf"),
    "llm": ("openai",),
    "ray": ("ray", "pyarrow"),
    "research": ("sklearn", "scipy", "sacrebleu", "rouge_score", "nltk", "matplotlib", "wordcloud"),
    "train": ("torch", "transformers", "onnx", "onnxscript"),
    "web": ("fastapi", "uvicorn"),
}


def require(extra: str) -> None:
    """Raise, with the install command, unless the extra's packages are there."""
    for module in _MODULES[extra]:
        if find_spec(module) is None:
            raise MissingExtraError(f'{module} is not installed: run pip install ".[{extra}]" in a clone of unslant')
