"""A move, an undo and a deal happen whole or not at all, wherever an interrupt falls."""

import gc
import sys
from itertools import count

import pytest

from ipymines import Game, Level


def interrupt_at(step, action):
    """Run `action`, raising KeyboardInterrupt at this line or call. True if it got that far."""
    steps, previous = count(), sys.gettrace()

    def trace(_frame, event, _):
        if event in ("line", "call") and next(steps) == step:
            raise KeyboardInterrupt
        return trace

    try:
        gc.disable()  # a collector's callback would swallow the interrupt
        sys.settrace(trace)
        action()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(previous)
        gc.enable()
    return False


def facts(game):
    board = game.board
    opened = [cell.visited for line in board.grid for cell in line]
    return game.position, game.status, game.moves, game.code, game.mines_left, str(board), opened


@pytest.mark.parametrize(
    ("before", "change"),
    [
        ([], ("reveal", 0, 0)),
        ([("reveal", 0, 0)], ("flag", 3, 4)),
        ([("reveal", 0, 0)], ("undo",)),
        ([("flag", 0, 1), ("reveal", 0, 0), ("flag", 0, 1)], ("chord", 0, 0)),
    ],
)
def test_an_interrupt_anywhere_leaves_the_game_before_or_after_the_move(before, change):
    def begin():
        game = Game(Level(4, 5, 4), seed=3, clock=lambda: 0.0)
        for action, *cell in before:
            getattr(game, action)(*cell)
        game.board  # noqa: B018 (from now on each move updates it)
        return game, lambda: getattr(game, change[0])(*change[1:])

    game, act = begin()
    ends = [facts(game), act() or facts(game)]
    assert ends[0] != ends[1]
    met = set()
    for step in count():
        game, act = begin()
        if not interrupt_at(step, act):
            break
        met.add(ends.index(facts(game)))
    assert met == {0, 1}
