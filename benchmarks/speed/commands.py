"""The command line, each run as its own process."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import median

from benchmarks.speed.timing import Result, messages, shown
from rasa_mi_component import Coder
from rasa_mi_component.transcripts import read_rows

# What a command adds per row is lost beside the real model's time, so growth is measured on this.
TINY_MODEL = "tests/stored/model-1"


def run(*arguments: object) -> tuple[float, int]:
    """Seconds, and the largest process's peak memory in MB."""
    began = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{arguments} failed")
    return time.perf_counter() - began, usage.ru_maxrss // 1024


def command(*arguments: object) -> tuple[float, int]:
    return run("-m", "rasa_mi_component", *arguments)


def repeated(transcript: str, size: int, folder: Path) -> Path:
    rows = list(read_rows(transcript))
    cells = (
        (f"{copy}/{row.conversation}", row.speaker, row.text, row.labels.valence)
        for copy in count()
        for row in rows
    )
    path = folder / f"{size}.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(
            [("conversation", "speaker", "text", "valence"), *islice(cells, size)]
        )
    return path


def measure(transcript: str) -> Iterator[Result]:
    first_code = "from rasa_mi_component import Coder; Coder.load().code('I want to stop')"
    yield Result(
        "import, load and first code", shown(median(run("-c", first_code)[0] for _ in range(5)))
    )
    yield Result("`rasa-mi --help`", shown(median(command("--help")[0] for _ in range(5))))

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        path = repeated(transcript, 4_000, folder)
        parallel, _ = command("code", path, "--output", folder / "coded.jsonl")
        began, coder = time.perf_counter(), Coder.load()
        records = [coder.code(*message).to_dict() for message in messages(str(path))]
        loop = time.perf_counter() - began
        written = map(json.loads, (folder / "coded.jsonl").read_bytes().splitlines())
        if any(line != line | record for line, record in zip(written, records, strict=True)):
            raise RuntimeError("`rasa-mi code` and the loop gave different records")
        beside = f"a loop over `Coder.code`, same records: {shown(loop)}"
        yield Result(
            "`code`, 4,000 rows", shown(parallel), beside, f"{loop / parallel:.2f}x faster"
        )

        for name, output, size in (
            ("code", "out.jsonl", 10_000),
            ("report", "out.html", 2_000),
            ("evaluate", None, 2_000),
        ):
            options = ["--model", TINY_MODEL, *(["--output", folder / output] if output else [])]
            (few, few_mb), (many, many_mb) = (
                command(name, repeated(transcript, rows, folder), *options)
                for rows in (size, 10 * size)
            )
            yield Result(
                f"`{name}`, {10 * size:,} rows, tiny model",
                f"{shown(many)}, {many_mb} MB",
                f"{size:,} rows: {shown(few)}, {few_mb} MB",
                f"{many / few:.1f}x",
            )

        taken, megabytes = command(
            "train", repeated(transcript, 400, folder), "--output", folder / "m"
        )
        yield Result("`train`, 200 labelled messages, one core", f"{shown(taken)}, {megabytes} MB")
