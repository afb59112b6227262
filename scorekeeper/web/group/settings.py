"""The Group page, and the group's name and house rules."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...locale import _
from ...play.groups import edit_rules, rename_group
from ...sparts.words import isolated
from ...store.players import find_player
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from ..core.forms import EditForm
from ..core.identity import me
from ..game.house_rules_form import RulesForm
from .welcome import NewGroupForm

blueprint = Blueprint("group", __name__, url_prefix=GROUP_PREFIX)


class RenameForm(EditForm, NewGroupForm):
    pass


class GroupRulesForm(EditForm, RulesForm):
    pass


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
