import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_mi_component.report.page import gathered
from rasa_mi_component.report.responses import MOST_LISTED, responses_in
from rasa_mi_component.report.sections import ratio_by_stage
from rasa_mi_component.report.shares import share_of
from rasa_mi_component.transcripts.rows import Row


def agent(conversation, text, response=None):
    return Row(conversation, "agent", text, response=response), None


def test_independent_cases_get_wilsons_interval():
    assert share_of([(1, 1)] * 8 + [(0, 1)] * 2) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)


def test_people_who_repeat_themselves_count_once():
    assert share_of([(50, 50), (0, 50)] * 2) == pytest.approx(share_of([(1, 1), (0, 1)] * 2))
    assert share_of([(50, 50)]) == pytest.approx(share_of([(1, 1)]))
    assert share_of([(0, 0)]) is None


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)).filter(any), min_size=1))
def test_an_interval_holds_its_share_and_mirrors_the_opposite_one(counts):
    share = share_of((hits, hits + misses) for hits, misses in counts)
    opposite = share_of((misses, hits + misses) for hits, misses in counts)
    assert 0 <= share.low <= share.value <= share.high <= 1
    assert share.low == pytest.approx(1 - opposite.high, abs=1e-9)


def test_a_reply_counts_for_each_response_before_it_in_its_own_conversation(client):
    coded = [
        client("a", "-Rg"),
        agent("a", "I see."),
        agent("a", "Why now?", "utter_why"),
        agent("b", "What makes you ask?", "utter_why"),
        client("a", "0"),
        client("b", "-Rg"),
        client("a", "+Rd"),
        agent("b", "I see. "),
    ]
    counts = {
        each.name: (*map(each.count, ("change", "sustain", "neutral")), each.unanswered)
        for each in responses_in(gathered(coded))
    }
    assert counts == {"I see.": (1, 0, 0, 1), "utter_why": (1, 1, 0, 0)}


def test_ratio_and_trend_are_the_bots(client, page_of):
    coded = [client("a", short) for short in ("0", "-Rg", "-C", "+Rd", "+T", "+C", "0", "+C")]
    assert gathered(coded)[0].ratios == [None, 0, 0, 1 / 3, 2 / 4, 3 / 5, 3 / 5, 4 / 6]
    assert "<span>ratio 67%</span><span>rising</span>" in page_of(coded)


def test_stages_are_fifths_of_each_conversation(client):
    coded = [client("a", short) for short in ("-C", "0", "-C", "+C", "+C")] + [client("b", "+C")]
    shares = ratio_by_stage(gathered(coded)).values()
    assert [share and share.value for share in shares] == [0, None, 0.5, 1, 1]


def test_the_page_says_when_rare_responses_are_left_out(client, page_of):
    coded = [agent("a", f"Response {number}") for number in range(MOST_LISTED + 1)]
    assert f"most used of {MOST_LISTED + 1} responses" in page_of([*coded, client("a", "0")])
