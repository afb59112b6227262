import json
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def js():
    """Calls a JavaScript function in Node, with all that static/js/rules exports in reach."""
    command = ["node", Path(__file__).with_name("answer.js")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as node:

        def call(function, argument=None):
            print(json.dumps([function, argument]), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield call
