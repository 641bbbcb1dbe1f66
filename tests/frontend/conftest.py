import json
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="package")
def js(missing):
    """Call a function of driver.mjs."""
    if not (node := shutil.which("node")):
        missing("no Node")
    command = [node, Path(__file__).parent / "driver.mjs"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:

        def call(*arguments):
            print(json.dumps(arguments), file=run.stdin, flush=True)
            return json.loads(run.stdout.readline())

        yield call
