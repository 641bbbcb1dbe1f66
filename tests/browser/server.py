"""Running a notebook server on the loopback address, apart from the user's own settings."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

LOOPBACK = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port={port}"]
# A JupyterLab that tests can drive, and that asks the internet for nothing.
QUIET_LAB = [
    "--expose-app-in-browser",
    "--IdentityProvider.token={token}",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


@dataclass
class Server:
    url: str
    token: str
    folder: Path

    def write_notebook(self, name, *sources):
        cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
        notebook = {
            "cells": [{**cell, "source": source} for source in sources],
            "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
            "nbformat": 4,
            "nbformat_minor": 4,
        }
        (self.folder / name).write_text(json.dumps(notebook))

    def write_trusted(self, name, notebook):
        """As `jupyter trust` leaves it."""
        NotebookNotary(data_dir=str(self.folder / ".jupyter_data_dir")).sign(notebook)
        nbformat.write(notebook, self.folder / name)


@contextmanager
def serve(folder, arguments, python=sys.executable):
    """Run `python ARGUMENTS` in `folder`, with `{port}` and `{token}` filled in."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex(16)
    private = [
        "IPYMINES_HOME",
        "IPYTHONDIR",
        "JUPYTER_CONFIG_DIR",
        "JUPYTER_DATA_DIR",
        "JUPYTER_RUNTIME_DIR",
        "JUPYTERLAB_SETTINGS_DIR",
        "JUPYTERLAB_WORKSPACES_DIR",
    ]
    env = os.environ | {name: str(folder / f".{name.lower()}") for name in private}
    env["PATH"] = f"{Path(python).parent}{os.pathsep}{env['PATH']}"
    command = [python, *(word.format(port=port, token=token) for word in arguments)]
    log = folder / ".server.log"
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=output)
    try:
        _wait_for(port, process, log)
        yield Server(f"http://127.0.0.1:{port}", token, folder)
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()


def _wait_for(port, process, log):
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise RuntimeError(f"the server did not start:\n{log.read_text()}")
