"""The scripts that an exported page would fetch from a CDN."""

import re
from urllib.parse import unquote, urlsplit

from tests.browser.environments import unpack_from_npm

# By a pattern for the path on a CDN, the npm package that holds the same file.
PACKAGES = {
    r"/@jupyter-widgets/html-manager@[^/]+/(.+)": "@jupyter-widgets/html-manager@1.0.15",
    r"/anywidget@[^/]+/(.+)": "anywidget@0.11.0",
    r"/require\.js/[^/]+/(require)\.min(\.js)": "requirejs@2.3.8",
}


class Cdn:
    """Answers a page's requests from npm's packages, and refuses all else."""

    def __init__(self, folder):
        unpacked = unpack_from_npm(folder, *PACKAGES.values())
        self._folders = dict(zip(PACKAGES, unpacked, strict=True))

    def show(self, page, html):
        """Open `html` as if it were on a web site."""
        # npm has require.js only unminified, so the page's checksum cannot match.
        html = re.sub(r' integrity="[^"]+"', "", html)
        address = "http://127.0.0.1/course.html"
        page.route(re.compile("^http"), self._answer)
        page.route(address, lambda route: route.fulfill(body=html, content_type="text/html"))
        page.goto(address)

    def _answer(self, route):
        path = unquote(urlsplit(route.request.url).path)
        for pattern, folder in self._folders.items():
            if found := re.search(pattern, path):
                return route.fulfill(path=folder / "".join(found.groups()))
        return route.abort()
