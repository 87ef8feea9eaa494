"""Putting one of GenWriter's prompts to an LLM."""

import re
from collections.abc import Mapping

from unslant.models.llm import LLM
from unslant.models.prompts import as_data, prompt

_SPARE_TOKENS = 256


def ask(llm: LLM, name: str, texts: Mapping[str, str], *, temperature: float = 0, **values: str) -> str:
    """Each of the user's `texts` goes into the prompt between tags of its name. The reply is cleared of them."""
    question = prompt(name, **values, **{tag: as_data(text, tag) for tag, text in texts.items()})
    # A token for each character is enough for Chinese, and generous for English.
    room = _SPARE_TOKENS + max(map(len, texts.values()))
    reply = llm.complete([{"role": "user", "content": question}], max_tokens=room, temperature=temperature)
    return re.sub(f"</?(?:{'|'.join(texts)})>", "", reply).strip()
