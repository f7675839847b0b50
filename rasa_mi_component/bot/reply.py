"""How a move becomes a reply in a given domain: its action, its variation and its slots."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_mi_component.bot.history import newest_first
from rasa_mi_component.bot.slots import WORDING_SLOT, actions_for
from rasa_mi_component.dialogue.moves import MOVES
from rasa_mi_component.dialogue.state import State
from rasa_mi_component.dialogue.wording import freshest, placeholders
from rasa_mi_component.dialogue.words import own_words
from rasa_mi_component.record import Record

_REMEMBERED_REPLIES = 30


def action_for(move: str, domain: Domain) -> str | None:
    """The domain's action for the move, or for the nearest move that it has."""
    for action in actions_for(move):
        if action in domain.action_names_or_texts:
            return action
    stand_in = MOVES[move].stand_in
    return action_for(stand_in, domain) if stand_in else None


def wording_events(
    move: str, state: State, record: Record | None, tracker: DialogueStateTracker, domain: Domain
) -> list[Event]:
    """Slot events that select the freshest variation and fill in the person's words.

    Rasa picks among variations at random, so each stock one is conditional on `mi_wording`.
    """
    words = own_words(state, record)
    slots = {
        **tracker.current_slot_values(),
        **{n: w for n, w in words.items() if n in tracker.slots},
    }
    variations = domain.responses.get(actions_for(move)[1], [])
    said = (e.text for e in newest_first(tracker) if isinstance(e, BotUttered) and e.text)
    numbered = dict(_numbered(variations, slots))
    number = freshest(numbered, slots, list(islice(said, _REMEMBERED_REPLIES)))

    # Only the words that may be spoken are stored.
    texts = [numbered[number]] if number in numbered else [v.get("text", "") for v in variations]
    needed = {name for text in texts for name in placeholders(text)}
    wanted = {name: slots.get(name) for name in words if name in needed} | {WORDING_SLOT: number}
    return [
        SlotSet(name, value)
        for name, value in wanted.items()
        if name in tracker.slots and (value, tracker.get_slot(name)) != (None, None)
    ]


def _numbered(variations: list[dict[str, Any]], slots: dict[str, Any]) -> Iterator[tuple[Any, str]]:
    for variation in variations:
        conditions = {each["name"]: each["value"] for each in variation.get("condition") or ()}
        number = conditions.pop(WORDING_SLOT, None)
        if number is not None and all(slots.get(name) == conditions[name] for name in conditions):
            yield number, variation.get("text", "")


def undo_form_answers(tracker: DialogueStateTracker) -> list[Event]:
    """Rasa fills a form's slots before any policy runs, and a crisis message is no answer."""
    earlier = newest_first(tracker)
    since_message = takewhile(lambda event: not isinstance(event, UserUttered), earlier)
    filled = {event.key for event in since_message if isinstance(event, SlotSet)}
    before = {name: tracker.slots[name].initial_value for name in filled}
    for event in earlier:
        if isinstance(event, SlotSet) and event.key in filled:
            before[event.key] = event.value
            filled.remove(event.key)
    return [SlotSet(name, value) for name, value in before.items()]
