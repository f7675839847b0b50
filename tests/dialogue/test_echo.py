import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_mi_component.dialogue.echo import echo
from rasa_mi_component.dialogue.goals import goal_phrase
from rasa_mi_component.dialogue.state import State, Statement
from rasa_mi_component.dialogue.words import PLACEHOLDERS, own_words
from rasa_mi_component.record import Record, Unit
from rasa_mi_component.scheme import SHORT_CODES, is_ambivalent, message_code
from rasa_mi_component.transcripts import read_rows

CODED = State(status="coded")


def record_of(text, spans):
    codes = [code for *_, code in spans]
    units = tuple(Unit(start, end, *code) for start, end, code in spans)
    return Record(text, *message_code(codes), 1.0, is_ambivalent(codes), None, units, {})


def message(*thoughts):
    text, spans = "", []
    for thought, code in thoughts:
        spans.append((len(text), len(text) + len(thought), SHORT_CODES[code]))
        text += f"{thought} "
    return record_of(text[:-1], spans)


def having_said(*texts):
    return replace(CODED, statements=tuple(Statement(text, "general") for text in texts))


@pytest.mark.parametrize(
    ("thought", "expected"),
    [
        ("I want to be there for my kids.", "you want to be there for your kids"),
        ("but im sick of the cough lol", "you're sick of the cough"),
        ("Yeah, ive cut down and i dont miss it", "you've cut down and you don't miss it"),
        ("I really am proud of myself!", "you really are proud of yourself"),
        ("I wasn't happy when it was over", "you weren't happy when it was over"),
        ("I\u2019ll start on monday", "you'll start on Monday"),
        ("ill ask my doctor", "you'll ask your doctor"),
        ("My daughter is worried about me", "your daughter is worried about you"),
        ("its bad for my heart", "it's bad for your heart"),
        ("Hello! I want to swim again", "you want to swim again"),
        ("I should cut down", "you feel you should cut down"),
        ("i cant stop at one", "you feel you can't stop at one"),
    ],
)
def test_a_whole_clause_is_turned(thought, expected):
    assert echo(thought) == expected


@pytest.mark.parametrize(
    "thought",
    [
        *("yes", "the money mostly", "I think I can", "I want to", "if I had more time"),
        *("I want you to help me", "I think we should stop", "I could stop?", "should I stop now"),
        *("I want to stpo smoking", "im gonna stop soon", "I want stop smoking", "i no like it"),
        *("i want to stop i hate it", "I smoke and am tired of it", "I WANT TO STOP"),
        "I am not happy that",
        *("I am a disgusting pig", "Ich will nicht mehr rauchen", "I want {mi_risk} gone"),
    ],
)
def test_anything_doubtful_is_refused(thought):
    assert echo(thought) is None


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("smoking", "smoking"),
        ("Quit smoking", "quitting smoking"),
        ("my weight", "your weight"),
        ("to lose weight", "losing weight"),
        ("be more active", "being more active"),
        ("eat less", "eating less"),
        ("cut down on my drinking", "cutting down on your drinking"),
        ("sleep routine", "sleep routine"),
        ("spending habits", "your spending habits"),
        *((unfit, None) for unfit in ("off it", "walked", "eat less and walk more", "{x}", " ")),
    ],
)
def test_a_goal_becomes_a_noun_phrase(goal, expected):
    assert goal_phrase(goal) == expected


def test_each_side_of_an_ambivalent_message_is_echoed():
    words = own_words(CODED, message(("I love the taste", "-Rd"), ("but I want to stop", "+Rd")))
    assert words["mi_echo_sustain"] == "you love the taste"
    assert words["mi_echo"] == "you want to stop"


@pytest.mark.parametrize(
    "thoughts",
    [
        [("my wife says", "0"), ("I want to stop", "+Rd")],
        [("guess what else", "0"), ("I have given up", "+T")],
        [("I will give up", "+C"), ("when pigs fly", "0")],
        [("I hate the smell.", "+Rg"), ("Binned them today", "+T")],
    ],
)
def test_a_thought_is_not_echoed_out_of_its_context(thoughts):
    assert own_words(CODED, message(*thoughts))["mi_echo"] is None


def test_an_unsure_code_is_not_echoed():
    assert own_words(State(status="unsure"), message(("I want to stop", "+Rd")))["mi_echo"] is None


def test_earlier_statements_take_turns_and_leave_this_message_out():
    state = having_said("I want to feel fit", "more money for holidays", "I hate the smell")
    now = message(("I hate the smell", "+Rg"))
    recalled = [
        own_words(replace(state, move_counts={"open_question": count}), now)["mi_earlier"]
        for count in range(3)
    ]
    assert recalled == ["you want to feel fit", '"more money for holidays"', "you want to feel fit"]


def test_a_summary_quotes_the_first_and_latest_statements():
    state = having_said(
        "I want to feel fit.", "it costs too much", "and I hate the smell", "I will stop today"
    )
    assert own_words(state, None)["mi_summary"] == (
        '"I want to feel fit", "I hate the smell" and "I will stop today"'
    )


@pytest.mark.parametrize(
    ("text", "number"), [("seven out of 10", "7"), ("6.5", "6.5"), ("eh", None)]
)
def test_a_ruler_answer_is_said_back(text, number):
    assert own_words(CODED, message((text, "0")))["mi_number"] == number


def test_nothing_is_said_back_in_a_crisis():
    state = replace(having_said("I want to feel fit"), goal="smoking", crisis=True)
    assert own_words(state, message(("I will stop at 7", "+C"))) == dict.fromkeys(PLACEHOLDERS)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(["{a}", "0[", "<b>", "*a*", "_a_", "`", "a\nb", "a.com", "http://a", "a@b"])
    | st.text(max_size=8),
    st.sampled_from(["I want {} for my kids", "quit {}", "{}", "I hate the smell of {}"]),
)
def test_users_text_stays_text(inserted, frame):
    text = frame.format(inserted)
    state = replace(having_said(text), goal=text)
    values = [*own_words(state, message((text, "+Rd"))).values(), *own_words(state, None).values()]
    assert not re.search(r"[][{}<>*_`\n\r/@\\]|\.[a-z]", " ".join(filter(None, values)))


def test_a_fair_share_of_the_corpus_is_echoed_with_no_first_person_left():
    rows = read_rows(Path(__file__).parents[2] / "corpus" / "train" / "health-1.txt")
    records = [
        record_of(row.text, [(each.start, each.end, each.code) for each in row.labels.thoughts])
        for row in rows
        if row.labels.valence in ("change", "sustain")
    ]
    words = [own_words(CODED, record) for record in records]
    echoes = list(filter(None, (each["mi_echo"] or each["mi_echo_sustain"] for each in words)))
    assert len(echoes) > len(records) / 4
    assert not re.search(r"\b(i|me|my|am|you was)\b", " ".join(echoes), re.IGNORECASE)
