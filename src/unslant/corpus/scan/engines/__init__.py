"""Where the batches are worked on. Every engine gives the same results, in the order of the tasks."""

from collections.abc import Callable, Generator
from typing import Protocol

from unslant.corpus.scan.audit import Auditor
from unslant.corpus.scan.clean import Cleaner
from unslant.corpus.scan.job import Cleaning, Job, Result, Task, Tasks


class Engine(Protocol):
    def run(self, job: Job, tasks: Tasks, *, size: int) -> Generator[Result, None, None]:
        """`size` is that of the input, in bytes."""

    def close(self) -> None: ...


class Worker:
    """Does any task of one job."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._steps: dict[Cleaning | None, Callable[[Task], Result]] = {}

    def __call__(self, task: Task) -> Result:
        if task.cleaning not in self._steps:
            self._steps[task.cleaning] = Cleaner(self._job, task.cleaning) if task.cleaning else Auditor(self._job)
        return self._steps[task.cleaning](task)
