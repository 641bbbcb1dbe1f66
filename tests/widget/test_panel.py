import ipywidgets

from ipymines import Level, MinesweeperWidget, Records
from tests.widget.browser_stand_in import click, control, finish, panel_text, shown, timed


def test_the_menus_and_the_traits_follow_each_other():
    w = MinesweeperWidget()
    level, deal = control(w, "Level"), control(w, "Deal")
    level.value, deal.value = "expert", "no-guess"
    assert (w.game.level.name, w.game.deal) == ("expert", "no-guess")
    w.level, w.deal = Level(12, 20, 50), "safe"
    assert (level.label, deal.label, control(w, "Mines").value) == ("Custom", "Safe", 50)


def test_the_flag_toggle_is_linked_and_restart_clears_it():
    w = MinesweeperWidget()
    toggle = control(w, "Flag mode")
    assert isinstance(toggle, ipywidgets.ToggleButton)
    toggle.value = True
    assert w.flag_mode
    control(w, "Restart").click()
    assert not toggle.value
    w.flag_mode = True
    assert toggle.value


def test_looking_at_custom_and_going_back_keeps_the_game():
    w = MinesweeperWidget("easy")
    game = w.game
    control(w, "Level").value = "custom"
    assert "At most 20 mines" in panel_text(w)
    control(w, "Level").value = "easy"
    assert w.game is game
    assert "At most" not in panel_text(w)


def test_a_widget_shows_another_widgets_best_when_it_starts_a_game(clock):
    first, second = timed("easy", clock, seed=1), MinesweeperWidget("easy")
    assert "Best – Last –" in panel_text(second)
    finish(first, clock, 30)
    assert second.status == "ready"
    second.new_game()
    assert "Best 30.00 s Last 30.00 s, won" in panel_text(second)


def test_the_fold_out_counts_only_games_played_by_hand(clock):
    w = timed("easy", clock, seed=1)
    for seconds in [9, 0, 8, 7, 6, 5, 4]:
        finish(w, clock, seconds, win=seconds > 0)
        w.new_game()
    w.autoplay(lambda position: position.covered, delay=0)
    control(w, "Stats").value = True
    text = panel_text(w)
    assert "Played 7 Win rate 86% Streak 5" in text
    assert [word for word in text.partition("Best times")[2].split() if "." in word] == [
        f"{seconds}.00" for seconds in range(4, 9)
    ]


def test_clearing_the_records_asks_first():
    w = MinesweeperWidget("easy")
    finish(w)
    control(w, "Stats").value = True
    control(w, "Clear records…").click()
    control(w, "Cancel").click()
    assert Records().last()
    control(w, "Clear records…").click()
    control(w, "Delete").click()
    assert Records().last() is None
    assert "Played 0" in panel_text(w)


def test_a_deal_that_fails_says_so_and_leaves_the_game_ready():
    w = MinesweeperWidget(Level(3, 3, 2), deal="no-guess")
    click(w, 1, 1)
    assert "logic alone" in shown(w)["notice"]
    assert w.status == "ready"
