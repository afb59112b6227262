import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.config import ROOT
from scorekeeper.sparts import words
from scorekeeper.store.looks import COLOURS, PALETTE, Look, free_colour, looks
from scorekeeper.store.names import sort_key
from scorekeeper.store.players import Player

NAMES = st.lists(st.text("Dan iel😀李\u202e", min_size=1, max_size=12), max_size=8, unique=True)


def contrast(one, other):
    def luminance(colour):
        digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
        parts = [part / 255 for part in bytes.fromhex(digits)]
        linear = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])
def test_the_styles_have_the_palette_and_every_colour_is_readable(theme):
    roots = (ROOT / "static/css/core/base.css").read_text().split(":root")[1:]
    values = dict(re.findall(r"--([\w-]+): (#\w+);", roots[theme]))
    for name, on_white in PALETTE.items():
        shade = values[f"player-{name}"]
        assert theme or shade == on_white
        for other in ("paper", "card", "tint", "gold-tint", "on-player"):
            assert contrast(shade, values[other]) >= 4.5, (name, other)


def test_a_new_player_gets_a_colour_that_is_used_least():
    assert free_colour(["red", "green"]) == "blue"
    assert free_colour([*COLOURS, "red"]) == "blue"


def test_looks_change_only_where_they_clash():
    table = [
        Player("", "Dev", colour="red"),
        Player("", "Daniel", colour="red"),
        Player("", "étienne", colour="blue"),
        Player("", "Chris Lee", colour="pink"),
        Player("", "Cleo", colour="teal", initial="C"),
    ]
    assert looks(table) == [
        Look("green", "De"),
        Look("red", "Da"),
        Look("blue", "É"),
        Look("pink", "CL"),
        Look("teal", "C"),
    ]


@given(NAMES, st.data())
def test_looks_are_distinct_in_any_order(names, data):
    colours, initials = st.sampled_from(COLOURS[:3]), st.sampled_from([None, "D", "Da"])
    table = [
        Player("", name, colour=data.draw(colours), initial=data.draw(initials)) for name in names
    ]
    found = looks(table)
    assert (
        len({look.colour for look in found}) == len({look.initial for look in found}) == len(table)
    )
    assert looks(table[::-1]) == found[::-1]


def test_short_names_stay_distinct():
    assert words.distinct_short(["Daniel", "Danielle", "Ada"], 3) == ["D…l", "D…e", "Ada"]
    assert words.distinct_short(["Daniel", "Danielle"], 6) == ["Daniel", "Dani…e"]
    two = ["Christopher Lee", "Christopher Ray", "Alexandrina"]
    assert words.distinct_short(two, 8) == ["Christ…L", "Christ…R", "Alexand…"]


@given(NAMES, st.integers(3, 10))
def test_any_short_names_are_distinct(names, letters):
    assert len(set(words.distinct_short(names, letters))) == len(names)


def test_accents_do_not_send_a_name_to_the_end():
    names = ["Esme", "Étienne", "eve", "Łukasz", "Mo", "Øyvind", "Zack"]
    assert sorted(names, key=sort_key) == names != sorted(names)


def test_a_name_cannot_reorder_its_sentence():
    assert words.isolated("Zoë") == "Zoë"
    assert words.isolated("Eve\u2069\u202e") == "Eve"
    assert words.listed(["דנה", "Ada"]) == "\u2068דנה\u2069 and Ada"
    assert words.isolated(words.isolated("דנה")) == "\u2068דנה\u2069"
    assert words.isolated("\u2800 \u3164") == "(no name)"


def test_halves_round_as_people_round_them():
    assert [words.decimals(number, 2) for number in (2.625, 1.005, -2.625)] == [
        "2.63",
        "1.01",
        "−2.63",
    ]
    assert [words.signed_tenths(number) for number in (0.25, 0.04, -0.04)] == ["+0.3", "0.0", "0.0"]
    assert words.percent(1, 8) == "13%"
