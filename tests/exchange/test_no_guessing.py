"""Nothing that holds scores is taken in or left out on a guess, by the API or on the page."""

import io
import re

import pytest
from openpyxl import load_workbook

from scorekeeper.play.groups import create_group

from ..rounds import FIRST, FOUR
from ..visitors import Page, Script, text_of
from .spreadsheets import CLEAN, as_workbook, rezipped, table, with_cell, with_column

pytestmark = pytest.mark.engines("sqlite")

TWO = "Date,Ada,Ben,Cleo,Dev\n2024-01-05,11,-12,8,3\n2024-01-12,4,9,-3,20\n"
RESULTS = [
    {"Ada": 11, "Ben": -12, "Cleo": 8, "Dev": 3},
    {"Ada": 4, "Ben": 9, "Cleo": -3, "Dev": 20},
]
RUNNING = "Date,Ada,Ben,Cleo,Dev\n2024-01-05,11,-12,8,3\n2024-01-12,15,-3,5,23\n"
SUMMARIES = """Game,Date,Ada,Ben,Cleo,Dev
1,2024-01-05,11,-12,8,3
2,2024-01-12,4,9,-3,20
,,,,,
Total,,15,-3,5,23
Best score,,11,9,8,20
Times won,,1,0,0,1
"""


@pytest.fixture
def regulars(api):
    """The group knows Ada, Ben, Cleo and Dev, and has no games outside the bin."""
    api.delete(f"/api/games/{api.start()['id']}")


@pytest.fixture(params=["csv", "xlsx"])
def saved(request):
    return lambda text: text.encode() if request.param == "csv" else as_workbook(A=table(text))


def upload(scorer, file):
    data = file.encode() if isinstance(file, str) else file
    return scorer.submit("data", "/uploads", file=(io.BytesIO(data), "ours"))


def results(api):
    games = sorted(api.get("/api/games").json["games"], key=lambda game: game["played_on"])
    return [
        {p["name"]: n for p, n in zip(game["players"], game["totals"], strict=True)}
        for game in games
    ]


def refusal(api, file, query=""):
    answer = api.post(f"/api/import{query}", data=file)
    assert (answer.status_code, results(api)) == (422, [])
    (problem,) = answer.json["problems"]
    return problem["code"], problem["message"]


@pytest.mark.parametrize("heading", ["Pot", "Duration (min)", "Hands played", "Ada rank"])
def test_the_api_asks_about_figures_that_are_no_player_s(api, regulars, saved, heading):
    file = saved(with_column(heading, "20", "25", text=TWO))
    code, message = refusal(api, file)
    assert (code, f"F ({heading})" in message, "?players=" in message) == (
        "unknown_columns",
        True,
        True,
    )
    assert refusal(api, file, "?players=Ada,Ben,Cleo,Dve")[0] == "bad_choice"
    answer = api.post("/api/import?players=Ada,Ben,Cleo,Dev", data=file).json
    assert answer["warnings"] == [f"Left out: column F ({heading})."]
    assert (answer["players_added"], results(api)) == ([], RESULTS)


def test_the_page_asks_whether_the_pot_is_a_player(api, scorer, regulars, saved):
    question = upload(scorer, saved(with_column("Pot", "20", "25", text=TWO)))
    assert "Is Pot a player?" in text_of(question)
    assert "Is Pot a player?" in text_of(scorer.submit(question, "/check"))
    scorer.submit(scorer.submit(question, "/check", **{"column-Pot": "skip"}), "/confirm")
    assert results(api) == RESULTS


@pytest.mark.parametrize("name", ["Ji-won", "Day", "Low", "Best", "Ronda", "Иван", "李明", "Al™"])
def test_a_group_with_no_players_takes_any_name(api, saved, name):
    answer = api.post("/api/import", data=saved(with_column(name, "48", "-40", text=TWO))).json
    assert (answer["players_added"], answer["warnings"]) == ([*FOUR, name], [])
    assert [result[name] for result in results(api)] == [48, -40]


def test_a_name_that_holds_a_word_for_winning_may_win_every_game(api, saved):
    api.post("/api/import", data=saved(with_column("Ji-won", "48", "40", text=TWO)))
    assert [max(result, key=result.get) for result in results(api)] == ["Ji-won"] * 2


@pytest.mark.parametrize(("heading", "games"), [("Pot", 2), ("Duration (min)", 2), ("Beers", 10)])
def test_even_a_group_with_no_players_is_asked_about_a_column_unlike_a_player_s(
    scorer, heading, games
):
    rows = (f"2024-01-{10 + n},{n - 1},-12,{3 - n},{2 * n - 9},20\n" for n in range(games))
    question = upload(scorer, f"Date,Ada,Ben,Cleo,Dev,{heading}\n{''.join(rows)}")
    assert re.findall(r"Is (.*?) a player\?", text_of(question)) == [heading]


def test_a_changed_answer_is_shown_before_it_is_imported(api, scorer):
    preview = upload(scorer, with_column("Beers", "20", "25", text=TWO))
    assert "Import 2 games with 5 new players" in text_of(preview)
    again = scorer.submit(preview, "/confirm", **{"column-Beers": "skip"})
    assert (results(api), "Left out: column F (Beers)." in text_of(again)) == ([], True)
    scorer.submit(again, "/confirm")
    assert results(api) == RESULTS


def test_a_newcomer_takes_one_tap_or_is_matched_to_a_player(api, scorer, regulars):
    ben = api.get("/api/export.json").json["players"][1]["id"]
    file = TWO.replace("Ben", "Benjamin")
    assert refusal(api, file)[0] == "unknown_columns"
    preview = upload(scorer, file)
    assert "Import 2 games" in text_of(preview)
    scorer.submit(scorer.submit(preview, "/confirm", **{"name-Benjamin": ben}), "/confirm")
    assert results(api) == RESULTS


def test_a_match_that_gives_a_player_two_seats_can_be_taken_back(api, scorer, regulars):
    ada = api.get("/api/export.json").json["players"][0]["id"]
    preview = upload(scorer, TWO.replace("Ben", "Bo"))
    refused = scorer.submit(preview, "/confirm", **{"name-Bo": ada})
    assert "who are one player here" in text_of(refused)
    assert "Import 2 games" in text_of(scorer.submit(refused, "/check", **{"name-Bo": ""}))


def test_summary_rows_are_a_question_that_names_them(api, saved):
    code, message = refusal(api, saved(SUMMARIES))
    assert code == "unsure_rows"
    assert "row 6 (Best score) and row 7 (Times won)" in message
    assert message.endswith("?unsure=skip or ?unsure=add.")
    warnings = api.post("/api/import?unsure=skip", data=saved(SUMMARIES)).json["warnings"]
    assert [warning[:15] for warning in warnings] == ["Left out: row 6", "Row 5: This row"]
    assert results(api) == RESULTS


def test_an_unlabelled_row_of_sums_under_each_year_is_a_question(api, saved):
    year = TWO.partition("\n")[2].replace("2024", "2025").replace("11,", "12,")
    file = saved(f"{TWO},15,-3,5,23\n{year},16,-3,5,24\n")  # The last sum has a slip.
    assert "row 4 (15) and row 7 (16)" in refusal(api, file)[1]
    assert api.post("/api/import?unsure=skip", data=file).json["games_added"] == 4


def test_on_the_page_a_doubtful_row_is_left_out_until_the_person_says(api, scorer):
    preview = upload(scorer, SUMMARIES)
    assert "row 6 (Best score) Best score · 11 · 9 · 8 · 20" in text_of(preview)
    assert "Import 2 games" in text_of(preview)
    scorer.submit(scorer.submit(preview, "/confirm", **{"row-0-6": "add"}), "/confirm")
    assert {"Ada": 11, "Ben": 9, "Cleo": 8, "Dev": 20} in results(api)
    assert len(results(api)) == 3


def test_a_dated_game_with_a_summary_s_name_is_a_question(api):
    file = with_column("Game", "Warm-up", "Winners", text=TWO)
    assert refusal(api, file)[0] == "unsure_rows"
    assert api.post("/api/import?unsure=add", data=file).json["games_added"] == 2


def test_a_note_that_says_final_is_only_a_note(api, saved):
    file = with_column("Notes", "warm-up", "final", text=with_cell(3, "Date", "", TWO))
    assert api.post("/api/import", data=saved(file)).json["games_added"] == 2


def test_a_hidden_tab_is_left_out_and_one_of_running_totals_is_a_question(api, scorer):
    tabs = {"Games": TWO, "Running": RUNNING, "Old": TWO.replace("2024", "2020")}
    book = load_workbook(io.BytesIO(as_workbook(**{n: table(t) for n, t in tabs.items()})))
    book["Old"].sheet_state = "hidden"
    book.save(file := io.BytesIO())
    code, message = refusal(api, file.getvalue())
    assert (code, "tab “Running”" in message) == ("unsure_rows", True)
    preview = upload(scorer, file.getvalue())
    values = Page(preview.text).forms[0][1]
    assert [values[f"tab-{n}"] for n in range(3)] == ["add", "skip", "skip"]
    other = scorer.submit(preview, "/confirm", **{"tab-0": "skip", "tab-2": "add"})
    assert ("2020 totals" in text_of(other), "2024 totals" in text_of(other)) == (True, False)
    answer = api.post("/api/import?unsure=skip", data=file.getvalue()).json
    assert answer["warnings"] == ["Left out: tab “Running” and tab “Old”."]
    assert results(api) == RESULTS


@pytest.mark.parametrize("value", ["#REF!", "=B3+C3"])
@pytest.mark.parametrize(("row", "column", "letter"), [(3, "Cleo", "D"), (3, "Dev", "E")])
def test_a_formula_that_gave_no_value_is_refused_at_its_cell(api, value, row, column, letter):
    book = as_workbook(About=[["Ours"]], Games=table(with_cell(row, column, value, TWO)))
    code, message = refusal(api, book)
    assert code == "failed_formula"
    assert message.startswith(f"Tab “Games”, row 3, column {letter} ({column}): “{value}”")


def test_an_error_is_refused_in_a_csv_file_and_among_rounds_too(api):
    assert "Row 3, column D" in refusal(api, with_cell(3, "Cleo", "#REF!", TWO))[1]
    rounds = as_workbook(Games=table(with_cell(6, "hearts", "#REF!", CLEAN)))
    assert refusal(api, rounds)[1].startswith("Row 6, column G (hearts): “#REF!”")


def test_a_formula_that_gave_empty_text_is_an_absence_and_the_preview_shows_it(scorer):
    book = as_workbook(Games=table(with_cell(3, "Dev", '=""', TWO)))
    book = rezipped(book, lambda _, xml: xml.replace('<c r="E3"', '<c r="E3" t="str"'))
    assert "Ada 4 Ben 9 Cleo −3 Absent: Dev" in text_of(upload(scorer, book))


def test_a_zero_can_be_read_as_absent(api, scorer, saved):
    file = saved(with_column("Esme", "0", "-7", text=with_cell(3, "Ada", "0", TWO)))
    preview = upload(scorer, file)
    assert "Many totals are 0." in text_of(preview)
    scorer.submit(scorer.submit(preview, "/confirm", zeros="absent"), "/confirm")
    assert results(api) == [RESULTS[0], {"Ben": 9, "Cleo": -3, "Dev": 20, "Esme": -7}]
    assert api.post("/api/import?zeros=absent", data=file).json["games_skipped"] == 2


def by_player(headings):
    days = zip(("2024-01-05", "2024-01-12"), RESULTS, strict=True)
    rows = (f"{day},1,{name},{n}\n" for day, result in days for name, n in result.items())
    return f"{headings}\n{''.join(rows)}"


@pytest.mark.parametrize(
    "file",
    [by_player("Date,Game,Player,Score"), TWO.replace("Date", ""), TWO.replace("Date", "Päivä")],
    ids=["a row for each player", "no heading", "a foreign heading"],
)
def test_other_layouts_are_read(api, regulars, saved, file):
    assert api.post("/api/import", data=saved(file)).json["warnings"] == []
    assert results(api) == RESULTS


def test_foreign_headings_are_read_once_the_person_has_said_which_is_which(api, scorer, saved):
    file = saved(by_player("Päivä,Peli,Pelaaja,Pisteet"))
    assert "?columns=date,game,player,score" in refusal(api, file)[1]
    said = {"column-Peli": "game", "words-Pelaaja": "player", "column-Pisteet": "points"}
    scorer.submit(scorer.submit(upload(scorer, file), "/check", **said), "/confirm")
    assert results(api) == RESULTS
    again = api.post("/api/import?columns=date,game,player,score", data=file).json
    assert again["games_skipped"] == 2


def test_a_card_s_column_under_a_foreign_heading_can_be_named(api, scorer):
    page = upload(scorer, CLEAN.replace("queen of spades", "Rouva"))
    scorer.submit(scorer.submit(page, "/check", **{"words-Rouva": "queen of spades"}), "/confirm")
    assert results(api) == [{"Zoë": 3, "Ben": -36, "Cleo": 6, "Dev": 11}]


def test_two_games_of_a_night_need_numbers_with_a_row_for_each_player(api):
    file = by_player("Date,Game,Player,Score").replace(",1,", ",,").replace("01-12", "01-05")
    assert refusal(api, file)[0] == "same_game"


@pytest.mark.parametrize("size", [2, 3, 9, 12, 13])
def test_a_result_has_3_to_12_players_and_a_faulty_game_can_be_left_out(api, scorer, size):
    others = [f"Guest {letter}" for letter in "ABCDEFGHI"]
    totals = ",".join(str(7 * n - 20) for n in range(size))
    file = TWO.replace("Dev", ",".join(["Dev", *others])) + f"2024-02-02,{totals}\n"
    file += "2024-02-09," + ",".join(["", "", "", "", *"123456789"]) + "\n"
    page = upload(scorer, file)
    if size in (2, 13):
        assert f"Row 4: Sparts needs 3 to 12 players, not {size}." in text_of(page)
        page = scorer.submit(page, "/check", faulty="skip")
        assert "Its game is left out." in text_of(page)
    scorer.submit(page, "/confirm")
    assert list(map(len, results(api))) == [4, 4, *[size] * (3 <= size <= 12), 9]


@pytest.mark.slow
@pytest.mark.parametrize("size", [3, 12])
def test_a_result_of_any_size_is_corrected_shown_printed_and_moved(app, api, scorer, size):
    names = [f"Guest {letter}" for letter in "ABCDEFGHIJKL"[:size]]
    game = api.start(names, final_totals=list(range(size)), played_on="2024-01-05")
    page = scorer.submit(f"games/{game['id']}/result", **{"name-0": "Ada", "total-0": "99"})
    assert "Ada wins" in text_of(page)
    for path in ("", "nights/2024-01-05", "players", f"games/{game['id']}/log"):
        assert scorer.get(path).status_code == 200
    assert api.get(f"/api/games/{game['id']}/scoresheet.pdf").status_code == 200
    for kind in ("json", "csv", "xlsx"):
        with app.app_context():
            other = Script(app, create_group(kind).score_key)
        assert other.post("/api/import", data=api.get(f"/api/export.{kind}").data).json[
            "games_added"
        ]
        assert results(other) == results(api)


@pytest.mark.parametrize(
    ("column", "value"), [("bid", "?"), ("date", "2026-03-15"), ("round", "x")]
)
def test_a_faulty_game_is_left_out_whole_with_the_players_only_it_has(api, column, value):
    faulty = CLEAN
    for row in range(6, 10):
        faulty = with_cell(row, column, value, faulty)
    sound = CLEAN.partition("\n")[2].replace("2026-03-14", "2025-05-05").replace("Zoë", "Ada")
    answer = api.post("/api/import?faulty=skip", data=faulty + sound).json
    assert (answer["games_added"], sorted(answer["players_added"])) == (1, FOUR)
    assert answer["warnings"][0].startswith("Row 6, column")


@pytest.mark.parametrize(("answer", "games"), [("add", 2), ("skip", 1)])
def test_a_date_in_the_future_is_a_question(api, scorer, saved, answer, games):
    file = saved(TWO.replace("2024-01-12", "21/03/2091"))
    code, message = refusal(api, file)
    assert (code, "21 Mar 2091" in message, "?unlikely=" in message) == (
        "unlikely_date",
        True,
        True,
    )
    scorer.submit(scorer.submit(upload(scorer, file), "/check", unlikely=answer), "/confirm")
    assert len(results(api)) == games


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_an_export_that_is_undone_and_corrected_comes_back_corrected(app, api, scorer, kind):
    with app.app_context():
        theirs = Script(app, create_group("Theirs").score_key)
    game = theirs.start(rounds=[FIRST], planned_rounds=1, played_on="2091-03-21")
    imported = scorer.submit(upload(scorer, theirs.get(f"/api/export.{kind}").data), "/confirm")
    scorer.submit(imported, "/undo")
    corrected = theirs.put_round(game, 1, FIRST | {"bids": [9, 4, 6, 0]}, version=1).json
    api.post("/api/import", data=theirs.get(f"/api/export.{kind}").data)
    assert api.reload(game)["totals"] == corrected["totals"] != game["totals"]
    assert len(results(api)) == 1


def test_valid_utf_8_is_utf_8_also_in_a_backup(api):
    api.post("/api/import", data=TWO.replace("Ada", "Al™").replace(",-", ",−"))
    assert results(api)[0] == {"Al™": 11, "Ben": -12, "Cleo": 8, "Dev": 3}
    again = api.post("/api/import", data=api.get("/api/export.json").data).json
    assert (again["players_added"], again["warnings"]) == ([], [])


POLISH = TWO.replace("Ada", "Łukasz").encode("cp1250")


def test_the_api_says_which_code_page_it_assumed_and_takes_another(api):
    assert api.post("/api/import?encoding=klingon", data=POLISH).status_code == 422
    answer = api.post("/api/import?encoding=Windows-1250", data=POLISH).json
    assert (answer["players_added"][0], answer["warnings"]) == ("Łukasz", [])
    western = "Date,Zoë,Bo,Cy\n2020-02-02,1,-5,7".encode("cp1252")
    answer = api.post("/api/import?players=Zoë,Bo,Cy", data=western).json
    assert ("Windows-1252" in answer["warnings"][0], answer["players_added"][0]) == (True, "Zoë")


def test_bytes_that_the_code_page_lacks_are_never_replaced(api, scorer):
    czech = TWO.replace("Ada", "Káťa").encode("cp1250")
    assert api.post("/api/import", data=czech).status_code == 400
    scorer.submit(scorer.submit(upload(scorer, czech), "/check", encoding="cp1250"), "/confirm")
    assert "Káťa" in results(api)[0]


def test_the_preview_shows_the_names_and_offers_other_alphabets(api, scorer):
    preview = upload(scorer, POLISH)
    assert "Do the names look right? Alphabet £ukasz, Ben" in text_of(preview)
    scorer.submit(scorer.submit(preview, "/confirm", encoding="cp1250"), "/confirm")
    assert "Łukasz" in results(api)[0]
