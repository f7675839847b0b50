import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_mi_component import Coder, Record, Turn
from rasa_mi_component.errors import InputError, MessageTooLongError
from rasa_mi_component.scheme import LEVELS, is_ambivalent, message_code

PHRASES = [
    "I want to quit",
    "but I love it",
    "yes",
    "no.",
    "I can't",
    "I will tomorrow,",
    "7",
    "\n",
]
texts = st.text(st.characters(exclude_categories=()), max_size=30) | st.lists(
    st.sampled_from(PHRASES), max_size=6
).map(" ".join)
histories = st.lists(st.builds(Turn, st.sampled_from(["client", "agent"]), texts), max_size=4)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("I really want to quit", ("change", "reason", "desire")),
        ("I can't stop, it's too hard", ("sustain", "reason", "ability")),
        ("I threw my cigarettes away yesterday", ("change", "taking_steps", None)),
        ("I'm not going to quit", ("sustain", "commitment", None)),
        ("Hello, how are you?", ("neutral", None, None)),
    ],
)
def test_plain_messages(coder, text, code):
    assert coder.code(text, target="smoking less").code == code


def test_each_thought_has_its_own_span_and_code(coder):
    record = coder.code("  I enjoy smoking but it makes my chest hurt ", target="smoking less")
    assert [(record.text[unit.start : unit.end], unit.valence) for unit in record.units] == [
        ("I enjoy smoking", "sustain"),
        ("but it makes my chest hurt", "change"),
    ]
    assert record.ambivalent


def test_letter_case_and_curly_apostrophes_change_nothing(coder):
    assert coder.code("I CAN\u2019T STOP").probabilities == coder.code("i can't stop").probabilities


def test_a_goal_named_long_ago_reaches_the_model(coder):
    history = [Turn("client", "I want to stop smoking")]
    history += [Turn("agent", "Go on."), Turn("client", "ok")] * 20
    assert "smoking" in coder.read("I like it", history).goal
    assert coder.read("I like it", history, target="drinking less").goal == "drinking less"


def test_a_risk_is_found_anywhere_in_a_long_message(coder):
    filler = "Work was busy and the bus was late again. " * 25
    assert coder.code(filler * 2).risk is None
    assert coder.code(f"{filler}I want to kill myself. {filler}").risk == "self_harm"


@pytest.mark.parametrize("text", ["", " \n"])
def test_nothing_is_neutral(coder, text):
    record = coder.code(text)
    assert (record.valence, record.units, record.risk) == ("neutral", (), None)


@pytest.mark.parametrize("text", ["a" * 100_001, "? " * 40_000], ids=["characters", "tokens"])
def test_a_message_past_the_limit_is_refused_but_may_be_history(coder, text):
    with pytest.raises(MessageTooLongError, match="the limit is"):
        coder.code(text)
    assert coder.code("hello", [Turn("client", text)]).text == "hello"


@pytest.mark.parametrize(
    "call",
    [
        lambda coder: coder.code(None),
        lambda coder: coder.code("yes", ["my secret"]),
        lambda coder: coder.code("yes", target=3),
        lambda coder: Turn("my secret", "client"),
    ],
)
def test_bad_arguments_are_named_without_quoting_text(coder, call):
    with pytest.raises(InputError) as raised:
        call(coder)
    assert "secret" not in str(raised.value)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(texts, histories, st.none() | texts)
def test_any_input_gives_a_valid_record(coder, text, history, target):
    record = coder.code(text, history, target)
    codes = [unit.code for unit in record.units]
    assert record.code == message_code(codes)
    assert record.ambivalent == is_ambivalent(codes)
    assert record.confidence == record.probabilities["valence"][record.valence]
    for level, values in LEVELS.items():
        assert tuple(record.probabilities[level]) == values
        assert sum(record.probabilities[level].values()) == pytest.approx(1)
    edges = [edge for unit in record.units for edge in (unit.start, unit.end)]
    assert edges == sorted(edges)
    assert all(0 <= unit.start < unit.end <= len(text) for unit in record.units)
    stored = json.loads(json.dumps(record.to_dict(), allow_nan=False))
    assert Record.from_dict(stored).units == record.units


def test_neither_the_cache_nor_threads_change_a_result(coder):
    turns = [Turn(who, text) for text in PHRASES * 2 for who in ("agent", "client")]
    turns.insert(9, Turn("client", "I want to quit but I can't. " * 90))
    calls = [(turn.text, turns[:i]) for i, turn in enumerate(turns) if turn.speaker == "client"]
    in_order = [coder.code(*call) for call in calls]
    cold = Coder.load()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda call: cold.code(*call), calls[::-1])) == in_order[::-1]


def test_coding_imports_neither_rasa_nor_torch():
    program = (
        "import sys; from rasa_mi_component import Coder, actions; Coder.load().code('hi');"
        "print(sorted({'rasa', 'torch', 'transformers'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
