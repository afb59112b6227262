import os
import re
import signal
import subprocess
import sys

import pytest

from scorekeeper.workers import MEGABYTE, OutOfMemory, OutOfTime, Worker, WorkerDied

from .servers import CHECKOUT


@pytest.fixture
def worker():
    with Worker(seconds=60, megabytes=100) as worker:
        yield worker


def test_calls_share_one_other_process_whatever_they_print(worker):
    process = worker.call(os.getpid)
    worker.call(os.write, 1, b"Libraries do print things.")
    assert worker.call(divmod, 7, 2) == (3, 1)
    assert worker.call(os.getpid) == process != os.getpid()


def test_what_a_function_raises_is_raised_to_its_caller(worker):
    process = worker.call(os.getpid)
    with pytest.raises(ValueError, match="seven"):
        worker.call(int, "seven")
    assert worker.call(os.getpid) == process


def test_an_abort_costs_only_its_own_call(worker):
    with pytest.raises(WorkerDied) as raised:
        worker.call(os.abort)
    assert raised.type is WorkerDied
    assert worker.call(abs, -3) == 3


def test_a_worker_that_died_while_idle_costs_no_call(worker):
    process = worker.call(os.getpid)
    os.kill(process, signal.SIGKILL)
    os.waitpid(process, 0)
    assert worker.call(os.getpid) != process


def test_a_call_that_never_leaves_native_code_is_given_up(worker):
    worker.seconds = 0.05
    with pytest.raises(OutOfTime):
        worker.call(re.fullmatch, "(a+)+b", "a" * 99)
    worker.seconds = 60
    assert worker.call(abs, -3) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
def test_a_call_that_needs_too_much_memory_is_refused(worker):
    with pytest.raises(OutOfMemory):
        worker.call(bytearray, 200 * MEGABYTE)
    assert len(worker.call(bytearray, MEGABYTE)) == MEGABYTE


def test_a_program_with_no_main_guard_runs_once_and_takes_its_busy_worker_with_it(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(
        "import os\n"
        "from scorekeeper.workers import Worker\n"
        "os.write(2, b'started ')\n"
        "job = 'import os, time; os.write(2, b\"working\\\\n\"); time.sleep(90)'\n"
        "Worker(seconds=90, megabytes=100).call(exec, job)\n"
    )
    environment = os.environ | {"PYTHONPATH": str(CHECKOUT)}
    with subprocess.Popen([sys.executable, program], env=environment, stderr=subprocess.PIPE) as it:
        assert it.stderr.readline() == b"started working\n"
        it.kill()
        # The worker shares this pipe, so it ends only when both have gone.
        assert it.communicate(timeout=60)[1] == b""
