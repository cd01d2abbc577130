from fractions import Fraction

import pytest

from wasteland_engine.core.probability import Probability


@pytest.mark.parametrize(
    ("chance", "value", "fraction"),
    [(Fraction(55, 100), 0.55, "11/20"), (Fraction(0), 0.0, "0/1"), (Fraction(1), 1.0, "1/1")],
)
def test_a_chance_is_a_decimal_and_a_fraction_in_lowest_terms(chance, value, fraction):
    assert Probability.of(chance) == Probability(value=value, fraction=fraction)


def test_the_fraction_is_dropped_past_200_digits():
    assert Probability.of(Fraction(1, 10**200 - 1)).fraction == "1/" + "9" * 200
    assert Probability.of(Fraction(1, 10**200)) == Probability(value=1e-200, fraction=None)
