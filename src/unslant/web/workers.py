"""Work runs on threads, in two lanes, so that short texts never wait behind a long one."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_abandoned: ContextVar[threading.Event] = ContextVar("abandoned")


class BusyError(Exception):
    """The lane is full."""


class AbandonedError(Exception):
    """The client has gone."""


def stop_if_abandoned() -> None:
    """A thread cannot be stopped from outside, so long work calls this now and then."""
    if (abandoned := _abandoned.get(None)) and abandoned.is_set():
        raise AbandonedError


class Lane:
    """`places` counts the jobs that run and those that wait. `tidy` is called after each."""

    def __init__(self, *, threads: int, places: int, tidy: Callable[[], None]) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="unslant")
        self._places, self._tidy = threading.BoundedSemaphore(places), tidy

    async def run(self, job: Callable[[], T], hung_up: Callable[[], Awaitable[object]]) -> T:
        """The job's result, unless `hung_up` returns first."""
        if not self._places.acquire(blocking=False):
            raise BusyError
        abandoned = threading.Event()
        submitted = self._pool.submit(self._work, job, abandoned)
        submitted.add_done_callback(lambda _: self._places.release())
        result, watch = asyncio.wrap_future(submitted), asyncio.ensure_future(hung_up())
        try:
            await asyncio.wait((result, watch), return_when=asyncio.FIRST_COMPLETED)
            if not result.done():
                raise AbandonedError
            return result.result()
        finally:
            abandoned.set()
            result.cancel()
            watch.cancel()

    def _work(self, job: Callable[[], T], abandoned: threading.Event) -> T:
        _abandoned.set(abandoned)
        try:
            return job()
        finally:
            self._tidy()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
