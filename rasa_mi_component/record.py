"""What goes into the coder and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from rasa_mi_component.errors import InputError
from rasa_mi_component.scheme import Act, Code, ReasonType, Risk, Topic, Valence

Speaker = Literal["client", "agent"]


@dataclass(frozen=True, slots=True)
class Turn:
    """One earlier message, from the client or the agent."""

    speaker: Speaker
    text: str

    def __post_init__(self) -> None:
        if self.speaker not in ("client", "agent"):
            # The value is left out: with swapped arguments it would be the message.
            raise InputError("Write Turn(speaker, text), with 'client' or 'agent' as the speaker.")
        if not isinstance(self.text, str):
            raise InputError(f"A turn's text must be a str, not {type(self.text).__name__}.")


@dataclass(frozen=True)
class Unit:
    """One thought: `text[start:end]` of its message."""

    start: int
    end: int
    valence: Valence
    topic: Topic | None
    reason_type: ReasonType | None

    @property
    def code(self) -> Code:
        return Code(self.valence, self.topic, self.reason_type)


@dataclass(frozen=True)
class Record:
    """A coded client message."""

    text: str
    valence: Valence
    topic: Topic | None
    reason_type: ReasonType | None
    confidence: float
    ambivalent: bool
    risk: Risk | None
    units: tuple[Unit, ...]
    probabilities: dict[str, dict[str, float]]

    @property
    def code(self) -> Code:
        return Code(self.valence, self.topic, self.reason_type)

    def to_dict(self) -> dict[str, Any]:
        """The record in plain JSON types, as in `parse_data["mi"]` and `.jsonl` output."""
        return {
            **vars(self),
            "units": [dict(vars(unit)) for unit in self.units],
            "probabilities": {level: dict(values) for level, values in self.probabilities.items()},
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Record":
        values = {name: stored[name] for name in cls.__dataclass_fields__}
        return cls(**{**values, "units": tuple(Unit(**unit) for unit in stored["units"])})


@dataclass(frozen=True)
class Reading:
    """A record, with what else the model heard that a dialogue needs."""

    record: Record
    acts: frozenset[Act] = frozenset()
    goal: str | None = None
    """The goal that the codes refer to: the target, or the one found in the opening exchanges."""
    named_goal: str | None = None
    """The words with which the client names a goal in this message."""
