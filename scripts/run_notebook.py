"""Run notebooks in place, leaving them fit to commit: python scripts/run_notebook.py FILE...

A saved widget opens as "model not found" and breaks GitHub's view, so only its picture stays.
A widget that has no picture is left out.
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

WIDGET = "application/vnd.jupyter.widget-view+json"


def run(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    resources = {"metadata": {"path": path.parent}}
    NotebookClient(notebook, record_timing=False, resources=resources).execute()
    notebook.metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
    }
    for cell in notebook.cells:
        for output in list(cell.get("outputs", [])):
            if set(output.get("data", {})) == {WIDGET, "text/plain"}:
                cell.outputs.remove(output)
            for part in ("data", "metadata"):
                output.get(part, {}).pop(WIDGET, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as home:
            os.environ["IPYMINES_HOME"] = home
            run(Path(name))
