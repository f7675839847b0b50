"""The example bot's custom actions. MIPolicy and the stock responses do the rest."""

import os
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from rasa_mi_component.actions import MIContext

Events = list[dict[str, Any]]

INTRODUCES_ITSELF_OR_IS_URGENT = (None, "ask_goal", "answer_question", "refer")


class NoteMessage(Action):
    """Rasa runs the action of this name on every message, before the reply is chosen."""

    def name(self) -> str:
        # A slot mapping's own action would also run each time, but Rasa drops what it says.
        return "action_validate_slot_mappings"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        mi = MIContext.from_tracker(tracker)
        if os.environ.get("MI_SHOW_CODES") == "on" and mi.state.move:
            # Printed rather than uttered: a bot message would become part of the history.
            print(f"\033[2m{describe(mi)}\033[0m", flush=True)
        if mi.state.move not in INTRODUCES_ITSELF_OR_IS_URGENT and not is_introduced(tracker):
            dispatcher.utter_message(response="utter_introduction")
        if mi.record and mi.state.goal != tracker.get_slot("mi_target_behavior"):
            return [SlotSet("mi_target_behavior", mi.state.goal)]
        return []


def is_introduced(tracker: Tracker) -> bool:
    said = (e.get("text") for e in tracker.events_after_latest_restart() if e["event"] == "bot")
    return any("a bot" in text for text in said if text)


def describe(mi: MIContext) -> str:
    if mi.record is None:
        return f"[{mi.state.status} -> {mi.state.move}]"
    notes = ["/".join(filter(None, mi.record.code)), f"{mi.record.confidence:.2f}"]
    notes += ["ambivalent"] * mi.record.ambivalent
    notes += [f"risk: {mi.record.risk}"] * bool(mi.record.risk)
    return f"[{' '.join(notes)} -> {mi.state.move}]"


class AnswerQuestion(Action):
    """Takes the place of `utter_mi_answer_question` for the questions that this bot can answer."""

    def name(self) -> str:
        return "action_mi_answer_question"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        intent = tracker.latest_message["intent"]
        answer = f"utter_answer_{intent['name']}"
        said = {e["metadata"].get("utter_action") for e in tracker.events if e["event"] == "bot"}
        known = answer in domain["responses"] and intent["confidence"] > 0.4 and answer not in said
        dispatcher.utter_message(response=answer if known else "utter_mi_answer_question")
        return []


class ShowProgress(Action):
    """Answers `/progress` from the slots."""

    def name(self) -> str:
        return "action_show_progress"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        ratio = tracker.get_slot("mi_change_talk_ratio")
        if ratio is None:
            dispatcher.utter_message("So far you have not leaned either way.")
        else:
            dispatcher.utter_message(f"Where you leaned either way, {ratio:.0%} was toward change.")
        return []
