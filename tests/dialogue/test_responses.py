import re
from collections import Counter

import pytest

from rasa_mi_component.dialogue.moves import MOVES
from rasa_mi_component.dialogue.wording import freshest, placeholders
from rasa_mi_component.dialogue.words import PLACEHOLDERS
from rasa_mi_component.options import read_yaml
from rasa_mi_component.scheme import RISKS
from rasa_mi_component.wiring.stock import HELP_SLOT, STOCK_RESPONSES

STOCK = read_yaml(STOCK_RESPONSES)
TEXTS = {
    move: [each if isinstance(each, str) else each["text"] for each in variations]
    for move, variations in STOCK.items()
}
FREQUENT = {
    *("open_question", "reflect_neutral", "reflect_change", "affirm", "ask_elaborate", "reframe"),
    *("emphasize_autonomy", "ask_past_success", "double_sided_reflection", "refer"),
    *("answer_question", "apologize", "close"),
}


def own_words_in(text):
    return set(placeholders(text)) - {HELP_SLOT}


def test_every_move_has_a_response():
    assert set(STOCK) == set(MOVES)


@pytest.mark.parametrize("move", MOVES)
def test_a_response_does_what_its_move_says(move):
    for text in TEXTS[move]:
        asks = MOVES[move].asks or move == "refer"
        assert text.count("?") == asks
        assert text.endswith("?" if asks else ".")
        assert own_words_in(text) <= set(PLACEHOLDERS)
        if MOVES[move].reflects and asks:
            assert ". " in text, "a reflection comes before the question"
        if "mi_echo_sustain" in text:
            assert move == "double_sided_reflection"
            assert text.endswith("{mi_echo}.")


@pytest.mark.parametrize("move", MOVES)
def test_own_words_come_first_and_enough_variations_need_none(move):
    general = [not own_words_in(text) for text in TEXTS[move]]
    assert general == sorted(general)
    assert sum(general) >= (8 if move in FREQUENT else 3)


def test_no_sentence_occurs_twice():
    everything = " ".join(text for texts in TEXTS.values() for text in texts)
    sentences = Counter(re.split(r"(?<=[.?]) ", everything))
    # The person's own words make the rest differ.
    assert [each for each, count in sentences.items() if count > 1 and not own_words_in(each)] == []


@pytest.mark.parametrize("move", MOVES)
def test_every_variation_gets_its_turn(move):
    values = dict.fromkeys([*PLACEHOLDERS, HELP_SLOT], "x")
    templates = dict(enumerate(TEXTS[move]))
    said = [text.format(**values) for other in TEXTS if other != move for text in TEXTS[other]]
    for expected in templates:
        values["mi_earlier"] = f"<{expected}>"
        assert freshest(templates, values, said) == expected
        said.insert(0, templates[expected].format(**values))


def test_words_just_said_back_are_not_recalled():
    templates = {"recall": "You said {mi_earlier}.", "general": "Go on."}
    values, said = {"mi_earlier": "you miss hiking"}, ["So you miss hiking.", "Go on."]
    assert freshest(templates, values, said) == "general"
    assert freshest(templates, values, ["I see."] * 8 + said) == "recall"


def test_the_bot_says_what_it_is_and_suggests_no_habit():
    assert "I'm a bot" in TEXTS["ask_goal"][0]
    coaching = " ".join(text for move in TEXTS if move != "refer" for text in TEXTS[move])
    assert not re.search(r"smok|drink|\beat|exercis|sleep|you should", coaching, re.IGNORECASE)


def test_a_referral_gives_contacts_and_yes_means_safe():
    for text in TEXTS["refer"]:
        question = text.rpartition(". ")[2]
        assert placeholders(text) == [HELP_SLOT]
        assert re.search(r"\bsafe\b", question)
        assert not re.search(r"\b(not|or|danger|hurt)\b", question)


def test_advice_for_each_risk_comes_before_the_general_referrals():
    general = [isinstance(each, str) for each in STOCK["refer"]]
    assert general == sorted(general)
    assert {each["risk"] for each in STOCK["refer"] if isinstance(each, dict)} == set(RISKS)
