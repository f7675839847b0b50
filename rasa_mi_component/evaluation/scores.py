"""Turns the conversations' counts into scores with intervals."""

from collections.abc import Sequence

from rasa_mi_component.evaluation import metrics
from rasa_mi_component.evaluation.bootstrap import resampled_totals, score_of
from rasa_mi_component.evaluation.metrics import Array
from rasa_mi_component.evaluation.result import (
    Bin,
    Classification,
    ClassScores,
    Level,
    RiskScores,
    Score,
)
from rasa_mi_component.scheme import LEVELS, RISKS


class Scorer:
    """A `name` is a field of `COUNTS`. Every score comes from the same resamples."""

    def __init__(self, counts: Array, resamples: int, seed: int) -> None:
        self._counts = counts
        self._totals = resampled_totals(counts, resamples, seed)

    def level(self, name: str) -> Level | None:
        bins = self._totals[f"{name}_bins"]
        errors = metrics.calibration_error(*bins.transpose(2, 0, 1))
        error = score_of(errors, self._counts[name].sum((1, 2)))
        scores = self.classification(name, LEVELS[name])
        if not (scores and error):
            return None
        calibration = [
            Bin(int(messages), confidence / messages, right / messages)
            for messages, right, confidence in bins[0].tolist()
            if messages
        ]
        return Level(**vars(scores), calibration_error=error, calibration=calibration)

    def classification(self, name: str, values: Sequence[str]) -> Classification | None:
        confusion, cases = self._totals[name], self._counts[name].sum((1, 2))
        macro_f1 = score_of(metrics.mean_f1(confusion), cases)
        accuracy = score_of(metrics.accuracy(confusion), cases)
        if not (macro_f1 and accuracy):
            return None
        return Classification(
            macro_f1,
            accuracy,
            score_of(metrics.kappa(confusion), cases),
            {value: self._one_class(name, index) for index, value in enumerate(values)},
            {
                label: dict(zip(values, map(int, guesses), strict=True))
                for label, guesses in zip(values, confusion[0], strict=True)
            },
        )

    def ambivalent(self) -> ClassScores | None:
        return self._one_class("ambivalent", 1) if self._counts["ambivalent"].any() else None

    def successes(self, name: str) -> Score | None:
        totals = self._totals[name]
        return score_of(metrics.share(totals[:, 1], totals.sum(1)), self._counts[name].sum(1))

    def risk(self) -> RiskScores | None:
        if not self._counts["risk"].any():
            return None
        risks = list(range(len(RISKS)))
        risky = self._totals["risk"][:, risks]
        right_kind = metrics.share(risky[:, risks, risks].sum(1), risky.sum((1, 2)))
        return RiskScores(
            self._flagged(risks),
            {risk: score for at, risk in enumerate(RISKS) if (score := self._flagged([at]))},
            score_of(right_kind, self._counts["risk"][:, risks].sum((1, 2))),
            self.successes("lookalikes"),
            self._flagged([len(RISKS)]),
        )

    def _flagged(self, labels: list[int]) -> Score | None:
        guesses = self._totals["risk"][:, labels].sum(1)
        flagged = metrics.share(guesses[:, : len(RISKS)].sum(1), guesses.sum(1))
        return score_of(flagged, self._counts["risk"][:, labels].sum((1, 2)))

    def _one_class(self, name: str, index: int) -> ClassScores:
        confusion, counts = self._totals[name], self._counts[name]
        labelled, guessed = counts[:, index].sum(1), counts[:, :, index].sum(1)
        either = labelled + guessed - counts[:, index, index]
        return ClassScores(
            int(labelled.sum()),
            score_of(metrics.precision(confusion)[:, index], guessed),
            score_of(metrics.recall(confusion)[:, index], labelled),
            score_of(metrics.f1(confusion)[:, index], either),
        )
