"""The browser's rules, held to Python's."""

import json
from collections import Counter
from random import Random

from ipymines import Board, Game
from ipymines.play import log_json
from ipymines.play.log import Log


def assert_alike(js, game):
    """Play a game's log in both languages, and compare all that follows from each event."""
    text = log_json.to_json(game.recorder.log)
    header, events = log_json.parse(text)
    log, course = Log.empty(header), []
    for event in events:
        log = log.plus(event)
        field = log.field
        mines_left = 0 if field.status == "won" else header.level.mines - field.flags
        course.append(
            [field.shown, field.status, mines_left, log.seconds, log.is_paused, sorted(log.aids)]
        )
    assert js("replay", json.loads(text)) == course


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


def test_thousands_of_random_games_go_alike_after_every_event(js):
    endings, chords = Counter(), 0
    for seed in range(2000):
        rng = Random(seed)
        layout, moves = random_game(rng)
        game = Game(board_of(layout))
        for action, row, col in moves:
            getattr(game, action)(row, col)
            if rng.random() < 0.1:
                rng.choice([game.undo, game.pause, game.resume])()
        assert_alike(js, game)
        endings[game.status] += 1
        chords += sum(move.action == "chord" for move in game.moves)
    assert min(endings["won"], endings["lost"], endings["playing"], chords) > 200


def test_real_players_games_go_alike(js, reference):
    for real in reference("human_games.jsonl"):
        assert_alike(js, Game.from_moves(board_of(real["rows"]), real["moves"]))
