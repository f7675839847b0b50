from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_mi_component.errors import InputError
from rasa_mi_component.training.splits import folds, labelled_count, set_aside, without
from tests.training.toy import chats

quick = settings(derandomize=True, max_examples=30, deadline=None)
uneven = st.lists(st.integers(1, 9), min_size=3, max_size=12).map(
    lambda lengths: [chats(1, seed, length=length)[0] for seed, length in enumerate(lengths)]
)


def names(conversations):
    return sorted(rows[0].conversation for rows in conversations)


@quick
@given(uneven, st.floats(0, 1), st.integers(0, 9))
def test_setting_aside_divides_whole_conversations(every, share, seed):
    rest, aside = set_aside(every, share, seed)
    assert rest
    assert names(rest + aside) == names(every)
    assert labelled_count(aside) <= 2 * share * labelled_count(every)


@pytest.mark.parametrize(("count", "held_out"), [(1, 0), (2, 0), (3, 1), (20, 4)])
def test_a_fifth_is_held_out_where_that_is_possible(count, held_out):
    assert len(set_aside(chats(count), 0.2, 0)[1]) == held_out


@quick
@given(uneven, st.integers(2, 3), st.integers(0, 9))
def test_each_conversation_is_tested_in_one_fold(every, count, seed):
    found = folds(every, count, seed)
    assert len(found) == count
    assert names(rows for _, test in found for rows in test) == names(every)
    assert all(test and names(train + test) == names(every) for train, test in found)


@pytest.mark.parametrize("count", [1, 4])
def test_impossible_folds_are_refused(count):
    with pytest.raises(InputError, match="3 conversations"):
        folds(chats(3), count, 0)


def test_a_renamed_or_shortened_conversation_is_recognised():
    renamed, shortened, namesake = chats(3)
    others = [
        [replace(row, conversation="other") for row in renamed],
        shortened[:2],
        [*namesake[:2], replace(namesake[2], text="something else")],
    ]
    assert without([renamed, shortened, namesake], others) == [namesake]
