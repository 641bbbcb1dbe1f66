"""Fresh Python environments, outside the checkout, with ipymines installed as a user would."""

import os
import shutil
import subprocess
import sys
import tarfile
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


def unpack_from_npm(folder, *packages):
    """Return a folder for each package, with its own files and none of its dependencies."""
    names = run(shutil.which("npm"), "pack", "--silent", *packages, cwd=folder).split()
    for name in names:
        with tarfile.open(folder / name) as archive:
            archive.extractall(folder / Path(name).stem, filter="data")
    return [folder / Path(name).stem / "package" for name in names]
