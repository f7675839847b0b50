"""ANOVA with classes nested in conversations, and Tukey's test, for many features at once.

Both come from the sums of each cell (one class in one conversation). A design matrix would need
a column for every conversation, and so memory that grows with the square of the input.
"""

from typing import NamedTuple

import numpy as np

from rasa_mi_component.errors import InputError, needs_extra
from rasa_mi_component.evaluation.metrics import Array

with needs_extra("analysis", "scipy"):
    from scipy import stats

_ROUNDING = 1e-12  # a sum of squares under this share of the values' own is zero


class Contrast(NamedTuple):
    """One class minus another, within conversations. Each array is (feature,)."""

    difference: Array
    standard_error: Array


class NestedAnova:
    """`values` is (message, feature). The messages' conversations and classes count from 0."""

    def __init__(self, values: Array, conversations: Array, classes: Array) -> None:
        self._sizes = np.zeros((conversations.max() + 1, classes.max() + 1))
        sums = np.zeros((*self._sizes.shape, values.shape[1]))
        np.add.at(self._sizes, (conversations, classes), 1)
        np.add.at(sums, (conversations, classes), values)
        cells = int(np.count_nonzero(self._sizes))
        self.df_classes = cells - len(self._sizes)
        self.df_error = len(values) - cells
        self._check_design()

        conversation_means = sums.sum(1) / self._sizes.sum(1, keepdims=True)
        self._cell_totals = sums - self._sizes[..., None] * conversation_means[:, None]
        self._squares = np.square(values - conversation_means[conversations]).sum(0)
        self._least_squares = _ROUNDING * np.square(values).sum(0) + np.finfo(float).tiny
        self.varies: Array = self._squares > self._least_squares
        """A feature that is constant within every conversation cannot be tested."""

        between = (self._cell_totals**2 / self._sizes.clip(min=1)[..., None]).sum((0, 1))
        self.f: Array = between / self.df_classes / (self._unexplained(between) / self.df_error)
        self.p: Array = stats.f.sf(self.f, self.df_classes, self.df_error)
        self._fit_class_effects(len(values))

    def contrast(self, first: int, second: int) -> Contrast | None:
        """None if no chain of conversations links the two classes."""
        weights = np.zeros(len(self._inverse))
        weights[[first, second]] = 1, -1
        solved = self._inverse @ weights
        if not np.allclose(self._information @ solved, weights, atol=1e-6):
            return None
        pooled = self._variance * (weights @ solved)
        # Rare words, and a few conversations unlike the rest, make the pooled variance too small.
        by_conversation = np.square(solved @ self._residual_totals).sum(0)
        return Contrast(weights @ self._effects, np.sqrt(np.maximum(pooled, by_conversation)))

    def tukey_p(self, difference: float, standard_error: float) -> float:
        studentized = np.sqrt(2) * abs(difference) / standard_error
        return float(stats.studentized_range.sf(studentized, len(self._inverse), self._df_residual))

    def _fit_class_effects(self, messages: int) -> None:
        """Least squares for value = conversation + class, with the conversations eliminated."""
        shares = self._sizes / self._sizes.sum(1, keepdims=True)
        self._information = np.diag(self._sizes.sum(0)) - self._sizes.T @ shares
        self._inverse = np.linalg.pinv(self._information, 1e-10, hermitian=True)
        totals = self._cell_totals.sum(0)
        self._effects = self._inverse @ totals
        rank = round(np.trace(self._inverse @ self._information))
        self._df_residual = messages - len(self._sizes) - rank
        self._variance = self._unexplained((self._effects * totals).sum(0)) / self._df_residual
        fitted = self._effects - (shares @ self._effects)[:, None]
        self._residual_totals = self._cell_totals - self._sizes[..., None] * fitted

    def _unexplained(self, explained: Array) -> Array:
        """Never zero, so that a perfect fit has a huge F and not an infinite one."""
        return np.asarray(np.maximum(self._squares - explained, self._least_squares))

    def _check_design(self) -> None:
        if not self.df_classes:
            raise InputError(
                "no conversation has messages of two classes, and classes are compared within "
                "conversations. If the messages stand alone, give them all one `conversation`."
            )
        if not self.df_error:
            raise InputError(
                "no conversation has two messages of one class, so chance cannot be measured. "
                "Add messages."
            )
