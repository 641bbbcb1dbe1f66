"""A move, an undo and a deal happen whole or not at all, wherever an interrupt falls."""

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
        sys.settrace(trace)
        action()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(previous)
    return False


def facts(game, board):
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
        return game, game.board, lambda: getattr(game, change[0])(*change[1:])

    game, board, act = begin()
    ends = [facts(game, board), act() or facts(game, board)]
    assert ends[0] != ends[1]
    met = set()
    for step in count():
        game, board, act = begin()
        if not interrupt_at(step, act):
            break
        met.add(ends.index(facts(game, board)))
    assert met == {0, 1}
