"""What goes into a notebook's output: the browser code, and a picture for when it cannot run."""

from base64 import b64encode
from pathlib import Path

# JupyterLab shows "model not found" for a widget whose kernel is gone, and never falls back to
# the picture in the same output. So a second output, hidden everywhere else, takes its place.
_DEAD = ".jp-OutputArea-child:has(> .jupyter-widgets)"
_STYLE = (
    f".jp-OutputArea-child:has(.ipymines-saved),{_DEAD}:has(+ * .ipymines-saved){{display:none}}"
    f"{_DEAD} + .jp-OutputArea-child:has(.ipymines-saved){{display:flex}}"
    f"{_DEAD} + * .ipymines-saved{{display:block !important}}"
)


def asset(name: str) -> str:
    """A bundle built from src/frontend. Given a path instead, anywidget would leak widgets."""
    return (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")


def stand_in(svg: str, caption: str) -> dict[str, str]:
    """An output that shows this picture in JupyterLab if the widget just before it is dead."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    image = f'<img alt="{caption}" src="{source}">'
    hidden = f'<div class="ipymines-saved" style="display:none">{image}</div>'
    return {"text/html": f"<style>{_STYLE}</style>{hidden}"}
