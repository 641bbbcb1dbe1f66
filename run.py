"""Install ipymines into .venv, then open it in JupyterLab or test it.

python run.py
python run.py test [pytest's arguments]
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python(*arguments: str) -> None:
    """Run a module in the environment, and stop if it fails."""
    process = subprocess.Popen([PYTHON, "-m", *arguments], cwd=ROOT)
    while process.returncode is None:
        try:
            process.wait()
        except KeyboardInterrupt:
            continue  # the child hears it too, and JupyterLab asks before it stops
    if process.returncode:
        sys.exit(process.returncode)


def install(extra: str) -> None:
    print(f"Installing ipymines[{extra}] into .venv ...", flush=True)
    if not PYTHON.with_stem("pip").exists():
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    python("pip", "install", "--quiet", "--editable", f".[{extra}]")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("ipymines needs Python 3.11 or later")
    if arguments[:1] == ["test"]:
        install("dev")
        python("pytest", *arguments[1:])
    elif arguments[:1] in (["-h"], ["--help"]) or not all(a.startswith("-") for a in arguments):
        sys.exit(__doc__)
    else:
        install("lab")
        # A default URL, unlike a file's name, also goes into the link that JupyterLab prints.
        start = "--LabApp.default_url=/lab/tree/play.ipynb"
        python("jupyterlab", "--allow-root", "--notebook-dir=notebooks", start, *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
