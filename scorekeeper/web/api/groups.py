"""Starting a group, and the health check."""

from flask import Blueprint
from sqlalchemy import select

from ...store.authors import API
from ...store.groups import LINKS
from ...store.models import db
from ..core.access import public
from ..group.new_groups import start_group
from .body import json_body

blueprint = Blueprint("groups_api", __name__)


@blueprint.post("/api/groups")
@public
def create() -> tuple[dict[str, str], int]:
    group = start_group(json_body().get("name"), API)
    return {"id": group.id} | {f"{link}_key": group.key_of(link) for link in LINKS}, 201


@blueprint.get("/healthz")
@public
def health() -> dict[str, str]:
    db.session.execute(select(1))
    return {"status": "ok"}
