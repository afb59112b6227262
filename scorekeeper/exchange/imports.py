"""Importing a file, for the web, the API and the command line alike."""

from dataclasses import replace

from ..play.importing.entries import receive_file
from ..play.importing.plan import Plan
from ..play.importing.report import Report
from ..play.importing.staging import carry_out
from ..play.importing.uploads import Upload
from ..sparts.problems import Refused
from ..store.groups import Group
from ..store.players import by_any_name, players_of
from .choices import Choices
from .layout import Layout
from .limits import UPLOADS, Limits
from .turns import place_for, worker_for
from .worker import read_in_worker


def import_file(
    group: Group,
    data: bytes,
    choices: Choices | None = None,
    upload: Upload | None = None,
    *,
    preview: bool = False,
    limits: Limits = UPLOADS,
    layout: Layout | None = None,
) -> Report:
    """Add whatever in the file is new to the group: all of it, or nothing if it has a problem.

    `layout` is filled with how the file was read, even if it is then refused.
    """
    choices, upload = choices or Choices(), upload or Upload()
    known = frozenset(by_any_name(players_of(group)))
    informed = replace(choices, rules=choices.rules or group.rules, known=known)
    with place_for(group.id):
        with worker_for(group.id):
            pieces, archive, problems = read_in_worker(data, informed, limits)
        if layout is not None:
            layout.update(pieces)
        if archive is None:
            raise Refused(problems)
        if archive.from_phone:
            return receive_file(group, archive, choices.answers, upload, preview=preview)
        plan = Plan(group, archive, choices.answers)
        if not preview:
            carry_out(plan, upload)
        return plan.report()
