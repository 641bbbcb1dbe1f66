import ipywidgets

from ipymines import Game, Level, MinesweeperWidget, Position, Records
from tests.widget.browser_stand_in import (
    ask,
    click,
    control,
    finish,
    last_scores,
    restart,
    scores,
    shown,
    start,
    switch,
    timed,
)


def test_the_menus_and_the_traits_follow_each_other():
    w = MinesweeperWidget()
    level, deal = control(w, "Level"), control(w, "Deal")
    assert all(isinstance(menu, ipywidgets.Dropdown) for menu in (level, deal))
    level.value, deal.value = "expert", "no-guess"
    assert (w.game.level.name, w.game.deal) == ("expert", "no-guess")
    start(w, level=[12, 20, 50], deal="safe")
    assert (level.label, deal.label, w.level) == ("Custom", "Safe", Level(12, 20, 50))


def test_the_flag_toggle_is_linked_and_restart_clears_it():
    w = MinesweeperWidget()
    toggle = control(w, "Flag mode")
    assert isinstance(toggle, ipywidgets.ToggleButton)
    toggle.value = True
    assert w.flag_mode
    restart(w)
    assert not toggle.value
    switch(w, "flagMode", True)
    assert (toggle.value, w.flag_mode) == (True, True)


def test_another_boards_times_and_statistics_follow_at_once(clock):
    first, second = timed("easy", clock, seed=1), MinesweeperWidget("hard")
    switch(second, "inSight", True)
    finish(first, clock, 30)
    shown(second)
    news = last_scores(second)
    assert (news["bests"], news["last"]["seconds"]) == ({"9x9x20/opening": 30}, 30)
    assert news["stats"]["times"] == []


def test_the_fold_out_counts_only_games_played_by_hand(clock):
    w = timed("easy", clock, seed=1)
    for seconds in [9, 0, 8, 7, 6, 5, 4]:
        finish(w, clock, seconds, win=seconds > 0)
        w.new_game()
    w.autoplay(lambda position: position.covered, delay=0)
    stats = scores(w)["stats"]
    assert dict(stats["figures"]) == {"Played": "7", "Win rate": "86%", "Streak": "5"}
    assert [time for time, _ in stats["times"]] == [f"{seconds}.00 s" for seconds in range(4, 9)]


def test_the_fold_out_counts_only_freshly_dealt_games():
    finish(w := MinesweeperWidget("easy", seed=1))
    code = w.game.code
    start(w, "retry")
    finish(w)
    for given in [Game.from_code(code), Position(["1" + "?" * 8, *["?" * 9] * 8], 20)]:
        w.new_game(given)
        finish(w, win=False)
    finish(MinesweeperWidget("easy", seed=1), win=False)
    figures = dict(scores(w)["stats"]["figures"])
    assert (len(Records().history()), figures["Played"], figures["Streak"]) == (5, "1", "1")


def test_clearing_the_records_empties_the_scores():
    finish(w := MinesweeperWidget("easy"))
    ask(w, "clear")
    assert Records().last() is scores(w)["last"] is None


def test_a_deal_that_fails_says_so_and_leaves_the_game_ready():
    w = MinesweeperWidget(Level(3, 3, 2), deal="no-guess")
    click(w, 1, 1)
    assert "logic alone" in shown(w)["notice"]
    assert w.status == "ready"
