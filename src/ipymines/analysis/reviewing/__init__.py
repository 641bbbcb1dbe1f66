"""Judging a finished game, move by move."""
