"""The app as others get it: built, installed in a new environment, and run from another folder."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from zipfile import ZipFile

import pytest

from scorekeeper.locale.catalogues import LANGUAGES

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
    left_out = shutil.ignore_patterns(".git", ".venv", ".*_cache", "instance", "node_modules")
    copy = shutil.copytree(CHECKOUT, tmp_path / "checkout", ignore=left_out)
    (copy / "instance").mkdir()
    (copy / "instance/scorekeeper.sqlite3").write_text("Every group’s keys.")
    return copy


def wheel_from_the_sdist(checkout, folder):
    run(sys.executable, "-m", "build", "--outdir", folder, checkout)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        assert [name for name in archive.getnames() if "/instance" in name] == []
    return next(folder.glob("*.whl"))


def wheel_from_git(checkout, folder):
    """What `pip install git+…` installs."""
    author = ("-c", "user.name=Tests", "-c", "user.email=tests@example.org")
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *step, cwd=checkout)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, f"git+{checkout.as_uri()}")
    return next(folder.glob("*.whl"))


def files_in(wheel):
    with ZipFile(wheel) as archive:
        return set(archive.namelist())


def test_an_installed_copy_scores_a_game_and_prints_it(checkout, tmp_path):
    wheel = wheel_from_the_sdist(checkout, tmp_path / "built")
    assert files_in(wheel) == files_in(wheel_from_git(checkout, tmp_path / "from git"))
    venv, home = tmp_path / "venv", tmp_path / "home"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = (sys.executable, "-m", "pip", "--python", venv, "install", "--no-compile")
    run(*pip, "--constraint", CHECKOUT / "constraints.txt", wheel)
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
        front = server.call("GET", "/")[1].decode()
        stylesheet, script = (re.search(rf'"(/\S+\.{kind})"', front)[1] for kind in ("css", "js"))
        for file in (stylesheet, script, "/worker.js"):
            assert server.call("GET", file)[0] == 200
        for tag in LANGUAGES:
            assert f'<html lang="{tag}"'.encode() in server.call("GET", f"/?language={tag}")[1]
    assert len(list(home.rglob("scorekeeper.sqlite3"))) == 1, "Data is kept outside the venv."


def test_the_constraints_are_bare_pins():
    lines = (CHECKOUT / "constraints.txt").read_text().splitlines()
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []
