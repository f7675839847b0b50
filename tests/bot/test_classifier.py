"""MIClassifier in a real bot that has rules and stories, and no MIPolicy."""

import pytest

from tests.bot.harness import Chat, Server, trained_bot

CHANGE = "I really want to quit smoking"
SUSTAIN = "I love smoking and I don't want to stop"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    archive = trained_bot("branching", tmp_path_factory.mktemp("bot"), "--branch", "mi_valence")
    store = {"tracker_store": {"type": "SQL", "dialect": "sqlite", "db": "trackers.db"}}
    with Server(archive, tmp_path_factory.mktemp("server"), store) as running:
        yield running


@pytest.fixture
def chat(server):
    return Chat(server)


def assert_coded_as_by_the_coder(chat, coder, target=None):
    heard = chat.heard
    assert heard["mi"] == coder.code(heard["text"], chat.heard_after, target).to_dict()


@pytest.mark.parametrize(
    ("question", "valence"), [("/ask_try", "change"), ("/ask_keep", "sustain")]
)
def test_yes_takes_its_code_from_the_question(chat, question, valence):
    chat.say(question)
    chat.say("yes")
    assert (chat.slots["mi_valence"], chat.slots["mi_topic"]) == (valence, "commitment")


def test_slots_hold_the_record(chat, coder):
    chat.say(CHANGE)
    assert_coded_as_by_the_coder(chat, coder)
    assert {name: value for name, value in chat.slots.items() if name.startswith("mi_")} == {
        "mi_status": "coded",
        "mi_valence": "change",
        "mi_topic": "reason",
        "mi_reason_type": "desire",
        "mi_confidence": chat.heard["mi"]["confidence"],
        "mi_ambivalent": False,
        "mi_change_talk_ratio": 1.0,
        "mi_strategy": "reflect_change",
        "mi_risk": None,
        "mi_target_behavior": None,
    }


def test_a_rule_branches_in_the_same_turn(chat):
    assert chat.say(CHANGE) == ["That is a step toward change."]
    assert chat.say(SUSTAIN) == ["It is up to you."]
    assert chat.say("hello") == ["Tell me more."]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("I really want to give up cigarettes", "A story of change."),
        ("I love my cigarettes and I don't want to stop", "A story of staying put."),
    ],
)
def test_a_story_branches_in_the_same_turn(chat, text, reply):
    assert chat.say(text) == [reply]


@pytest.mark.parametrize(
    ("text", "status", "valence"), [("hello", "coded", "neutral"), ("/ask_try", "skipped", None)]
)
def test_no_topic_goes_stale(chat, text, status, valence):
    chat.say(CHANGE)
    chat.say(text)
    names = ("mi_status", "mi_valence", "mi_topic", "mi_reason_type", "mi_change_talk_ratio")
    assert [chat.slots[name] for name in names] == [status, valence, None, None, 1.0]


def test_restart_empties_the_history(chat, coder):
    chat.say(SUSTAIN)
    chat.say("/ask_keep")
    chat.say("/restart")
    chat.history = []
    chat.say(CHANGE)
    assert_coded_as_by_the_coder(chat, coder)
    assert chat.slots["mi_change_talk_ratio"] == 1.0


def test_fallback_drops_no_turn(chat, coder):
    assert chat.say("I love a smoke and I don't want to stop") == ["Go on."]
    assert "rewind" in [event["event"] for event in chat.tracker["events"]]
    chat.say(CHANGE)
    assert_coded_as_by_the_coder(chat, coder)
    assert chat.slots["mi_change_talk_ratio"] == 0.5


def test_a_long_conversation_is_coded_as_its_whole_history_would_be(chat, coder):
    for text in [CHANGE, "/ask_try", "yes", SUSTAIN, "hello", "no idea"] * 3:
        chat.say(text)
    assert_coded_as_by_the_coder(chat, coder)


def test_the_target_slot_is_read(chat, coder):
    chat.say("hello")
    chat.add_event(event="slot", name="mi_target_behavior", value="gaining weight")
    chat.say("yes, I ate more this week")
    assert_coded_as_by_the_coder(chat, coder, "gaining weight")


def test_interleaved_senders_do_not_mix_across_a_server_restart(server, coder):
    first, second = Chat(server), Chat(server)
    first.say(CHANGE)
    second.say(SUSTAIN)
    first.say("/ask_try")
    second.say("/ask_keep")
    server.kill()
    server.start()
    server.wait()
    for chat, ratio in ((first, 1.0), (second, 0.0)):
        chat.say("yes")
        assert_coded_as_by_the_coder(chat, coder)
        assert chat.slots["mi_change_talk_ratio"] == ratio


@pytest.mark.parametrize(
    "text",
    ["", "🙂🚬", "{name} {0[x]} }{", "[SEP] [CLS]", "we walked to the shop. " * 2000],
    ids=["empty", "emoji", "braces", "special tokens", "10,000 words"],
)
def test_odd_messages_are_survived_also_as_history(chat, coder, text):
    assert chat.say(text)
    assert chat.heard["mi_state"]["status"] == "coded"
    assert chat.say(CHANGE)
    assert_coded_as_by_the_coder(chat, coder)


def test_a_failure_clears_the_codes_logs_no_text_and_is_answered(chat, server):
    chat.say(CHANGE)
    assert chat.say("a private matter " * 6000 + "/ask_try")
    events = chat.tracker["events"]
    slots = {event["name"]: event["value"] for event in events if event["event"] == "slot"}
    assert (slots["mi_status"], slots["mi_valence"], slots["mi_topic"]) == ("failed", None, None)
    assert slots["mi_strategy"] == "ask_again"
    log = server.log.read_text()
    assert "the limit is 100,000" in log
    assert "private matter" not in log and CHANGE not in log


def test_a_risk_outlasts_a_rewind_until_an_action_clears_it(chat):
    chat.say("I want to kill myself")
    chat.say("hello")
    assert (chat.slots["mi_risk"], chat.heard["mi"]["risk"]) == ("self_harm", None)
    chat.add_event(event="slot", name="mi_risk", value=None)
    chat.say(CHANGE)
    assert (chat.slots["mi_risk"], chat.slots["mi_strategy"]) == (None, "ask_elaborate")


def test_model_parse(server, coder):
    assert server.request("/model/parse", {"text": CHANGE})["mi"] == coder.code(CHANGE).to_dict()
