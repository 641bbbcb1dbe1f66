"""What a bot is, and how its answer is read."""

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import islice
from typing import Any

from ipymines.model.checks import MAX_SIDE, as_cell
from ipymines.model.grid import Coord, Shape
from ipymines.model.position import Position
from ipymines.model.words import quoted

Bot = Callable[[Position], Coord | Iterable[Coord]]

LONGEST_ANSWER = MAX_SIDE**2  # no board has more cells, so an endless answer is cut short here
_EXPECTED = "a bot must return a (row, col), or a list of them"


def as_bot(bot: Bot) -> Bot:
    """Return `bot`, with advice for one who passed a class of players instead."""
    if not callable(bot) and hasattr(bot, "add_knowledge"):
        name = type(bot).__name__
        raise TypeError(f"a {name} is not a bot; pass its class, as in bots.cs50({name})")
    if not callable(bot):
        raise TypeError(f"a bot is a function from a Position to a (row, col), not {quoted(bot)}")
    if isinstance(bot, type) and hasattr(bot, "add_knowledge"):
        raise TypeError(f"{bot.__name__} is a class, not a bot; use bots.cs50({bot.__name__})")
    if isinstance(bot, type) and "__call__" in dir(bot):
        raise TypeError(f"{bot.__name__} is a class, not a bot; use bots.per_game({bot.__name__})")
    return bot


def name_of(function: object) -> str:
    """What to call a bot, or its class, in an error."""
    return getattr(function, "__name__", type(function).__name__)


def as_cells(answer: Any, shape: Shape) -> list[Coord]:
    """Return the cells of an answer, which is one cell or several."""
    items = _items(answer)
    if items and not isinstance(items[0], Iterable):
        items = [answer]
    return [_as_cell(item, shape) for item in items]


def _as_cell(item: Any, shape: Shape) -> Coord:
    if isinstance(item, set | frozenset):
        raise TypeError("a set has no order, so it cannot be a cell; use a (row, col)")
    if len(pair := _items(item)) != 2:
        raise TypeError(_EXPECTED)
    return as_cell(pair[0], pair[1], shape)


def _items(value: Any) -> list[Any]:
    if type(value) in (tuple, list):  # the usual answer, which needs none of the slower checks
        return list(value[:LONGEST_ANSWER])
    if hasattr(value, "columns"):  # iterating over a DataFrame gives its column names
        raise TypeError(f"{_EXPECTED}; for a table of rows and columns, use .to_numpy()")
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Collection):
        raise TypeError(_EXPECTED)
    return list(islice(value, LONGEST_ANSWER))
