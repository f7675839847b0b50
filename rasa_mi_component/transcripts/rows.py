"""A transcript in memory, whatever file it came from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from rasa_mi_component.record import Speaker, Turn
from rasa_mi_component.scheme import (
    Code,
    ReasonType,
    Risk,
    Topic,
    Valence,
    is_ambivalent,
    message_code,
)


@dataclass(frozen=True)
class Thought:
    """A labelled span of a client message. Tags are risks, acts and `lookalike`."""

    start: int
    end: int
    code: Code
    tags: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Labels:
    """What is known of a client message. None means not labelled, or does not apply."""

    valence: Valence | None = None
    topic: Topic | None = None
    reason_type: ReasonType | None = None
    ambivalent: bool | None = None
    risk: Risk | None = None
    risk_labelled: bool = False
    """Tells "no risk" from "nobody looked"."""
    thoughts: tuple[Thought, ...] = ()
    second_opinion: Code | None = None
    """Another coder's labels. Training gives them equal weight."""

    @classmethod
    def of_codes(cls, codes: Iterable[Code]) -> "Labels":
        codes = list(codes)
        return cls(*message_code(codes), ambivalent=is_ambivalent(codes))


@dataclass(frozen=True)
class Row:
    conversation: str
    speaker: Speaker
    text: str
    line: int = 0
    """Where the row is in its file, for error messages."""
    target: str | None = None
    """Holds for the rest of the conversation, until another replaces it or "" clears it."""
    labels: Labels = Labels()
    goal_spans: tuple[tuple[int, int], ...] | None = None
    """The phrases that name the goal; None where these were not marked."""
    response: str | None = None
    """The name of the bot's response, on an agent row."""
    extra: Mapping[str, str] = field(default_factory=dict)
    """The file's other columns."""
    source: str = field(default="", compare=False)
    """The file or store, as error messages name it."""

    @property
    def place(self) -> str:
        return place(self.source or f"Conversation '{self.conversation}'", self.line)

    @property
    def turn(self) -> Turn:
        return Turn(self.speaker, self.text)


def place(source: str | Path, line: int) -> str:
    return f"{source}, row {line}"


Conversation = list[Row]


def conversations(rows: Iterable[Row]) -> list[Conversation]:
    """Rows grouped by conversation, also where a log interleaves them, each with its target."""
    grouped: dict[str, Conversation] = {}
    for row in rows:
        earlier = grouped.setdefault(row.conversation, [])
        inherited = earlier[-1].target if earlier and row.target is None else None
        earlier.append(replace(row, target=inherited) if inherited else row)
    return list(grouped.values())
