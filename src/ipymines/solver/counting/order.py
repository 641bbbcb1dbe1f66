"""The order in which the sweep takes a component's cells, so that few clues are open at once.

A clue is open from its first cell to its last. The sweep tells states apart by what the open
clues still need, so its work grows exponentially with their number.
"""

from typing import NamedTuple

from ipymines.solver.counting.components import Component, clues_by_cell
from ipymines.solver.effort import Budget

_MOST_STARTS = 48
_GROWTH = 1.5  # each open clue multiplies the states by about this much
_CHEAP = 10  # at this cost for each box, another try takes longer than it could save
_MOST_OPEN = 100  # more open clues than this cost the same, so that a float cannot overflow


class Box(NamedTuple):
    """Cells that touch the same clues, so that only their number of mines matters.

    `clues` are indexes into the component.
    """

    cells: tuple[int, ...]
    clues: tuple[int, ...]


def ordered_boxes(component: Component, budget: Budget) -> list[Box]:
    """The cheapest order found, from one start or, for a tangled component, several."""
    groups: dict[tuple[int, ...], list[int]] = {}
    for cell, clues in clues_by_cell(component).items():
        groups.setdefault(tuple(clues), []).append(cell)
    members: list[list[Box]] = [[] for _ in component]
    for touched, cells in groups.items():
        for clue in touched:
            members[clue].append(Box(tuple(cells), touched))
    # `split` reached the last clue last, so it lies at a far end.
    cost, order = _walk(members, len(members) - 1, budget)
    for tries, start in enumerate(range(0, len(members), len(members) // _MOST_STARTS + 1), 1):
        if cost < _CHEAP * tries * len(order):
            break
        cost, order = min((cost, order), _walk(members, start, budget))
    return order


def _walk(members: list[list[Box]], start: int, budget: Budget) -> tuple[float, list[Box]]:
    """Keep closing the open clue that opens the fewest others, and has the fewest boxes to go."""
    to_go = {start: set(members[start])}  # for each open clue

    def cost_to_close(clue: int) -> float:
        boxes = to_go[clue]
        touched = {other for box in boxes for other in box.clues}
        change = sum(1 if other not in to_go else -(to_go[other] <= boxes) for other in touched)
        return change + len(boxes) / 2

    to_close, order, cost = {start: 0.0}, [], 0.0
    while to_close:
        budget.spend(70 + len(to_close) // 4)
        boxes = to_go[min(to_close, key=to_close.__getitem__)]
        changed: set[int] = set()
        for box in sorted(boxes, key=lambda box: (len(set(box.clues).difference(to_go)), box)):
            order.append(box)
            for clue in box.clues:
                to_go.setdefault(clue, set(members[clue])).remove(box)
                if not to_go[clue]:
                    del to_go[clue]
                    to_close.pop(clue, None)
            changed.update(box.clues)
            cost += _GROWTH ** min(len(to_go), _MOST_OPEN)
        to_close.update({clue: cost_to_close(clue) for clue in sorted(changed) if clue in to_go})
    return cost, order
