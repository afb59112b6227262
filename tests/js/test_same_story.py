"""With no server, the end of a game is told in the words that the server would use."""

import json
import subprocess
from pathlib import Path

import pytest

from ..rounds import NAMES, played_round

TELL = """
import { readFileSync } from "node:fs";
import { gameFromJson } from "./game/json.js";
import { sheetOf } from "./game/sheet.js";
import { howItWasWon, howTheNightStands } from "./table/more/story.js";
const sheets = JSON.parse(readFileSync(0)).map((json) => sheetOf(gameFromJson(json)));
console.log(JSON.stringify([sheets.map(howItWasWon), howTheNightStands(sheets)]));
"""


@pytest.mark.slow
def test_the_phone_tells_a_win_and_a_night_as_the_server_does(api):
    games = []
    for seed in range(24):
        rounds = [played_round(10 * seed + n).to_dict() for n in range(1 + seed % 4)]
        games.append(api.start(NAMES[seed % 3 :][:4], rounds, planned_rounds=len(rounds)))
    told = [api.get(f"/api/games/{game['id']}/occasion").json for game in games]
    on_the_phone = [api.get(f"/api/table/games/{game['id']}").json["game"] for game in games]
    command = ["node", "--input-type=module", "--eval", TELL]
    scripts = Path(__file__).parents[2] / "static/js"
    answer = subprocess.run(
        command,
        cwd=scripts,
        input=json.dumps(on_the_phone).encode(),
        capture_output=True,
        check=True,
    )
    hows, night = json.loads(answer.stdout)
    assert hows == [occasion["how"] for occasion in told]
    assert night == told[0]["night"]
    assert all(any(words in how for how in hows) for words in ("behind", "taking", "leading"))
