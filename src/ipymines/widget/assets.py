"""The browser code, as built from src/frontend."""

from pathlib import Path


def asset(name: str) -> str:
    """A bundle's text. Given a path instead, anywidget would keep every widget alive."""
    return (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")
