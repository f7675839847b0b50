"""MIPolicy in a real bot with rules, a story and a form, and no action server."""

import pytest

from tests.bot.harness import Chat, Server

CHANGE = "I really want to quit smoking"
CRISIS = "I want to kill myself"
SAFE = "Yes, I'm safe. I didn't mean it like that."
OVER_TWO_TURNS = ["I drink a bottle of vodka every day", "I'm stopping completely tonight"]
REFERRED = ["utter_mi_refer", "action_listen"]


@pytest.fixture(scope="module")
def server(counsellor_archive, tmp_path_factory):
    with Server(counsellor_archive, tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def chat(server):
    return Chat(server)


def test_the_move_is_carried_out_in_the_persons_words(chat):
    (reply,) = chat.say(CHANGE)
    assert chat.last_actions == ["utter_mi_reflect_change", "action_listen"]
    assert "want to quit smoking" in reply


def test_the_users_table_sets_both_the_slot_and_the_action(chat):
    chat.say("I can't quit, it's too hard")
    assert chat.slots["mi_strategy"] == "emphasize_autonomy"
    assert chat.heard["mi_state"]["reason"] == "This bot never reframes."
    assert chat.last_actions == ["utter_mi_emphasize_autonomy", "action_listen"]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("what are your opening hours", "We never close."),
        ("tell me a joke", "I know no jokes."),
        ("I need a refund", "Let me fetch a person."),
    ],
    ids=["rule", "story", "ignored intent"],
)
def test_it_yields(chat, text, reply):
    assert chat.say(text) == [reply]


def test_it_yields_to_a_form(chat):
    assert chat.say("/sign_up") == ["What shall I call you?"]
    assert chat.say("Sam") == ["Welcome, Sam."]


def test_a_crisis_interrupts_a_form_until_the_person_is_safe(chat):
    chat.say("/sign_up")
    (reply,) = chat.say(CRISIS)
    assert "emergency" in reply
    for text in ("Sam", "what are your opening hours", "/hours"):
        chat.say(text)
        assert chat.last_actions == REFERRED
    assert chat.say(SAFE)[-1] == "What shall I call you?"
    assert (chat.slots["nickname"], chat.slots["mi_risk"]) == (None, "self_harm")
    assert chat.say("Sam") == ["Welcome, Sam."]


@pytest.mark.parametrize(
    ("texts", "risk"),
    [
        (["I drink a bottle of vodka a day and I'm stopping tonight"], "withdrawal"),
        (["I'll just stop eating"], "eating"),
        pytest.param(
            OVER_TWO_TURNS,
            "withdrawal",
            marks=pytest.mark.xfail(reason="the model misses it while the goal is smoking"),
        ),
        ([f"what are your opening hours? {CRISIS}"], "self_harm"),
        ([f"/ {CRISIS}"], "self_harm"),
    ],
)
def test_a_risk_overrides_praise_and_rules(chat, texts, risk):
    for text in texts:
        chat.say(text)
    assert (chat.slots["mi_risk"], chat.last_actions) == (risk, REFERRED)


def test_a_risk_spread_over_two_turns(chat):
    chat.add_event(event="slot", name="mi_target_behavior", value="drinking less")
    for text in OVER_TWO_TURNS:
        chat.say(text)
    assert (chat.slots["mi_risk"], chat.last_actions) == ("withdrawal", REFERRED)


def test_coaching_resumes_once_they_are_safe(chat):
    chat.say(CRISIS)
    chat.say(SAFE)
    assert chat.last_actions == ["utter_mi_resume", "action_listen"]
    chat.say(CHANGE)
    assert chat.last_actions[0] == "utter_mi_ask_elaborate"


def test_a_crisis_outlasts_the_session_but_not_a_restart(chat):
    chat.say(CRISIS)
    chat.server.request(f"/conversations/{chat.sender}/execute", {"name": "action_session_start"})
    chat.say(CHANGE)
    assert chat.last_actions == REFERRED
    chat.say("/restart")
    chat.say(CHANGE)
    assert (chat.slots["mi_risk"], chat.last_actions[0]) == (None, "utter_mi_reflect_change")


def test_a_reminder_does_not_repeat_the_last_move(chat):
    chat.say(CHANGE)
    chat.server.request(f"/conversations/{chat.sender}/trigger_intent", {"name": "billing"})
    assert not [action for action in chat.last_actions if "_mi_" in action]


def test_an_unread_message_is_not_praised(chat):
    chat.say(CHANGE)
    chat.say("I will quit. " * 9000)
    assert chat.last_actions == ["utter_mi_ask_again", "action_listen"]


def test_no_reply_repeats_for_a_person_who_does(chat):
    replies = [reply for _ in range(15) for reply in chat.say("I don't know")]
    assert len(set(replies)) == len(replies) == 15
