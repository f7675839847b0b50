"""Trains real bots and runs real Rasa servers, on loopback only."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
import uuid
from importlib.metadata import distribution
from pathlib import Path

from rasa_mi_component import Turn
from rasa_mi_component.cli import main

ROOT = Path(__file__).parents[2]
BOTS = Path(__file__).with_name("bots")
STOCK_BOT = distribution("rasa").locate_file("rasa/cli/initial_project")
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def rasa(folder, *arguments, check=True, **options):
    done = subprocess.run(
        [sys.executable, "-m", "rasa", *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
        **options,
    )
    assert not check or done.returncode == 0, done.stdout[-4000:]
    return done


def trained_bot(name, folder, *init_options):
    shutil.copytree(BOTS / name, folder, dirs_exist_ok=True)
    assert main(["init", str(folder), *init_options]) == 0
    rasa(folder, "train", "--fixed-model-name", "bot")
    return folder / "models" / "bot.tar.gz"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Server:
    """Serves an archive from a folder of its own, so nothing beside the archive can be needed."""

    def __init__(self, archive, folder, endpoints=None, **environment):
        self.archive, self.folder, self.environment = archive, folder, environment
        (folder / "endpoints.yml").write_text(json.dumps(endpoints or {}))
        self.log = folder / "server.log"
        self.process = None

    def __enter__(self):
        self.start()
        return self.wait()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.port = free_port()
        command = [sys.executable, "-m", "rasa", "run", "--enable-api", "--model", self.archive]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, "--interface", "127.0.0.1", "--port", str(self.port)],
                cwd=self.folder,
                env=os.environ | self.environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def wait(self):
        deadline = time.monotonic() + 240
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.request("/status")
                return self
            except OSError:
                time.sleep(0.2)
        self.kill()
        raise AssertionError(self.log.read_text()[-4000:])

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, 9)  # its Sanic workers too
        self.process.wait()

    def request(self, path, body=None, method=None):
        request = urllib.request.Request(
            f"http://127.0.0.1:{self.port}{path}",
            None if body is None else json.dumps(body).encode(),
            {"Content-Type": "application/json"},
            method=method,
        )
        with _OPENER.open(request, timeout=120) as response:
            return json.loads(response.read() or "null")


class Chat:
    """One sender. `history` is what was really said, to check the server against the coder."""

    def __init__(self, server):
        self.server, self.sender, self.history = server, uuid.uuid4().hex, []

    def say(self, text):
        body = {"sender": self.sender, "message": text}
        sent = self.server.request("/webhooks/rest/webhook", body)
        replies = [reply["text"] for reply in sent if "text" in reply]
        self.heard_after = list(self.history)
        if not text.startswith("/"):
            self.history.append(Turn("client", text))
        self.history += [Turn("agent", reply) for reply in replies]
        return replies

    def add_event(self, **event):
        self.server.request(f"/conversations/{self.sender}/tracker/events", event)

    @property
    def tracker(self):
        return self.server.request(f"/conversations/{self.sender}/tracker?include_events=ALL")

    @property
    def slots(self):
        return self.tracker["slots"]

    @property
    def heard(self):
        """The parse data of the last message, even if a fallback rewound it."""
        return [e for e in self.tracker["events"] if e["event"] == "user"][-1]["parse_data"]

    @property
    def last_actions(self):
        events = self.tracker["events"]
        since = max(index for index, event in enumerate(events) if event["event"] == "user")
        return [event["name"] for event in events[since:] if event["event"] == "action"]
