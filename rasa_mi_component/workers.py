"""Processes that each hold a coder."""

import os
import signal
from collections import OrderedDict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from multiprocessing import get_context, parent_process
from pathlib import Path
from threading import Thread

from rasa_mi_component.coder import Coder
from rasa_mi_component.coder.cache import CAPACITY
from rasa_mi_component.errors import MIError
from rasa_mi_component.record import Record, Turn

_RUN = 128  # messages of one conversation, after which another worker may take over


class _Worker:
    def __init__(self) -> None:
        # Spawned: forking a process that has threads, as onnxruntime's and tqdm's, can deadlock.
        self.process = ProcessPoolExecutor(1, get_context("spawn"), _follow_parent)
        self.submitted: deque[Future[Record]] = deque()

    def backlog(self) -> int:
        while self.submitted and self.submitted[0].done():
            self.submitted.popleft()
        return len(self.submitted)


class Workers:
    """A conversation stays with one worker, whose cache holds its earlier exchanges."""

    def __init__(self, model: Path, count: int) -> None:
        self._model = model
        self._workers = [_Worker() for _ in range(count)]
        self._runs: OrderedDict[str, tuple[_Worker, int]] = OrderedDict()

    def submit(
        self, conversation: str, text: str, history: list[Turn], target: str | None
    ) -> Callable[[], Record]:
        """Start coding a message. The function returned waits for its record."""
        idlest = min(self._workers, key=_Worker.backlog)
        worker, left = self._runs.pop(conversation, (idlest, _RUN))
        if left > 1:
            self._runs[conversation] = worker, left - 1
        if len(self._runs) > CAPACITY:
            self._runs.popitem(last=False)
        with _explaining_a_lost_worker():
            future = worker.process.submit(_code, self._model, text, history, target)
        worker.submitted.append(future)
        return _explaining_a_lost_worker()(future.result)

    def close(self) -> None:
        for worker in self._workers:
            worker.process.shutdown(cancel_futures=True)


@contextmanager
def _explaining_a_lost_worker() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise MIError("A worker process died, perhaps short of memory. Try --jobs 1.") from error


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


_load = cache(Coder)


def _code(model: Path, text: str, history: list[Turn], target: str | None) -> Record:
    return _load(model).code(text, history, target)
