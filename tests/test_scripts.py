"""How the scripts deal with a missing system package, on a machine made of stand-in commands."""

import shutil
import subprocess
import sys

import pytest

from .servers import CHECKOUT


def ask_for_poppler(folder, *, user_id, manager):
    """Gives the result, and the lines that the package manager was run with."""
    calls = folder / "calls"
    calls.touch()
    for real in ("bash", "dirname"):
        (folder / real).symlink_to(shutil.which(real))
    (folder / "python3").symlink_to(sys.executable)
    for name, script in (("id", f"echo {user_id}"), (manager, f'echo "$*" >> "{calls}"')):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    done = subprocess.run(
        ["bash", "-euc", "source scripts/setup.sh; system_packages poppler dirname"],
        cwd=CHECKOUT,
        env={"PATH": str(folder)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    return done, calls.read_text().splitlines()


def test_root_with_apt_gets_what_is_missing_and_no_more(tmp_path):
    done, calls = ask_for_poppler(tmp_path, user_id=0, manager="apt-get")
    assert done.returncode == 0
    assert calls == ["update", "install -y --no-install-recommends poppler-utils"]


@pytest.mark.parametrize(
    ("manager", "line"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends poppler-utils"),
        ("dnf", "sudo dnf install -y poppler-utils"),
        ("brew", "brew install poppler"),
    ],
)
def test_anyone_else_gets_the_line_to_run(tmp_path, manager, line):
    done, calls = ask_for_poppler(tmp_path, user_id=1000, manager=manager)
    assert (done.returncode, calls) == (1, [])
    assert f"{line}\n" in done.stderr
