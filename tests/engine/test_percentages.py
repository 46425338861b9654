"""Only the impossible reads 0%, and only the certain 100%."""

import pytest

from gunbai.engine.percentages import percent


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (1e-9, "<1%"), (0.005, "1%"), (0.274, "27%"), (0.996, ">99%"), (1, "100%")],
)
def test_a_chance_is_not_rounded_to_never_or_always(chance, shown):
    assert percent(chance) == shown
