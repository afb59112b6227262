import pytest

from scorekeeper.play.groups import create_group

from ..exchange.spreadsheets import BY_ROUND
from ..rounds import FIRST

pytestmark = pytest.mark.usefixtures("no_import_worker")


@pytest.mark.slow
@pytest.mark.parametrize("file", ["ours.json", "ours.XLSX"])
def test_a_group_moves_to_a_new_computer(run, api, tmp_path, file):
    api.start(rounds=[FIRST])
    assert run("export", file).output == f"Wrote Thursday Sparts to {file}.\n"
    laptop = {"data_dir": tmp_path / "laptop"}
    assert "new-group" in run("import", file, **laptop).output
    run("new-group", "Ours", **laptop)
    assert "Would add 1 game to Ours." in run("import", file, "--preview", **laptop).output
    assert "Added 1 game to Ours." in run("import", file, **laptop).output
    assert "It already has 1 of the file’s games." in run("import", file, **laptop).output


def test_with_several_groups_one_must_be_named(run, app, group):
    with app.app_context():
        create_group("Rivals")
    unnamed = run("export", "ours.json")
    assert (unnamed.exit_code, group.id in unnamed.output) == (1, True)
    assert "Wrote Rivals" in run("export", "ours.json", "--group", "rivals").output
    assert "Wrote Thursday" in run("export", "more.json", "--group", group.id).output


@pytest.mark.slow
def test_what_a_file_leaves_open_needs_an_option(run, api, tmp_path):
    (tmp_path / "own.csv").write_text(BY_ROUND.replace("2019-04-04", "3/4/26"), encoding="utf-8")
    asked = run("import", "own.csv").output
    assert "--dates dmy or --dates mdy" in asked
    assert "--rows points or --rows running" in asked
    run("import", "own.csv", "--dates", "mdy", "--rows", "points")
    (game,) = api.get("/api/games").json["games"]
    assert (game["played_on"], game["totals"]) == ("2026-03-04", [18, -2, -19, -12])


@pytest.mark.slow
def test_the_command_asks_which_columns_are_players_and_takes_a_code_page(run, api, tmp_path):
    api.start()
    (tmp_path / "own.csv").write_bytes(
        "Date,Ada,Ben,Łucja,Pot\n2024-01-05,1,-2,8,20".encode("cp1250")
    )
    assert "--players NAME,NAME" in run("import", "own.csv").output
    said = run("import", "own.csv", "--players", "Ada,Ben,Łucja", "--encoding", "cp1250").output
    assert said.splitlines()[1:] == ["New players: Łucja.", "Left out: column E (Pot)."]


@pytest.mark.slow
def test_the_command_takes_a_backup_that_is_too_large_to_upload(run, api, tmp_path):
    api.start(rounds=[FIRST])
    (tmp_path / "big.json").write_bytes(api.get("/api/export.json").data + b" " * 55_000_000)
    assert "It already has 1 of the file’s games." in run("import", "big.json").output


def test_an_export_overwrites_no_file(run, group, tmp_path):
    (tmp_path / "mine.xlsx").write_bytes(b"years of scores")
    refused = run("export", "mine.xlsx")
    assert (refused.exit_code, "already exists" in refused.output) == (1, True)
    assert (tmp_path / "mine.xlsx").read_bytes() == b"years of scores"


def test_a_file_that_cannot_be_written_gets_one_line(run, group):
    assert "must end in .json" in run("export", "ours.txt").output
    assert "Cannot write nowhere" in run("export", "nowhere/ours.json").output
