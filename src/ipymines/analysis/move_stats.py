"""The reviewed moves of many games, as one table."""

from ipymines.records.store import Store


def played_by_hand() -> list[int]:
    """The numbers of the saved games in which a person made a move, oldest first."""
    return [number for number, game in Store().summaries().items() if game.by_hand]
