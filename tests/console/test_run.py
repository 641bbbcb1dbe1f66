"""`run.py` on a Python that is too old for it."""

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
