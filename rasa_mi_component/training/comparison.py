"""Measures model folders on the same conversations, and sets their figures side by side."""

from collections.abc import Mapping
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from rasa_mi_component.batch import code_rows
from rasa_mi_component.coder import Coder
from rasa_mi_component.evaluation.result import Evaluation, Score
from rasa_mi_component.record import Record
from rasa_mi_component.transcripts.rows import Conversation, Row

Coded = list[tuple[Row, Record | None]]


def coded(model: Path, conversations: list[Conversation]) -> Coded:
    rows = [row for each in conversations for row in each]
    results = code_rows(rows, Coder(model))
    return list(tqdm(results, "Coding", len(rows), unit=" rows", delay=2, mininterval=1))


def mean_macro_f1(result: Evaluation) -> float:
    """Over the labelled levels."""
    return fmean([level.macro_f1.value for level in result.levels.values()] or [0.0])


def side_by_side(results: Mapping[str, Evaluation]) -> str:
    columns = [_figures(result) for result in results.values()]
    rows = [["", "n", *results]]
    rows += [
        [name, f"{score.count:,}", *(str(column[name]) for column in columns)]
        for name, score in columns[0].items()
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(["", *map(str.ljust, row, widths)]).rstrip() for row in rows)


def _figures(result: Evaluation) -> dict[str, Score]:
    figures: dict[str, Score | None] = {}
    for name, level in result.levels.items():
        figures[f"{name} macro F1"] = level.macro_f1
        figures[f"{name} accuracy"] = level.accuracy
    if result.risk:
        figures["risk recall"] = result.risk.recall
        figures["risk false-alarm rate"] = result.risk.false_alarm_rate
    return {name: score for name, score in figures.items() if score}
