"""A widget as one file, which plays with no Python. src/frontend/hosts/page.js starts it."""

import json
from html import escape

from ipymines.widget.base import asset
from ipymines.widget.wire import Message, Snapshot

_PAGE = """<!doctype html>
<html lang="en" class="ms-page-root">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{styles}</style>
<main class="ms-page">
<h1>{title}</h1>
<div id="ipymines-no-script">
{picture}
<p>This is only a picture. Open the page in a web browser that may run its script.
In JupyterLab, press Trust HTML. On an iPhone, ask for a link to the page instead.</p>
</div>
</main>
<script type="application/json" id="ipymines-page">{traits}</script>
<script type="module">{script}</script>
</html>
"""


def page_of(title: str, script: str, snapshot: Snapshot, traits: Message, picture: str) -> str:
    """The HTML that runs one of our bundles on this snapshot, and these other traits.

    The SVG `picture` shows until the script starts. A site that blocks it shows no `<noscript>`.
    """
    state = {"notice": "", "answered": {}, "refused": {}} | snapshot.state
    traits = traits | {"_state": state, "_shading": snapshot.shading, "_earlier": snapshot.earlier}
    text = json.dumps(traits, separators=(",", ":")).replace("<", "\\u003c")  # so, no </script>
    parts = {"styles": asset("styles.css"), "script": asset(script), "picture": picture}
    return _PAGE.format(title=escape(title), traits=text, **parts)
