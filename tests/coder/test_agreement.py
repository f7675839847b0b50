from itertools import product

import numpy as np
import pytest

from rasa_mi_component.coder.agreement import agreeing_codes, implied_by_units
from rasa_mi_component.scheme import LEVELS, SHORT_CODES, message_code


def random_units(seed, count):
    random = np.random.default_rng(seed)
    return {level: random.dirichlet([0.7] * len(values), count) for level, values in LEVELS.items()}


@pytest.mark.parametrize(
    ("thoughts", "message"),
    [
        ("0 0", "0"),
        ("-Rd +Rg", "+Rg"),
        ("-Rd -Rg +C", "-Rd"),
        ("+C +T +Rd 0", "+C"),
        ("+Rd +Ra +Rg", "+Ra"),
    ],
)
def test_the_guides_rule(thoughts, message):
    assert message_code(SHORT_CODES[code] for code in thoughts.split()) == SHORT_CODES[message]


@pytest.mark.parametrize("seed", range(40))
def test_units_can_be_made_to_agree_with_any_message_code(seed):
    units = random_units(seed, 1 + seed % 6)
    for code in SHORT_CODES.values():
        assert message_code(agreeing_codes(code, units)) == code


@pytest.mark.parametrize("seed", range(4))
def test_implied_valence_equals_enumeration(seed):
    units = random_units(seed, 1 + seed)
    expected = np.zeros(3)
    codes = [SHORT_CODES[short] for short in ("+C", "-C", "0")]
    for choice in product(range(3), repeat=1 + seed):
        valence = message_code(codes[index] for index in choice).valence
        expected[LEVELS["valence"].index(valence)] += units["valence"][
            range(1 + seed), choice
        ].prod()
    assert implied_by_units("valence", units, None) == pytest.approx(expected)


@pytest.mark.parametrize("level", ["topic", "reason_type"])
def test_one_unit_implies_its_own_probabilities(level):
    units = random_units(0, 1)
    assert implied_by_units(level, units, units["valence"][0]) == pytest.approx(units[level][0])
