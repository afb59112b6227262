"""The app as others get it: built, installed in a new environment, and run from another folder."""

import os
import re
import shutil
import subprocess
import sys
import tarfile

import pytest

from .rounds import FIRST, FOUR
from .servers import CHECKOUT, Server

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, **options)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


@pytest.fixture
def checkout(tmp_path):
    """A copy of the working tree, with somebody's data in it."""
    left_out = shutil.ignore_patterns(".*", "__pycache__", "dist", "instance", "node_modules")
    copy = shutil.copytree(CHECKOUT, tmp_path / "checkout", ignore=left_out)
    (copy / "instance").mkdir()
    (copy / "instance/scorekeeper.sqlite3").write_text("Every group’s keys.")
    return copy


def wheel(checkout):
    run(sys.executable, "-m", "build", checkout)  # The sdist, and the wheel from that.
    [sdist], [built] = checkout.glob("dist/*.tar.gz"), checkout.glob("dist/*.whl")
    with tarfile.open(sdist) as archive:
        assert [name for name in archive.getnames() if "/instance" in name] == []
    return built


def git_url(checkout):
    author = ("-c", "user.name=Tests", "-c", "user.email=tests@example.org")
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *step, cwd=checkout)
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_scores_a_game_and_prints_it(checkout, tmp_path, source):
    venv, home = tmp_path / "venv", tmp_path / "home"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = (sys.executable, "-m", "pip", "--python", venv, "install", "--no-compile")
    run(*pip, "--constraint", CHECKOUT / "constraints.txt", source(checkout))
    shutil.rmtree(checkout)

    server = Server("", command=[venv / "bin/scorekeeper"], cwd=tmp_path)
    server.environment |= {"HOME": os.fspath(home), "XDG_DATA_HOME": "", "PYTHONPATH": ""}
    with server:
        key = server.call("POST", "/api/groups", body={"name": "Club"})[1]["score_key"]
        path = f"/api/games/{server.call('POST', '/api/games', key, {'players': FOUR})[1]['id']}"
        _, game = server.call("PUT", f"{path}/rounds/1", key, {"version": 0, **FIRST})
        assert game["totals"] == [-4, -6, -3, 1]
        sheet = run(
            "pdftotext", "-", "-", input=server.call("GET", f"{path}/scoresheet.pdf", key)[1]
        )
        assert {*FOUR, "−14", "−17"} <= {*sheet.split()}
        stylesheet = re.search(r'href="(\S+\.css)"', server.call("GET", "/")[1].decode())[1]
        assert server.call("GET", stylesheet)[0] == 200
    assert len(list(home.rglob("scorekeeper.sqlite3"))) == 1, "Data is kept outside the venv."


def test_the_constraints_are_bare_pins():
    lines = (CHECKOUT / "constraints.txt").read_text().splitlines()
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []
