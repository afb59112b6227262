"""Reads files in worker processes, so that no file can use up the server's memory or time."""

import zlib

from ..locale import _
from ..sparts.problems import Refused
from ..workers import MEGABYTE, Worker, WorkerDied
from .choices import Choices
from .limits import Limits, check_size
from .reading import Reading, read_file

# For any file, and then for each of its megabytes. A workbook unpacks to many times its size.
SECONDS, SECONDS_A_MEGABYTE = 60, 10
MEMORY, MEMORY_A_MEGABYTE = 600, 40


def read_in_worker(data: bytes, choices: Choices, limits: Limits) -> Reading:
    check_size(limits, "bytes", len(data))
    size = len(data) // MEGABYTE
    seconds, megabytes = SECONDS + SECONDS_A_MEGABYTE * size, MEMORY + MEMORY_A_MEGABYTE * size
    try:
        with Worker(seconds=seconds, megabytes=megabytes) as worker:
            # The file is copied twice on its way there, so it is made small first.
            return worker.call(_read_compressed, zlib.compress(data, 1), choices, limits)
    except WorkerDied:
        message = _(
            "This file could not be read within {seconds} seconds and {megabytes} MB of memory. It"
            " is damaged, or holds far more than its games. Copy them to a new spreadsheet.",
            seconds=seconds,
            megabytes=megabytes,
        )
        raise Refused.because("too_large", message) from None


def _read_compressed(compressed: bytes, choices: Choices, limits: Limits) -> Reading:
    return read_file(zlib.decompress(compressed), choices, limits)
