"""The rules from Spades and Hearts, on the table screen."""

import pytest
from playwright.sync_api import expect

from ..borrowed import MOON, WORKED
from ..pdfs import Pdf
from ..rounds import FIRST, SECOND
from .table import Table


def play(table, calls):
    """As a table would, also where the last bid is one that the rules forbid."""
    for seat in calls.get("sitting_out", []):
        table.steps_out(table.names[seat])
    if calls.get("as_called"):
        for _ in table.names:
            last = calls["bids"][table.asked()[1]]
            table.keys(last)
        expect(table.page.locator(".key.forbidden")).to_have_text(str(last))
        table.says(f"not {last}: the bids may not add up to 13", ".prompt")
    table.score(calls)
    if calls.get("as_called"):
        table.press("Save as called")


@pytest.mark.slow
def test_a_whole_game_under_each_rule_gives_the_totals_worked_out_by_hand(phone, api):
    for rule, worked in WORKED.items():
        length = (
            {"target": worked.target} if worked.target else {"planned_rounds": len(worked.rounds)}
        )
        game = api.start(worked.names, rules=worked.rules, **length)
        table = Table.open(phone, game)
        for calls in worked.rounds:
            play(table, calls)
        table.says("wins", ".winner")
        assert table.totals() == sorted(worked.totals, reverse=True), rule
        table.saved()
        assert api.reload(game)["totals"] == worked.totals, rule


def test_arithmetic_a_correction_the_printout_and_the_text_under_every_rule(phone, api):
    table = Table.open(phone, WORKED["all"].play(api))
    phone.route("**/api/**", lambda route: route.abort())
    table.state_is("Offline")
    table.press("Share")
    text = phone.locator(".share textarea").input_value()
    assert "3 rounds · playing to 70" in text
    assert "Ada shot the moon in round 2." in text
    assert "Cleo made a nil in round 3." in text
    table.press("Close")
    phone.evaluate("void (window.print = () => {})")
    table.menu("Print")
    paper = Pdf(phone.pdf()).text
    assert all(words in paper for words in ("Total 72 −14 −43 −22", "Bags 0 0 0", "shot the moon"))

    table.press("Scoresheet")
    table.press("72")
    steps = "Bid 10, took 12 +100 2 extra tricks +2 3 bags −50 Shot the moon 0 This round +52"
    table.says(steps, "#dialog")
    table.press("Fix round 3")
    # One heart moves to Ben, so that there is no moon, and nobody reaches the target.
    table.pile("Ada", 12, 11)
    table.pile("Ben", 5, 1)
    table.save()
    table.says("Ada 72 48 Ben −14 10 Cleo −43 −18", "#dialog")


def test_bags_warn_and_a_moon_and_a_nil_are_cheered(phone, api):
    rules = {"bag_limit": 3, "moon": "gain", "made_zero": 50}
    table = Table.open(phone, api.start(rounds=[FIRST], rules=rules))
    expect(phone.get_by_role("img", name="2 bags, the next bag scores −10")).to_be_visible()
    table.keys(2)
    table.says("Dev bids 2 of 13 bid so far · the next bag scores −10", ".prompt")
    table.fill_piles(MOON, range(4))
    table.says("Ada shot the moon! Dev made a nil!", ".cheer")
    table.save()
    table.says("Ada shot the moon! Dev made a nil!", ".cheer")


def test_a_race_is_cut_short_in_two_taps_and_playing_on_raises_its_target(phone, api):
    game = api.start(rounds=[FIRST], target=10)
    table = Table.open(phone, game)
    table.says("Race to 10", "#top")
    table.keys(4)
    table.says("Ada 14 to go", ".row")
    table.menu("Make this the last round")
    table.says("Last round", "#top")
    table.score(SECOND)
    table.press("Play on")
    phone.get_by_label("score to play to").fill("11")
    table.press_labelled("Set the target")
    table.says("Somebody has reached 11 already.", "#dialog")
    table.press("Play to 25")
    table.says("Race to 25", "#top")
    table.saved()
    assert (api.reload(game)["target"], api.reload(game)["planned_rounds"]) == (25, 120)


def test_house_rules_are_changed_with_no_server(phone, api):
    game = api.start(rounds=[MOON])
    table = Table.open(phone, game)
    phone.route("**/api/**", lambda route: route.abort())
    table.menu("This game", "House rules", "Hearts style", "Use these rules")
    assert table.totals() == [14, -15, -25, -25]
    phone.unroute_all()
    table.saved()
    assert api.reload(game)["totals"] == [14, -15, -25, -25]
