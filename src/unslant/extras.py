"""Optional dependencies."""

from importlib.util import find_spec

from unslant.results import MissingExtraError

_MODULES = {
    "files": ("lxml", "openpyxl", "pyarrow", "pypdf"),
    "llm": ("openai",),
    "lsp": ("pygls",),
    "ray": ("ray", "pyarrow"),
    "research": ("sklearn", "scipy", "sacrebleu", "rouge_score", "nltk", "matplotlib", "wordcloud"),
    "train": ("torch", "transformers", "onnx", "onnxscript"),
    "web": ("fastapi", "uvicorn"),
}


def require(extra: str, *, only: str | None = None) -> None:
    """Raise, with the install command, unless the extra's packages are there.

    `only` names one that joined the extra later, so that an older install lacks no more than what needs it.
    """
    for module in [only] if only else _MODULES[extra]:
        if find_spec(module) is None:
            raise MissingExtraError(f'{module} is not installed: run pip install ".[{extra}]" in a clone of unslant')
