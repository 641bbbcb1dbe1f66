"""Laying a level's mines around the first click."""

from hashlib import sha256
from random import Random

from ipymines.model.checks import as_cell
from ipymines.model.grid import Coord, Shape, neighbors, pick, places
from ipymines.model.level import Level
from ipymines.play.no_guess import without_guesses

DEALS = ("safe", "opening", "no-guess")
DEFAULT_DEAL = "opening"


def as_deal(deal: object) -> str:
    """Return one of `DEALS`."""
    if not isinstance(deal, str):
        raise TypeError(f"a deal is one of {', '.join(DEALS)}, not {deal!r}")
    if deal.lower() not in DEALS:
        raise ValueError(f"there is no deal {deal!r}; choose from {', '.join(DEALS)}")
    return deal.lower()


def as_start(start: Coord, shape: Shape) -> Coord:
    """Return the cell of a first click."""
    try:
        row, col = start
    except (TypeError, ValueError):
        raise TypeError(f"start must be a (row, col), not {start!r}") from None
    return as_cell(row, col, shape)


def kept_clear(level: Level, deal: str, start: Coord) -> set[Coord]:
    """The cells that a deal promises are safe."""
    opening = {start, *neighbors(*start, level.shape)}
    fits = len(opening) + level.mines <= level.rows * level.cols
    return opening if deal != "safe" and fits else {start}


def deal_mines(level: Level, deal: str, start: Coord, seed: int | None) -> list[Coord]:
    """Choose where the mines go. A no-guess deal may raise `DealFailed`."""
    rng = Random(seed)
    clear = kept_clear(level, deal, start)
    mines = pick([cell for cell in places(level.shape) if cell not in clear], level.mines, rng)
    return without_guesses(level, mines, clear, rng) if deal == "no-guess" else mines


def nth_seed(seed: int, number: int) -> int:
    """The seed of a game in the series that `seed` begins.

    Hashing keeps the series of neighbouring seeds apart, as `seed + number` would not.
    """
    return int.from_bytes(sha256(f"{seed}/{number}".encode()).digest()[:8])
