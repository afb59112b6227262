"""Starting a group, changing its name, links and house rules, and deleting it."""

import secrets
from typing import Any, Literal
from uuid import uuid4

from sqlalchemy import delete

from ..sparts.problems import Refused
from ..sparts.rules import Rules
from ..sparts.words import isolated, visible
from ..store.groups import Group, group_with_id
from ..store.models import GroupRow, db
from ..store.names import name_key
from . import receipts
from .edits import Edit
from .limits import clean_name
from .transaction import update_group, writing

Link = Literal["score", "watch"]


def create_group(name: object) -> Group:
    row = GroupRow(
        id=str(uuid4()),
        name=clean_name(name, "The group’s name"),
        score_key=_new_key(),
        watch_key=_new_key(),
        organiser_key=_new_key(),
    )
    receipts.record()
    db.session.add(row)
    db.session.commit()
    return Group(row.pk, row.id, row.name, row.score_key, row.watch_key, row.revision, None)


def rename_group(group: Group, edit: Edit) -> None:
    with writing(group):
        name = edit.applied_to({"name": _reloaded(group).name})["name"]
        update_group(group, name=clean_name(name, "The group’s name"))


def edit_rules(group: Group, edit: Edit) -> None:
    with writing(group):
        rules = Rules().changed(edit.applied_to(_reloaded(group).rules.to_dict()))
        update_group(group, rules=rules.to_dict())


def remember_rules(group: Group, rules: Rules) -> None:
    """New games start from these. Games already begun keep their own."""
    _set(group, rules=rules.to_dict())


def replace_link(group: Group, link: Link, key: str | None = None) -> str:
    """Lock out every browser that came in by that link, and give the new key."""
    key = key or _new_key()
    _set(group, **{f"{link}_key": key})
    return key


def delete_group(group: Group, typed_name: str) -> None:
    """Delete it for good, with all that it owns. Its name must be typed to confirm this."""
    name = isolated(group.name)
    if name_key(visible(typed_name)) != name_key(visible(name)):
        raise Refused.because("not_confirmed", f"To delete the group, type its name: {name}.")
    with writing(group):
        db.session.execute(delete(GroupRow).where(GroupRow.pk == group.pk))
        receipts.forget_group(group.id)
        receipts.record()  # This request's own receipt went with the rest.


def _reloaded(group: Group) -> Group:
    """The group as it is now that the lock is held."""
    return group_with_id(group.id) or group


def _set(group: Group, **columns: Any) -> None:
    with writing(group):
        update_group(group, **columns)


def _new_key() -> str:
    # Hex, because chat apps cut a link short at a trailing dash or underscore.
    return secrets.token_hex(16)
