from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_mi_component.errors import ConfigError
from rasa_mi_component.scheme import LEVELS
from rasa_mi_component.training.selection import BALANCES, Selection, relabelled, select
from rasa_mi_component.transcripts.rows import Labels
from tests.training.toy import chats

KNOWN = [Labels("neutral")] * 3 + [Labels("change", "reason", "desire")] * 2
KNOWN += [Labels("sustain", "commitment")]


def guess(valence, topic=(0.4, 0.3, 0.3), reason_type=(0.25,) * 4):
    levels = zip(LEVELS.items(), (valence, topic, reason_type), strict=True)
    return {level: dict(zip(values, shares, strict=True)) for (level, values), shares in levels}


GUESSES = [
    guess((0.92, 0.04, 0.04)),
    guess((0.98, 0.01, 0.01)),
    guess((0.02, 0.95, 0.03)),
    guess((0.10, 0.75, 0.15)),
    guess((0.02, 0.02, 0.96)),
    guess((0.78, 0.02, 0.20)),
]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "ccs.n."),
        ({"confidence": {"valence": 0.96}}, ".c..n."),
        ({"balance": "minority"}, "..s..."),
        ({"balance": "equal"}, ".cs.n."),
        ({"balance": "lowered"}, "ccssn."),
        ({"balance": "lowered", "minority_confidence": 0.8}, "ccs.n."),
        ({"share": 0.5}, ".cs.n."),
        ({"share": 0}, "......"),
        ({"relevance": 0.5}, "ccs..c"),
        ({"relevance": 0.9}, "ccs..."),
        ({"relevance": 0.5, "balance": "equal"}, ".cs..."),
    ],
)
def test_valences_chosen(options, expected):
    chosen = select(GUESSES, KNOWN, Selection(**options))
    assert "".join((labels.valence or ".")[0] for labels in chosen) == expected


def test_each_level_has_its_threshold_and_needs_the_one_above():
    change, reason, desire = (0.96, 0.02, 0.02), (0.8, 0.1, 0.1), (0.97, 0.01, 0.01, 0.01)
    guesses = [
        guess(change, reason, desire),
        guess(change, reason),
        guess(change, reason_type=desire),
        guess((0.5, 0.3, 0.2), reason, desire),
        guess((0.02, 0.02, 0.96), reason, desire),
    ]
    assert select(guesses, KNOWN, Selection(confidence={"topic": 0.75})) == [
        Labels("change", "reason", "desire"),
        Labels("change", "reason"),
        Labels("change"),
        Labels(),
        Labels("neutral"),
    ]


def test_a_level_with_no_true_labels_gets_no_pseudo_labels():
    sure = guess((1, 0, 0), (1, 0, 0), (1, 0, 0, 0))
    assert select([sure], [Labels("change")], Selection()) == [Labels("change")]


def shares(size):
    weights = st.lists(st.integers(1, 50), min_size=size, max_size=size)
    return weights.map(lambda each: [weight / sum(each) for weight in each])


@settings(derandomize=True, max_examples=50, deadline=None)
@given(
    st.lists(st.builds(guess, shares(3), shares(3), shares(4)), max_size=10),
    st.sampled_from(BALANCES),
    st.floats(0, 1),
)
def test_pseudo_labels_are_likeliest_and_consistent(guesses, balance, share):
    selection = Selection(confidence=dict.fromkeys(LEVELS, 0.4), balance=balance, share=share)
    chosen = select(guesses, KNOWN, selection)
    for labels, each in zip(chosen, guesses, strict=True):
        for level in LEVELS:
            if value := getattr(labels, level):
                assert each[level][value] == max(each[level].values()) >= 0.4
        assert labels.valence != "neutral" or labels == Labels("neutral")
        assert not labels.reason_type or labels.topic in (None, "reason")
        assert not labels.risk_labelled
    if balance == "equal":
        counts = Counter(labels.valence for labels in chosen)
        assert counts["change"] == counts["sustain"] == counts["neutral"]


def test_relabelling_replaces_the_logs_own_labels():
    (rows,) = relabelled(chats(1, length=2), [Labels(), Labels("sustain")])
    assert [row.labels for row in rows] == [Labels(), Labels(), Labels(), Labels("sustain")]


@pytest.mark.parametrize(
    "options", [{"balance": "most"}, {"share": 2}, {"confidence": {"mood": 0.5}}, {"relevance": -1}]
)
def test_wrong_settings_are_refused(options):
    with pytest.raises(ConfigError):
        Selection(**options)
