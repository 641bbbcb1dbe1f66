from ipymines import Board, Game, review
from tests.widget.browser_stand_in import ask, shown


def test_a_needless_guess_shows_the_hint_and_the_odds_before_it():
    game = Game(Board.from_text("*...."))
    game.reveal(0, 1), game.reveal(0, 0)
    result = review(game)
    frame = shown(result)
    assert frame["faces"] == ["?1???"]
    assert frame["marks"] == {"0": "move", "1": "clue", "3": "hint"}
    assert frame["shades"]["0"][1] == "50"
    ask(result, "seek", step=2)
    assert shown(result)["faces"] == ["*1???"]
