"""What an earlier release stored still opens whole."""

import json
import subprocess
import sys
from pathlib import Path

from rasa_sdk import Tracker

from rasa_mi_component import Coder, Turn
from rasa_mi_component.actions import MIContext
from rasa_mi_component.transcripts import read_rows

STORED = Path(__file__).with_name("stored")
CONTINUE_THE_TRACKER = """
import json, sys
from rasa.shared.core.trackers import DialogueStateTracker
from rasa_mi_component.bot import history
tracker = DialogueStateTracker.from_dict("someone", json.load(sys.stdin)["events"])
state = history.previous_state(tracker, policy_acts=True)
print(len(history.turns(tracker)), state.change_talk_ratio, state.last_move)
"""


def test_a_model_folder_of_format_1_serves():
    coder = Coder.load(STORED / "model-1")
    record = coder.code("well cannot today", [Turn("agent", "what now")])
    assert record.code == ("sustain", "reason", "ability")
    assert coder.code("really quit so").code == ("change", "commitment", None)


def test_a_model_folder_of_format_1_trains_further():
    from rasa_mi_component.training.base import load_model_folder

    assert load_model_folder(STORED / "model-1").network.context.from_token.in_features == 32


def test_a_tracker_opens_in_an_action_and_as_a_transcript():
    mi = MIContext.from_tracker(
        Tracker.from_dict(json.loads((STORED / "tracker-1.json").read_bytes()))
    )
    assert mi.record.code == ("sustain", "reason", "ability")
    assert mi.change_statements == ["I really want to quit smoking"]
    assert [row.speaker for row in read_rows(STORED / "tracker-1.json")] == ["client", "agent"] * 2


def test_a_trackers_conversation_goes_on():
    stored = (STORED / "tracker-1.json").read_bytes()
    shown = subprocess.check_output([sys.executable, "-c", CONTINUE_THE_TRACKER], input=stored)
    assert shown.split() == [b"4", b"0.5", b"emphasize_autonomy"]
