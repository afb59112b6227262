"""Starting a group, changing its name, links and house rules, and deleting it."""

import secrets
from typing import Any, Literal
from uuid import uuid4

from sqlalchemy import delete

from ..sparts.problems import Refused
from ..sparts.rules import Rules
from ..store.groups import Group
from ..store.models import GroupRow, db
from ..store.names import name_key
from . import receipts
from .limits import clean_name
from .transaction import update_group, writing

Link = Literal["score", "watch"]


def create_group(name: object) -> Group:
    row = GroupRow(
        id=str(uuid4()),
        name=clean_name(name, "The group’s name"),
        score_key=_new_key(),
        watch_key=_new_key(),
    )
    receipts.record()
    db.session.add(row)
    db.session.commit()
    return Group(row.pk, row.id, row.name, row.score_key, row.watch_key, row.revision, None)


def rename_group(group: Group, name: object) -> None:
    _set(group, name=clean_name(name, "The group’s name"))


def remember_rules(group: Group, rules: Rules) -> None:
    """New games start from these. Games already begun keep their own."""
    _set(group, rules=rules.to_dict())


def replace_link(group: Group, link: Link) -> str:
    """Lock out every browser that came in by that link, and give the new key."""
    key = _new_key()
    _set(group, **{f"{link}_key": key})
    return key


def delete_group(group: Group, typed_name: str) -> None:
    """For good, with all that it owns. Its name must be typed to confirm it."""
    if name_key(typed_name) != name_key(group.name):
        message = f"To delete the group, type its name: {group.name}."
        raise Refused.because("not_confirmed", message)
    with writing(group):
        db.session.execute(delete(GroupRow).where(GroupRow.pk == group.pk))
        receipts.forget_group(group.id)
        receipts.record()  # This request's own receipt went with the rest.


def _set(group: Group, **columns: Any) -> None:
    with writing(group):
        update_group(group, **columns)


def _new_key() -> str:
    # Hex, because chat apps cut a link short at a trailing dash or underscore.
    return secrets.token_hex(16)
