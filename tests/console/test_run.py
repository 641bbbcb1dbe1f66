"""When `run.py` installs, and what it says to a Python that is too old for it."""

import ast
import runpy
import sys

import pytest

import run


def test_an_old_python_is_told_a_way_on_before_anything_is_defined(monkeypatch):
    script = run.ROOT / "run.py"
    ast.parse(script.read_bytes(), feature_version=(3, 7))
    monkeypatch.setattr(sys, "version_info", (3, 8, 20))
    with pytest.raises(SystemExit, match=r"(?s)3\.11 or later.*uv run"):
        runpy.run_path(str(script))


@pytest.fixture
def launch(monkeypatch, tmp_path):
    """Run `run.py` in a folder that has a .venv, and return the modules that it started."""
    (tmp_path / "pyproject.toml").write_text("[project]")
    (tmp_path / ".venv").mkdir()
    (tmp_path / ".venv/pip").touch()
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / ".venv/python")

    def launch_with(*arguments, offline=False):
        started = []

        def python(module, *_):
            if offline and module == "pip":
                sys.exit(1)
            started.append(module)

        monkeypatch.setattr(run, "python", python)
        run.main(list(arguments))
        return started

    return launch_with


def test_it_installs_only_what_is_missing_or_has_changed(launch, tmp_path):
    assert launch() == ["pip", "jupyterlab"]
    assert launch(offline=True) == ["jupyterlab"]
    assert launch("test") == ["pip", "pytest"]
    assert launch("test", offline=True) == ["pytest"]
    assert launch(offline=True) == ["jupyterlab"]
    (tmp_path / "pyproject.toml").write_text("[project]\nversion = '9'")
    assert launch() == ["pip", "jupyterlab"]


def test_an_install_that_failed_is_tried_again(launch):
    with pytest.raises(SystemExit):
        launch(offline=True)
    assert launch() == ["pip", "jupyterlab"]
