"""What leads to each format of the records from the one before."""

import json
import sqlite3
import time
from contextlib import suppress

from ipymines.model.board import mines_of
from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.play import codes, log_json, version_1
from ipymines.play.events import given_deal
from ipymines.play.log import Header, Log
from ipymines.play.moves import Source, as_moves
from ipymines.records.tables import TABLES, insert, insert_events, row_of

_KEPT_COLUMNS = (
    *("rows", "cols", "mines", "deal", "seconds", "by_hand"),
    *("won", "aids", "bbbv", "bbbv_done", "clicks", "code"),
)


def _run(db: sqlite3.Connection, *statements: str) -> None:
    for statement in statements:  # `executescript` would end the transaction
        db.execute(statement)


# Formats 1 to 3 had a row for each finished game, with its standing moves, and one unfinished
# game. These steps keep only the columns that the step to format 4 reads.


def _to_format_1(db: sqlite3.Connection) -> None:
    _run(db, "CREATE TABLE games (id)", "CREATE TABLE seeds (rows, cols, mines, seed)")


def _to_format_2(db: sqlite3.Connection) -> None:
    _run(db, "ALTER TABLE games ADD COLUMN origin", "CREATE TABLE unfinished (id, aids, game)")


def _to_format_3(db: sqlite3.Connection) -> None:
    _run(db, "ALTER TABLE games ADD COLUMN uid", "ALTER TABLE games ADD COLUMN cleared")


def _to_format_4(db: sqlite3.Connection) -> None:
    games, seeds, unfinished = (
        db.execute(f"SELECT * FROM {table}").fetchall()
        for table in ("games", "seeds", "unfinished")
    )
    old_tables = "games", "seeds", "unfinished", "continued"
    _run(db, *(f"DROP TABLE IF EXISTS {table}" for table in old_tables), *TABLES)
    db.executemany("INSERT INTO seeds VALUES (?, ?, ?, ?, NULL)", seeds)
    for row in unfinished:
        with suppress(ValueError, TypeError):  # one that is damaged was never offered
            _upgrade_unfinished(db, row)
    for row in games:
        _upgrade_finished(db, row)


def _upgrade_unfinished(db: sqlite3.Connection, old: sqlite3.Row) -> None:
    fields = json.loads(old["game"]) | {"id": old["id"], "aids": old["aids"].split()}
    log = log_json.from_json(json.dumps(fields))
    insert(db, "games", row_of(log) | {"moved": time.time(), "can_continue": True})
    insert_events(db, log)


def _upgrade_finished(db: sqlite3.Connection, old: sqlite3.Row) -> None:
    """The figures stay as they were saved. If the moves are damaged, they are kept as they are."""
    id = old["uid"] or f"{old['id']:032x}"
    row = {name: old[name] for name in _KEPT_COLUMNS}
    row |= {"id": id, "number": old["id"], "clock": old["seconds"], "can_continue": False}
    row |= {"ended": old["finished"], "moved": old["finished"] if old["by_hand"] else None}
    try:
        log = _log_of(id, old)
    except (ValueError, TypeError, IndexError, AttributeError):
        insert(db, "games", row | {"header": old["origin"] or "", "length": 0, "cleared": 0})
        insert(db, "events", {"game": id, "after": 0, "events": old["moves"]})
    else:
        insert(db, "games", row_of(log) | row | {"cleared": log.cleared})
        insert_events(db, log)


def _log_of(id: str, old: sqlite3.Row) -> Log:
    level, aids = Level(old["rows"], old["cols"], old["mines"], crowded=True), old["aids"].split()
    origin = Position(old["origin"].split(), level.mines) if old["origin"] else None
    header = Header(id, level, version_1.source_among(aids), old["deal"], origin=origin)
    board, start = codes.decode(old["code"])
    start = None if Source.BOARD in aids else start  # there it was luck, and not a promise
    moves = as_moves(json.loads(old["moves"]), level.shape)
    played = version_1.played_events(moves, aids, old["clicks"], 0, old["finished"])
    return Log.empty(header).extended([given_deal(level.shape, mines_of(board), start), *played])


UPGRADES = _to_format_1, _to_format_2, _to_format_3, _to_format_4
