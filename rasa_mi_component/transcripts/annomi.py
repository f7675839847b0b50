"""Reads AnnoMI (Wu et al. 2022), which users download themselves."""

import csv
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from rasa_mi_component.errors import InputError
from rasa_mi_component.options import check_name
from rasa_mi_component.scheme import VALENCES, Valence, message_code
from rasa_mi_component.transcripts.entry import Entry
from rasa_mi_component.transcripts.labels import choice, short_codes
from rasa_mi_component.transcripts.rows import Labels, Row

_NEEDED = ("transcript_id", "utterance_id", "interlocutor", "utterance_text")
_USED = ("transcript_id", "interlocutor", "utterance_text", "topic", "client_talk_type")


def is_annomi(columns: Collection[str]) -> bool:
    return all(name in columns for name in _NEEDED)


def annomi_rows(entries: Iterable[Entry], _name: str) -> Iterator[Row]:
    """One row an utterance, which AnnoMI-full repeats for each of its annotators."""
    for (transcript, utterance), repeats in groupby(entries, _utterance):
        first, *rest = repeats
        speaker = first.speaker("interlocutor")
        votes = (choice(each, "client_talk_type", VALENCES) for each in (first, *rest))
        undisputed = {
            header: cell
            for header, cell in first.others([*_USED, "utterance_id"]).items()
            if all(each.cells.get(header) == cell for each in rest)
        }
        yield Row(
            transcript,
            speaker,
            first.text("utterance_text"),
            first.line,
            first.value("topic") or None,
            Labels(_majority(votes)) if speaker == "client" else Labels(),
            extra={"utterance_id": utterance, **undisputed},
            source=first.source,
        )


def read_annomi_split(
    path: Path, splits: Path, split: str, model_labels: Path | None = None
) -> Iterator[Row]:
    """One split, with the model labels as a second opinion beside the experts' valence."""
    from rasa_mi_component.transcripts import read_rows  # which imports this module

    split_of = {
        entry.value("transcript_id"): entry.value("split")
        for entry in _listing(splits, "transcript_id", "split")
    }
    check_name(split, sorted(set(split_of.values())), "split", str(splits))
    opinions = {
        _utterance(entry): message_code(short_codes(entry, "codes"))
        for entry in _listing(model_labels, "transcript_id", "utterance_id", "codes")
    }
    for row in read_rows(path):
        if "utterance_id" not in row.extra:
            raise InputError(f"{path} is not one of AnnoMI's files. Name AnnoMI-simple.csv.")
        if split_of.get(row.conversation) == split:
            opinion = opinions.get((row.conversation, row.extra["utterance_id"]))
            yield replace(row, labels=replace(row.labels, second_opinion=opinion))


def _utterance(entry: Entry) -> tuple[str, str]:
    return entry.value("transcript_id"), entry.value("utterance_id")


def _majority(votes: Iterable[Valence | None]) -> Valence | None:
    """None on a tie."""
    counts = Counter(vote for vote in votes if vote)
    leaders = [vote for vote, count in counts.items() if count == max(counts.values())]
    return leaders[0] if len(leaders) == 1 else None


def _listing(path: Path | None, *columns: str) -> Iterator[Entry]:
    if path is None:
        return
    with path.open(encoding="utf-8-sig", newline="") as lines:
        reader = csv.DictReader(lines, restkey="", restval="")
        if not set(columns) <= set(reader.fieldnames or ()):
            raise InputError(f"{path} needs the columns {', '.join(columns)}.")
        yield from (Entry(str(path), reader.line_num, cells) for cells in reader)
