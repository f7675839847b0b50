"""Reads the history and the state back from a tracker, which is their only store.

Raw events are walked rather than `applied_events()`, which is slow and drops a turn that the
client did say when a fallback rewinds it.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from rasa.shared.core.constants import IS_EXTERNAL
from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    Event,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_mi_component.bot.slots import (
    MOVE_OF_ACTION,
    RISK_SLOT,
    STATE_KEY,
    STRATEGY_SLOT,
    is_payload,
    record_in,
)
from rasa_mi_component.coder.exchanges import opening_and_recent
from rasa_mi_component.dialogue.next_move import advance
from rasa_mi_component.dialogue.state import State
from rasa_mi_component.dialogue.table import MoveTable
from rasa_mi_component.record import Record, Turn

_BEGINNINGS = frozenset({Restarted, SessionStarted})


def newest_first(tracker: DialogueStateTracker) -> Iterator[Event]:
    """The events since the last restart or new session."""
    return takewhile(lambda event: type(event) not in _BEGINNINGS, reversed(tracker.events))


def turns(tracker: DialogueStateTracker) -> list[Turn]:
    """The turns that the coder needs. The rest of a long conversation is never unpacked."""
    events = list(tracker.events)
    kinds = list(map(type, reversed(events)))
    count = min((kinds.index(kind) for kind in _BEGINNINGS if kind in kinds), default=len(kinds))
    session = events[len(events) - count :]
    return opening_and_recent(session, _turn)


def _turn(event: Event) -> Turn | None:
    if isinstance(event, BotUttered) and event.text:
        return Turn("agent", event.text)
    if isinstance(event, UserUttered) and event.text is not None:
        said = not event.metadata.get(IS_EXTERNAL) and not is_payload(event.text)
        return Turn("client", event.text) if said else None
    return None


def latest(tracker: DialogueStateTracker) -> tuple[State, Record | None]:
    """What was made of the latest message. Slots will not do: a reminder leaves them stale."""
    message = tracker.latest_message
    if message and STATE_KEY in message.parse_data:
        return State.from_dict(message.parse_data[STATE_KEY]), record_in(message.parse_data)
    # Rasa replaces a payload's parse data after the classifier has run.
    if message and is_payload(message.text or ""):
        return advance(
            previous_state(tracker, policy_acts=True), "skipped", None, MoveTable()
        ), None
    return State(), None


def previous_state(tracker: DialogueStateTracker, policy_acts: bool) -> State:
    """The state stored with the last message, brought up to date with the bot's answer.

    Without MIPolicy, a bot whose actions are not named after moves is taken to have followed
    the recommendation.
    """
    made, cleared = None, None
    for event in newest_first(tracker):
        if isinstance(event, ActionExecuted):
            made = made or MOVE_OF_ACTION.get(event.action_name)
        elif isinstance(event, SlotSet) and event.key == RISK_SLOT and cleared is None:
            cleared = event.value is None
        elif isinstance(event, UserUttered) and (stored := event.parse_data.get(STATE_KEY)):
            state = State.from_dict(stored)
            if cleared:
                state = replace(state, risk=None, crisis=False)
            return state.after_move(made or (None if policy_acts else state.move))
    # A crisis does not expire with the session: its slots are carried over.
    carried = tracker.current_slot_values()
    return State(crisis=carried.get(STRATEGY_SLOT) == "refer" and bool(carried.get(RISK_SLOT)))
