"""Getting bytes and text in and out of files, whole or not at all."""

import codecs
import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

FilePath = str | os.PathLike[str]

_LARGEST = 4_000_000
# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_BINARY = re.compile(r"[\x00-\x08]")


def check_size(size: int, largest: int = _LARGEST) -> None:
    """Refuse input that is too large to be a board."""
    if size > largest:
        raise ValueError(f"this is over {largest // 10**6} MB, which is more than any board needs")


def suffix_of(path: FilePath) -> str:
    """The ending that decides a file's format."""
    return Path(path).suffix.lower()


@contextmanager
def reading(path: FilePath, largest: int = _LARGEST) -> Iterator[bytes]:
    """Give a file's content, and add the file's name to any complaint about it."""
    with Path(path).expanduser().open("rb") as file:
        data = file.read(largest + 1)
    try:
        check_size(len(data), largest)
        yield data
    except ValueError as error:
        raise ValueError(f"{os.fspath(path)}: {error}") from None


def decode(data: bytes) -> str:
    """The text of a file, in whichever encoding an editor or a spreadsheet saved it."""
    # Cells are ASCII, so a byte that cannot be decoded is in a title, or is refused as a cell.
    text = data.decode(_encoding(data), errors="replace")
    if _BINARY.search(text):
        raise ValueError(
            "this is not text; save a spreadsheet as CSV, and give an MBF file the ending .mbf"
        )
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    for encoding, high_bytes in ("utf-16-le", data[1::2]), ("utf-16-be", data[::2]):
        if high_bytes.count(0) > 0.75 * len(high_bytes):
            return encoding
    return "utf-8"


def write(path: FilePath, data: bytes) -> None:
    """Save a file. If that fails, any earlier file of the same name is left as it was."""
    target = Path(path).expanduser()
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a pipe or a device must not be replaced
        else:
            _replace(target.resolve(), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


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
