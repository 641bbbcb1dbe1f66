"""The saved games as text: best times, CSV, and clearing them."""

import csv
import io

from ipymines.console.terminal import Terminal
from ipymines.model.level import LEVELS
from ipymines.model.words import counted, duration
from ipymines.records.history import COLUMNS, history_rows
from ipymines.records.record import Summary
from ipymines.records.store import Store


def last_time(record: Summary | None) -> str:
    """A line about the last game."""
    if record is None:
        return "Last time: none yet"
    result = ("won" if record.won else "lost") + (", aided" if record.aided else "")
    return f"Last time: {duration(record.seconds)} ({record.level}, {result})"


def print_scores(store: Store, terminal: Terminal) -> None:
    """Print the best time on each level and deal, and the last game."""
    order = [*LEVELS, "custom"]
    bests = sorted(store.bests().values(), key=lambda best: order.index(best.level.name))
    last = next(iter(store.last().values()), None)
    terminal.say("Best times:" if bests else "Best times: none yet")
    width = max((len(str(best.level)) for best in bests), default=0)
    for best in bests:
        day = best.when.astimezone().date()
        terminal.say(f"  {best.level!s:{width}}  {best.deal:8} {duration(best.seconds):>10}  {day}")
    terminal.say(last_time(last))


def print_csv(store: Store, terminal: Terminal) -> None:
    """Print the table of `Records().history()`."""
    text = io.StringIO()
    writer = csv.DictWriter(text, ["game", *COLUMNS], lineterminator="\n")
    writer.writeheader()
    for number, row in history_rows(store).items():
        # Always with its fraction of a second, so that a reader finds one format of date.
        when = row["when"].isoformat(" ", "microseconds")
        writer.writerow({"game": number, **row, "when": when})
    terminal.say(text.getvalue(), end="")


def clear(store: Store, terminal: Terminal) -> None:
    """Delete the saved games, if the player confirms it."""
    games = counted(store.count(), "saved game")
    try:
        confirmed = terminal.ask(
            f"Delete {games}, and any game to continue, for good? [y/N] "
        ).lower() in ("y", "yes")
    except EOFError:
        terminal.say()
        confirmed = False
    if confirmed:
        store.clear()
    terminal.say(f"Deleted {games}." if confirmed else "Nothing was deleted.")
