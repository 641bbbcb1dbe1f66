"""Choosing the cell that is likeliest to win the game, when none is safe."""
