"""Reads the events of a Rasa tracker as the component reads them in a live bot."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, timezone
from typing import Any

from rasa_mi_component.bot.slots import TARGET_SLOT, is_payload
from rasa_mi_component.errors import InputError
from rasa_mi_component.record import Turn
from rasa_mi_component.transcripts.rows import Row, place


def tracker_rows(source: str, sender: str, events: Iterable[tuple[int, Any]]) -> Iterator[Row]:
    """`events` are numbered, for error messages. A sender's second conversation is `sender#2`."""
    count, spoken = 1, False
    target: str | None = None
    action: str | None = None
    for number, event in events:
        try:
            kind, turn, when = event["event"], _turn(event), _when(event)
            response = (event.get("metadata") or {}).get("utter_action") or action
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
            raise InputError(
                f"{place(source, number)}: this is not a Rasa event. Export the tracker again."
            ) from None
        if kind in ("restart", "session_started"):  # carried-over slots are set again after it
            count, spoken, target, action = count + spoken, False, None, None
        elif kind == "action":
            action = event.get("name")
        elif kind == "reset_slots" or (kind == "slot" and event.get("name") == TARGET_SLOT):
            value = event.get("value")
            target = (value.strip() if isinstance(value, str) else "") or (target and "")
        elif turn:
            spoken = True
            yield Row(
                sender if count == 1 else f"{sender}#{count}",
                turn.speaker,
                turn.text,
                number,
                target,
                response=response if turn.speaker == "agent" else None,
                extra=when,
                source=source,
            )


def _turn(event: Mapping[str, Any]) -> Turn | None:
    text = event.get("text")
    if event["event"] == "bot" and text:
        return Turn("agent", text)
    if event["event"] == "user" and text is not None:
        external = (event.get("metadata") or {}).get("is_external")
        return None if external or is_payload(text) else Turn("client", text)
    return None


def _when(event: Mapping[str, Any]) -> dict[str, str]:
    if not event.get("timestamp"):
        return {}
    time = datetime.fromtimestamp(event["timestamp"], timezone.utc)
    return {"timestamp": time.isoformat(timespec="seconds")}
