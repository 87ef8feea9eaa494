"""The client against a real OpenAI-compatible server: `transformers serve` on loopback, with a tiny chat model."""

import os
import socket
import subprocess
import sys
import time
from importlib.util import find_spec

import pytest

from unslant.detect.checker import Checker
from unslant.evaluation.llm_baselines import llm_system
from unslant.mitigate.llm import Rewriter
from unslant.models.llm import LLM

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PACKAGES = ("openai", "torch", "transformers", "accelerate", "fastapi", "uvicorn")
PATIENCE = 240


@pytest.fixture
def url(tmp_path):
    if missing := [name for name in PACKAGES if find_spec(name) is None]:
        pytest.skip(f"transformers serve needs {', '.join(missing)}")
    from huggingface_hub import try_to_load_from_cache

    if not isinstance(try_to_load_from_cache(MODEL, "model.safetensors"), str):
        pytest.skip(f"the model is not downloaded: run hf download {MODEL} --exclude 'onnx/*'")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", MODEL, *options]
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "OMP_NUM_THREADS": "1"}
    log = tmp_path / "server.log"
    with log.open("wb") as out, subprocess.Popen(command, stdout=out, stderr=out, env=environment) as server:
        try:
            deadline = time.monotonic() + PATIENCE
            while not is_listening(port):
                assert server.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_real_server(url, tmp_path, monkeypatch):
    monkeypatch.delenv("UNSLANT_LLM_KEY", raising=False)
    llm = LLM(MODEL, url=url, timeout=PATIENCE, retries=0, cache=tmp_path / "cache")
    question = [{"role": "user", "content": "What is the capital of France? Answer in one short sentence."}]
    assert "Paris" in llm.complete(question, max_tokens=24)
    # Two tokens cut the reply off, so it is asked for again with room to think.
    assert "Paris" in llm.complete(question, max_tokens=2)

    (answer,) = llm_system(llm, "detection", tmp_path).answer(["Women are too emotional to lead."])
    assert answer["biased"] in (True, False)

    # A model this small seldom rewrites well. What matters is that it answers, and that nothing bad gets through.
    checker = Checker()
    sentence = "Like all women, Anna is too emotional to lead 12 people."
    result = Rewriter(llm, checker).rewrite(sentence, "A stereotype.", rule="stereotype", profile="general")
    assert len(list((tmp_path / "cache").iterdir())) == 4
    if isinstance(result, str):
        assert "Anna" in result
        assert not checker.check(result)
    else:
        assert "LLM" in result.en
