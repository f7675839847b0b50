"""The person's own words, made ready to go into a response."""

from rasa_mi_component.dialogue.state import State
from rasa_mi_component.record import Record

PLACEHOLDERS = ("mi_goal", "mi_echo", "mi_echo_sustain", "mi_earlier", "mi_summary", "mi_number")


def own_words(state: State, record: Record | None) -> dict[str, str | None]:
    """A value for each placeholder, or None where nothing safe can be said."""
    return dict.fromkeys(PLACEHOLDERS)
