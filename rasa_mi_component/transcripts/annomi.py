"""Reads AnnoMI (Wu et al. 2022), which users download themselves."""

import csv
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rasa_mi_component.scheme import SHORT_CODES, message_code
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.rows import Row


def read_annomi_split(
    path: Path, splits: Path, split: str, model_labels: Path | None = None
) -> Iterator[Row]:
    """One split, with the model labels as a second opinion beside the experts' valence."""
    wanted = {r["transcript_id"] for r in csv.DictReader(splits.open()) if r["split"] == split}
    opinions = (
        {
            (r["transcript_id"], r["utterance_id"]): message_code(
                SHORT_CODES[c] for c in r["codes"].split()
            )
            for r in csv.DictReader(model_labels.open())
        }
        if model_labels
        else {}
    )
    for row in read_rows(path):
        if row.conversation in wanted:
            opinion = opinions.get((row.conversation, row.extra["utterance_id"]))
            yield replace(row, labels=replace(row.labels, second_opinion=opinion))
