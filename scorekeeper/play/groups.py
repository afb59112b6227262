"""Starting a group, changing its name, house rules, links and organisers, and deleting it."""

import secrets
from uuid import uuid4

from sqlalchemy import delete, update

from ..locale import _
from ..sparts.problems import Refused
from ..sparts.rules import Rules
from ..sparts.words import isolated, visible
from ..store.authors import Author
from ..store.games import NotFound
from ..store.groups import LINKS, Group, Link, group_with_id
from ..store.models import GroupRow, db
from ..store.names import name_key
from . import receipts
from .authors import current_author
from .changes import record_change
from .edits import Edit
from .limits import clean_name
from .transaction import writing


def create_group(name: object) -> Group:
    """Whoever starts a group is its organiser."""
    row = GroupRow(
        id=str(uuid4()),
        name=clean_name(name, _("The group’s name")),
        score_key=_new_key(),
        watch_key=_new_key(),
        organiser_key=_new_key(),
        organisers={current_author().device: None},
    )
    receipts.record()
    db.session.add(row)
    db.session.commit()
    return _stored(row.id)


def rename_group(group: Group, edit: Edit) -> None:
    with writing(group):
        before = {"name": _stored(group.id).name}
        name = clean_name(edit.applied_to(before)["name"], _("The group’s name"))
        _update(group, name=name)
        record_change(group, "name", before, {"name": name})


def edit_rules(group: Group, edit: Edit) -> None:
    """New games start from these. Games already begun keep their own."""
    with writing(group):
        before = _stored(group.id).rules.to_dict()
        after = Rules().changed(edit.applied_to(before)).to_dict()
        _update(group, rules=after)
        record_change(group, "rules", before, after)


def remember_rules(group: Group, rules: Rules) -> None:
    edit_rules(group, Edit(rules.to_dict()))


def replace_link(group: Group, link: Link, key: str | None = None) -> str:
    """Lock out every browser that came in by that link, and give the new key.

    The weaker links are replaced too, since whoever had this one could see them.
    """
    keys = {f"{weaker}_key": _new_key() for weaker in LINKS[LINKS.index(link) :]}
    key = keys[f"{link}_key"] = key or _new_key()
    with writing(group):
        _update(group, **keys)
        if link == "organiser":
            _make_sole_organiser(group)
        record_change(group, "links", None, {"link": link})
    return key


def become_organiser(group: Group, key: str) -> None:
    """In a group from before there were organisers, the first scorer who asks is one."""
    with writing(group):
        if _stored(group.id).organisers:
            message = _("This group has an organiser already. Ask them for the organiser link.")
            raise Refused.because("has_organiser", message)
        _update(group, organiser_key=key)
        _make_sole_organiser(group)
        record_change(group, "organiser", None, {})


def note_organiser(group: Group, author: Author) -> None:
    """Keep who a browser with the organiser's key says that it is, for the others to see."""
    if group.organisers and group.organisers.get(author.device) == author.player_id:
        return
    with writing(group, preparing=True):
        named = {device: id for device, id in _stored(group.id).organisers.items() if id}
        _update(group, organisers=named | {author.device: author.player_id})


def delete_group(group: Group, typed_name: str) -> None:
    """Delete it for good, with all that it owns. Its name must be typed to confirm this."""
    name = isolated(group.name)
    if name_key(visible(typed_name)) != name_key(visible(name)):
        message = _("To delete the group, type its name: {name}.", name=name)
        raise Refused.because("not_confirmed", message)
    with writing(group):
        db.session.execute(delete(GroupRow).where(GroupRow.pk == group.pk))
        receipts.forget_group(group.id)
        receipts.record()  # This request's own receipt went with the rest.


def _make_sole_organiser(group: Group) -> None:
    author = current_author()
    _update(group, organisers={author.device: author.player_id})


def _update(group: Group, **columns: object) -> None:
    db.session.execute(update(GroupRow).filter_by(pk=group.pk).values(columns))


def _stored(group_id: str) -> Group:
    """The group as it is now, which may be later than the request's copy of it."""
    group = group_with_id(group_id)
    if group is None:
        raise NotFound(_("This group has been deleted."))
    return group


def _new_key() -> str:
    # Hex, because chat apps cut a link short at a trailing dash or underscore.
    return secrets.token_hex(16)
