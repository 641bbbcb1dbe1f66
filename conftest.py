"""Settings shared by the tests and the notebooks."""

import os
import tempfile

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--hosts",
        choices=["lab", "ci", "all"],
        default="lab",
        help="ci adds Firefox, Colab's pins and the wheel; all adds every other host and install",
    )


def pytest_configure(config):
    # Notebook kernels inherit this, so that nothing here can reach the user's saved games.
    folder = tempfile.TemporaryDirectory(prefix="ipymines-tests-")
    config.add_cleanup(folder.cleanup)
    os.environ["IPYMINES_HOME"] = folder.name


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """With `--dist loadgroup`, tests that share a JupyterLab, a host or a kernel stay together."""
    for item in items:
        if item.path.parent.name in ("browser", "notebooks"):
            shares_lab = "server" in getattr(item, "fixturenames", ())
            item.add_marker(pytest.mark.xdist_group("lab" if shares_lab else item.path.stem))
