"""Bringing a file's games into a group: check them, plan, write them hidden, reveal them."""

from collections.abc import Callable
from typing import Literal

Stage = Literal["waiting", "reading", "comparing", "saving"]
Progress = Callable[[Stage, float], None]
"""Told what is being done and how much of it is, from 0 to 1. Never called inside a write."""


def no_progress(stage: Stage, done: float) -> None:
    """For callers that have nobody to tell."""
