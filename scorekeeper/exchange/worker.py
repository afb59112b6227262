"""Reads files in worker processes, so that no file can use up the server's memory or time."""

import zlib

from ..sparts.problems import Problem, Refused
from ..store.archive import Archive
from ..workers import OutOfTime, Worker, WorkerDied
from .choices import Choices
from .limits import Limits, megabytes_for, seconds_for, too_large
from .reading import read_file


def read_in_worker(data: bytes, choices: Choices, limits: Limits) -> Archive:
    if len(data) > limits.bytes:
        raise too_large("That is larger than the limit of 50 MB.")
    seconds, megabytes = seconds_for(len(data)), megabytes_for(len(data))
    try:
        with Worker(seconds=seconds, megabytes=megabytes) as worker:
            # The file is copied twice on its way there, so it is made small first.
            outcome = worker.call(_archive_or_problems, zlib.compress(data, 1), choices, limits)
    except WorkerDied as death:
        timed_out = isinstance(death, OutOfTime)
        limit = f"{seconds} seconds" if timed_out else f"{megabytes:,} MB of memory"
        raise Refused.because(
            "too_large",
            f"This file could not be read within the limit of {limit}. It is damaged, or holds"
            " far more than its games. Copy the games to a new spreadsheet, or save them as CSV.",
        ) from None
    if isinstance(outcome, Archive):
        return outcome
    raise Refused(outcome)


def _archive_or_problems(
    compressed: bytes, choices: Choices, limits: Limits
) -> Archive | tuple[Problem, ...]:
    try:
        return read_file(zlib.decompress(compressed), choices, limits)
    except Refused as refusal:
        return refusal.problems
