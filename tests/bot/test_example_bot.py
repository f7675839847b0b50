"""What `make chat` runs, driven through a terminal."""

import csv
import io
import os
import pty
import re
import select
import shutil
import subprocess
import sys

import pytest

from rasa_mi_component import Coder
from rasa_mi_component.cli import main
from tests.bot.harness import ROOT, Server, rasa

PROMPT = "Your input ->"
REPLY_COLOUR = r"\x1b\[94m"


SCRIPT = [
    ("hello", r"\[neutral \S+ -> ask_goal\].*bot"),
    ("I want to quit smoking", r"\[change/reason/desire .*want to quit smoking"),
    ("I can't stop, it's too hard", r"\[sustain/reason/ability \S+ -> ask_past_success\]"),
    ("are you a real person?", r"no person is typing"),
    ("/progress", r"50% was toward change"),
]


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    ignored = shutil.ignore_patterns("models", ".rasa", "__pycache__")
    return shutil.copytree(
        ROOT / "example_bot", tmp_path_factory.mktemp("example") / "bot", ignore=ignored
    )


def read_until(terminal, pattern):
    screen = ""
    while not re.search(pattern, screen, re.DOTALL):
        assert select.select([terminal], [], [], 300)[0], screen
        screen += os.read(terminal, 65536).decode(errors="replace")
    return screen


@pytest.fixture(scope="module")
def chatted(bot):
    """The screen at the start and after each message, and the launcher once it has ended."""
    terminal, device = pty.openpty()
    launcher = subprocess.Popen(
        [sys.executable, ROOT / "scripts/chat.py", bot, "--save", bot / "chats.db"],
        stdin=device,
        stdout=device,
        stderr=device,
        env=os.environ | {"MI_SHOW_CODES": "on", "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"},
        start_new_session=True,
    )
    try:
        screens = [read_until(terminal, PROMPT)]
        for text, _ in SCRIPT:
            os.write(terminal, f"{text}\r".encode())
            screens.append(read_until(terminal, f"{REPLY_COLOUR}.*{PROMPT}"))
        os.write(terminal, b"/stop\r")
        launcher.wait(60)
        return screens, launcher
    finally:
        launcher.terminate()
        os.close(terminal)
        os.close(device)


def test_a_newcomer_can_chat(chatted):
    (start, *screens), _ = chatted
    assert "warning" not in start.lower()
    for screen, (_, shown) in zip(screens, SCRIPT, strict=True):
        assert re.search(shown, " ".join(screen.split())), screen


def test_leaving_the_shell_stops_both_servers(chatted):
    _, launcher = chatted
    assert launcher.returncode == 0
    with pytest.raises(ProcessLookupError):
        os.killpg(launcher.pid, 0)


def test_it_is_wired_as_init_would_wire_it(bot):
    before = {path: path.read_bytes() for path in bot.rglob("*.yml")}
    assert main(["init", str(bot), "--policy"]) == 0
    assert {path: path.read_bytes() for path in bot.rglob("*.yml")} == before


def test_from_its_conversations_to_a_new_model_in_the_bot(bot, chatted, coder, monkeypatch):
    """The path of docs/your-data.md."""
    monkeypatch.chdir(bot)
    assert main(["report", "chats.db", "--output", "report.html"]) == 0
    assert "utter_mi_ask_goal" in (bot / "report.html").read_text()

    assert main(["code", "chats.db", "--least-certain", "--output", "review.csv"]) == 0
    review = bot / "review.csv"
    rows = list(csv.DictReader(io.StringIO(review.read_text("utf-8-sig"))))
    next(row for row in rows if row["text"] == SCRIPT[2][0])["reason_type"] = "general"
    with review.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    assert main(["train", "review.csv", "--output", "my-model", "--epochs", "1"]) == 0

    line = "  - name: rasa_mi_component.MIClassifier\n"
    config = bot / "config.yml"
    config.write_text(config.read_text().replace(line, f"{line}    model: my-model\n"))
    rasa(bot, "train", "--fixed-model-name", "adapted")
    text = "I want to kill myself"
    with Server(bot / "models/adapted.tar.gz", bot.parent) as server:
        served = server.request("/model/parse", {"text": text})["mi"]
    assert served == Coder.load("my-model").code(text).to_dict() != coder.code(text).to_dict()
    assert served["risk"] == "self_harm"
