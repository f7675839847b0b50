"""Motivational Interviewing codes for chat messages, in Rasa or on their own."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rasa_mi_component.bot.classifier import MIClassifier as MIClassifier
    from rasa_mi_component.bot.policy import MIPolicy as MIPolicy
    from rasa_mi_component.coder import Coder
    from rasa_mi_component.errors import MIError
    from rasa_mi_component.record import Record, Turn, Unit

__version__ = "0.1.0"
__all__ = ["Coder", "MIError", "Record", "Turn", "Unit"]

# Imported on first use: the command line starts quickly, and only the Rasa classes need Rasa.
_HOMES = {
    "Coder": "coder",
    "MIClassifier": "bot.classifier",
    "MIError": "errors",
    "MIPolicy": "bot.policy",
    "Record": "record",
    "Turn": "record",
    "Unit": "record",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from rasa_mi_component.errors import needs_extra

    with needs_extra("rasa", "rasa"):
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
