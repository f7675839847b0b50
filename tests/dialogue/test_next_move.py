import json
from dataclasses import replace
from random import Random

import pytest

from rasa_mi_component import Record, Unit
from rasa_mi_component.dialogue.moves import MOVES
from rasa_mi_component.dialogue.next_move import advance
from rasa_mi_component.dialogue.situation import ruler_answer
from rasa_mi_component.dialogue.state import State
from rasa_mi_component.dialogue.table import MoveTable
from rasa_mi_component.errors import ConfigError
from rasa_mi_component.record import Reading
from rasa_mi_component.scheme import ACTS, SHORT_CODES, gravest_risk, is_ambivalent, message_code


def reading(labels, text="these are my words"):
    """From short codes, acts and risks, such as "-Rd +Rg question"."""
    labels = labels.split()
    codes = [SHORT_CODES[label] for label in labels if label in SHORT_CODES]
    units = tuple(Unit(0, len(text), *code) for code in codes)
    record = Record(
        text, *message_code(codes), 0.9, is_ambivalent(codes), gravest_risk(labels), units, {}
    )
    named = text if "names" in labels else None
    return Reading(record, frozenset(labels) & set(ACTS), None, named)


def talk(*messages, goal="smoking less", table=None):
    state, states = State(goal=goal), []
    for message in messages:
        heard = reading(*message) if isinstance(message, tuple) else reading(message)
        states.append(advance(state, "coded", heard, table or MoveTable()))
        state = states[-1].after_move(states[-1].move)
    return states


def moves(*messages, **options):
    return [state.move for state in talk(*messages, **options)]


@pytest.mark.parametrize(
    ("labels", "move"),
    [
        ("+Rd", "reflect_change"),
        ("+T", "affirm"),
        ("-Rg", "reframe"),
        ("-Ra", "ask_past_success"),
        ("-C", "emphasize_autonomy"),
        ("+Rd -Ra", "double_sided_reflection"),
        ("0", "open_question"),
        ("0 question", "answer_question"),
        ("-Rg pushback", "apologize"),
        ("0 goodbye", "close"),
        ("+C withdrawal", "refer"),
    ],
)
def test_the_first_move(labels, move):
    assert moves(labels) == [move]


def test_a_whole_conversation_passes_through_the_phases():
    said = ["0", ("0 names", "smoking"), "+Rg", "+C", "+C", "0 yes", "0 yes", "+C", "+C", "+Ra"]
    assert [(state.phase, state.move) for state in talk(*said, goal=None)] == [
        ("engage", "ask_goal"),
        ("focus", "agree_goal"),
        ("evoke", "reflect_change"),
        ("evoke", "ask_next_step"),
        ("evoke", "summarize"),
        ("evoke", "ask_to_plan"),
        ("plan", "plan"),
        ("plan", "plan_timing"),
        ("plan", "plan_support"),
        ("close", "close"),
    ]


def test_a_declined_plan_is_not_pressed():
    assert moves("+C", "+C", "0 yes", "0 no", "+Rg")[2:] == [
        "ask_to_plan",
        "emphasize_autonomy",
        "ask_elaborate",
    ]


@pytest.mark.parametrize(("answer", "move"), [("a 3", "ruler_follow_up"), ("0/10", "reframe")])
def test_a_ruler_is_followed_by_why_not_lower_unless_it_is_zero(answer, move):
    assert moves("0", "0", ("-Rn", answer))[1:] == ["importance_ruler", move]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("7/10", 7),
        ("out of ten, six", 6),
        ("on 0-10? 10", 10),
        ("one day maybe", None),
        ("25", None),
    ],
)
def test_ruler_answers(text, number):
    assert ruler_answer(text) == number


def test_ratio_trend_and_kinds():
    state = talk("0", "-Rg", "-Ra", "+Rd", "+Rg", "-Rd", "+Rd")[-1]
    assert (state.change_talk_ratio, state.trend) == (0.5, "rising")
    assert state.unvoiced == ("ability", "need", "commitment", "taking_steps")
    assert talk("0")[0].change_talk_ratio is None


def test_a_new_goal_forgets_what_was_said_of_the_old():
    state = talk("+C", ("0 new_goal names", "sleep"))[-1]
    assert (state.goal, state.move, state.statements, state.commitments) == (
        "sleep",
        "agree_goal",
        (),
        0,
    )


@pytest.mark.parametrize(
    ("labels", "answer", "goal"),
    [
        ("0", "weight", "weight"),
        ("0", "Biting my nails.", "Biting my nails"),
        ("+Rd", "I want to stop buying comics", "stop buying comics"),
        ("0", "no idea", None),
        ("0", "my boss sent me", None),
        ("0 goodbye", "leaving now", None),
        ("0 names", "making a change", None),
    ],
)
def test_a_short_answer_to_ask_goal_is_the_goal_if_it_can_be_one(labels, answer, goal):
    assert talk("0", (labels, answer), goal=None)[-1].goal == goal


def test_the_bots_own_word_for_change_is_no_goal():
    state = advance(State(), "coded", replace(reading("0"), goal="changing"), MoveTable())
    assert (state.goal, state.move) == (None, "ask_goal")


def test_a_goal_named_late_is_still_agreed():
    assert moves("-Rg", ("0 names", "gaming"), goal=None) == ["reframe", "agree_goal"]


@pytest.mark.parametrize("denial", ["0 no", "0 pushback"])
def test_a_denied_goal_does_not_come_back(denial):
    denied = talk(("0 names", "gaming"), denial, goal=None)[-1]
    heard = replace(reading("0"), goal="gaming")
    assert advance(denied.after_move(denied.move), "coded", heard, MoveTable()).goal is None


def test_every_question_is_answered():
    assert (
        moves("0", "0", "0 question", "0 question", "+Rd 0 question")[2:] == ["answer_question"] * 3
    )


def test_a_ruler_can_be_answered_after_asking_about_it():
    assert moves("0", "0", "0 question", ("0", "6"))[-1] == "ruler_follow_up"


def test_an_unanswered_ruler_is_not_followed_by_the_other():
    assert moves("0", "-Rg", "0", "0")[2:] == ["importance_ruler", "open_question"]


def test_a_crisis_lasts_until_they_are_safe_and_is_never_quoted_back():
    states = talk("+C", "+C eating", "+C", "0 yes", "+C eating safe", "0 safe")
    assert [state.move for state in states[1:]] == ["refer"] * 4 + ["resume"]
    assert (states[-1].statements, states[-1].commitments, states[-1].risk) == ((), 0, "eating")


def test_an_unsure_code_is_neither_counted_nor_praised():
    state = advance(State(), "unsure", reading("+C"), MoveTable())
    assert (state.move, state.change_talk_ratio) == ("open_question", None)


@pytest.mark.parametrize("seed", range(30))
def test_no_conversation_leads_to_a_forbidden_move(seed):
    random = Random(seed)
    codes, tags = [*SHORT_CODES, *["0"] * 8, *["+C"] * 4], [*ACTS, *["yes"] * 3, *[""] * 12]
    said = [
        " ".join([*random.choices(codes, k=random.choice([1, 1, 2])), random.choice(tags)])
        for _ in range(80)
    ]
    states = talk(*said, goal=random.choice([None, "smoking"]))
    bare_run = 0
    for labels, state in zip(said, states, strict=True):
        move, valence = MOVES[state.move], reading(labels).record.valence
        assert not move.praises or valence == "change"
        assert not move.plans or (valence != "sustain" and "summarize" in state.move_counts)
        bare_run = bare_run + 1 if move.asks and not move.reflects else 0
        assert bare_run < 3
        assert State.from_dict(json.loads(json.dumps(state.to_dict()))) == state


def test_a_users_row_wins_over_a_more_specific_stock_row(tmp_path):
    (tmp_path / "moves.yml").write_text("sustain: {moves: [open_question]}")
    table = MoveTable(tmp_path / "moves.yml")
    assert moves("-Ra", "+T", table=table) == ["open_question", "affirm"]


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ("sustian: {moves: [reframe]}", "Did you mean 'sustain'"),
        ("sustain: {moves: [refrain]}", "Did you mean 'reframe'"),
        ("sustain.reason: {moves: [affirm]}", "only change talk"),
        ("change: {moves: [plan]}", "before the person is ready"),
        ("change: {moves: []}", "at least one"),
        ("change: {reason: none}", "add the option `moves`"),
        ("[change]", "expected `situation:`"),
        ("change: {", "not valid YAML"),
    ],
)
def test_a_wrong_table_is_refused(tmp_path, table, fault):
    (tmp_path / "moves.yml").write_text(table)
    with pytest.raises(ConfigError, match=fault):
        MoveTable(tmp_path / "moves.yml")
