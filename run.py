"""Install ipymines into .venv, then open it in JupyterLab or test it.

python run.py
python run.py test [pytest's arguments]
"""

import hashlib
import json
import os
import re
import signal
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (first, as an older Python fails on what follows)
    sys.exit(
        f"ipymines needs Python 3.11 or later, and this is {sys.version.split()[0]}.\n"
        "Install a newer one from https://www.python.org/downloads/, or let uv fetch one:\n\n"
        "    pip install uv\n"
        "    uv run --no-project --python 3.12 run.py"
    )

ROOT = Path(__file__).resolve().parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Up to a point, as each process may start a browser. `-n0` turns this off.
ON_EVERY_CORE = ["--numprocesses=logical", "--maxprocesses=8", "--dist=loadgroup"]

# All that the notebooks' pictures and tables are made of. None of it can run a script.
PLAIN_TYPES = {"text/plain", "image/png"}
MARKUP_TYPES = {"text/html", "image/svg+xml"}
TAGS = "circle|div|g|img|p|path|rect|style|svg|table|tbody|td|text|th|thead|title|tr"
OTHER_TAG_OR_HANDLER = re.compile(rf"<(?!/|(?:{TAGS})[\s/>])|\bon[a-z]+\s*=", re.I)


def python(*arguments: str) -> None:
    """Run a module in the environment, and stop if it fails."""
    process = subprocess.Popen([PYTHON, "-m", *arguments], cwd=ROOT)
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    while process.returncode is None:
        try:
            process.wait()
        except KeyboardInterrupt:
            continue  # the child gets Ctrl+C too, and JupyterLab asks before it stops
    if process.returncode:
        sys.exit(process.returncode)


def install(extra: str) -> None:
    """Install ipymines[extra], unless that was done for this folder and this pyproject.toml."""
    receipt = ROOT / ".venv" / "ipymines-installed.txt"
    source = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    version = hashlib.sha256(source).hexdigest()
    enough = {f"{extra} {version}", f"dev {version}"}  # dev includes lab
    if receipt.exists() and receipt.read_text() in enough:
        return
    print(f"Installing ipymines[{extra}] into .venv ...", flush=True)
    if not PYTHON.with_stem("pip").exists():
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    python("pip", "install", "--quiet", "--editable", f".[{extra}]")
    receipt.write_text(f"{extra} {version}")


def is_safe_to_trust(notebook: Path) -> bool:
    """Whether its outputs are only text, pictures and tables, whoever saved it."""
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        return all(
            kind in PLAIN_TYPES
            or (kind in MARKUP_TYPES and not OTHER_TAG_OR_HANDLER.search("".join(content)))
            for cell in cells
            for output in cell.get("outputs", [])
            for kind, content in output.get("data", {}).items()
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return False


def trust_notebooks() -> None:
    """Sign the notebooks, since JupyterLab drops an untrusted one's widgets at a reload."""
    safe = [path for path in (ROOT / "notebooks").glob("*.ipynb") if is_safe_to_trust(path)]
    if safe:  # A failure is printed, but is no reason not to play.
        subprocess.run([PYTHON, "-m", "jupyter", "trust", *safe], stdout=subprocess.DEVNULL)


def open_lab(arguments: list[str]) -> None:
    trust_notebooks()
    # A default URL, unlike a file's name, also goes into the link that JupyterLab prints.
    start = "--LabApp.default_url=/lab/tree/notebooks/play.ipynb"
    # JupyterLab opens nothing outside its folder, and the notebooks link to docs/.
    python("jupyterlab", "--allow-root", "--notebook-dir=.", start, *arguments)


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["test"]:
        install("dev")
        python("pytest", *ON_EVERY_CORE, *arguments[1:])
    elif arguments[:1] in (["-h"], ["--help"]) or not all(a.startswith("-") for a in arguments):
        sys.exit(__doc__)
    else:
        install("lab")
        open_lab(arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
