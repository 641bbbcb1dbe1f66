"""Hints: why a cell is safe, a mine or a guess, in words."""
