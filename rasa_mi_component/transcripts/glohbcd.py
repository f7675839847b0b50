"""Reads the layout of GLoHBCD (Meyer and Elsweiler 2022), which users build themselves."""

import logging
from collections.abc import Collection, Iterable, Iterator

from rasa_mi_component.scheme import SHORT_CODES
from rasa_mi_component.transcripts.entry import Entry
from rasa_mi_component.transcripts.rows import Labels, Row

_TEXTS = ("split", "sentence")
_SIGNS = ("valence", "polarization")
_SHORT_LABELS = {"R": "Rg", "Ra": "Ra", "Rd": "Rd", "Rn": "Rn", "TS": "T", "C": "C"}


def is_glohbcd(columns: Collection[str]) -> bool:
    return all(any(name in columns for name in names) for names in (_TEXTS, _SIGNS, ["label"]))


def glohbcd_rows(entries: Iterable[Entry], name: str) -> Iterator[Row]:
    """Each sentence is a conversation of its own: forum posts have no agent."""
    skipped = 0
    for count, entry in enumerate(entries, 1):
        text, sign = (next(filter(entry.columns.__contains__, each)) for each in (_TEXTS, _SIGNS))
        label = entry.value("label").upper() + entry.value("sublabel").lower()
        labels = _labels(label, entry.value(sign))
        if labels is None or not entry.value(text):
            skipped += 1
            continue
        yield Row(
            f"{name}:{count}",
            "client",
            entry.text(text),
            entry.line,
            entry.value("target") or None,
            labels,
            extra=entry.others([text, sign, "label", "sublabel", "target"]),
            source=entry.source,
        )
    if skipped:
        logging.getLogger(__name__).warning(
            "%s: skipped %d of %d rows, which have several codes, another label or no text.",
            *(entry.source, skipped, count),
        )


def _labels(label: str, sign: str) -> Labels | None:
    if label == "FN" and sign in ("", "+", "-"):
        return Labels("neutral")
    if label == "O" and sign in ("+", "-"):  # "other" leans one way, but has no topic here
        return Labels("change" if sign == "+" else "sustain")
    code = SHORT_CODES.get(sign + _SHORT_LABELS[label]) if label in _SHORT_LABELS else None
    return Labels(*code) if code else None
