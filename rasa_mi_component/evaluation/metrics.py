"""Scores over (truth, prediction) pairs."""

from collections import Counter
from collections.abc import Hashable, Iterable
from statistics import fmean


def macro_f1(pairs: Iterable[tuple[Hashable, Hashable]]) -> float:
    """The mean F1 of the classes that occur among the truths."""
    pairs = list(pairs)
    truths = Counter(truth for truth, _ in pairs)
    guesses = Counter(guess for _, guess in pairs)
    hits = Counter(truth for truth, guess in pairs if truth == guess)
    return fmean(2 * hits[value] / (truths[value] + guesses[value]) for value in truths)
