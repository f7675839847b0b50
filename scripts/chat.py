"""Trains a bot, starts its action server and opens the Rasa shell. Leaving the shell stops both."""

import argparse
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import IO, NoReturn

LOOPBACK = "127.0.0.1"
RASA = [sys.executable, "-m", "rasa"]


def free_port() -> int:
    """Rasa's usual ports may belong to another program, which must not get these messages."""
    with socket.create_server((LOOPBACK, 0)) as server:
        return int(server.getsockname()[1])


def fail(step: str, log: IO[bytes]) -> NoReturn:
    log.seek(0)
    sys.exit(f"{log.read()[-3000:].decode(errors='replace')}\n{step} failed; its log is above.")


def wait_for(server: subprocess.Popen[bytes], port: int, log: IO[bytes]) -> None:
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex((LOOPBACK, port)) == 0:
                return
        time.sleep(0.1)
    fail("The action server", log)


def chat(scratch: Path, log: IO[bytes], database: Path | None) -> None:
    print("Training the bot...", flush=True)
    train = [*RASA, "train", "--fixed-model-name", "bot"]
    if subprocess.run(train, stdout=log, stderr=log, stdin=subprocess.DEVNULL).returncode:
        fail("Training", log)

    print("Starting it. Type /stop to leave.", flush=True)
    port = free_port()
    endpoints = scratch / "endpoints.yml"
    store = {"tracker_store": {"type": "SQL", "db": str(database)}} if database else {}
    actions = {"action_endpoint": {"url": f"http://{LOOPBACK}:{port}/webhook"}}
    endpoints.write_text(json.dumps(actions | store))  # JSON is YAML
    serve = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)]
    shell = [*RASA, "shell", "--model", "models/bot.tar.gz", "--endpoints", str(endpoints)]
    shell += ["--interface", LOOPBACK, "--port", str(free_port())]
    # The action server keeps standard output, where it prints each message's codes.
    running = [subprocess.Popen(serve, stderr=log, stdin=subprocess.DEVNULL)]
    try:
        wait_for(running[0], port, log)
        running.append(subprocess.Popen(shell, stderr=log))
        if running[1].wait() > 0:
            fail("The shell", log)
    finally:
        for process in running:
            process.kill()
            process.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", type=Path, help="the bot's folder")
    parser.add_argument("--save", type=Path, help="keep the conversation in this SQLite file")
    arguments = parser.parse_args()
    database = arguments.save and arguments.save.resolve()
    os.chdir(arguments.bot)
    os.environ.update(RASA_TELEMETRY_ENABLED="false", SANIC_HOST=LOOPBACK)
    for name in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(name, lambda *_: sys.exit())
    # The log may hold Rasa's warnings about messages, so it does not outlive the chat.
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("a+b") as log:
        chat(Path(scratch), log, database)


if __name__ == "__main__":
    main()
