"""Minesweeper that lives in a notebook.

Type `MinesweeperWidget()` to play, or `Game()` for the same game as a Python object.
"""

import re
from importlib import import_module
from pathlib import Path
from typing import Any

# Each name in __init__.pyi loads on first use, so the console never waits for widgets or pandas.
_STUB = Path(__file__).with_suffix(".pyi").read_text("utf-8")
_MODULE_OF = {name: module for module, name in re.findall(r"from (\S+) import (\w+)", _STUB)}

__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name in _MODULE_OF:
        return getattr(__import__(_MODULE_OF[name], fromlist=[name]), name)
    if name == "console":
        return import_module("ipymines.console")
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
