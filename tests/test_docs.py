"""The examples in the docs run as written."""

import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher
from ruamel.yaml import YAML

from rasa_mi_component.actions import MIContext
from rasa_mi_component.bot.slots import slot_values
from rasa_mi_component.dialogue.moves import MOVES
from rasa_mi_component.dialogue.next_move import advance
from rasa_mi_component.dialogue.state import State
from rasa_mi_component.dialogue.table import MoveTable

ROOT = Path(__file__).parents[1]
CHANGE = "I really want to quit smoking"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def tracker_of(slots, events):
    return Tracker("someone", slots, events[-1]["parse_data"], events, False, None, {}, None)


@pytest.fixture
def tracker(coder):
    reading = coder.read(CHANGE)
    state = advance(State(), "coded", reading, MoveTable())
    heard = {"text": CHANGE, "mi": reading.record.to_dict(), "mi_state": state.to_dict()}
    return tracker_of(slot_values(state, reading.record), [{"event": "user", "parse_data": heard}])


def reply_of(example, action, tracker):
    names, dispatcher = {}, CollectingDispatcher()
    exec(examples("docs/actions.md", "python")[example], names)
    names[action]().run(dispatcher, tracker, {})
    return dispatcher.messages[0]["text"]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_example(page):
    names = {}
    exec(examples(page, "python")[0], names)
    assert names["record"].valence == "change"


def test_reading_slots_in_an_action(tracker):
    assert reply_of(0, "ActionProgress", tracker).startswith("100%")


def test_wording_a_move_with_an_llm(tracker, monkeypatch):
    llm = SimpleNamespace(complete=lambda system, user: f"{system} | {user}")
    monkeypatch.setitem(sys.modules, "my_llm", llm)
    prompt = reply_of(1, "ActionReflectChange", tracker)
    assert prompt.endswith(f"{MOVES['reflect_change'].instruction} | {CHANGE}")


def test_after_a_reminder_the_context_has_the_state_but_no_record_or_move(tracker):
    mi = MIContext.from_tracker(
        tracker_of({}, [*tracker.events, {"event": "user", "parse_data": {}}])
    )
    assert (mi.record, mi.instruction, mi.change_statements) == (None, None, [CHANGE])


def test_the_rule_and_the_table_are_those_of_the_tested_bots():
    load, bots = YAML(typ="safe").load, ROOT / "tests/bot/bots"
    (rule,) = load(examples("docs/classifier.md", "yaml")[1])["rules"]
    assert rule in load(bots / "branching/data/rules.yml")["rules"]
    assert load(examples("docs/policy.md", "yaml")[1]) == load(bots / "counsellor/moves.yml")


def test_every_link_leads_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "corpus/README.md"]:
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text()):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
