"""What is played the same way in more than one host."""

import re
from pathlib import Path

from playwright.sync_api import expect

from ipymines import Game, Position, Records, bots, review
from tests.browser.table import first_cell

SEEDED = "from ipymines import MinesweeperWidget\nMinesweeperWidget('beginner', seed=3)"


def a_test_game(table):
    """On SEEDED: reveal, flag, finish, see the time, and change level."""
    table.grid.wait_for(timeout=90_000)
    twin = table.open("beginner", 3, 4, 4)
    table.button("Flag mode").click()
    table.click(*first_cell(twin, live=True))
    table.button("Flag mode").click()
    expect(table.mines_left).to_have_text("9 mines left")
    expect(table.timer).not_to_have_text("0")
    table.win(twin)
    table.expect_text(f"Best {table.result_time():.2f} s")
    table.field("Level").select_option("Medium")
    table.expect_rows(*Game("medium").position.rows)
    table.click(0, 0, button="right")
    table.expect_face(0, 0, "F")


def a_game_with_no_kernel(table):
    """Pick levels, win a no-guess game and hand it in. Return the winning time."""
    for level in ("Hard", "Easy"):
        table.field("Level").select_option(level)
        table.expect_rows(*Game(level).position.rows)
        expect(table.mines_left).to_have_text(f"{Game(level).mines_left} mines left")
    for name in ("Hint", "Odds", "Stats"):
        expect(table.button(name)).to_be_hidden()
    table.field("Deal").select_option("No-guess")
    table.field("Level").select_option("Beginner")
    win_by_logic(table)
    rows = table.rows()
    table.expect_text("Your best time in this browser")
    expect(table.button("Share")).to_be_hidden()
    table.button("Review").click()
    table.expect_rows(*["?" * 9] * 9)
    table.button("Review").click()

    game = saved_game(table)
    assert (tuple(str(game).split()), game.elapsed) == (rows, table.result_time())
    assert "Won by logic alone" in repr(review(game))
    return game.elapsed


def win_by_logic(table):
    """Clear a no-guess Beginner board whose page has told nobody where its mines are."""
    table.click(4, 4)
    table.expect_face(4, 4, "0")
    while "?" in "".join(rows := table.rows()):
        table.click(*bots.safest(Position(rows, 10))[0])


def saved_game(table):
    with table.page.expect_download() as download:
        table.button("Save game").click()
    return Game.load(download.value.path())


def games_through_a_busy_kernel(notebook, *, controls=True):
    """Two whole games and part of a third, before the kernel hears of any of them."""
    table = notebook.show(f"""
        w = MinesweeperWidget("beginner", controls={controls})
        heard = []
        w.observe(lambda change: heard.append(str(change.new)), "status")
        w
    """)
    clock = notebook.page.clock
    with notebook.busy():
        twin = notebook.deal(table, 4, 4)
        clock.fast_forward(20_000)
        table.win(twin)
        won_in = table.result_time()
        assert won_in >= 20

        table.button("Restart").click()
        expect(table.timer).to_have_text("0")
        table.click(*first_cell(notebook.deal(table, 0, 0), live=True))
        table.expect_text("You lost")
        lost_after = table.result_time()

        if controls:
            table.field("Level").select_option("Medium")
        else:
            table.button("Play again").click()
        table.expect_rows(*Game("medium" if controls else "beginner").position.rows)
        twin = notebook.deal(table, 4, 4)
        table.button("Pause").click()
        table.expect_text("Paused")
        paused_at = table.timer.inner_text()
        clock.fast_forward(500_000)
        expect(table.timer).to_have_text(paused_at)
        table.button("Resume").click()

        mine, safe = first_cell(twin, live=True), first_cell(twin, live=False)
        table.button("Flag mode").click()
        table.click(*mine)
        twin.flag(*mine)
        table.button("Flag mode").click()
        table.click(*safe)
        twin.reveal(*safe)
        table.expect_rows(*twin.position.rows)
        expect(table.mines_left).to_have_text(f"{twin.mines_left} mines left")
        table.expect_text("Waiting for the kernel")
        table.root.evaluate((Path(__file__).parent / "watch.js").read_text())

    assert notebook.run("w.game.position.rows") == twin.position.rows
    expect(table.waiting).to_be_hidden()
    expect(table.trouble).to_be_hidden()
    looks = notebook.page.evaluate("looks")
    timer = [look.pop("timer") for look in looks]
    assert timer == sorted(timer)
    assert [look for look in looks if look != looks[0]] == []

    statuses = ["playing", "won", "ready", "playing", "lost", "ready", "playing"]
    assert notebook.run("heard, w.flag_mode, w.game.elapsed < 500") == (statuses, False, True)
    games = [Records().get(number) for number in Records().history().index]
    assert [(game.won, game.seconds, game.aided) for game in games] == [
        (True, won_in, False),
        (False, lost_after, False),
    ]
    if controls:
        table.expect_text(re.compile(f"Last {lost_after:.2f} s, lost on Beginner"))
    assert notebook.our_errors == []
