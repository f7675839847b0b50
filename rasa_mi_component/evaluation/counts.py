"""The counts behind every score. They add up, over messages and over conversations."""

from collections.abc import Iterable

import numpy as np

from rasa_mi_component.evaluation.metrics import Array
from rasa_mi_component.record import Record, Unit
from rasa_mi_component.scheme import LEVELS, RISKS
from rasa_mi_component.transcripts.rows import Labels, Thought

BINS = 10
LEANINGS = ("change", "sustain")
FLAGS = (*RISKS, None)
_LEAST_OVERLAP = 0.8

COUNTS = np.dtype(
    [
        # Confusion matrices.
        *((level, float, (len(values), len(values))) for level, values in LEVELS.items()),
        ("leaning", float, (2, 2)),
        ("ambivalent", float, (2, 2)),
        ("risk", float, (len(FLAGS), len(FLAGS))),
        # For each bin of confidence: messages, right guesses and summed confidence.
        *((f"{level}_bins", float, (BINS, 3)) for level in LEVELS),
        # Failures, then successes.
        ("thoughts", float, (2,)),
        ("lookalikes", float, (2,)),
    ]
)


def is_labelled(labels: Labels) -> bool:
    levels = (getattr(labels, level) for level in LEVELS)
    return any((*levels, labels.risk_labelled, labels.thoughts, labels.ambivalent is not None))


def likeliest(record: Record, level: str, among: Iterable[str] = ()) -> str:
    """A lower level has a guess even where the record, by a wrong level above, leaves it out."""
    return max(among or LEVELS[level], key=record.probabilities[level].__getitem__)


def count_message(counts: Array, labels: Labels, record: Record) -> None:
    """Add one message to `counts`, an array of `COUNTS` with no axes."""
    for level, values in LEVELS.items():
        if label := getattr(labels, level):
            guess = likeliest(record, level)
            confidence = record.probabilities[level][guess]
            counts[level][values.index(label), values.index(guess)] += 1
            in_bin = min(int(confidence * BINS), BINS - 1)
            counts[f"{level}_bins"][in_bin] += (1, guess == label, confidence)
    if labels.valence in LEANINGS:
        guess = likeliest(record, "valence", LEANINGS)
        counts["leaning"][LEANINGS.index(labels.valence), LEANINGS.index(guess)] += 1
    if labels.ambivalent is not None:
        counts["ambivalent"][int(labels.ambivalent), int(record.ambivalent)] += 1
    for thought in labels.thoughts:
        counts["thoughts"][int(any(_matches(thought, unit) for unit in record.units))] += 1
    if labels.risk_labelled:
        counts["risk"][FLAGS.index(labels.risk), FLAGS.index(record.risk)] += 1
    if not labels.risk and any("lookalike" in thought.tags for thought in labels.thoughts):
        counts["lookalikes"][int(record.risk is None)] += 1


def _matches(thought: Thought, unit: Unit) -> bool:
    overlap = min(thought.end, unit.end) - max(thought.start, unit.start)
    union = max(thought.end, unit.end) - min(thought.start, unit.start)
    return unit.valence == thought.code.valence and overlap / union >= _LEAST_OVERLAP
