"""Slow questions run in processes of their own, so that the page is answered meanwhile and a search can be ended."""

from __future__ import annotations

import gc
import math
import multiprocessing
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import count
from multiprocessing.process import BaseProcess
from typing import Any

from ... import api
from ...api.questions import cancelled_when
from ..exits import explain
from .tasks import LANES, Json, answer_to

_GRACE = 3.0
"""The seconds that a cancelled search gets to hand in what it has, before its process is ended."""
_SPAWN = multiprocessing.get_context("spawn")


@dataclass
class Job:
    """One long task that the page has started, and how far it has come."""

    id: int
    task: str
    started: float = field(default_factory=time.monotonic)
    cancelled: float | None = None
    """When it was cancelled, by the monotonic clock."""
    progress: tuple[float, float | None] | None = None
    outcome: Json | None = None
    """Has `answer` or `errors`, or neither if it was ended with nothing to show."""

    def cancel(self) -> None:
        self.cancelled = self.cancelled or time.monotonic()

    def to_json(self) -> Json:
        state = {"id": self.id, "seconds": time.monotonic() - self.started, "progress": self.progress}
        return state | {"done": self.outcome is not None, "cancelled": bool(self.cancelled), **(self.outcome or {})}


class Jobs:
    """The lanes, and the job that each is doing."""

    def __init__(self) -> None:
        self._lanes = {tasks: _Lane() for tasks in LANES}
        self._ids = count(1)

    def start(self, task: str, data: Json, options: Json) -> Job:
        job = Job(next(self._ids), task)
        next(lane for tasks, lane in self._lanes.items() if task in tasks).take(job, data, options)
        return job

    def find(self, number: int) -> Job | None:
        """Only a lane's latest is kept."""
        return next((lane.job for lane in self._lanes.values() if lane.job and lane.job.id == number), None)

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.close()


class _Lane:
    """Runs one job at a time in a process that it keeps, since loading the solvers takes longer than most plans."""

    def __init__(self) -> None:
        self.job: Job | None = None
        self._thread = ThreadPoolExecutor(1)
        self._process: BaseProcess | None = None
        self._pipe: Any = None

    def take(self, job: Job, data: Json, options: Json) -> None:
        if self.job:
            self.job.cancel()
        self.job = job
        self._thread.submit(self._run, job, data, options)

    def close(self) -> None:
        if self.job:
            self.job.cancelled = -_GRACE
        self._thread.shutdown()
        self._end()

    def _run(self, job: Job, data: Json, options: Json) -> None:
        try:
            job.outcome = {} if job.cancelled else self._converse(job, data, options)
        except (EOFError, OSError):
            self._end()
            job.outcome = {"errors": [{"message": "The search was ended from outside, perhaps for want of memory."}]}
        except Exception as error:  # Or the page would wait for ever.
            self._end()
            job.outcome = {"errors": [{"message": explain(error)}]}

    def _converse(self, job: Job, data: Json, options: Json) -> Json:
        if not (self._process and self._process.is_alive()):
            self._pipe, theirs = _SPAWN.Pipe()
            self._process = _SPAWN.Process(target=_work, args=(theirs,), daemon=True)
            self._process.start()
            theirs.close()
        self._pipe.send((job.task, data, options))
        told = False
        while not job.cancelled or time.monotonic() < job.cancelled + _GRACE:
            if job.cancelled and not told:
                self._pipe.send(None)
                told = True
            if self._pipe.poll(0.05):
                if isinstance(message := self._pipe.recv(), dict):
                    return message
                best, bound = message
                job.progress = best, None if math.isinf(bound) else bound  # JSON has no infinity.
        self._end()
        return {}

    def _end(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = None


def _work(pipe: Any) -> None:
    """The worker's loop. Anything that arrives during a job cancels it, and so does the end of the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000, 50, 100)
    if hasattr(os, "nice"):
        os.nice(5)
    sending = threading.Lock()

    def send(message: object) -> None:
        with sending:
            pipe.send(message)

    with suppress(EOFError, OSError):
        while True:
            if (job := pipe.recv()) is not None:
                task, data, options = job
                try:
                    with cancelled_when(pipe.poll):
                        outcome: Json = {"answer": answer_to(task, data, options, lambda *standing: send(standing))}
                except api.InputError as error:
                    outcome = {"errors": list(map(asdict, error.mistakes))}
                except Exception as error:
                    outcome = {"errors": [{"message": explain(error)}]}
                send(outcome)
