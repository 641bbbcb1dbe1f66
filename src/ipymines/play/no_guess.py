"""Dealing boards that logic alone can clear."""


class DealFailed(ValueError):
    """No board that needs no guess was found. The game is still ready."""
