"""Importing a file, for the web, the API and the command line alike."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from uuid import uuid4

from ..play.importing import Progress, no_progress
from ..play.importing.entries import Received, receive_file
from ..play.importing.plan import Plan
from ..play.importing.staging import carry_out
from ..play.importing.undoing import keep_record
from ..sparts.problems import Problem, Refused
from ..store.groups import Group
from ..store.names import name_key
from ..store.players import players_of
from .choices import Choices
from .layout import Layout
from .limits import UPLOADS, Limits
from .report import Report, report_of, report_of_entries
from .turns import turns
from .worker import read_in_worker


class FileRefused(Refused):
    """It says how the file was read, so that a preview can offer to read it another way."""

    def __init__(self, problems: Iterable[Problem], layout: Layout) -> None:
        super().__init__(problems)
        self.layout = layout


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
    names = [(p.name, *(alias.name for alias in p.aliases)) for p in players_of(group)]
    known = frozenset(name_key(name) for each in names for name in each)
    with turns.place_for(group.id):
        with turns.worker_for(group.id):
            progress("reading", 0)
            informed = replace(choices, rules=rules, known=known)
            layout, archive, problems = read_in_worker(data, informed, limits)
        if archive is None:
            raise FileRefused(problems, layout)
        if archive.from_phone:

            def keep(received: Received) -> None:
                keep_record(group, id, file_name, asdict(report_of_entries(received, layout)))

            same_as = choices.decisions.same_as
            received = receive_file(group, archive.entries, same_as, id, None if preview else keep)
            return report_of_entries(received, layout)
        try:
            plan = Plan(group, archive, choices.decisions, progress)
        except Refused as refusal:
            raise FileRefused(refusal.problems, layout) from None

        def record() -> None:
            keep_record(group, id, file_name, asdict(report_of(plan, rules, layout)))

        if not preview:
            carry_out(plan, id, progress, record)
        return report_of(plan, rules, layout)
