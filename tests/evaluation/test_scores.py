import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_mi_component import MIError, Record, Unit
from rasa_mi_component.evaluation.metrics import macro_f1
from rasa_mi_component.evaluation.run import evaluate
from rasa_mi_component.evaluation.text import as_text
from rasa_mi_component.scheme import LEVELS, NEUTRAL, SHORT_CODES, VALENCES
from rasa_mi_component.transcripts.rows import Labels, Row, Thought


def pair(labels, guess="neutral", confidence=0.8, conversation="a", text="words", **fields):
    probabilities = {level: dict.fromkeys(each, 1 / len(each)) for level, each in LEVELS.items()}
    probabilities["valence"] = {**dict.fromkeys(VALENCES, (1 - confidence) / 2), guess: confidence}
    record = Record(text, guess, None, None, confidence, False, None, (), probabilities)
    return Row(conversation, "client", text, labels=labels), replace(record, **fields)


def random_pairs(count):
    random, codes = np.random.default_rng(1), list(SHORT_CODES.values())
    for index in range(count):
        labels = Labels(*codes[random.integers(len(codes))], ambivalent=random.random() < 0.3)
        probabilities = {}
        for level, values in LEVELS.items():
            weights = [1 + (value == getattr(labels, level)) for value in values]
            probabilities[level] = dict(zip(values, random.dirichlet(weights), strict=True))
        extras = {"probabilities": probabilities, "ambivalent": random.random() < 0.4}
        yield pair(labels, conversation=str(index % 20), **extras)


@pytest.mark.parametrize("name", [*LEVELS, "change_or_sustain"])
def test_figures_agree_with_scikit_learn(name):
    reference = pytest.importorskip("sklearn.metrics")
    pairs = list(random_pairs(400))
    result = evaluate(pairs, resamples=20)
    scores = result.levels.get(name, result.change_or_sustain)
    level, values = name if name in LEVELS else "valence", list(scores.classes)
    scored = [(getattr(row.labels, level), record.probabilities[level]) for row, record in pairs]
    truths = [truth for truth, _ in scored if truth in values]
    guesses = [max(values, key=given.get) for truth, given in scored if truth in values]

    expected = reference.f1_score(truths, guesses, average="macro")
    assert scores.macro_f1.value == pytest.approx(expected)
    assert macro_f1(zip(truths, guesses, strict=True)) == pytest.approx(expected)
    assert scores.accuracy.value == pytest.approx(reference.accuracy_score(truths, guesses))
    assert scores.kappa.value == pytest.approx(reference.cohen_kappa_score(truths, guesses))
    ours = [
        [c.precision.value, c.recall.value, c.f1.value, c.labelled] for c in scores.classes.values()
    ]
    theirs = reference.precision_recall_fscore_support(truths, guesses, labels=values)
    assert np.allclose(np.transpose(ours), theirs)
    matrix = reference.confusion_matrix(truths, guesses, labels=values).tolist()
    assert [list(row.values()) for row in scores.confusion.values()] == matrix
    both = np.transpose([(row.labels.ambivalent, record.ambivalent) for row, record in pairs])
    assert result.ambivalent.f1.value == pytest.approx(reference.f1_score(*both))


def test_a_class_that_is_never_the_label_stays_out_of_the_mean():
    result = evaluate([pair(Labels("change"), "change"), pair(Labels("change"), "sustain")])
    assert result.levels["valence"].macro_f1.value == pytest.approx(2 / 3)
    assert result.levels["valence"].classes["neutral"].f1 is None


def test_a_lower_level_is_scored_even_where_the_valence_is_wrong():
    row, record = pair(Labels("change", "commitment"), "neutral")
    record.probabilities["topic"] = {"reason": 0.1, "taking_steps": 0.2, "commitment": 0.7}
    levels = evaluate([(row, record), pair(Labels("neutral"))]).levels
    assert list(levels) == ["valence", "topic"]
    assert (levels["topic"].accuracy.value, levels["topic"].accuracy.count) == (1, 1)


def test_calibration_error_weighs_each_bin_by_its_messages():
    guesses = [("change", 1.0), ("sustain", 0.92), ("change", 0.55)]
    level = evaluate(pair(Labels("change"), *each) for each in guesses).levels["valence"]
    assert level.calibration_error.value == pytest.approx((0.92 + 0.45) / 3)
    assert [(each.messages, each.accuracy) for each in level.calibration] == [(1, 1), (2, 0.5)]


@pytest.mark.parametrize(
    ("start", "end", "code", "found"),
    [(0, 8, "+C", 1), (0, 7, "+Rd", 0), (0, 13, "+Rd", 0), (0, 10, "-Rd", 0), (11, 20, "+Rd", 0)],
)
def test_a_thought_needs_its_span_and_its_valence(start, end, code, found):
    labels = Labels("change", thoughts=(Thought(0, 10, SHORT_CODES["+Rd"]),))
    result = evaluate([pair(labels, units=(Unit(start, end, *SHORT_CODES[code]),))])
    assert result.thoughts_found.value == found


def test_risk_figures():
    harmless = Labels(risk_labelled=True)
    lookalike = replace(harmless, thoughts=(Thought(0, 5, NEUTRAL, frozenset({"lookalike"})),))
    cases = [
        *((replace(harmless, risk="overdose"), flag) for flag in ("overdose", "self_harm", None)),
        (replace(harmless, risk="eating"), "eating"),
        *((lookalike, flag) for flag in (None, None, "eating")),
        *[(harmless, None)] * 2,
        (Labels("neutral"), "eating"),  # nobody looked for a risk here
    ]
    risk = evaluate(pair(labels, risk=flag) for labels, flag in cases).risk
    assert (risk.recall.value, risk.right_kind.value) == (3 / 4, 2 / 4)
    assert {k: v.value for k, v in risk.recall_by_risk.items()} == {"overdose": 2 / 3, "eating": 1}
    assert (risk.lookalikes_passed.value, risk.false_alarm_rate.value) == (2 / 3, 1 / 5)


def test_intervals_resample_conversations_and_not_messages():
    def accuracy(conversations):
        guesses = ("change", "sustain")
        pairs = [
            pair(Labels("change"), guesses[index % 2], conversation=str(index % conversations))
            for index in range(400)
        ]
        return evaluate(pairs).levels["valence"].accuracy

    independent = accuracy(400)
    assert (independent.low, independent.high) == pytest.approx((0.451, 0.549), abs=0.01)
    assert (accuracy(4).low, accuracy(4).high) == (0, 1)
    assert accuracy(1).low is None


def test_intervals_depend_on_the_seed_and_not_on_the_order():
    def macro(pairs, **options):
        return evaluate(pairs, **options).levels["valence"].macro_f1

    pairs = list(random_pairs(100))
    assert macro(pairs) == macro(pairs[::-1]) != macro(pairs, seed=1)
    assert macro(pairs, resamples=0) == replace(macro(pairs), low=None, high=None)


def test_the_worst_errors_come_first_and_cannot_steer_the_terminal():
    pairs = [
        pair(Labels("change"), "sustain", 0.5, text="mild"),
        (Row("a", "agent", "And then?"), None),
        pair(Labels("change"), "sustain", 0.9, text="grave\x1b[2J\n\ud83d"),
        pair(Labels("change"), "sustain", 0.7, text="middling"),
        pair(Labels(), "sustain", 0.99, text="context"),
    ]
    result = evaluate(pairs, errors=2)
    assert result.messages == 3
    assert [each.agent_before for each in result.worst_errors] == ["And then?", ""]
    assert r"grave\x1b[2J\n\ud83d" in as_text(result)
    assert "mild" not in as_text(result)


def test_nothing_to_score_is_an_error():
    with pytest.raises(MIError, match="no labelled client message"):
        evaluate([pair(Labels())])


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(*map(st.sampled_from, (VALENCES, VALENCES, "abc"))), min_size=1))
def test_any_sample_gives_strict_json_and_ordered_intervals(cases):
    pairs = (pair(Labels(label), guess, conversation=name) for label, guess, name in cases)
    result = evaluate(pairs, resamples=30)
    score = result.levels["valence"].macro_f1
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False))["messages"] == len(cases)
    assert score.low is None or 0 <= score.low <= score.high <= 1
    assert str(score) in as_text(result)
