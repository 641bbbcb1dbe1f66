"""Fresh Python environments, outside the checkout, with ipymines installed as a user would."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
COLAB_PINS = [
    "anywidget==0.9.21",
    "ipykernel==6.17.1",
    "ipython==7.34.0",
    "ipywidgets==7.7.1",
    "jupyter_client==7.4.9",
    "notebook==6.5.7",
    "numpy==2.1.3",
    "tqdm==4.67.3",
    "traitlets==5.7.1",
    "widgetsnbextension==3.6.10",
]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), text=True, capture_output=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments):
    return run(sys.executable, "-m", "uv", *arguments)


def build(folder):
    """Build the sdist and, from that, the wheel."""
    uv("build", "--python", sys.executable, "--out-dir", folder, ROOT)
    return {"wheel": next(folder.glob("*.whl")), "sdist": next(folder.glob("*.tar.gz"))}


def create(folder, *packages, python=sys.executable):
    """Make an environment with pip and these packages, and return its Python."""
    uv("venv", "--seed", "--python", python, folder)
    interpreter = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if packages:
        uv("pip", "install", "--python", interpreter, *packages)
    return interpreter


def installed(python):
    return set(uv("pip", "freeze", "--python", python).splitlines())
