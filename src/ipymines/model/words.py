"""How counts, lists, times, chances and errors are written, wherever a player reads them."""

import reprlib
from collections.abc import Iterable

_LONGEST_QUOTE, _LONGEST_MESSAGE = 80, 400
_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = _LONGEST_QUOTE


def counted(count: int, noun: str) -> str:
    """`1 mine`, `2 mines`."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(phrases: Iterable[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = phrases
    return f"{', '.join(others)} and {last}" if others else last


def duration(seconds: float) -> str:
    """`12.34 s`."""
    return f"{seconds:.2f} s"


def percent(chance: float) -> str:
    """A chance as a whole percentage, without the sign. Only certainty reads 0 or 100."""
    rounded = round(chance * 100)
    if rounded == 0 and chance > 0:
        return "<1"
    if rounded == 100 and chance < 1:
        return ">99"
    return str(rounded)


def as_sentence(error: Exception | str) -> str:
    """An error's message, as a player reads it."""
    text = str(error)
    return f"{text[0].upper()}{text[1:]}."


def quoted(value: object) -> str:
    """A user's value for an error message: its `repr`, cut short if it is long."""
    try:
        text = _SHORT.repr(value)
    except ValueError:  # Python refuses to write out a number of thousands of digits
        return "a huge number"
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def printable(text: str) -> str:
    """Text with its control characters escaped, so that it cannot command a terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def shortened(message: str) -> str:
    """Someone else's error message, cut to what fits under a board."""
    return message if len(message) <= _LONGEST_MESSAGE else f"{message[:_LONGEST_MESSAGE]}..."
