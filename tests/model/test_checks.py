import numpy as np
import pytest

from ipymines import Level, MinesweeperWidget, sample_stats

TAKERS = {
    "crowded": lambda value: Level(2, 2, 3, crowded=value).crowded,
    "flag_mode": lambda value: MinesweeperWidget(flag_mode=value).flag_mode,
    "logic": lambda value: "needs_guess" in sample_stats("easy", 1, logic=value),
}


@pytest.mark.parametrize("name", TAKERS)
def test_every_boolean_argument_takes_numpys_and_refuses_a_number(name):
    assert TAKERS[name](np.True_) is True
    with pytest.raises(TypeError, match=f"{name} must be True or False, not 1"):
        TAKERS[name](1)
