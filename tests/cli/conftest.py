import signal

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main

from ..servers import environment


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in the test's folder, on the data that the `app` fixture uses."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, data_dir=tmp_path / "data", **settings):
        variables = environment(data_dir, **{"database_url": "", **settings})
        return CliRunner(env=variables, catch_exceptions=False).invoke(main, [*map(str, arguments)])

    handler = signal.getsignal(signal.SIGTERM)
    yield invoke
    signal.signal(signal.SIGTERM, handler)
