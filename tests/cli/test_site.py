"""`scorekeeper site`, and the workflow that publishes what it writes."""

import re
import shutil
import subprocess

import pytest

from ..servers import CHECKOUT


def test_the_site_needs_no_data_and_names_only_its_own_files(run, tmp_path):
    folder = tmp_path / "a" / "site"
    assert run("site", str(folder)).exit_code == 0
    page = (folder / "index.html").read_text()
    named = re.findall(r'(?:href|src)="([^"?]*)', page)
    assert "dist/table.js" in named
    assert [name for name in named if name[0] == "/" or not (folder / name).is_file()] == []
    assert list(tmp_path.rglob("*.db")) == list(tmp_path.rglob("*.sqlite*")) == []


def test_it_replaces_its_own_earlier_copy_and_nobody_elses_files(run, tmp_path):
    folder = tmp_path / "site"
    assert [run("site", str(folder)).exit_code for _ in range(2)] == [0, 0]
    (folder / "index.html").write_text("My own page")
    result = run("site", str(folder))
    assert result.exit_code == 1
    assert "already exists, and is left as it is" in result.output
    assert (folder / "index.html").read_text() == "My own page"


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed.")
def test_the_pages_workflow_passes_actionlint():
    subprocess.run(["actionlint", CHECKOUT / ".github/workflows/pages.yml"], check=True)
