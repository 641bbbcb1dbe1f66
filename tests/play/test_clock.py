import pytest

from ipymines import Board, Game


@pytest.fixture
def game(clock):
    return Game(Board.from_text("*..\n...\n..."), clock=clock)


def test_it_runs_from_the_first_reveal_to_the_end(game, clock):
    game.flag(0, 0)
    clock.advance(9)
    assert game.elapsed == 0
    game.reveal(1, 1)
    clock.advance(4)
    game.reveal(2, 2)
    clock.advance(9)
    assert game.elapsed == 4
    assert [move.seconds for move in game.moves] == [0, 0, 4]


def test_paused_time_does_not_count_and_the_board_is_covered(game, clock):
    game.reveal(1, 1)
    clock.advance(3)
    game.pause()
    game.pause()
    clock.advance(60)
    assert (game.status, game.paused, str(game)) == ("playing", True, "???\n???\n???")
    game.resume()
    game.resume()
    clock.advance(2)
    assert (game.elapsed, str(game)) == (5, "???\n?1?\n???")


def test_a_move_works_in_a_pause_and_leaves_it(game, clock):
    game.pause()
    game.reveal(1, 1)
    clock.advance(5)
    assert (game.position[1, 1], game.paused, game.elapsed) == ("1", True, 0)


def test_a_finished_game_is_never_paused(game):
    game.pause()
    game.reveal(2, 2)
    assert (game.status, game.paused) == ("won", False)


def test_it_runs_on_after_an_undone_loss(game, clock):
    game.reveal(1, 1)
    clock.advance(3)
    game.reveal(0, 0)
    clock.advance(60)
    game.undo()
    clock.advance(1)
    assert game.elapsed == 4
