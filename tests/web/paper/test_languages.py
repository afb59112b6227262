"""Every kind of printout and picture, in the pseudo-language and in the real ones."""

import re
from datetime import date

import pytest
from babel import Locale

from scorekeeper.locale.catalogues import LANGUAGES
from scorekeeper.locale.pseudo import PSEUDO
from scorekeeper.play.groups import remember_rules
from scorekeeper.sparts.examples import EXAMPLE_NAMES
from scorekeeper.sparts.rules import Rules
from scorekeeper.web.paper import printouts

from ...borrowed import EVERY_RULE, MOON
from ...past import MISCOUNTED, enter_totals, play, play_the_past, play_with_a_part_timer, sat_out
from ...pdfs import Pdf
from ...rounds import FIRST, NAMES, SECOND

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(len(LANGUAGES) == 1, reason="There is no catalogue."),
]

EIGHT = [*NAMES, "Gus", "Hana"]
DAY = date(2025, 5, 1)
PRINTOUTS = [
    "games/{ruled}/scoresheet?qr=1",
    "games/{crowded}/scoresheet?",
    "games/{totals}/scoresheet?",
    "print/blank?players=8&rounds=8&target=100",
    "print/blank?rounds=25",
    "print/rules?",
    f"print/night?date={DAY}",
    "print/season?year=2025",
    "print/honours?year=2025",
    "club/draw/print?table-0=Ada&table-0=Ben&table-0=Cleo&table-0=Dev",
]
PICTURES = [
    "games/{part_time}/result.png?",
    f"nights/{DAY}/picture.png?",
    "standings.png?year=2025",
    "honours.png?year=2025",
]


@pytest.fixture
def games(app, group):
    rules = Rules(**EVERY_RULE)
    with app.app_context():
        remember_rules(group, rules)
        play_the_past(group)
        crowded = [sat_out(calls, 8, 4, 5, 6, 7) for calls in (FIRST, MOON)]
        played = {
            "ruled": play(group, [MOON, MISCOUNTED], rules=rules, as_called=[2], planned_rounds=4),
            "crowded": play(group, crowded, EIGHT, planned_rounds=3, sit_out_chosen=True),
            "plain": play(group, [FIRST, SECOND] * 2),
            "part_time": play_with_a_part_timer(group, played_on=DAY),
            "totals": enter_totals(group, DAY, Ada=40, Ben=10, Cleo=-3),
        }
    return {kind: game.id for kind, game in played.items()}


def plain_words(pdf, group):
    """The pseudo-language leaves only names plain, and what Babel words: dates and lists."""
    english = Locale("en", "GB")
    months, days = english.months["format"], english.days["format"]
    dates = [*months["wide"].values(), *months["abbreviated"].values(), *days["wide"].values()]
    names = [*EIGHT, *EXAMPLE_NAMES, "Benny", "Sparts", *group.name.split()]
    return set(re.findall("[A-Za-z]{3,}", pdf.as_written)) - {*dates, *names, "and"}


def test_printouts_are_translated_and_have_room_for_longer_words(games, group, scorer):
    for path in PRINTOUTS:
        pdf = Pdf.of(scorer.get(f"{path.format(**games)}&language={PSEUDO}"))
        assert (plain_words(pdf, group), pdf.overprinted, pdf.beyond(32)) == (set(), [], []), path


def test_pictures_are_translated_and_have_room_for_longer_words(games, group, scorer, monkeypatch):
    monkeypatch.setattr(printouts.printer, "png", printouts.printer.pdf)  # Which can be read back.
    for path in PICTURES:
        pdf = Pdf(scorer.get(f"{path.format(**games)}&language={PSEUDO}").data)
        assert (plain_words(pdf, group), pdf.overprinted, pdf.beyond(12)) == (set(), [], []), path


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_what_fits_one_page_does_so_in_each_language_and_names_it(games, scorer, language):
    for path in ("games/{plain}/scoresheet?", "print/blank?players=6&rounds=10", "print/rules?"):
        pdf = Pdf.of(scorer.get(f"{path.format(**games)}&paper=letter&language={language}"))
        assert (len(pdf.pages), pdf.overprinted, pdf.language) == (1, [], language), path
