"""What every peer is given, and what it gives back."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from rasa_mi_component.evaluation.metrics import macro_f1
from rasa_mi_component.record import Turn
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.annomi import read_annomi_split
from rasa_mi_component.transcripts.rows import Labels, Row, conversations

TURN_CHANGES = 3


class Example(NamedTuple):
    conversation: str
    turns: list[Turn]
    """The client's message, last, after the turns that span `TURN_CHANGES` changes of speaker."""
    labels: Labels

    @property
    def text(self) -> str:
        return self.turns[-1].text


Predict = Callable[[Sequence[Example]], Sequence[str]]


class Peer(NamedTuple):
    method: str
    trained_on: str
    selection: str
    predictors: dict[str, Predict]
    """By level."""


@dataclass(frozen=True)
class Setup:
    annomi_file: Path
    corpus_folder: Path
    cache: Path
    seed: int
    scale: int
    limit: int | None

    def annomi(self, split: str) -> list[Example]:
        splits = self.corpus_folder / "annomi" / "splits.csv"
        return self.examples(read_annomi_split(self.annomi_file, splits, split))

    def corpus(self, split: str) -> list[Example]:
        return self.examples(read_rows(self.corpus_folder / split))

    def examples(self, rows: Iterable[Row]) -> list[Example]:
        found = [
            Example(row.conversation, _window(conversation, at), row.labels)
            for conversation in conversations(rows)
            for at, row in enumerate(conversation)
            if row.labels.valence
        ]
        return self.sample(found, self.limit) if self.limit else found

    def sample(self, examples: Sequence[Example], size: int) -> list[Example]:
        return random.Random(self.seed).sample(examples, min(size, len(examples)))


def labelled(examples: Iterable[Example], level: str) -> list[Example]:
    return [example for example in examples if getattr(example.labels, level)]


def labels_at(examples: Iterable[Example], level: str) -> list[str]:
    return [getattr(example.labels, level) for example in examples]


def texts(examples: Iterable[Example]) -> list[str]:
    return [example.text for example in examples]


def f1_of(examples: Sequence[Example], level: str, guesses: Sequence[str]) -> float:
    return macro_f1(zip(labels_at(examples, level), guesses, strict=True))


def annomi_description(train: Sequence[Example]) -> str:
    return f"{len(train):,} client turns of AnnoMI train, with the experts' valence"


def corpus_description(corpus: Sequence[Example]) -> str:
    return f"the {len(corpus):,} model-written, model-labelled messages of corpus/train"


def _window(conversation: list[Row], end: int) -> list[Turn]:
    start, changes = end, 0
    while start > 0 and changes < TURN_CHANGES:
        changes += conversation[start - 1].speaker != conversation[start].speaker
        start -= 1
    return [row.turn for row in conversation[start : end + 1]]
