"""How a friend can get ipymines, which is not on PyPI."""

import json
from contextlib import suppress
from functools import cache
from urllib.parse import urlsplit


@cache
def install_line() -> str:
    """The `%pip` line that installed this copy, if that came from the web; otherwise advice."""
    from importlib import metadata  # slow to load

    with suppress(metadata.PackageNotFoundError, ValueError, KeyError):
        source = json.loads(metadata.distribution("ipymines").read_text("direct_url.json") or "")
        url = urlsplit(source["url"])
        if url.scheme == "https" and not url.query:  # a query or a login may hold a secret
            address = f"https://{url.netloc.rpartition('@')[2]}{url.path}"
            return f"%pip install {'git+' if 'vcs_info' in source else ''}{address}"
    return "# First get ipymines: ask me for its git URL or its wheel, and %pip install that."
