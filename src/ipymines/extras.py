"""Loading the libraries of an extra, with advice where they are missing."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager


def stats_extra(feature: str) -> AbstractContextManager[None]:
    """Wrap the imports that `feature` needs, so that a failure says what to install."""
    return _extra(feature, "stats", "pandas matplotlib scipy joblib cloudpickle resvg-py")


def gym_extra(feature: str) -> AbstractContextManager[None]:
    """The same for Gymnasium."""
    return _extra(feature, "gym", "gymnasium")


@contextmanager
def _extra(feature: str, extra: str, packages: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "a library").partition(".")[0]
        raise ModuleNotFoundError(
            f"{feature} needs {package}, from the ipymines[{extra}] extra. "
            f"Install it with: pip install {packages}",
            name=error.name,
        ) from error
