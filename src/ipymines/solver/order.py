"""Step 3: order a component's boxes so that few clues are open at once.

A clue is open from its first box to its last. The sweep tells states apart by what the open
clues still need, so its work grows exponentially with their number.
"""

from ipymines.solver.budget import Budget
from ipymines.solver.components import Box

_MOST_STARTS = 12
_CHEAP = 60  # a cost for each box at which another try takes longer than it could save


def ordered(boxes: list[Box], clues: int, budget: Budget) -> list[Box]:
    """The cheapest order found, from one start or, for a tangled component, several."""
    members: list[list[Box]] = [[] for _ in range(clues)]
    for box in boxes:
        for clue in box.clues:
            members[clue].append(box)
    # `split` reached the last clue last, so it lies at a far end.
    cost, order = _walk(members, clues - 1, budget)
    for tries, start in enumerate(range(0, clues, clues // _MOST_STARTS + 1), 1):
        if cost < _CHEAP * tries * len(boxes):
            break
        cost, order = min((cost, order), _walk(members, start, budget))
    return order


def _walk(members: list[list[Box]], start: int, budget: Budget) -> tuple[int, list[Box]]:
    """Keep closing the open clue that has the fewest boxes to go."""
    to_go = {start: len(members[start])}
    order: dict[Box, None] = {}
    cost = 0
    while to_go:
        budget.spend(4 + len(to_go) // 8)
        for box in members[min(to_go, key=to_go.__getitem__)]:
            if box in order:
                continue
            order[box] = None
            for clue in box.clues:
                to_go[clue] = to_go.get(clue, len(members[clue])) - 1
                if not to_go[clue]:
                    del to_go[clue]
            cost += 1 << len(to_go)
    return cost, list(order)
