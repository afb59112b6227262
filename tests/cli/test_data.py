import pytest

from scorekeeper.play.groups import create_group

from ..exchange.spreadsheets import CLEAN
from ..rounds import FIRST


@pytest.mark.parametrize("file", ["ours.json", "ours.csv", "ours.XLSX"])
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
    assert "Wrote Thursday" in run("export", "ours.json", "--group", group.id).output


def test_dates_that_could_be_either_need_the_option(run, api, tmp_path):
    (tmp_path / "own.csv").write_text(CLEAN.replace("2026-03-14", "3/4/26"), encoding="utf-8")
    assert "--dates dmy or --dates mdy" in run("import", "own.csv").output
    run("import", "own.csv", "--dates", "mdy")
    assert api.get("/api/games").json["games"][0]["played_on"] == "2026-03-04"


def test_a_file_that_cannot_be_written_gets_one_line(run, group):
    assert "must end in .json" in run("export", "ours.txt").output
    assert "Cannot write nowhere" in run("export", "nowhere/ours.json").output
