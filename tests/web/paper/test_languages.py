"""Every kind of printout and picture, in the pseudo-language and in the real ones."""

from datetime import date

import pytest

from scorekeeper.locale.catalogues import LANGUAGES
from scorekeeper.locale.pseudo import PSEUDO
from scorekeeper.play.groups import remember_rules
from scorekeeper.sparts.rules import Rules
from scorekeeper.web.paper import printouts

from ...borrowed import EVERY_RULE, MOON
from ...past import MISCOUNTED, enter_totals, play, play_the_past, play_with_a_part_timer, sat_out
from ...pdfs import Pdf
from ...plain_words import plain_words
from ...rounds import FIRST, NAMES

pytestmark = pytest.mark.slow

EIGHT = [*NAMES, "Gus", "Hana"]
DAY = date(2025, 5, 1)
PRINTOUTS = [
    "games/{ruled}/scoresheet?qr=1",
    "games/{crowded}/scoresheet?",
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
            "part_time": play_with_a_part_timer(group, played_on=DAY),
        }
        enter_totals(group, DAY, Ada=40, Ben=10, Cleo=-3)
    return {kind: game.id for kind, game in played.items()}


def english_in(pdf, group):
    return plain_words(pdf.as_written, *EIGHT, "Benny", group.name)


def test_printouts_are_translated_and_have_room_for_longer_words(games, group, scorer):
    for path in PRINTOUTS:
        pdf = Pdf.of(scorer.get(f"{path.format(**games)}&language={PSEUDO}"))
        assert (english_in(pdf, group), pdf.overprinted, pdf.beyond(32)) == (set(), [], []), path


def test_pictures_are_translated_and_have_room_for_longer_words(games, group, scorer, monkeypatch):
    monkeypatch.setattr(printouts.printer, "png", printouts.printer.pdf)  # Which can be read back.
    for path in PICTURES:
        pdf = Pdf(scorer.get(f"{path.format(**games)}&language={PSEUDO}").data)
        assert (english_in(pdf, group), pdf.overprinted, pdf.beyond(12)) == (set(), [], []), path


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_rules_card_is_one_page_in_each_language_and_names_it(scorer, language):
    pdf = Pdf.of(scorer.get(f"print/rules?paper=letter&language={language}"))
    assert (len(pdf.pages), pdf.overprinted, pdf.language) == (1, [], language)
