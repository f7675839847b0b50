"""Chooses which of a model's guesses become pseudo-labels. Pure functions, free of torch."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any

from rasa_mi_component.errors import ConfigError
from rasa_mi_component.options import check_name
from rasa_mi_component.scheme import LEVELS
from rasa_mi_component.transcripts.rows import Conversation, Labels

BALANCES = ("all", "minority", "equal", "lowered")
CONFIDENCE = 0.9

Guess = Mapping[str, Mapping[str, float]]  # a record's `probabilities`


@dataclass(frozen=True)
class Selection:
    """docs/training.md describes each setting."""

    relevance: float | None = None
    confidence: Mapping[str, float] = field(default_factory=dict)
    """By level; `CONFIDENCE` for one that is left out."""
    balance: str = "all"
    minority_confidence: float = 0.7
    share: float = 1.0

    def __post_init__(self) -> None:
        check_name(self.balance, BALANCES, "balance", "Self-training")
        for level in self.confidence:
            check_name(level, LEVELS, "level", "Self-training")
        shares = {name: getattr(self, name) for name in ("relevance", "minority_confidence")}
        for name, value in {**shares, **self.confidence, "share": self.share}.items():
            if value is not None and not 0 <= value <= 1:
                raise ConfigError(f"`{name}` must be from 0 to 1, not {value}.")


def select(guesses: Sequence[Guess], known: Iterable[Labels], selection: Selection) -> list[Labels]:
    """Labels for each guess, empty where it is not chosen. `known` are the true labels.

    Only the classes that `known` holds are given out, and a risk never is.
    """
    known = list(known)
    chosen: list[dict[str, Any]] = [{} for _ in guesses]
    # A level is open to the messages that are sure at the level above, and that it applies to.
    eligible = {
        index: passed
        for index, guess in enumerate(guesses)
        if (passed := _past_the_filter(guess, selection.relevance))
    }
    for level, values in LEVELS.items():
        counts = Counter(getattr(labels, level) for labels in known)
        filtered = "neutral" if selection.relevance is not None else None
        classes = [value for value in values if counts[value] and value != filtered]
        minority = min(classes, key=counts.__getitem__, default=None)
        sure = _surest_first(eligible, level, minority, selection)
        for value, indices in _balanced(sure, classes, minority, selection.balance).items():
            for index in indices[: ceil(round(selection.share * len(indices), 6))]:
                chosen[index][level] = value
        below = ("change", "sustain") if level == "valence" else ("reason",)
        eligible = {index: eligible[index] for value in below for index in sure.get(value, [])}
    return [Labels(**levels) for levels in chosen]


def relabelled(conversations: list[Conversation], labels: Iterable[Labels]) -> list[Conversation]:
    """`labels` replace those of the client rows, in order. Unlabelled rows stay as context."""
    remaining = iter(labels)
    return [
        [replace(row, labels=next(remaining)) if row.speaker == "client" else row for row in rows]
        for rows in conversations
    ]


def _past_the_filter(guess: Guess, relevance: float | None) -> Guess | None:
    """What passes is taken to lean, so its valence is decided between change and sustain."""
    if relevance is None:
        return guess
    leaning = {value: guess["valence"][value] for value in ("change", "sustain")}
    total = sum(leaning.values())
    if total < relevance or not total:
        return None
    return {**guess, "valence": {value: part / total for value, part in leaning.items()}}


def _surest_first(
    guesses: Mapping[int, Guess], level: str, minority: str | None, selection: Selection
) -> dict[str, list[int]]:
    """For each class, the messages that reach its threshold."""
    threshold = selection.confidence.get(level, CONFIDENCE)
    lowered = min(threshold, selection.minority_confidence)
    sure: dict[str, list[int]] = {}
    for index in sorted(guesses, key=lambda index: -max(guesses[index][level].values())):
        value, confidence = max(guesses[index][level].items(), key=lambda item: item[1])
        favoured = selection.balance == "lowered" and value == minority
        if confidence >= (lowered if favoured else threshold):
            sure.setdefault(value, []).append(index)
    return sure


def _balanced(
    sure: Mapping[str, list[int]], classes: list[str], minority: str | None, balance: str
) -> dict[str, list[int]]:
    offered = {value: sure.get(value, []) for value in classes}
    if balance == "minority":
        return {value: indices for value, indices in offered.items() if value == minority}
    if balance == "equal":
        fewest = min(map(len, offered.values()), default=0)
        return {value: indices[:fewest] for value, indices in offered.items()}
    return offered
