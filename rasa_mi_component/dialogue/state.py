"""Where a conversation stands. It is a fold over the history, and its size is bounded."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, cast, get_args

from rasa_mi_component.dialogue.moves import Kind
from rasa_mi_component.record import Record, Unit
from rasa_mi_component.scheme import Risk, Valence

Status = Literal["coded", "unsure", "skipped", "failed"]
Phase = Literal["engage", "focus", "evoke", "plan", "close"]
Trend = Literal["rising", "steady", "falling"]

KEPT_STATEMENTS = 6
STATEMENT_CHARACTERS = 160
_KEPT_MOVES = 8
_TREND_MESSAGES = 4
_TREND_STEP = 0.2


@dataclass(frozen=True)
class Statement:
    """A thought of the client's that leans toward change, in their own words."""

    text: str
    kind: Kind


@dataclass(frozen=True)
class State:
    status: Status = "skipped"
    """How the latest message was coded."""
    move: str | None = None
    """The recommended next move."""
    reason: str | None = None
    """Why that move, in one line."""
    phase: Phase = "engage"
    goal: str | None = None
    goal_changed: bool = False
    risk: Risk | None = None
    """The latest risk heard. It outlasts the crisis."""
    crisis: bool = False
    """A risk was heard, and the person has not yet said that they are safe."""
    change: int = 0
    sustain: int = 0
    recent_leanings: tuple[Valence, ...] = ()
    without_change: int = 0
    """Messages since the last one with change talk."""
    commitments: int = 0
    """Messages that committed to change, since the last refusal or finished plan."""
    voiced: tuple[Kind, ...] = ()
    statements: tuple[Statement, ...] = ()
    recent_moves: tuple[str | None, ...] = ()
    """The bot's answer to each recent message; None where it was not a move."""
    move_counts: Mapping[str, int] = field(default_factory=dict)

    @property
    def change_talk_ratio(self) -> float | None:
        leaning = self.change + self.sustain
        return self.change / leaning if leaning else None

    @property
    def trend(self) -> Trend | None:
        """The share of change talk in the last four leaning messages, against those before."""
        earlier = self.change + self.sustain - _TREND_MESSAGES
        if earlier < 2:
            return None
        recent_change = self.recent_leanings.count("change")
        shift = recent_change / _TREND_MESSAGES - (self.change - recent_change) / earlier
        return "steady" if abs(shift) < _TREND_STEP else "rising" if shift > 0 else "falling"

    @property
    def unvoiced(self) -> tuple[Kind, ...]:
        return tuple(kind for kind in get_args(Kind) if kind not in self.voiced)

    @property
    def last_move(self) -> str | None:
        return self.recent_moves[-1] if self.recent_moves else None

    @property
    def awaited_move(self) -> str | None:
        """The move that their next message replies to: a question of theirs only defers it."""
        return next((m for m in reversed(self.recent_moves) if m != "answer_question"), None)

    def after_move(self, move: str | None) -> "State":
        """The state once the bot has answered with `move`."""
        counts = {**self.move_counts, **({move: self.move_counts.get(move, 0) + 1} if move else {})}
        return replace(
            self, recent_moves=(*self.recent_moves, move)[-_KEPT_MOVES:], move_counts=counts
        )

    def after_record(self, record: Record, endorse: bool = True) -> "State":
        """The state once `record` is counted. A dangerous intention is counted, not `endorse`d."""
        leaning = () if record.valence == "neutral" else (record.valence,)
        heard = change_statements(record) if endorse else []
        commitments = self.commitments
        if record.topic == "commitment" and endorse:
            commitments = commitments + 1 if record.valence == "change" else 0
        return replace(
            self,
            change=self.change + (record.valence == "change"),
            sustain=self.sustain + (record.valence == "sustain"),
            recent_leanings=(*self.recent_leanings, *leaning)[-_TREND_MESSAGES:],
            without_change=0 if heard else self.without_change + 1,
            commitments=commitments,
            voiced=tuple(dict.fromkeys([*self.voiced, *(each.kind for each in heard)])),
            statements=tuple(dict.fromkeys([*self.statements, *filter(_worth_keeping, heard)]))[
                -KEPT_STATEMENTS:
            ],
        )

    def for_new_goal(self, goal: str | None) -> "State":
        """What was said of the old goal must not be quoted back as a reason for the new one."""
        return replace(
            self,
            goal=goal,
            goal_changed=True,
            phase="focus",
            without_change=0,
            commitments=0,
            voiced=(),
            statements=(),
            move_counts={},
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in asdict(self).items()
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "State":
        """Keys that another release added are ignored, and those it lacked get their defaults."""
        values: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in stored.items()
            if name in cls.__dataclass_fields__
        }
        values["statements"] = tuple(Statement(**each) for each in values.get("statements", ()))
        return cls(**values)


def kind_of(unit: Unit) -> Kind:
    return cast(Kind, unit.reason_type or unit.topic)


def change_statements(record: Record) -> list[Statement]:
    return [
        Statement(record.text[unit.start : unit.end], kind_of(unit))
        for unit in record.units
        if unit.valence == "change"
    ]


def _worth_keeping(statement: Statement) -> bool:
    # "yes" or "about a 7" means nothing once its question is gone.
    return len(statement.text.split()) >= 4 and len(statement.text) <= STATEMENT_CHARACTERS
