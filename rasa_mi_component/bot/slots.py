"""The names that a bot shares with this package: slots, message keys, payloads and move actions."""

import re
from collections.abc import Mapping
from typing import Any

from rasa_mi_component.dialogue.moves import MOVES
from rasa_mi_component.dialogue.state import State
from rasa_mi_component.record import Record

RECORD_KEY = "mi"  # in a user message's parse data
STATE_KEY = "mi_state"

TARGET_SLOT = "mi_target_behavior"
RISK_SLOT = "mi_risk"
STRATEGY_SLOT = "mi_strategy"
WORDING_SLOT = "mi_wording"  # which variation of a response the policy chose

# Narrower than Rasa's own pattern, so that a sentence that begins with "/" is still screened.
_PAYLOAD = re.compile(r"/[^\s{@]+(@[\d.]+)?\s*(\{.*\})?", re.DOTALL)


def is_payload(text: str) -> bool:
    return _PAYLOAD.fullmatch(text.strip()) is not None


def actions_for(move: str) -> tuple[str, str]:
    """The names that carry a move out, the preferred one first."""
    return f"action_mi_{move}", f"utter_mi_{move}"


MOVE_OF_ACTION = {action: move for move in MOVES for action in actions_for(move)}


def record_in(parse_data: Mapping[str, Any]) -> Record | None:
    return Record.from_dict(parse_data[RECORD_KEY]) if parse_data.get(RECORD_KEY) else None


def slot_values(state: State, record: Record | None) -> dict[str, Any]:
    coded = record if state.status == "coded" else None
    values = {
        "mi_status": state.status,
        "mi_valence": coded and coded.valence,
        "mi_topic": coded and coded.topic,
        "mi_reason_type": coded and coded.reason_type,
        "mi_confidence": record and record.confidence,
        "mi_ambivalent": bool(coded and coded.ambivalent),
        "mi_change_talk_ratio": state.change_talk_ratio,
        STRATEGY_SLOT: state.move,
    }
    # Never cleared here: the risk may have been carried over from an expired session.
    return {**values, RISK_SLOT: state.risk} if state.risk else values
