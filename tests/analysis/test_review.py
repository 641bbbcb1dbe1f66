import pytest

from ipymines import Board, Game, bots, review


def played(layout, *cells):
    game = Game(Board.from_text(layout))
    for cell in cells:
        game.reveal(*cell)
    return game


@pytest.mark.parametrize(
    ("layout", "cells", "judgement", "risk", "verdict"),
    [
        ("*.\n..", [(1, 1), (0, 0)], "forced guess", 1 / 3, "Bad luck: no cell was safe"),
        ("*....", [(0, 1), (0, 0)], "needless guess", 1 / 2, "Not bad luck: a risk of 50%"),
        (".*..", [(0, 0), (0, 1)], "certain mine", 1, "Not bad luck: the clues showed"),
    ],
)
def test_a_loss_is_judged(layout, cells, judgement, risk, verdict):
    result = review(played(layout, *cells))
    last = result.moves.iloc[-1]
    assert (last.judgement, last.probability) == (judgement, pytest.approx(risk))
    assert result.verdict.startswith(verdict)


def test_a_chord_is_judged_by_the_mine_it_set_off():
    game = played("*..\n...\n...", (1, 1))
    game.flag(0, 1), game.chord(1, 1)
    moves = review(game).moves
    assert (list(moves.action), moves.probability[2]) == (["reveal", "chord"], 1 / 8)


def test_a_dealt_first_click_is_free_and_a_given_boards_is_a_guess():
    dealt = bots.play(bots.safest, Game("beginner", seed=1, deal="no-guess"))
    assert set(review(dealt).moves.judgement) == {"safe"}
    assert review(dealt).verdict == "Won by logic alone."
    assert review(played("*..", (0, 2))).verdict == "Won with 1 forced guess."


def test_a_reckless_guess_is_only_partly_bad_luck():
    game = played("***..\n*.*..\n**...\n.....\n.....\n....*", (1, 1), (0, 0))
    assert review(game).verdict.startswith("Only partly bad luck")


def test_a_codes_first_cell_is_safe_whenever_it_is_opened():
    game = Game.from_code(played("*..*.", (0, 4)).code)
    for col in (1, 4, 0):
        game.reveal(0, col)
    moves = review(game).moves
    assert list(moves.judgement[:2]) == ["needless guess", "safe"]
    assert moves.safe_col[1] == 4


def test_only_a_finished_game_is_reviewed():
    with pytest.raises(ValueError, match="still ready"):
        review(Game())
    with pytest.raises(TypeError, match="finished Game"):
        review(None)
