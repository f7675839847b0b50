"""Starts a private PostgreSQL and Redis on loopback, from the system's packages."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.bot.harness import free_port


def _program(name):
    found = shutil.which(name) or max(
        Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None
    )
    if not found:
        pytest.skip(f"{name} is not installed (Debian: apt-get install postgresql redis-server)")
    return Path(found).resolve()


@contextmanager
def postgresql():
    """Yields the tracker store's entry for endpoints.yml."""
    programs, port = _program("initdb").parent, free_port()
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username", "rasa", "--auth", "trust", "--encoding", "UTF8", "--no-sync")
        run("pg_ctl", "start", "--options", f"-h 127.0.0.1 -p {port} -k {folder} -F")
        try:
            address = {"url": "127.0.0.1", "port": port, "db": "postgres", "username": "rasa"}
            yield {"type": "SQL", "dialect": "postgresql", **address}
        finally:
            run("pg_ctl", "stop", "--mode", "immediate")


@contextmanager
def redis():
    """Yields the lock store's entry for endpoints.yml."""
    port = free_port()
    command = [shutil.which("redis-server") or _program("redis-server"), "--bind", "127.0.0.1"]
    process = subprocess.Popen(
        [*command, "--port", str(port), "--save", ""], stdout=subprocess.DEVNULL
    )
    try:
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield {"type": "redis", "url": "127.0.0.1", "port": port}
    finally:
        process.kill()
        process.wait()
