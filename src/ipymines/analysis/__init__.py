"""Sampling boards, bots, simulation, judging a game, and plots."""
