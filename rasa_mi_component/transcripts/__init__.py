"""Reads and writes transcripts. Every command goes through `read_rows`."""

import csv
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rasa_mi_component.scheme import SHORT_CODES
from rasa_mi_component.transcripts.corpus import read_corpus
from rasa_mi_component.transcripts.rows import Labels, Row


def read_rows(source: str | Path, encoding: str = "utf-8") -> Iterator[Row]:
    path = Path(source)
    if path.is_dir():
        for file in sorted(path.glob("*.txt")):
            yield from read_rows(file)
    elif path.suffix == ".txt":
        yield from read_corpus(path, path.read_text(encoding).splitlines())
    else:
        for r in csv.DictReader(path.open(encoding=encoding)):
            if "transcript_id" in r:
                client = r["interlocutor"] == "client"
                yield Row(
                    r["transcript_id"],
                    "client" if client else "agent",
                    r["utterance_text"],
                    target=r["topic"].strip(),
                    labels=Labels(r["client_talk_type"]) if client else Labels(),
                    extra={"utterance_id": r["utterance_id"]},
                )
            else:
                codes = [SHORT_CODES[c] for c in r["unit_codes"].split()]
                yield Row(
                    r["conversation"],
                    r["speaker"],
                    r["text"],
                    labels=Labels.of_codes(codes) if codes else Labels(),
                )
