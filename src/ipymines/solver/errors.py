"""The two ways in which a position has no odds."""


class ImpossiblePosition(ValueError):
    """No layout of the mines fits the position's clues and mine count."""


class TooComplex(ValueError):
    """Counting the position's layouts exactly would take too much work."""
