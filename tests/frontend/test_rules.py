"""The browser's rules, held to Python's."""

from collections import Counter
from random import Random

from ipymines import Board, Game


def course(game, moves):
    for action, row, col, *_ in moves:
        getattr(game, action)(row, col)
        yield [str(game).split(), game.status, game.mines_left]


def random_game(rng):
    """A layout, and moves that are mostly sound, so that games last and chords work."""
    rows, cols, density = rng.randint(1, 8), rng.randint(1, 8), rng.choice([0.05, 0.15, 0.3, 0.7])
    layout = ["".join(rng.choices("*.", [density, 1 - density], k=cols)) for _ in range(rows)]
    moves = []
    for _ in range(30):
        row, col = rng.randrange(rows), rng.randrange(cols)
        sound = "flag" if layout[row][col] == "*" else rng.choice(["reveal", "chord", "chord"])
        moves.append([rng.choice([sound] * 12 + ["reveal", "flag", "flag"]), row, col])
    return layout, moves


def board_of(layout):
    return Board.from_array([[cell == "*" for cell in line] for line in layout])


def test_thousands_of_random_games_go_alike_after_every_move(js):
    endings, chords = Counter(), 0
    for seed in range(3000):
        layout, moves = random_game(Random(seed))
        game = Game(board_of(layout))
        assert js("replay", layout, moves) == list(course(game, moves)), seed
        endings[game.status] += 1
        chords += sum(move.action == "chord" for move in game.moves)
    assert min(endings["won"], endings["lost"], endings["playing"], chords) > 300


def test_real_players_games_go_alike(js, reference):
    for real in reference("human_games.jsonl"):
        layout, moves = real["rows"], real["moves"]
        assert js("replay", layout, moves) == list(course(Game(board_of(layout)), moves))
