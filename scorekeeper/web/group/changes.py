"""The group's one list of recent changes, and reverting one of them."""

from datetime import datetime

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...locale import _
from ...play.change_reverts import REVERTIBLE, revert_change
from ...sparts.problems import Refused
from ...store.changes import load_change, recent_changes
from ...store.games import NotFound
from ..core.access import GROUP_PREFIX, current_group
from .change_wording import describe_changes

CHANGES_A_PAGE = 30

blueprint = Blueprint("changes", __name__, url_prefix=f"{GROUP_PREFIX}/changes")


@blueprint.get("")
def show(problem: str = "") -> str:
    group = current_group()
    before = request.args.get("before", datetime.max, type=_utc_time)
    rows = recent_changes(group, before, CHANGES_A_PAGE)
    has_earlier = rows and recent_changes(group, rows[-1].at, 1)
    return render_template(
        "group/changes/show.html",
        changes=describe_changes(group, rows),
        earlier=rows[-1].at.isoformat() if has_earlier else None,
        revertible=REVERTIBLE,
        problem=problem,
    )


@blueprint.post("/<int:pk>/revert")
def revert(pk: int) -> ResponseReturnValue:
    load_change(current_group(), pk)
    try:
        revert_change(current_group(), pk)
    except (Refused, NotFound) as obstacle:
        return show(str(obstacle)), 422
    flash(_("Reverted."))
    return redirect(url_for(".show"), 303)


def _utc_time(text: str) -> datetime:
    return datetime.fromisoformat(text).replace(tzinfo=None)
