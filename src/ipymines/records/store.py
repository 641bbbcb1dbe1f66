"""The saved games, finished or not: the one function that writes them, and every query."""

import json
import sqlite3
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ipymines.model.level import Level
from ipymines.play import log_json
from ipymines.play.events import PYTHON, Aid, Event, Kind, now
from ipymines.play.log import Log
from ipymines.records.database import Database
from ipymines.records.record import Record, Summary, summary_of
from ipymines.records.tables import IS_BEST_TIME, IS_FRESH, insert, insert_events, row_of
from ipymines.records.upgrades import UPGRADES

T = TypeVar("T")

_ON_LEVEL = "rows = ? AND cols = ? AND mines = ?"


class Standing(NamedTuple):
    """How the player has done on a level. `streak` counts the wins since the last loss."""

    played: int = 0
    won: int = 0
    streak: int = 0


class Listed(NamedTuple):
    """A game in a list of games. `won` is None while it is unfinished."""

    id: str
    level: Level
    seconds: float
    won: bool | None


class Store:
    """Raises `StoreError` where the file cannot be used. With no path, it lives in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.watchers: list[Callable[[], None]] = []  # told when this process changes a result
        self._database = Database(path, UPGRADES)

    # Writing

    def write(self, log: Log) -> Log:
        """Store a copy of a game, and give it back merged with any copy that was stored before."""
        with self._database.writing(patient=log.field.is_over) as db:
            merged, is_changed = self._write(db, log)
        if is_changed and not merged.can_continue:
            self._announce()
        return merged

    def claim_seed(self, log: Log) -> bool:
        """Note that this game's seed is being played, and say whether no other game had it.

        If another has it and is still in play, its board is no longer secret, so it is aided too.
        """
        with self._database.writing() as db:
            if (first := _first_with_seed(db, log)) == log.header.id:
                return True
            query = "SELECT * FROM games WHERE id = ? AND number IS NULL"
            if row := db.execute(query, [first]).fetchone():
                other = self._log(db, row)
                self._write(db, other.plus(Event(Kind.AID, 0.0, now(), PYTHON, (Aid.SEED.value,))))
            return False

    def clear(self) -> None:
        if self.path is None or self.path.exists():
            with self._database.writing() as db:
                for table in ("games", "events", "seeds"):
                    db.execute(f"DELETE FROM {table}")
        self._announce()

    def _write(self, db: sqlite3.Connection, log: Log) -> tuple[Log, bool]:
        old = db.execute("SELECT * FROM games WHERE id = ?", [log.header.id]).fetchone()
        after = 0  # how many of its events stay as they are stored
        if old and _continues(log, old):
            after = old["length"]
            if after == log.length and bool(old["number"]) == bool(log.first_ending):
                return log, False
        elif old:
            stored, events = self._log(db, old), log.events()
            if stored.is_dealt_unlike(events):
                return self._write(db, _as_another_game(log))
            if (log := stored.merged(events)) is stored:
                return log, False
        _first_with_seed(db, log)
        row = dict(old or {}) | row_of(log)
        if log.field.is_over or not after or (log.first_ending and not row["number"]):
            row, after = row | _result_columns(db, log, row.get("number")), 0
        insert(db, "games", row)
        insert_events(db, log, after)
        return log, True

    def _announce(self) -> None:
        for watcher in tuple(self.watchers):
            watcher()

    # One game

    def log(self, id: str) -> Log | None:
        with self._database.reading() as db:
            row = db.execute("SELECT * FROM games WHERE id = ?", [id]).fetchone()
            return self._log(db, row) if row else None

    def record(self, number: int) -> Record | None:
        with self._database.reading() as db:
            row = db.execute("SELECT * FROM games WHERE number = ?", [number]).fetchone()
            if not row:
                return None
            if not (ending := self._log(db, row).first_ending):
                raise self._database.damaged("its moves do not end it")
            return Record(**vars(self._parsed(_summary, row)), _log_json=log_json.to_json(ending))

    def _log(self, db: sqlite3.Connection, game: sqlite3.Row) -> Log:
        def parse(game: sqlite3.Row) -> Log:
            log = Log.empty(log_json.as_header(json.loads(game["header"])))
            query = "SELECT events FROM events WHERE game = ? ORDER BY after"
            for (text,) in db.execute(query, [game["id"]]):
                log = log.extended(log_json.as_events(json.loads(text), log.field.shape))
            return log

        return self._parsed(parse, game)

    # Finished games, each by its number

    def count(self) -> int:
        return sum(self._select(lambda row: row[0], "SELECT count(number) FROM games"))

    def summaries(self) -> dict[int, Summary]:
        return self._finished("ORDER BY ended, number")

    def last(self) -> dict[int, Summary]:
        """The game with a person's move that ended last, if there is one."""
        return self._finished("AND by_hand ORDER BY ended DESC LIMIT 1")

    def fastest(self, level: Level, deal: str | None, count: int) -> dict[int, Summary]:
        """The best times on a level: on this deal, or with None on any."""
        on_deal = "deal = ?" if deal else "? IS NULL"  # one clause for both could use no index
        where = f"AND {IS_BEST_TIME} AND {_ON_LEVEL} AND {on_deal}"
        return self._finished(f"{where} ORDER BY seconds, ended LIMIT ?", *_key(level), deal, count)

    def bests(self) -> dict[int, Summary]:
        """The best time on each level and deal that has one."""
        query = f"SELECT DISTINCT rows, cols, mines, deal FROM games WHERE {IS_BEST_TIME}"
        bests: dict[int, Summary] = {}
        for level, deal in self._select(lambda row: (_level(*row[:3]), row["deal"]), query):
            bests |= self.fastest(level, deal, 1)
        return bests

    def standing(self, level: Level) -> Standing:
        """Of the games that a person played on freshly dealt boards."""
        games = f"FROM games WHERE {_ON_LEVEL} AND {IS_FRESH} AND won"
        last_loss = f"(SELECT coalesce(max(ended), 0) {games} = 0)"
        counts = [f"{games} IN (0, 1)", f"{games} = 1", f"{games} = 1 AND ended > {last_loss}"]
        query = "SELECT " + ", ".join(f"(SELECT count(*) {count})" for count in counts)
        return self._select(lambda row: Standing(*row), query, *_key(level) * 4)[0]

    # A person's games, latest first

    def recent(self, count: int) -> list[Listed]:
        query = "SELECT * FROM games WHERE moved NOT NULL ORDER BY moved DESC LIMIT ?"
        return self._select(_listed, query, count)

    def unfinished(self, count: int) -> list[Listed]:
        """Those that were left, and not abandoned."""
        query = "SELECT * FROM games WHERE can_continue ORDER BY moved DESC LIMIT ?"
        return self._select(_listed, query, count)

    def _finished(self, clauses: str, *values: object) -> dict[int, Summary]:
        query = f"SELECT * FROM games WHERE +number {clauses}"  # the plus picks no index
        return dict(self._select(lambda row: (row["number"], _summary(row)), query, *values))

    def _select(self, parse: Callable[[sqlite3.Row], T], query: str, *values: object) -> list[T]:
        with self._database.reading() as db:
            rows = db.execute(query, values).fetchall()
        return [self._parsed(parse, row) for row in rows]

    def _parsed(self, parse: Callable[[sqlite3.Row], T], row: sqlite3.Row) -> T:
        try:
            return parse(row)
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
            raise self._database.damaged(error) from error


@cache
def store_at(path: Path) -> Store:
    """A file's store. A process has only one, so that its watchers hear of every change."""
    return Store(path)


def _continues(log: Log, stored: sqlite3.Row) -> bool:
    """Whether the stored copy is the beginning of this one."""
    same_place = log.events(after=stored["length"] - 1)[:1]
    return bool(log_json.events_json(same_place) == stored["last_event"])


def _as_another_game(log: Log) -> Log:
    """A second deal under one id is a game of its own. Every copy of it gets the same new id."""
    id = sha256(f"{log.header.id} {log.deal and log.deal.detail}".encode()).hexdigest()[:32]
    return log.with_header(log.header._replace(id=id))


def _result_columns(db: sqlite3.Connection, log: Log, number: int | None) -> dict[str, Any]:
    if not log.first_ending:
        return {}
    summary = summary_of(log.first_ending)
    (next_number,) = db.execute("SELECT coalesce(max(number), 0) + 1 FROM games").fetchone()
    names = "won", "seconds", "by_hand", "bbbv", "bbbv_done", "clicks", "cleared", "code"
    return {name: getattr(summary, name) for name in names} | {
        "number": number or next_number,
        "ended": summary.when.timestamp(),
        "aids": " ".join(sorted(summary.aids)),
    }


def _first_with_seed(db: sqlite3.Connection, log: Log) -> str | None:
    """The id of the first game that was dealt from this one's seed, which may be this one."""
    header = log.header
    if header.seed is None:
        return header.id
    seed = *_key(header.level), str(header.seed)
    db.execute("INSERT OR IGNORE INTO seeds VALUES (?, ?, ?, ?, ?)", (*seed, header.id))
    (first,) = db.execute(f"SELECT game FROM seeds WHERE {_ON_LEVEL} AND seed = ?", seed).fetchone()
    return str(first) if first else None


def _key(level: Level) -> tuple[int, int, int]:
    return level.rows, level.cols, level.mines


def _summary(row: sqlite3.Row) -> Summary:
    return Summary(
        id=row["id"],
        when=datetime.fromtimestamp(row["ended"], UTC),
        level=_level(row["rows"], row["cols"], row["mines"]),
        deal=row["deal"],
        won=bool(row["won"]),
        seconds=float(row["seconds"]),
        bbbv=row["bbbv"],
        bbbv_done=row["bbbv_done"],
        clicks=row["clicks"],
        cleared=float(row["cleared"]),
        code=row["code"],
        by_hand=bool(row["by_hand"]),
        aids=frozenset(row["aids"].split()),
    )


def _listed(row: sqlite3.Row) -> Listed:
    level = _level(row["rows"], row["cols"], row["mines"])
    if row["can_continue"] or not row["number"]:
        return Listed(row["id"], level, row["clock"], None)
    return Listed(row["id"], level, row["seconds"], bool(row["won"]))


@lru_cache(maxsize=64)  # a long history repeats a few levels
def _level(rows: int, cols: int, mines: int) -> Level:
    return Level(rows, cols, mines, crowded=True)
