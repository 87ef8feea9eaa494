"""One process for each core. Threads would not do: the rules are Python, and take about as long as the model."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.context import BaseContext

from unslant.corpus.scan.engines import Worker
from unslant.corpus.scan.job import Job, Result, Task, Tasks
from unslant.models.encoder import cores
from unslant.results import UnslantError

_BYTES_A_WORKER = 100_000
"""With less input than this, a process takes longer to start than it saves."""
_TASKS_A_WORKER = 4
_MOST_WORKERS_ON_WINDOWS = 61
"""`ProcessPoolExecutor` refuses more there."""

_worker: Worker


class LocalEngine:
    """With no number of `workers`, it takes the cores that the input can keep busy."""

    def __init__(self, workers: int | None = None) -> None:
        self._workers = workers
        self._pool: ProcessPoolExecutor | None = None

    def run(self, job: Job, tasks: Tasks, *, size: int) -> Generator[Result, None, None]:
        workers = self._workers or min(cores(), 1 + size // _BYTES_A_WORKER)
        if sys.platform == "win32":
            workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
        if workers == 1:
            yield from map(Worker(job), tasks)
            return
        self._pool = self._pool or ProcessPoolExecutor(workers, _context(), _start, (job,))
        running: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                running.append(self._pool.submit(_work, task))
                while running and (len(running) >= _TASKS_A_WORKER * workers or running[0].done()):
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BrokenProcessPool:
            raise UnslantError("a worker died, perhaps for lack of memory; resume with fewer --workers") from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _context() -> BaseContext:
    """Forking saves each worker its imports, but is unsafe once anything may have started a thread."""
    threaded = threading.active_count() > 1 or sys.modules.keys() & {"pyarrow", "onnxruntime", "tokenizers", "torch"}
    return multiprocessing.get_context("fork" if sys.platform == "linux" and not threaded else "spawn")


def _start(job: Job) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _worker = Worker(job)


def _end_with_parent() -> None:
    """The workers of a parent that is killed would otherwise wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(task: Task) -> Result:
    return _worker(task)
