"""Reads files in worker processes, so that no file can use up the server's memory or time."""

import zlib

from ..sparts.problems import Refused
from ..workers import OutOfTime, Worker, WorkerDied
from .choices import Choices
from .limits import Limits, megabytes_for, seconds_for, too_large
from .reading import Reading, read_file


def read_in_worker(data: bytes, choices: Choices, limits: Limits) -> Reading:
    if len(data) > limits.bytes:
        raise too_large("That is larger than the limit of 50 MB.")
    seconds, megabytes = seconds_for(len(data)), megabytes_for(len(data))
    try:
        with Worker(seconds=seconds, megabytes=megabytes) as worker:
            # The file is copied twice on its way there, so it is made small first.
            return worker.call(_read_compressed, zlib.compress(data, 1), choices, limits)
    except WorkerDied as death:
        timed_out = isinstance(death, OutOfTime)
        limit = f"{seconds} seconds" if timed_out else f"{megabytes:,} MB of memory"
        raise Refused.because(
            "too_large",
            f"This file could not be read within the limit of {limit}. It is damaged, or holds"
            " far more than its games. Copy the games to a new spreadsheet, or save them as CSV.",
        ) from None


def _read_compressed(compressed: bytes, choices: Choices, limits: Limits) -> Reading:
    return read_file(zlib.decompress(compressed), choices, limits)
