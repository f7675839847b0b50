import json
import sqlite3
import traceback
from contextlib import closing

import pytest

from rasa_mi_component.errors import InputError
from rasa_mi_component.transcripts import read_rows

EVENTS = [
    {"event": "session_started"},
    {"event": "user", "text": '/greet{"a": 1}'},
    {"event": "bot", "text": "Hello", "metadata": {"utter_action": "utter_greet"}},
    {"event": "slot", "name": "mi_target_behavior", "value": "walking"},
    {"event": "user", "text": "/ is on my keyboard", "timestamp": 86400.5},
    {"event": "rewind"},
    {"event": "user", "text": "EXTERNAL: remind", "metadata": {"is_external": True}},
    {"event": "action", "name": "action_remind"},
    {"event": "bot", "text": None},
    {"event": "slot", "name": "mi_target_behavior", "value": None},
    {"event": "bot", "text": "Still there?"},
    {"event": "restart"},
    {"event": "session_started"},
    {"event": "user", "text": "Back"},
]
ROWS = [
    ("ann", "agent", "Hello", None, "utter_greet"),
    ("ann", "client", "/ is on my keyboard", "walking", None),
    ("ann", "agent", "Still there?", "", "action_remind"),
    ("ann#2", "client", "Back", None, None),
]


def summary(rows):
    return [(r.conversation, r.speaker, r.text, r.target, r.response) for r in rows]


@pytest.mark.parametrize(
    ("name", "form"), [("a.json", "{}"), ("a.json", "[{}]"), ("a.jsonl", "{}")]
)
def test_tracker_json(read, name, form):
    rows = read(form.format(json.dumps({"sender_id": "ann", "events": EVENTS})), name)
    assert summary(rows) == ROWS
    assert rows[1].extra == {"timestamp": "1970-01-02T00:00:00+00:00"}


def test_a_broken_event_is_named(read):
    with pytest.raises(InputError, match="row 2: this is not a Rasa event"):
        read('{"events": [{"event": "restart"}, {"event": "user", "text": 7}]}', "a.json")


@pytest.mark.parametrize("prefix", ["sqlite:///", ""])
def test_sql_store_with_interleaved_senders_is_only_read(tmp_path, prefix):
    pytest.importorskip("sqlalchemy")
    path = tmp_path / "my bot.db"
    with closing(sqlite3.connect(path)) as store, store:
        store.execute("CREATE TABLE events (id INTEGER PRIMARY KEY, sender_id, data)")
        stored = [(sender, json.dumps(event)) for event in EVENTS for sender in ("bob", "ann")]
        store.executemany("INSERT INTO events (sender_id, data) VALUES (?, ?)", stored)
    before = path.read_bytes()
    rows = summary(read_rows(f"{prefix}{path}"))
    assert (rows[:4], len(rows)) == (ROWS, 8)
    assert path.read_bytes() == before


def test_a_wrong_sqlite_path_creates_nothing(tmp_path):
    with pytest.raises(InputError, match="no file"):
        list(read_rows(f"sqlite:///{tmp_path}/typo.db"))
    assert not list(tmp_path.iterdir())


def test_a_database_that_is_not_a_tracker_store(read):
    pytest.importorskip("sqlalchemy")
    with pytest.raises(InputError, match="`events` table"):
        read("", "other.db")


@pytest.mark.parametrize(  # each fails before any connection is tried
    "url",
    [
        "nosuchdb://ann:hunter2@host/rasa",
        "nosuchdb://host/rasa?password=hunter2",
        "nosuchdb://ann:hunter2/rasa",
        "nosuchdb:/ann:hunter2@host/rasa",
    ],
)
def test_passwords_stay_out_of_errors(url):
    pytest.importorskip("sqlalchemy")
    with pytest.raises(InputError, match="nosuchdb tracker store") as caught:
        list(read_rows(url))
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))
