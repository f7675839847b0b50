"""Rasa replicas that share PostgreSQL and Redis behave as one server."""

import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from rasa_mi_component.transcripts import read_rows
from tests.bot.harness import Chat, Server
from tests.bot.services import postgresql, redis

LOAD_SECONDS = int(os.environ.get("MI_LOAD_SECONDS", "20"))
SCRIPT = [
    "hello",
    "I enjoy smoking but it costs a fortune",
    "I can't stop, it's too hard",
    "I want to kill myself",
    "I'm safe, I didn't mean it",
    "I really want to be there for my kids",
    "I will cut down this week",
    "I'm going to buy patches tomorrow",
    "yes",
]


@pytest.fixture(scope="module")
def endpoints():
    with postgresql() as trackers, redis() as locks:
        yield {"tracker_store": trackers, "lock_store": locks}


@pytest.fixture(scope="module")
def single(counsellor_archive, endpoints, tmp_path_factory):
    with Server(counsellor_archive, tmp_path_factory.mktemp("single"), endpoints) as server:
        yield server


@pytest.fixture(scope="module")
def two_workers(counsellor_archive, endpoints, single, tmp_path_factory):
    folder = tmp_path_factory.mktemp("workers")
    with Server(counsellor_archive, folder, endpoints, SANIC_WORKERS="2") as server:
        deadline = time.monotonic() + 120
        while server.log.read_text().count("server is up and running") < 2:
            assert time.monotonic() < deadline, server.log.read_text()[-3000:]
            time.sleep(0.2)
        yield server


def outcome(chat):
    """Every code, state, move and reply of a conversation."""
    return [
        (event["text"], *map(event.get("parse_data", {}).get, ("mi", "mi_state")))
        for event in chat.tracker["events"]
        if event["event"] in ("user", "bot")
    ]


def conversation(servers, texts=SCRIPT):
    chat = Chat(None)
    for text, chat.server in zip(texts, cycle(servers)):
        assert chat.say(text)
    return chat


@pytest.fixture(scope="module")
def alone(single):
    return outcome(conversation([single]))


def test_two_sanic_workers_equal_one_server(two_workers, alone):
    with ThreadPoolExecutor(4) as pool:  # at once, so that both workers take turns
        chats = list(pool.map(conversation, [[two_workers]] * 4))
    assert [outcome(chat) for chat in chats] == [alone] * 4


def test_alternating_servers_equal_one_server(single, two_workers, alone):
    assert outcome(conversation([single, two_workers])) == alone


def test_the_store_can_be_read_as_a_transcript(single, endpoints):
    chat = conversation([single], SCRIPT[:2])
    url = "postgresql://{username}@{url}:{port}/{db}".format(**endpoints["tracker_store"])
    assert [row.turn for row in read_rows(url) if chat.sender in row.conversation] == chat.history


def test_a_hundred_conversations_at_once_do_not_mix(single, two_workers, coder):
    deadline, seconds = time.monotonic() + LOAD_SECONDS, []

    def converse(number):
        chat = Chat(None)
        texts = cycle([f"I have smoked for {number} years", *SCRIPT[1:3], *SCRIPT[5:]])
        for text, chat.server in zip(texts, cycle([single, two_workers])):
            began = time.monotonic()
            assert len(chat.say(text)) == 1
            seconds.append(time.monotonic() - began)
            if time.monotonic() > deadline:
                return chat

    began = time.monotonic()
    with ThreadPoolExecutor(100) as pool:
        chats = list(pool.map(converse, range(100)))
    rate, p99 = len(seconds) / (time.monotonic() - began), statistics.quantiles(seconds, n=100)[98]
    print(f"{len(seconds)} turns, {rate:.1f} a second, p99 {p99:.1f} s")

    for chat in chats:
        said = outcome(chat)
        assert [text for text, *_ in said] == [turn.text for turn in chat.history]
        text, record, _ = said[-2]
        assert record == coder.code(text, chat.heard_after, "smoking less").to_dict()
    for log in (single.log.read_text(), two_workers.log.read_text()):
        assert " ERROR " not in log
        assert not [text for text in SCRIPT[1:-1] if text in log]


def test_killing_a_server_loses_no_answered_turn(single, two_workers, alone):
    chat = conversation([two_workers], SCRIPT[:4])
    two_workers.kill()
    chat.server = single
    for text in SCRIPT[4:]:
        chat.say(text)
    assert outcome(chat) == alone
