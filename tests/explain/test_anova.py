import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from rasa_mi_component.explain.anova import NestedAnova
from rasa_mi_component.explain.dic import read_lexicon
from rasa_mi_component.explain.run import explain
from rasa_mi_component.scheme import VALENCES
from rasa_mi_component.transcripts.rows import Row


def dummies(groups):
    return (groups[:, None] == np.unique(groups)).astype(float)


def least_squares(design, values):
    coefficients, _, rank, _ = np.linalg.lstsq(design, values, rcond=None)
    return coefficients, values - design @ coefficients, rank


def test_a_worked_example():
    # Cell means 2, 6 and 12, 10. Between cells: 16 + 4 on 2 df. Within cells: 8 on 4 df.
    values = np.array([[1.0, 3, 5, 7, 11, 13, 9, 11]]).T
    anova = NestedAnova(values, np.repeat([0, 1], 4), np.tile([0, 0, 1, 1], 2))
    assert (anova.df_classes, anova.df_error) == (2, 4)
    assert anova.f == pytest.approx([5])
    assert anova.p == pytest.approx([(1 + 2 * 5 / 4) ** -2])


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(0, 10_000))
def test_unbalanced_data_gives_what_explicit_least_squares_does(seed):
    random = np.random.default_rng(seed)
    conversations = np.r_[0, 0, 0, 0:12, random.integers(0, 10, 45)]
    classes = np.r_[0:3, random.choice(3, 57, p=[0.6, 0.3, 0.1])]
    values = random.exponential(size=(60, 4)) + 0.5 * classes[:, None] + conversations[:, None]
    anova = NestedAnova(values, conversations, classes)

    _, outer, outer_rank = least_squares(dummies(conversations), values)
    _, inner, inner_rank = least_squares(dummies(3 * conversations + classes), values)
    gain = ((outer**2).sum(0) - (inner**2).sum(0)) / (inner_rank - outer_rank)
    assert anova.f == pytest.approx(gain / ((inner**2).sum(0) / (60 - inner_rank)))

    design = np.c_[dummies(classes)[:, 1:], dummies(conversations)]
    coefficients, residuals, rank = least_squares(design, values)
    bread = np.linalg.inv(design.T @ design)
    pooled = bread[0, 0] * (residuals**2).sum(0) / (60 - rank)
    scores = dummies(conversations).T @ ((design @ bread[0])[:, None] * residuals)
    contrast = anova.contrast(1, 0)
    assert contrast.difference == pytest.approx(coefficients[0])
    assert contrast.standard_error**2 == pytest.approx(np.maximum(pooled, (scores**2).sum(0)))


def test_one_conversation_gives_the_textbook_anova_and_tukey_test():
    groups = [[4.0, 6, 5, 9], [7.0, 9, 12], [1.0, 4, 2, 6, 3]]
    classes = np.repeat([0, 1, 2], [4, 3, 5])
    anova = NestedAnova(np.concatenate(groups)[:, None], np.zeros(12, int), classes)
    assert anova.f[0] == pytest.approx(stats.f_oneway(*groups).statistic)
    difference, error = anova.contrast(1, 2)
    expected = stats.tukey_hsd(*groups).pvalue[1, 2]
    assert anova.tukey_p(difference[0], error[0]) == pytest.approx(expected)


def test_classes_that_never_meet_are_not_compared():
    values = np.arange(9.0)[:, None] ** 2
    anova = NestedAnova(values, np.repeat([0, 1], [6, 3]), np.repeat([0, 1, 2], 3))
    assert anova.contrast(1, 0).difference == pytest.approx([15])
    assert anova.contrast(2, 0) is None


def test_memory_follows_the_rows_with_thousands_of_conversations():
    random = np.random.default_rng(0)
    values = random.normal(size=(30_000, 10))
    conversations, classes = np.arange(30_000) // 6, random.integers(0, 3, 30_000)
    tracemalloc.start()
    NestedAnova(values, conversations, classes).contrast(0, 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 6 * values.nbytes


def test_classes_drawn_by_chance_seldom_separate_on_rare_words():
    random = np.random.default_rng(0)
    lexicon = read_lexicon()
    words = ["money", "doctor", "maybe", "family", "want", "never", "table"]
    texts = [
        " ".join(random.choice(words, random.integers(1, 15), p=[0.01] * 6 + [0.94]))
        for _ in range(200)
    ]
    rows = [Row(str(at // 10), "client", text) for at, text in enumerate(texts)]
    false_alarms = 0
    for _ in range(20):
        labels = random.choice(VALENCES, len(rows), p=[0.5, 0.1, 0.4]).tolist()
        result = explain(zip(rows, labels, strict=True), VALENCES, lexicon)
        false_alarms += any(feature.separates for feature in result.features)
    assert false_alarms <= 1
