"""A game as plain data. Files, copies and the records all bring a game back from this."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ipymines.model.checks import as_bool, as_int, as_place, as_seed
from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.model.words import quoted
from ipymines.play.dealing import as_deal, check_dealable
from ipymines.play.moves import Move, as_moves, as_seconds

LARGEST_FILE = 64_000_000  # room for a million moves

_FORMAT, _VERSION = "ipymines game", 1
_MOST_CLICKS = 10**9


@dataclass(frozen=True)
class SavedGame:
    """`mines` is None before the deal. `origin` is the position that play began from, if any."""

    level: Level
    mines: Sequence[Coord] | None
    deal: str | None = None
    seed: int | None = None
    start: Coord | None = None
    origin: Position | None = None
    moves: Sequence[Move] = ()
    seconds: float = 0.0
    paused: bool = False
    clicks: int = 0
    mines_undone: int = 0


def to_json(saved: SavedGame) -> str:
    level, layout = saved.level, None
    if saved.mines is not None:
        grid = [["."] * level.cols for _ in range(level.rows)]
        for row, col in saved.mines:
            grid[row][col] = "*"
        layout = ["".join(line) for line in grid]
    fields = {
        "format": _FORMAT,
        "version": _VERSION,
        "level": {"rows": level.rows, "cols": level.cols, "mines": level.mines},
        "deal": saved.deal,
        "seed": saved.seed,
        "layout": layout,
        "start": saved.start,
        "origin": saved.origin and saved.origin.rows,
        "seconds": saved.seconds,
        "paused": saved.paused,
        "clicks": saved.clicks,
        "mines_undone": saved.mines_undone,
        "moves": saved.moves,
    }
    lines = (f'  "{name}": {json.dumps(value)}' for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_json(text: str | bytes) -> SavedGame:
    """Read a saved game, or raise a `ValueError` that says what is wrong with it."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(
            f"this is damaged, or is not a saved game ({error}); for a layout, use Board.load"
        ) from None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise ValueError("this is JSON, but not a game that Game.save wrote")
    version = fields.get("version")
    if isinstance(version, int) and version > _VERSION:
        raise ValueError("this game was saved by a newer ipymines; upgrade to open it")
    try:
        return _parse(fields)
    except KeyError as error:
        raise damaged(f"it has no {error}") from None
    except (TypeError, ValueError, IndexError) as error:
        raise damaged(error) from None


def damaged(cause: object) -> ValueError:
    return ValueError(f"this saved game is damaged: {cause}")


def _parse(fields: dict[str, Any]) -> SavedGame:
    as_int(fields["version"], "version", least=1)
    size = fields["level"]
    level = Level(size["rows"], size["cols"], size["mines"], crowded=True)
    deal, layout, start, origin = (fields[name] for name in ("deal", "layout", "start", "origin"))
    if layout is None:
        check_dealable(level)
        if deal is None or start or origin or any(move[0] != "flag" for move in fields["moves"]):
            raise ValueError("it has no layout")
    return SavedGame(
        level=level,
        mines=None if layout is None else _mines_in(layout, level),
        deal=None if deal is None else as_deal(deal),
        seed=as_seed(fields["seed"]),
        start=None if start is None else as_place(start, "start", level.shape),
        origin=None if origin is None else Position(origin, level.mines),
        moves=as_moves(fields["moves"], level.shape),
        seconds=as_seconds(fields["seconds"]),
        paused=as_bool(fields["paused"], "paused"),
        clicks=_as_count(fields["clicks"], "clicks"),
        mines_undone=_as_count(fields["mines_undone"], "mines_undone"),
    )


def _as_count(value: object, name: str) -> int:
    if (count := as_int(value, name, least=0)) > _MOST_CLICKS:
        raise ValueError(f"{name} must be at most {_MOST_CLICKS:,}, not {quoted(count)}")
    return count


def _mines_in(layout: list[str], level: Level) -> list[Coord]:
    cells = "".join(layout)
    if [len(line) for line in layout] != [level.cols] * level.rows or set(cells) - {"*", "."}:
        raise ValueError(f"its layout is not {level.rows} rows of {level.cols} '*' or '.'")
    if cells.count("*") != level.mines:
        raise ValueError(f"its layout has {cells.count('*')} mines, and its level {level.mines}")
    return [divmod(cell, level.cols) for cell, mark in enumerate(cells) if mark == "*"]
