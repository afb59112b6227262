"""Runs functions in another process, so that a slow, greedy or crashing one cannot harm the server.

This does not use multiprocessing, or a library built on it. Forking a server that has threads is
unsafe, and spawning runs the main script again, which breaks a program that has no main guard.
"""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import BinaryIO, Self, TypeVar, TypeVarTuple, cast

from .locale import language, set_language

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

MEGABYTE = 1024 * 1024


class WorkerDied(Exception):
    """The process gave no answer. Native libraries abort like this when memory runs out."""


class OutOfTime(WorkerDied):
    pass


class OutOfMemory(WorkerDied):
    pass


class Worker:
    """A process that starts at the first call, and again at the next call if it has died.

    Each call may take `seconds`. The process may hold `megabytes`, which only Linux enforces.
    One thread uses a worker at a time. As a context manager, it gives its memory back at the end:

        with Worker(seconds=30, megabytes=300) as worker:
            rows = worker.call(read_workbook, data)
    """

    def __init__(
        self, *, seconds: float, megabytes: int, environment: Mapping[str, str] | None = None
    ) -> None:
        self.seconds = seconds
        self.megabytes = megabytes
        self._environment = environment or {}
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def running(self) -> bool:
        process = self._process
        return process is not None and process.poll() is None

    def call(self, function: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        """What the function returns or raises. It and all of those values must be picklable."""
        job = pickle.dumps((function, arguments, language()))
        started = monotonic()
        try:
            process = self._process if self._process and self.running else self._start()
            assert process.stdin
            assert process.stdout
            pickle.dump((self.seconds, job), process.stdin)
            process.stdin.flush()
            answer, error = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as cause:
            self.stop()
            timed_out = monotonic() - started >= self.seconds
            raise (OutOfTime if timed_out else WorkerDied)() from cause
        if isinstance(error, MemoryError):
            self.stop()
            raise OutOfMemory
        if error:
            raise error
        return cast(Answer, answer)

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes, which fails if half a job is still in one.
            with suppress(OSError), process:
                process.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _start(self) -> subprocess.Popen[bytes]:
        self.stop()
        # The worker must find modules wherever this process does.
        path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), *sys.path]))
        self._process = subprocess.Popen(
            [sys.executable, "-c", f"import {__name__}; {__name__}._work({self.megabytes})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **self._environment, "PYTHONPATH": path, "PYTHONSAFEPATH": "1"},
        )
        return self._process


def _work(megabytes: int) -> None:
    """The worker's own program. Jobs arrive on standard input, and answers leave on its output."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C stops the server, and that stops us.
    if sys.platform != "win32":
        os.nice(10)  # On a busy machine, saving a round comes first.
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # Or an abort would write a large file.
        with suppress(ValueError):  # The server already runs under a lower cap, which we inherit.
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * MEGABYTE,) * 2)
    requests, answers = _take_streams()
    jobs: SimpleQueue[tuple[float, bytes]] = SimpleQueue()
    Thread(target=_listen, args=[requests, jobs], daemon=True).start()
    while True:
        seconds, job = jobs.get()
        # This timer ends the process even inside native code, and logs where it was stuck.
        faulthandler.dump_traceback_later(seconds, exit=True)
        answer = _run(job)
        faulthandler.cancel_dump_traceback_later()
        try:
            answers.write(answer)
            answers.flush()
        except OSError:
            os._exit(0)  # The server has gone.


def _run(job: bytes) -> bytes:
    try:
        function, arguments, reader = pickle.loads(job)
        set_language(reader)
        return pickle.dumps((function(*arguments), None))
    except MemoryError:
        pass  # Answered below, once the traceback has let go of what filled the memory.
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))
    return pickle.dumps((None, MemoryError()))


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes out of reach of libraries that print, as WeasyPrint does without Pango."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return requests, answers


def _listen(requests: BinaryIO, jobs: SimpleQueue[tuple[float, bytes]]) -> None:
    """However the server ends, its pipe closes. A thread notices that even during a job."""
    try:
        while True:
            jobs.put(pickle.load(requests))
    finally:
        os._exit(0)
