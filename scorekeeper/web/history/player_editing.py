"""Changing a player's name, looks and status, merging two players, and deleting one."""

from collections.abc import Iterable

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from wtforms import BooleanField, RadioField, SelectField, StringField
from wtforms.validators import InputRequired, Optional

from ...locale import _, lazy
from ...play import players
from ...play.limits import NAME_LENGTH
from ...sparts.words import isolated
from ...store.names import name_key
from ...store.players import Player, players_of
from ..core.access import GROUP_PREFIX, current_group, organisers_only, scorers_only
from ..core.forms import EditForm, PageForm, can_be_seen, choices
from .players import player_with_id

# Translators: these three are kinds of player, of any gender.
STATUSES = {"regular": lazy("Regular"), "guest": lazy("Guest"), "retired": lazy("Retired")}
COLOUR_NAMES = {
    "red": lazy("Red"),
    "blue": lazy("Blue"),
    "green": lazy("Green"),
    "purple": lazy("Purple"),
    "amber": lazy("Amber"),
    "teal": lazy("Teal"),
    "pink": lazy("Pink"),
    "olive": lazy("Olive"),
    "brown": lazy("Brown"),
    "slate": lazy("Slate"),
    "indigo": lazy("Indigo"),
    "plum": lazy("Plum"),
}

blueprint = Blueprint(
    "player_editing", __name__, url_prefix=f"{GROUP_PREFIX}/players/<id:player_id>"
)


class PlayerForm(EditForm):
    name = StringField(
        lazy("Name"), [can_be_seen], render_kw={"maxlength": NAME_LENGTH, "required": True}
    )
    initial = StringField(lazy("Initial"), render_kw={"autocomplete": "off"})
    colour = RadioField(lazy("Colour"), choices=choices(COLOUR_NAMES))
    status = RadioField(lazy("Plays as"), choices=choices(STATUSES))


class MergeForm(PageForm):
    into = SelectField(lazy("Is the same person as"), [InputRequired(lazy("Choose a player."))])
    status = RadioField(
        lazy("After the merge, they play as"), [Optional()], choices=choices(STATUSES)
    )
    understood = BooleanField(
        lazy("I know that this cannot be undone"),
        [InputRequired(lazy("Tick this to go ahead."))],
        name="sure",
    )

    def __init__(self, others: Iterable[Player]) -> None:
        super().__init__()
        names = {other.id: isolated(other.name) for other in others}
        self.into.choices = choices({"": _("Choose…")} | names)


@blueprint.route("/edit", methods=["GET", "POST"])
@scorers_only
def edit(player_id: str) -> ResponseReturnValue:
    group = current_group()
    player, others = _find(player_id)
    merged = player.id != player_id
    if merged and request.method != "POST":
        return redirect(url_for(".edit", player_id=player.id))
    form = PlayerForm(
        name=player.name, initial=player.initial, colour=player.colour, status=player.status
    )
    if (
        form.accepted()
        and (not merged or _means_the_merged_player(form, player))
        and _means_to_take_the_name(form, player, others)
    ):
        with form.showing_refusals():
            players.edit_player(group, player.id, shown=form.edit.shown, **form.data)
            flash(_("Saved."))
            return _to_player(player)
    return form.page(
        "history/players/edit.html",
        player=player,
        others=others,
        has_games=players.has_games(group, player.id),
    )


@blueprint.route("/merge", methods=["GET", "POST"])
@organisers_only
def merge(player_id: str) -> ResponseReturnValue:
    player, others = _find(player_id)
    name = isolated(player.name)
    if player.id != player_id:
        flash(_("That player has already been merged into {name}.", name=name))
        return _to_player(player)
    form, off_the_leaderboard = MergeForm(others), None
    if form.accepted():
        kept = next(other for other in others if other.id == form.into.data)
        if player.status == "regular" and kept.status != "regular" and not form.status.data:
            off_the_leaderboard = kept
        else:
            with form.showing_refusals():
                status = form.status.data or None
                players.merge_players(current_group(), player.id, into=kept.id, status=status)
                flash(_("{name} was merged into {other}.", name=name, other=isolated(kept.name)))
                return _to_player(kept)
    return form.page(
        "history/players/merge.html", player=player, off_the_leaderboard=off_the_leaderboard
    )


@blueprint.post("/names/<id:alias_id>/forget")
def forget_name(player_id: str, alias_id: str) -> Response:
    name = players.forget_name(current_group(), player_id, alias_id)
    flash(_("“{name}” is free for someone else.", name=isolated(name)))
    return redirect(url_for(".edit", player_id=player_id), 303)


@blueprint.post("/delete")
def delete(player_id: str) -> Response:
    name = players.delete_player(current_group(), player_id)
    flash(_("{name} has been deleted.", name=isolated(name)))
    return redirect(url_for("players.index"), 303)


def _find(player_id: str) -> tuple[Player, list[Player]]:
    """The player, and everybody else."""
    player = player_with_id(player_id)
    return player, [other for other in players_of(current_group()) if other.id != player.id]


def _means_the_merged_player(form: PlayerForm, player: Player) -> bool:
    name = isolated(player.name)
    question = _("This player was merged into {name} while the page was open.", name=name)
    return not form.edit.changed or form.sure(question, _("Make my changes to {name}", name=name))


def _means_to_take_the_name(form: PlayerForm, player: Player, others: list[Player]) -> bool:
    """Another player's earlier name would stop finding them, in old spreadsheets too."""
    wanted = name_key(form.name.data or "")
    # A name that someone has now is either no change, or refused outright.
    if "name" not in form.edit.changed or wanted in {name_key(p.name) for p in (player, *others)}:
        return True
    return all(
        form.sure(
            _(
                "{name} is an earlier name of {other}, and would no longer find them."
                " If these two are one person, an organiser can merge them instead.",
                name=isolated(alias.name),
                other=isolated(other.name),
            ),
            _("They are two people. Take the name"),
        )
        for other in others
        for alias in other.aliases
        if name_key(alias.name) == wanted
    )


def _to_player(player: Player) -> Response:
    return redirect(url_for("players.show", player_id=player.id), 303)
