"""The same steps on Ray Data.

One task on the driver's machine reads the input, and the driver writes the output, so a cluster needs no shared disk.
"""

import logging
import os
import pickle
from collections.abc import Generator, Iterator
from typing import Any
from unittest import mock

from unslant import extras
from unslant.corpus.scan.engines import Worker
from unslant.corpus.scan.job import Job, Result, Tasks
from unslant.models.encoder import cores
from unslant.models.model import first_line
from unslant.results import SettingsError, UnslantError

Block = dict[str, Any]

_QUIET = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_DATA_DISABLE_PROGRESS_BARS": "1"}
# Under `uv run`, Ray would upload the working folder, corpus and all, and install an environment for each worker.
_NO_UPLOAD = {"RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0"}
# Without this, Ray replaces 127.0.0.1 by the address that reaches the internet, and listens on every interface.
_LOOPBACK = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}


def start_local_ray(cpus: int) -> Any:
    """A Ray that listens on loopback and contacts no other host."""
    os.environ.update(_QUIET | _NO_UPLOAD | _LOOPBACK)
    # At Ray's usual low priority, the workers starve beside any other work.
    os.environ.setdefault("RAY_worker_niceness", "0")
    import ray
    from ray._private import node, ray_constants

    with (
        mock.patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        # Ray reads its variables once, and may have been imported already.
        mock.patch.object(ray_constants, "RAY_ENABLE_UV_RUN_RUNTIME_ENV", False),
        # Even with the dashboard and usage statistics off, this server asks three clouds' metadata addresses.
        mock.patch.object(node.Node, "start_api_server"),
        # One machine needs neither, and starting them can make a busy one miss Ray's deadline of 15 seconds.
        mock.patch.object(node.Node, "start_monitor"),
        mock.patch.object(node.Node, "start_log_monitor"),
    ):
        return ray.init(
            address="local",
            num_cpus=cpus,
            # Ray asks Google's metadata address about any TPU that it counts.
            num_gpus=0,
            resources={"TPU": 0},
            object_store_memory=max(200, 20 * cpus) << 20,
            include_dashboard=False,
            logging_level=logging.ERROR,
            log_to_driver=False,
            _node_ip_address="127.0.0.1",
        )


class RayEngine:
    """With no `address`, a Ray of its own. With no number of `workers`, one for each CPU that the cluster has."""

    def __init__(self, workers: int | None = None, address: str | None = None) -> None:
        extras.require("ray")
        if address and "://" in address:
            raise SettingsError("--ray-address takes HOST:PORT or auto, on a machine of the cluster, and no URL")
        self._workers, self._address, self._started = workers, address, False

    def run(self, job: Job, tasks: Tasks, *, size: int) -> Generator[Result, None, None]:
        self._connect()
        import ray

        context = ray.data.DataContext.get_current()
        context.execution_options.preserve_order = True
        context.print_on_execution_start = False
        # Each task is a block of its own, so none waits for others to fill one.
        context.target_max_block_size = 1
        logging.getLogger("ray.data").setLevel(logging.CRITICAL)
        workers = self._workers or max(int(ray.cluster_resources().get("CPU", 1)), 1)
        # By default the one reader may get only two blocks ahead, which would leave a large cluster idle.
        context._max_num_blocks_in_streaming_gen_buffer = 2 * workers
        fewest = 1 if self._address else workers
        here = {"ray.io/node-id": ray.get_runtime_context().get_node_id()}
        results = (
            ray.data.from_items([{"data": pickle.dumps(tasks)}])
            .map_batches(_read, batch_size=None, num_cpus=0, label_selector=here)
            .map_batches(
                _Actor,
                fn_constructor_args=(job,),
                batch_size=None,
                compute=ray.data.ActorPoolStrategy(min_size=fewest, max_size=workers, initial_size=workers),
                num_cpus=1,
            )
        )
        try:
            for block in results.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
                for result in map(pickle.loads, block["data"].to_pylist()):
                    if isinstance(result, UnslantError):
                        raise result
                    yield result
        except ray.exceptions.RayError as error:
            cause = first_line(getattr(error, "cause", None) or error)
            raise UnslantError(f"Ray failed ({cause}); the same command will resume") from None

    def _connect(self) -> None:
        if self._started:
            return
        # Ray's core otherwise prints a warning about how Ray Data itself starts actors.
        os.environ.setdefault("RAY_BACKEND_LOG_LEVEL", "fatal")
        try:
            if self._address:
                is_local = self._address.startswith(("127.", "localhost"))
                os.environ.update(_QUIET | _NO_UPLOAD | (_LOOPBACK if is_local else {}))
                import ray

                ray.init(address=self._address, logging_level=logging.ERROR, log_to_driver=False)
            else:
                start_local_ray(self._workers or cores())
        except Exception as error:  # Ray raises bare Exceptions.
            raise UnslantError(
                f"cannot {f'reach Ray at {self._address}' if self._address else 'start Ray'} ({first_line(error)})"
            ) from None
        self._started = True

    def close(self) -> None:
        if self._started:
            import ray

            ray.shutdown()
            self._started = False


def _block(value: object) -> Any:
    import pyarrow

    return pyarrow.table({"data": pyarrow.array([pickle.dumps(value)], pyarrow.large_binary())})


def _read(block: Block) -> Iterator[Any]:
    yield from map(_block, pickle.loads(block["data"][0]))


class _Actor:
    def __init__(self, job: Job) -> None:
        self._worker = Worker(job)

    def __call__(self, block: Block) -> Iterator[Any]:
        for task in block["data"]:
            try:
                yield _block(self._worker(pickle.loads(task)))
            except UnslantError as error:
                yield _block(error)
