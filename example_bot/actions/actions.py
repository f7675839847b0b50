"""The example bot's custom actions. MIPolicy and the stock responses do the rest."""

import os
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from rasa_mi_component.actions import MIContext

Events = list[dict[str, Any]]


class NoteMessage(Action):
    """Runs on every message, as the mapping of `mi_target_behavior`."""

    def name(self) -> str:
        return "action_note_message"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        mi = MIContext.from_tracker(tracker)
        if os.environ.get("MI_SHOW_CODES") == "on" and mi.state.move:
            # Printed rather than uttered: a bot message would become part of the history.
            print(f"\033[2m{describe(mi)}\033[0m", flush=True)
        if mi.state.move not in (None, "refer", "ask_goal") and is_first_reply(tracker):
            dispatcher.utter_message(response="utter_introduction")
        if mi.record and mi.state.goal != tracker.get_slot("mi_target_behavior"):
            return [SlotSet("mi_target_behavior", mi.state.goal)]
        return []


def is_first_reply(tracker: Tracker) -> bool:
    return not any(event["event"] == "bot" for event in tracker.events_after_latest_restart())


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
