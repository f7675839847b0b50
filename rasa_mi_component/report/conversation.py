"""What the report keeps of a conversation, gathered row by row."""

from collections import Counter
from dataclasses import dataclass, field

from rasa_mi_component.dialogue.state import State
from rasa_mi_component.record import Record
from rasa_mi_component.report.markup import Html
from rasa_mi_component.report.transcript import goal_line, turn_line
from rasa_mi_component.scheme import Code, Risk, Valence
from rasa_mi_component.transcripts.rows import Row


@dataclass
class Exchange:
    """The bot's messages in a row, and the client's that follow."""

    responses: dict[str, str] = field(default_factory=dict)
    """The text of each, by its name or else by that text."""
    reply: list[Valence] = field(default_factory=list)


@dataclass
class Conversation:
    name: str
    state: State = field(default_factory=State)
    goal: str | None = None
    codes: list[Code] = field(default_factory=list)
    ratios: list[float | None] = field(default_factory=list)
    """The change-talk ratio after each client message."""
    risks: Counter[Risk] = field(default_factory=Counter)
    exchanges: list[Exchange] = field(default_factory=lambda: [Exchange()])
    lines: list[Html] = field(default_factory=list)

    def add(self, row: Row, record: Record | None, default_goal: str | None) -> None:
        goal = (self.goal if row.target is None else row.target) or default_goal
        if goal != self.goal:
            self.goal = goal
            self.lines.append(goal_line(goal))
        if record is None:
            self._add_response(row)
        else:
            self._add_reply(record)
        self.lines.append(turn_line(row, record, len(self.codes)))

    def _add_response(self, row: Row) -> None:
        if self.exchanges[-1].reply:
            self.exchanges.append(Exchange())
        if name := row.response or row.text.strip():
            self.exchanges[-1].responses.setdefault(name, row.text.strip())

    def _add_reply(self, record: Record) -> None:
        self.state = self.state.after_record(record)
        self.codes.append(record.code)
        self.ratios.append(self.state.change_talk_ratio)
        self.exchanges[-1].reply.append(record.valence)
        if record.risk:
            self.risks[record.risk] += 1
