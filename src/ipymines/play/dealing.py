"""Laying a level's mines around the first click."""

from collections.abc import Collection
from hashlib import sha256
from random import Random

from ipymines.model.grid import Coord, neighbors, pick
from ipymines.model.level import Level
from ipymines.model.words import quoted
from ipymines.play.no_guess import needs_no_guess, without_guesses

DEALS = ("safe", "opening", "no-guess")
DEFAULT_DEAL = "opening"


def as_deal(deal: object) -> str:
    """Return one of `DEALS`."""
    if not isinstance(deal, str):
        raise TypeError(f"a deal is one of {', '.join(DEALS)}, not {quoted(deal)}")
    if deal.lower() not in DEALS:
        raise ValueError(f"there is no deal {quoted(deal)}; choose from {', '.join(DEALS)}")
    return deal.lower()


def check_dealable(level: Level) -> None:
    """Refuse a level whose first click cannot be safe."""
    if level.mines == level.rows * level.cols:
        raise ValueError(f"{level} cannot be dealt, as no cell is safe; give it fewer mines")


def kept_clear(level: Level, deal: str, start: Coord) -> set[Coord]:
    """The cells that a deal promises are safe. Where an opening does not fit, only `start` is."""
    check_dealable(level)
    opening = {start, *neighbors(*start, level.shape)}
    fits = len(opening) + level.mines <= level.rows * level.cols
    return opening if deal != "safe" and fits else {start}


def deal_mines(level: Level, deal: str, start: Coord, seed: int | None) -> list[Coord]:
    """Choose where the mines go. A no-guess deal may raise `DealFailed`."""
    rng, cols = Random(seed), level.cols
    clear = kept_clear(level, deal, start)
    free = list(range(level.rows * cols))
    for row, col in sorted(clear, reverse=True):
        del free[row * cols + col]
    mines = [divmod(cell, cols) for cell in pick(free, level.mines, rng)]
    return without_guesses(level, mines, clear, rng) if deal == "no-guess" else mines


def check_dealt(level: Level, deal: str, start: Coord, mines: Collection[Coord]) -> None:
    """Refuse mines, laid by someone else, that this deal could not have laid."""
    if len(set(mines)) != level.mines:
        raise ValueError(f"{level} has {level.mines} mines, not {len(set(mines))}")
    clear = kept_clear(level, deal, start)
    if not clear.isdisjoint(mines) or (
        deal == "no-guess" and not needs_no_guess(level, mines, clear)
    ):
        raise ValueError(f"these mines break the promise of the {deal} deal at {start}")


def nth_seed(seed: int, number: int) -> int:
    """The seed of a game in the series that `seed` begins.

    Hashing keeps the series of neighbouring seeds apart, as `seed + number` would not.
    """
    return int.from_bytes(sha256(f"{seed}/{number}".encode()).digest()[:8])
