from pathlib import Path

from .public_surface import public_surface


def test_all_that_was_released_is_still_there(app):
    released = (Path(__file__).parent / "released.txt").read_text().splitlines()
    assert "GET /api/games/*" in released
    assert set(released) - set(public_surface(app)) == set()
