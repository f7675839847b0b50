"""Turns entries into rows, by the layout that their columns show."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain

from rasa_mi_component.transcripts.annomi import annomi_rows, is_annomi
from rasa_mi_component.transcripts.entry import Entry
from rasa_mi_component.transcripts.glohbcd import glohbcd_rows, is_glohbcd
from rasa_mi_component.transcripts.labels import LABEL_COLUMNS, labels_of
from rasa_mi_component.transcripts.rows import Labels, Row

COLUMNS = ("conversation", "speaker", "text", "target", "response", *LABEL_COLUMNS)
RANK = "review_rank"  # marks the output of --least-certain, whose rows are out of order

Layout = Callable[[Iterable[Entry], str], Iterator[Row]]


def layout_of(columns: Collection[str]) -> Layout | None:
    if "speaker" in columns and "text" in columns:
        return _reviewed_rows if RANK in columns else _own_rows
    if is_annomi(columns):
        return annomi_rows
    return glohbcd_rows if is_glohbcd(columns) else None


def rows_of(entries: Iterator[Entry], name: str) -> Iterator[Row]:
    """`name` stands in where the entries do not name their conversation."""
    if first := next(entries, None):
        yield from (layout_of(first.columns) or _own_rows)(chain([first], entries), name)


def _own_rows(entries: Iterable[Entry], name: str) -> Iterator[Row]:
    for entry in entries:
        for column in ("speaker", "text"):
            if column not in entry.columns:
                raise entry.error(f"there is no `{column}`. Add it.")
        speaker, labels = entry.speaker("speaker"), labels_of(entry)
        if speaker == "agent" and (labels.valence in ("change", "sustain") or _details(labels)):
            raise entry.error("only a client's row takes labels. Move them, or empty the cells.")
        extra = entry.others(COLUMNS)
        # Under another name, the column would go unnoticed and all conversations become one.
        unnamed = name if "conversation" not in entry.columns and not extra else ""
        if not (conversation := entry.value("conversation") or unnamed):
            raise entry.error("`conversation` is missing or empty. Fill it in on every row.")
        yield Row(
            conversation,
            speaker,
            entry.text("text"),
            entry.line,
            entry.value("target") or None,
            labels if speaker == "client" else Labels(),
            response=entry.value("response") or None,
            extra=extra,
            source=entry.source,
        )


def _details(labels: Labels) -> bool:
    return any((labels.topic, labels.reason_type, labels.risk))


def _reviewed_rows(entries: Iterable[Entry], name: str) -> Iterator[Row]:
    return _own_rows(sorted(entries, key=_position), name)


def _position(entry: Entry) -> tuple[str, int]:
    if not entry.value("turn").isdecimal():
        raise entry.error("`turn` must keep its whole number, which puts the rows back in order.")
    return entry.value("conversation"), int(entry.value("turn"))
