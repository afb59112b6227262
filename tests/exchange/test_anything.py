"""Whatever a file holds, it is imported or refused, and what is imported can be used."""

import io
import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from scorekeeper.exchange.backup.reading import read_backup
from scorekeeper.exchange.exports import export_group
from scorekeeper.exchange.limits import UPLOADS
from scorekeeper.play.groups import create_group
from scorekeeper.sparts.problems import Refused

from ..anything import NASTY, damaged, examples, json_values, paths_in, texts, with_part
from ..visitors import Script, Visitor
from .histories import play
from .spreadsheets import BY_GAME, BY_ROUND, as_csv, read, table

FILES = {path.suffix: path.read_bytes() for path in (Path(__file__).parent / "version-2").iterdir()}
WHOLE = json.loads(FILES[".json"])
BACKUP = WHOLE | {"games": [max(WHOLE["games"], key=lambda game: len(game["log"]))]}
ROWS = table(FILES[".csv"].decode("utf-8-sig"))


def problems_in(data):
    """`data` is a file, or a backup as Python values, which is much quicker to read."""
    try:
        if isinstance(data, dict):
            read_backup(json.dumps(data), UPLOADS)
        else:
            read(data, rows="points")
    except Refused as refusal:
        return [problem.message for problem in refusal.problems]
    return []


def sayable(problems):
    """Short, and free of what a page or a database would choke on."""
    return all(re.fullmatch(r"[^\x00-\x1f\ud800-\udfff]{1,400}", problem) for problem in problems)


@st.composite
def spoilt_spreadsheets(draw):
    clean = draw(st.sampled_from([ROWS, table(BY_GAME), table(BY_ROUND)]))
    rows = [row.copy() for row in clean]
    others = st.sampled_from(sorted({cell for row in clean for cell in row}))
    for _ in range(draw(st.integers(1, 3))):
        row = draw(st.sampled_from(rows))
        row[draw(st.integers(0, len(row) - 1))] = draw(texts | others)
    first = draw(st.integers(1, len(rows)))
    del rows[first : first + draw(st.sampled_from([0, 0, 1, 4]))]
    return as_csv(rows).encode(errors="surrogatepass")


@st.composite
def spoilt_workbooks(draw):
    """A sound zip, so that the damage gets as far as the XML."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(FILES[".xlsx"])) as old, ZipFile(file, "w") as new:
        victim = draw(st.sampled_from([*old.namelist(), *["xl/worksheets/sheet1.xml"] * 6]))
        for name in old.namelist():
            xml = old.read(name)
            if name == victim:
                start, end = draw(st.sampled_from([m.span() for m in VALUE.finditer(xml[:3000])]))
                xml = xml[:start] + draw(texts).encode(errors="replace") + xml[end:]
            new.writestr(name, xml)
    return file.getvalue()


VALUE = re.compile(rb'(?<==")[^"]*|(?<=>)[^<]+')
spoilt_backups = st.builds(
    lambda path, part: json.dumps(with_part(BACKUP, path, part)).encode(),
    st.sampled_from(list(paths_in(BACKUP))),
    json_values,
)
any_file = st.one_of(
    st.binary(),
    json_values.map(lambda value: json.dumps(value).encode()),
    *map(damaged, FILES.values()),
    spoilt_backups,
    spoilt_spreadsheets(),
    spoilt_workbooks(),
)


@pytest.mark.slow
@examples(200)
@given(any_file)
def test_any_file_is_read_or_refused_in_plain_words(data):
    assert sayable(problems_in(data))


@pytest.mark.slow
def test_any_part_of_a_backup_may_be_anything():
    kinds = {tuple(key for key in path if isinstance(key, str)): path for path in paths_in(BACKUP)}
    for path in kinds.values():
        for part in NASTY:
            assert sayable(problems_in(with_part(BACKUP, path, part)))


@examples(20)
@given(data=any_file)
def test_the_api_answers_any_file_and_can_import_again_what_it_took(app, data):
    with app.app_context():
        api = Script(app, create_group("Anything").score_key)
    answer = api.post("/api/import?dates=dmy", data=data)
    assert answer.status_code in (200, 400, 422)
    assert api.get("/api/stats").status_code == 200
    again = api.post("/api/import", data=api.get("/api/export.json").data).json
    assert (again["games_added"], again["games_skipped"]) == (0, answer.json.get("games_added", 0))


@pytest.mark.slow
@pytest.mark.engines("sqlite")
def test_any_log_entry_that_is_taken_can_be_shown_and_reverted(app, group, api):
    (game,) = BACKUP["games"]
    taken = []
    for entry in game["log"]:
        kinds = {tuple(k for k in path if isinstance(k, str)): path for path in paths_in(entry)}
        for path in kinds.values():
            for part in (None, 0, 3, 120, [], {}, [0] * 4, [0] * 121, "rules", "round"):
                log = [with_part(entry, path, part)]
                if not problems_in(BACKUP | {"games": [game | {"log": log}]}):
                    taken += log
    taken = list({json.dumps(entry): entry for entry in taken}.values())
    assert len(taken) > 50
    api.post("/api/import", json=BACKUP | {"games": [game | {"log": taken}]})
    scorer, log = Visitor(app, group.score_key), f"games/{game['id']}/log"
    assert scorer.get(log).status_code == 200
    for number in range(1, len(taken) + 1):
        assert scorer.get(f"{log}/{number}").status_code in (200, 422)  # It previews the revert.


names = st.text("'=+-@_xF05D\"',;1.eé ♠", min_size=1, max_size=9) | st.text(min_size=1, max_size=9)


@pytest.mark.engines("sqlite")
@examples(20)
@given(name=names)
def test_any_name_comes_back_unchanged_from_a_spreadsheet(store, name):
    group = create_group("Names")
    try:
        game = play(group, [name, "Ben", "Cleo", "Dev"])
    except Refused:
        reject()
    for kind in ("csv", "xlsx"):
        back = read(export_group(group, kind))
        assert back.games[0].names == game.names
