"""Playing loads no NumPy, which would double the time that the widget takes to import."""

import subprocess
import sys

SCRIPT = """
import copy, pickle, sys
import ipymines.analysis
from ipymines.analysis.running.bot_runner import take_turns
from ipymines.play.game import Game

for deal in "safe", "opening", "no-guess":
    game = Game("beginner", seed=0, deal=deal)
    game.reveal(4, 4), game.flag(0, 0), game.chord(4, 4), game.undo(), game.pause(), game.resume()
    game.save(sys.argv[1])
    for twin in Game.load(sys.argv[1]), Game.from_code(game.code), Game(game.board):
        list(take_turns(lambda position: position.covered, twin))
        assert twin.is_over and repr(twin) and twin._repr_svg_()
    pickle.loads(pickle.dumps(copy.deepcopy(game)))
assert "numpy" not in sys.modules
"""


def test_playing_loads_no_numpy(tmp_path):
    subprocess.run([sys.executable, "-c", SCRIPT, tmp_path / "game.json"], check=True)
