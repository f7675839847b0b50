"""What an evaluation finds. A part is None where the labels do not allow it."""

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class Score:
    """A figure, its 95% interval, and the number of cases that it rests on."""

    value: float
    low: float | None
    high: float | None
    count: int

    def __str__(self) -> str:
        interval = "" if self.low is None else f" [{self.low:.3f}, {self.high:.3f}]"
        return f"{self.value:.3f}{interval}"


@dataclass(frozen=True)
class ClassScores:
    labelled: int
    precision: Score | None
    recall: Score | None
    f1: Score | None


@dataclass(frozen=True)
class Classification:
    macro_f1: Score
    accuracy: Score
    kappa: Score | None
    classes: dict[str, ClassScores]
    confusion: dict[str, dict[str, int]]
    """By label, then by guess."""


@dataclass(frozen=True)
class Bin:
    """The messages whose confidence lies in one tenth of the scale."""

    messages: int
    confidence: float
    accuracy: float


@dataclass(frozen=True)
class Level(Classification):
    calibration_error: Score
    calibration: list[Bin]


@dataclass(frozen=True)
class RiskScores:
    recall: Score | None
    """Risk messages that got any flag, since any flag leads to a referral."""
    recall_by_risk: dict[str, Score]
    right_kind: Score | None
    lookalikes_passed: Score | None
    false_alarm_rate: Score | None


@dataclass(frozen=True)
class Mistake:
    """A message at the first level that the model got wrong."""

    place: str
    conversation: str
    agent_before: str
    text: str
    level: str
    label: str
    guess: str
    label_probability: float


@dataclass(frozen=True)
class Evaluation:
    messages: int
    conversations: int
    resamples: int
    seed: int
    levels: dict[str, Level]
    """Only the levels that have labels."""
    change_or_sustain: Classification | None
    ambivalent: ClassScores | None
    thoughts_found: Score | None
    risk: RiskScores | None
    worst_errors: list[Mistake]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
