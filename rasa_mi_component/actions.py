"""For custom actions: the MI record, state and move of the latest user message.

This needs only the base install beside rasa-sdk.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from rasa_mi_component.bot.slots import STATE_KEY, record_in
from rasa_mi_component.dialogue.moves import MOVES
from rasa_mi_component.dialogue.state import State, Statement
from rasa_mi_component.record import Record

if TYPE_CHECKING:
    from rasa_sdk import Tracker

__all__ = ["MIContext", "State", "Statement"]


@dataclass(frozen=True)
class MIContext:
    record: Record | None
    """None after a `/payload`, a reminder or a failure."""
    state: State

    @classmethod
    def from_tracker(cls, tracker: "Tracker") -> "MIContext":
        heard = tracker.latest_message or {}
        if heard.get(STATE_KEY):
            return cls(record_in(heard), State.from_dict(heard[STATE_KEY]))
        # After a reminder or a payload the conversation stands where it stood, and only a
        # crisis still calls for its move.
        stored = dict(next(_stored_states(tracker), {}), status="skipped")
        if not stored.get("crisis"):
            stored.update(move=None, reason=None)
        return cls(None, State.from_dict(stored))

    @property
    def change_statements(self) -> list[str]:
        """The person's latest statements for change, in their own words, oldest first."""
        return [statement.text for statement in self.state.statements]

    @property
    def instruction(self) -> str | None:
        """The next move, for an LLM's system prompt. It holds none of the person's text."""
        return MOVES[self.state.move].instruction if self.state.move else None


def _stored_states(tracker: "Tracker") -> Iterator[dict[str, Any]]:
    session = takewhile(
        lambda event: event["event"] not in ("restart", "session_started"), reversed(tracker.events)
    )
    return filter(None, ((event.get("parse_data") or {}).get(STATE_KEY) for event in session))
