"""From coded rows to an evaluation, in one pass."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from rasa_mi_component.errors import InputError
from rasa_mi_component.evaluation.counts import (
    COUNTS,
    LEANINGS,
    count_message,
    is_labelled,
    likeliest,
)
from rasa_mi_component.evaluation.metrics import Array
from rasa_mi_component.evaluation.result import Evaluation, Mistake
from rasa_mi_component.evaluation.scores import Scorer
from rasa_mi_component.record import Record
from rasa_mi_component.scheme import LEVELS
from rasa_mi_component.transcripts.rows import Row

_AGENT_CHARACTERS = 200  # the end of the turn, which holds its question


def evaluate(
    coded: Iterable[tuple[Row, Record | None]],
    resamples: int = 1000,
    seed: int = 0,
    errors: int = 10,
) -> Evaluation:
    """Score what `batch.code_rows` yields, and keep the worst `errors`.

    Rows without labels are not scored. With no `resamples` there are no intervals.
    """
    counts: dict[str, Array] = defaultdict(lambda: np.zeros((), COUNTS))
    agent_before: dict[str, str] = {}
    worst: list[Mistake] = []
    messages = 0
    for row, record in coded:
        if record is None:
            agent_before[row.conversation] = row.text[-_AGENT_CHARACTERS:]
            continue
        question = agent_before.pop(row.conversation, "")
        if is_labelled(row.labels):
            messages += 1
            count_message(counts[row.conversation], row.labels, record)
            if mistake := _mistake(row, record, question):
                insort(worst, mistake, key=lambda each: each.label_probability)
                del worst[errors:]
    if not messages:
        raise no_labels("The input")

    # Sorted, so that the order of the conversations in a file does not move the intervals.
    scorer = Scorer(np.array([counts[name] for name in sorted(counts)], COUNTS), resamples, seed)
    return Evaluation(
        messages,
        len(counts),
        resamples,
        seed,
        {name: level for name in LEVELS if (level := scorer.level(name))},
        scorer.classification("leaning", LEANINGS),
        scorer.ambivalent(),
        scorer.successes("thoughts"),
        scorer.risk(),
        worst,
    )


def no_labels(source: str) -> InputError:
    return InputError(
        f"{source} has no labelled client message. Add a `valence` column with change, sustain "
        "or neutral; `topic`, `reason_type` and `risk` are optional."
    )


def _mistake(row: Row, record: Record, question: str) -> Mistake | None:
    for level in LEVELS:
        label, guess = getattr(row.labels, level), likeliest(record, level)
        if label and label != guess:
            given = record.probabilities[level][label]
            return Mistake(
                row.place, row.conversation, question, row.text, level, label, guess, given
            )
    return None
