"""Comparing bots with `compare`."""

from math import comb

import pytest

from ipymines import Level, bots, compare, simulate

LEVEL = Level(6, 6, 6)


def first_covered(position):
    return position.covered[0]


def run(players, games=30, **options):
    return compare(players, LEVEL, games, seed=0, progress=False, **options)


@pytest.mark.parametrize(("start", "cell"), [(None, (3, 3)), ((0, 1), (0, 1))])
def test_the_table_follows_from_each_bots_games_on_the_same_boards(start, cell):
    players = {"first": first_covered, "safest": bots.safest, "twin": first_covered}
    table = run(players, start=start)
    ours, theirs = (
        simulate(players[n], LEVEL, 30, seed=0, start=cell) for n in ("first", "safest")
    )
    assert list(table) == ["won", "rate", "low", "high", "p"]
    assert list(table.won.items()) == list(
        zip(players, [ours.won.sum(), theirs.won.sum(), ours.won.sum()], strict=True)
    )
    row = table.loc["safest"]
    assert theirs.summary.endswith(f"{row.rate:.1%} (95% interval {row.low:.1%} to {row.high:.1%})")

    split, fewer = (ours.won != theirs.won).sum(), (ours.won & ~theirs.won).sum()
    tail = sum(comb(split, k) for k in range(fewer + 1)) / 2 ** int(split)
    assert list(table.p) == pytest.approx([float("nan"), 2 * tail, 1], nan_ok=True)


def test_unseeded_bots_still_share_their_boards():
    seen = {"a": [], "b": []}
    players = {n: lambda p, n=n: seen[n].append(p) or first_covered(p) for n in seen}
    compare(players, LEVEL, 5)
    assert seen["a"] == seen["b"] != []


def test_given_boards_keep_their_own_first_cells():
    players = {"first": first_covered, "safest": bots.safest}
    codes = simulate(bots.random, LEVEL, 30, seed=0, start=(0, 1)).code
    assert compare(players, boards=codes).equals(run(players, start=(0, 1)))
    with pytest.raises(TypeError, match="or boards="):
        compare(players, codes)


def test_workers_change_nothing():
    players = {"random": bots.random, "safest": bots.safest}
    assert run(players, workers=2).equals(run(players))


def test_errors_name_the_bot_or_are_counted():
    players = {"sound": bots.safest, "broken": lambda position: 1 / 0}
    with pytest.raises(RuntimeError, match="the bot named 'broken'"):
        run(players)
    table = run(players, 4, deal="safe", errors="record", timeout=60)
    assert table.errors.to_dict() == {"sound": 0, "broken": 4}


def test_an_interrupt_keeps_only_the_boards_that_every_bot_finished():
    games = iter(range(99))

    def tiring():
        if next(games) == 3:
            raise KeyboardInterrupt
        return bots.safest

    table = run({"fresh": bots.safest, "tiring": bots.per_game(tiring)})
    assert table.equals(run({"fresh": bots.safest, "tiring": bots.safest}, 3))


def test_no_games_and_crowded_levels():
    assert run({"safest": bots.safest}, 0).rate.isna().all()
    assert compare({"safest": bots.safest}, Level(3, 3, 8, crowded=True), 2).won.item() == 2


@pytest.mark.parametrize(
    ("players", "error", "message"),
    [
        ([bots.best], TypeError, "name the bots in a dict"),
        ({}, ValueError, "no bots"),
        ({"best": "best"}, TypeError, "a bot is a function"),
    ],
)
def test_bad_bots_are_refused(players, error, message):
    with pytest.raises(error, match=message):
        run(players, 0)
