"""The Group page, from which a group looks after itself."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ...play.groups import remember_rules, rename_group
from ..core.access import GROUP_PREFIX, current_group, scorers_only
from ..game.house_rules_form import RulesForm
from .name_forms import GroupNameForm

blueprint = Blueprint("group", __name__, url_prefix=GROUP_PREFIX)


@blueprint.get("/group")
def show() -> str:
    return render_template("group/settings/show.html")


@blueprint.route("/name", methods=["GET", "POST"])
@scorers_only
def rename() -> ResponseReturnValue:
    form = GroupNameForm(name=current_group().name)
    if form.accepted():
        with form.showing_refusals():
            rename_group(current_group(), form.name.data)
            return redirect(url_for(".show"), 303)
    return form.page("group/settings/rename.html")


@blueprint.route("/house-rules", methods=["GET", "POST"])
@scorers_only
def rules() -> ResponseReturnValue:
    form = RulesForm(**current_group().rules.to_dict())
    if form.accepted():
        remember_rules(current_group(), form.rules)
        flash("New games will start with these house rules.")
        return redirect(url_for(".show"), 303)
    return form.page("group/settings/rules.html")
