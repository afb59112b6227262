from ...visitors import text_of


def test_taking_another_player_s_earlier_name_is_questioned(api, scorer):
    game = api.start(["Ada", "Ben", "Cy", "Dev"])
    ada, _, cy, _ = (f"players/{player['id']}/edit" for player in game["players"])
    scorer.submit(ada, name="Adelaide")

    asked = scorer.submit(cy, name="ada")
    assert "Ada is an earlier name of Adelaide" in text_of(asked)
    assert api.reload(game)["players"][2]["name"] == "Cy"
    scorer.agree(asked)
    assert api.reload(game)["players"][2]["name"] == "ada"
    assert "Saved." in text_of(scorer.submit(cy, name="Cy")), "Their own needs no question."
