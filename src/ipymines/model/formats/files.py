"""Getting bytes and text in and out of files, whole or not at all."""

import errno
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ipymines.model.words import printable, shortened

FilePath = str | os.PathLike[str]

_LARGEST = 4_000_000
_HOLDS = {".mbf": "Board", ".mine": "Position"}
_REPLAYS = ".avf", ".evf", ".mvf", ".rmv"


def check_size(size: int, largest: int = _LARGEST) -> None:
    """Refuse input that is too large to be a board."""
    if size > largest:
        raise ValueError(f"this is over {largest // 10**6} MB, which is more than any board needs")


def format_of(path: FilePath, kind: str) -> str:
    """The ending that decides the format of a `Board` or `Position`, unless it is another's."""
    suffix = Path(path).suffix.lower()
    if _HOLDS.get(suffix, kind) != kind:
        raise ValueError(
            f"a {suffix} file holds a {_HOLDS[suffix]}, not a {kind}; use .txt or .csv"
        )
    return suffix


@contextmanager
def reading(path: FilePath, largest: int = _LARGEST) -> Iterator[bytes]:
    """Give a file's content, and add the file's name to any complaint about it."""
    with _using(path) as source, source.open("rb") as file:
        data = file.read(largest + 1)
    try:
        check_size(len(data), largest)
        yield data
    except ValueError as error:
        # A replay's ending is only blamed now, as a file of ours may have been saved under it.
        cause = _about_replay(path) or error
        raise ValueError(f"{printable(os.fspath(path))}: {cause}") from None


def _about_replay(path: FilePath) -> str | None:
    if (suffix := Path(path).suffix.lower()) not in _REPLAYS:
        return None
    return (
        f"{suffix} is another program's replay format, which ipymines neither reads nor writes; "
        "read it with a library such as ms-toollib, and pass its board and moves to Game.from_moves"
    )


def decode(data: bytes) -> str:
    """The text of a file, in whichever encoding an editor or a spreadsheet saved it."""
    # No one codec reads UTF-8 and also the UTF-16 that Excel and PowerShell write.
    # A byte that cannot be decoded is in a title, or is refused later as an unknown mark.
    return data.decode(json.detect_encoding(data), errors="replace")


def write(path: FilePath, data: bytes) -> None:
    """Save a file. If that fails, any earlier file of the same name is left as it was."""
    if replay := _about_replay(path):
        raise ValueError(f"choose another ending: {replay}")
    with _using(path) as target:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a pipe or a device must not be replaced
        else:
            _replace(target.resolve(), data)


@contextmanager
def _using(path: FilePath) -> Iterator[Path]:
    """Give the path to open, and have any `OSError` name the file as the user did."""
    name = os.fspath(path)
    try:
        yield Path(os.path.expanduser(name))  # noqa: PTH111 (pathlib's fails on ~stranger)
    except OSError as error:
        raise OSError(error.errno, error.strerror, shortened(name)) from None


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".ipymines-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
