"""JupyterLite, built from PyPI's and npm's packages so that it needs no CDN."""

import json
import os
from hashlib import sha256

from tests.browser import environments as envs
from tests.browser.lab import Lab

LITE = ["jupyterlite-core==0.8.8", "jupyterlite-pyodide-kernel==0.8.8", "anywidget"]
PYODIDE = "pyodide@314.0.8"
FOR_PYODIDE = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
KERNEL_NEEDS = ["comm", "ipython==9.12.0", "jedi", "micropip", "six"]


class Lite(Lab):
    """A window on a new notebook, whose kernel runs in the page and has installed ipymines."""

    def _open(self, name):
        self.context.route(
            lambda url: not url.startswith(self.server.url), lambda route: route.abort()
        )
        self.page.goto(f"{self.server.url}/lab/")
        self.page.locator(".jp-LauncherCard[data-category=Notebook]").click(timeout=90_000)
        self._wait_for_kernel()

    def _wait_for_kernel(self):
        super()._wait_for_kernel()
        self.run("%pip install ipymines")


def build_site(folder, wheel):
    """Return the site's folder. In its notebooks, `%pip install ipymines` finds `wheel`."""
    python = envs.create(folder / "env", *LITE)
    [pyodide] = envs.unpack_from_npm(folder, PYODIDE)
    download = ["download", "--only-binary=:all:", *FOR_PYODIDE, "--dest", folder / "pypi"]
    envs.run(python, "-m", "pip", *download, wheel, *KERNEL_NEEDS)
    _move_into_pyodide(folder / "pypi", pyodide)
    (folder / "static").mkdir()
    pyodide.rename(folder / "static" / "pyodide")  # JupyterLite looks there, and in pypi/

    kernel = {"@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}}
    settings = {"exposeAppInBrowser": True, "litePluginSettings": kernel}
    (folder / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": settings}))
    env = os.environ | {"PATH": str(python.parent)}
    envs.run(python.with_name("jupyter-lite"), "build", cwd=folder, env=env)
    return folder / "_output"


def _move_into_pyodide(wheels, pyodide):
    """npm has Pyodide without the wheels that its lock file names, so PyPI's stand in."""
    lock_file = pyodide / "pyodide-lock.json"
    lock = json.loads(lock_file.read_text())
    theirs = {name.replace("-", "_"): entry for name, entry in lock["packages"].items()}
    for wheel in wheels.glob("*.whl"):
        name, version, *_ = wheel.name.lower().split("-")
        if entry := theirs.get(name):
            checksum = sha256(wheel.read_bytes()).hexdigest()
            entry.update(file_name=wheel.name, version=version, sha256=checksum)
            wheel.rename(pyodide / wheel.name)
    lock_file.write_text(json.dumps(lock))
