"""Proofs: why a cell is safe, a mine or a coin flip, in words."""
