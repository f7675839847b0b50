"""The slots and responses that a domain is given, in Rasa's own format."""

from pathlib import Path
from typing import Any, get_args

from rasa_mi_component import dialogue
from rasa_mi_component.bot.slots import (
    RISK_SLOT,
    STRATEGY_SLOT,
    TARGET_SLOT,
    WORDING_SLOT,
    actions_for,
)
from rasa_mi_component.dialogue.moves import MOVES
from rasa_mi_component.dialogue.state import Status
from rasa_mi_component.dialogue.wording import placeholders
from rasa_mi_component.dialogue.words import PLACEHOLDERS
from rasa_mi_component.options import read_yaml
from rasa_mi_component.scheme import LEVELS, RISKS

STOCK_RESPONSES = Path(dialogue.__file__).with_name("responses.yml")
HELP_SLOT = "mi_help_contacts"
HELP_CONTACTS = "your local emergency number, or a helpline listed at findahelpline.com"


def _slot(kind: str, **options: Any) -> dict[str, Any]:
    mappings = [{"type": "custom"}]
    return {"type": kind, **options, "influence_conversation": False, "mappings": mappings}


# Every value is listed: Rasa gives all unlisted ones one feature, and rules could not part them.
CODE_SLOTS = {
    "mi_status": _slot("categorical", values=list(get_args(Status))),
    **{f"mi_{level}": _slot("categorical", values=list(LEVELS[level])) for level in LEVELS},
    "mi_confidence": _slot("float", min_value=0.0, max_value=1.0),
    "mi_ambivalent": _slot("bool"),
    "mi_change_talk_ratio": _slot("float", min_value=0.0, max_value=1.0),
    STRATEGY_SLOT: _slot("categorical", values=list(MOVES)),
    RISK_SLOT: _slot("categorical", values=list(RISKS)),
    TARGET_SLOT: _slot("text"),
}
POLICY_SLOTS = {
    WORDING_SLOT: _slot("any"),
    HELP_SLOT: _slot("text", initial_value=HELP_CONTACTS),
    **{name: _slot("text") for name in PLACEHOLDERS},
}


def responses() -> dict[str, list[dict[str, Any]]]:
    return {
        actions_for(move)[1]: _variations(stock)
        for move, stock in read_yaml(STOCK_RESPONSES).items()
    }


def _variations(stock: list[Any]) -> list[dict[str, Any]]:
    """Each is numbered for the policy to choose. The last is for when none was chosen."""
    entries = [{"text": each} if isinstance(each, str) else each for each in stock]
    numbered = [
        {
            "text": entry["text"],
            "condition": _condition({WORDING_SLOT: number, RISK_SLOT: entry.get("risk")}),
        }
        for number, entry in enumerate(entries, 1)
    ]
    general = (entry["text"] for entry in entries if "risk" not in entry)
    always_fillable = (text for text in general if set(placeholders(text)) <= {HELP_SLOT})
    return [*numbered, {"text": next(always_fillable)}]


def _condition(slots: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        {"type": "slot", "name": name, "value": value} for name, value in slots.items() if value
    ]
