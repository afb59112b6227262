"""The Group page, the group's name and house rules, and deleting it for good."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from ...locale import _, lazy
from ...play.groups import delete_group, edit_rules, rename_group
from ...sparts.words import isolated
from ...store.players import find_player
from ..core.access import GROUP_PREFIX, current_group, dismiss, organisers_only, scorers_only
from ..core.forms import EditForm, PageForm
from ..core.identity import me
from ..game.house_rules_form import RulesForm
from .welcome import NewGroupForm

blueprint = Blueprint("group", __name__, url_prefix=GROUP_PREFIX)


class RenameForm(EditForm, NewGroupForm):
    pass


class GroupRulesForm(EditForm, RulesForm):
    pass


class DeleteGroupForm(PageForm):
    name = StringField(lazy("Group name"), render_kw={"autocomplete": "off", "required": True})


@blueprint.get("/group")
def show() -> str:
    player = find_player(current_group(), me() or "")
    return render_template("group/settings/show.html", my_name=player and isolated(player.name))


@blueprint.route("/name", methods=["GET", "POST"])
@scorers_only
def rename() -> ResponseReturnValue:
    form = RenameForm(name=current_group().name)
    if form.accepted():
        with form.showing_refusals():
            rename_group(current_group(), form.edit)
            return redirect(url_for(".show"), 303)
    return form.page("group/settings/rename.html")


@blueprint.route("/house-rules", methods=["GET", "POST"])
@scorers_only
def rules() -> ResponseReturnValue:
    form = GroupRulesForm(**current_group().rules.to_dict())
    if form.accepted():
        with form.showing_refusals():
            edit_rules(current_group(), form.edit)
            flash(_("New games will start with these house rules."))
            return redirect(url_for(".show"), 303)
    return form.page("group/settings/rules.html")


@blueprint.route("/group/delete", methods=["GET", "POST"])
@organisers_only
def delete() -> ResponseReturnValue:
    form = DeleteGroupForm()
    if form.accepted():
        with form.showing_refusals():
            delete_group(current_group(), form.name.data or "")
            # Not by name: the request's receipt keeps this message after the group is gone.
            flash(_("The group has been deleted."))
            dismiss(current_group())
            return redirect(url_for("welcome.groups"), 303)
    return form.page("group/settings/delete.html")
