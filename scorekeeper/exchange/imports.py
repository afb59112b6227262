"""Importing a file, for the web, the API and the command line alike."""

from dataclasses import asdict, replace
from uuid import uuid4

from ..play.importing import Progress, no_progress
from ..play.importing.plan import Plan
from ..play.importing.staging import carry_out
from ..play.importing.undoing import keep_record
from ..store.groups import Group
from .choices import Choices
from .limits import UPLOADS, Limits
from .report import Report, report_of
from .turns import turns
from .worker import read_in_worker


def import_file(
    group: Group,
    data: bytes,
    choices: Choices | None = None,
    *,
    preview: bool = False,
    file_name: str = "",
    import_id: str | None = None,
    limits: Limits = UPLOADS,
    progress: Progress = no_progress,
) -> Report:
    """Add whatever in the file is new to the group: all of it, or nothing if it has a problem."""
    choices, id = choices or Choices(), import_id or str(uuid4())
    rules = choices.rules or group.rules
    with turns.place_for(group.id):
        with turns.worker_for(group.id):
            progress("Reading the file", 0)
            archive = read_in_worker(data, replace(choices, rules=rules), limits)
        plan = Plan(group, archive, choices.decisions, progress)

        def record() -> None:
            keep_record(group, id, file_name, asdict(report_of(plan, rules)))

        if not preview:
            carry_out(plan, id, progress, record)
        return report_of(plan, rules)
