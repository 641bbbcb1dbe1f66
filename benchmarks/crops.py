"""Are 5x5 crops of real Expert games solved soundly? Run: python benchmarks/crops.py"""

from collections import Counter
from random import Random

from ipymines import Game, ImpossiblePosition, Position, hint, probabilities

CROPS, SIDE, CENTRE = 450, 5, (5, 12)


def crops():
    """Crops with both clues and covered cells, from games played by the hints for a while."""
    rng = Random(0)
    for seed in range(10**6):
        game = Game("expert", seed=seed)
        for _ in range(rng.randrange(1, 150)):
            if not game.is_over:
                advice = hint(game.position)
                game.reveal(advice.row, advice.col)
        for _ in range(0 if game.is_over else 15):
            top, left = rng.randrange(16 - SIDE + 1), rng.randrange(30 - SIDE + 1)
            text = "\n".join(row[left : left + SIDE] for row in game.position.rows[top:][:SIDE])
            if "?" in text and any(map(str.isdigit, text)):
                yield text, (top, left), game.board.to_array()[top:, left:][:SIDE, :SIDE]


def verdict(position, corner, mines):
    try:
        odds = probabilities(position)[corner[0] :, corner[1] :][:SIDE, :SIDE]
    except ImpossiblePosition:
        return "impossible"
    return "wrongly certain" if (odds[mines] == 0).any() or (odds[~mines] == 1).any() else "sound"


def main():
    counts, at_a_wall = {"alone": Counter(), "centred": Counter(), "in place": Counter()}, 0
    for _, (text, at, mines) in zip(range(CROPS), crops(), strict=False):
        at_a_wall += at[0] in (0, 16 - SIDE) or at[1] in (0, 30 - SIDE)
        for way, position, corner in (
            ("alone", Position.from_text(text, int(mines.sum())), (0, 0)),
            ("centred", Position.from_text(text, within="expert"), CENTRE),
            ("in place", Position.from_text(text, within="expert", at=at), at),
        ):
            counts[way][verdict(position, corner, mines)] += 1
    print(f"{CROPS} crops, {at_a_wall} of them at a wall")
    for way, count in counts.items():
        print(f"{way:9}", dict(count))


if __name__ == "__main__":
    main()
