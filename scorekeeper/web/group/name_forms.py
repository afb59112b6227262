"""A group's name."""

from wtforms import StringField

from ...play.limits import NAME_LENGTH
from ..core.forms import PageForm


class GroupNameForm(PageForm):
    name = StringField("Group name", render_kw={"maxlength": NAME_LENGTH, "required": True})


class DeleteGroupForm(PageForm):
    name = StringField("Group name", render_kw={"autocomplete": "off", "required": True})
