"""What `make chat` runs, driven through a terminal."""

import os
import pty
import re
import select
import shutil
import subprocess
import sys

import pytest

from rasa_mi_component.cli import main
from tests.bot.harness import ROOT

PROMPT = "Your input ->"


@pytest.fixture
def bot(tmp_path):
    ignored = shutil.ignore_patterns("models", ".rasa", "__pycache__")
    return shutil.copytree(ROOT / "example_bot", tmp_path / "bot", ignore=ignored)


def read_until(terminal, pattern):
    screen = ""
    while not re.search(pattern, screen, re.DOTALL):
        assert select.select([terminal], [], [], 300)[0], screen
        screen += os.read(terminal, 65536).decode(errors="replace")
    return screen


def test_a_newcomer_can_chat(bot):
    terminal, device = pty.openpty()
    launcher = subprocess.Popen(
        [sys.executable, ROOT / "scripts/chat.py", bot],
        stdin=device,
        stdout=device,
        stderr=device,
        env=os.environ | {"MI_SHOW_CODES": "on", "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"},
        start_new_session=True,
    )
    try:
        assert "Warning" not in read_until(terminal, PROMPT)
        for text, shown in [
            ("hello", r"\[neutral \S+ -> ask_goal\].*bot"),
            ("I want to quit smoking", r"\[change/reason/desire .*want to quit smoking"),
            ("I can't stop, it's too hard", r"\[sustain/reason/ability \S+ -> ask_past_success\]"),
            ("are you a real person?", r"no person is typing"),
            ("/progress", r"50% was toward change"),
        ]:
            os.write(terminal, f"{text}\r".encode())
            read_until(terminal, f"{shown}.*{PROMPT}")
        os.write(terminal, b"/stop\r")
        assert launcher.wait(60) == 0
        with pytest.raises(ProcessLookupError):
            os.killpg(launcher.pid, 0)  # both servers are gone
    finally:
        launcher.terminate()
        os.close(terminal)
        os.close(device)


def test_it_is_wired_as_init_would_wire_it(bot):
    before = {path: path.read_bytes() for path in bot.rglob("*.yml")}
    assert main(["init", str(bot), "--policy"]) == 0
    assert {path: path.read_bytes() for path in bot.rglob("*.yml")} == before
