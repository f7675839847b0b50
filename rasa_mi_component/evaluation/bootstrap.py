"""Resamples whole conversations, since the messages of one are not independent."""

import numpy as np

from rasa_mi_component.evaluation.metrics import Array
from rasa_mi_component.evaluation.result import Score

_DRAWS_AT_ONCE = 1_000_000  # bounds the memory, however many conversations there are


def resampled_totals(counts: Array, resamples: int, seed: int) -> Array:
    """The sum of `counts` (one element a conversation), and then the sum of each resample."""
    size = len(counts)
    table = counts.view(float).reshape(size, -1)
    random = np.random.default_rng(seed)
    totals = [table.sum(axis=0, keepdims=True)]
    step = max(1, _DRAWS_AT_ONCE // size)
    for done in range(0, resamples, step):
        draws = random.integers(size, size=(min(step, resamples - done), size))
        totals.append(np.array([np.bincount(each, minlength=size) for each in draws]) @ table)
    named: Array = np.concatenate(totals).view(counts.dtype)[:, 0]
    return named


def score_of(values: Array, cases: Array) -> Score | None:
    """`values` is a measure of each of `resampled_totals`; `cases` counts by conversation."""
    if np.isnan(values[0]):
        return None
    samples = values[1:][~np.isnan(values[1:])]
    # With cases from one conversation, every resample agrees, which would pass for certainty.
    if not len(samples) or np.count_nonzero(cases) < 2:
        return Score(float(values[0]), None, None, int(cases.sum()))
    low, high = np.percentile(samples, [2.5, 97.5]).tolist()
    return Score(float(values[0]), low, high, int(cases.sum()))
