"""Scores from counts.

A confusion matrix is (..., label, guess). Leading axes are kept, so one call scores every
bootstrap sample. A score that its counts leave undefined is NaN.
"""

from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def macro_f1(pairs: Iterable[tuple[Hashable, Hashable]]) -> float:
    """The mean F1 of the classes that occur among the truths of (truth, prediction) pairs."""
    index: dict[Hashable, int] = {}
    cells = [tuple(index.setdefault(value, len(index)) for value in pair) for pair in pairs]
    confusion = np.zeros((len(index), len(index)))
    for cell in cells:
        confusion[cell] += 1
    return float(mean_f1(confusion))


def share(part: Array, whole: Array) -> Array:
    return np.where(whole > 0, part / np.where(whole > 0, whole, 1), np.nan)


def precision(confusion: Array) -> Array:
    return share(_hits(confusion), confusion.sum(-2))


def recall(confusion: Array) -> Array:
    return share(_hits(confusion), confusion.sum(-1))


def f1(confusion: Array) -> Array:
    return share(2 * _hits(confusion), confusion.sum(-1) + confusion.sum(-2))


def mean_f1(confusion: Array) -> Array:
    labelled = confusion.sum(-1) > 0
    return share(np.where(labelled, f1(confusion), 0).sum(-1), np.count_nonzero(labelled, axis=-1))


def accuracy(confusion: Array) -> Array:
    return share(_hits(confusion).sum(-1), confusion.sum((-2, -1)))


def kappa(confusion: Array) -> Array:
    """Cohen's, with both terms multiplied by the squared total so that they stay whole numbers."""
    total = confusion.sum((-2, -1))
    chance = (confusion.sum(-1) * confusion.sum(-2)).sum(-1)
    return share(total * _hits(confusion).sum(-1) - chance, total**2 - chance)


def calibration_error(messages: Array, right: Array, confidence: Array) -> Array:
    """Each argument is (..., bin), and holds sums over the bin's messages."""
    return share(np.abs(right - confidence).sum(-1), messages.sum(-1))


def _hits(confusion: Array) -> Array:
    return np.diagonal(confusion, axis1=-2, axis2=-1)
