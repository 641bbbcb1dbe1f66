"""Loading the libraries of the `stats` extra, with advice where they are missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def stats_extra(feature: str) -> Iterator[None]:
    """Wrap the imports that `feature` needs, so that a failure says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "a library").partition(".")[0]
        raise ModuleNotFoundError(
            f"{feature} needs {package}, from the ipymines[stats] extra. "
            "Install it with: pip install pandas matplotlib scipy tqdm joblib",
            name=error.name,
        ) from error
