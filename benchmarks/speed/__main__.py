"""Times each interface and prints a Markdown table. Figures in a row come from the same run."""

import argparse
import os
import subprocess
import sys
from importlib import import_module

PARTS = ("coder", "commands", "components", "server")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--transcript", default="corpus/test/unseen-goals-1.txt")
    parser.add_argument("--only", choices=PARTS)
    arguments = parser.parse_args()
    os.environ.update(RASA_TELEMETRY_ENABLED="false", OMP_NUM_THREADS="1")
    if arguments.only:
        for row in import_module(f"benchmarks.speed.{arguments.only}").measure(
            arguments.transcript
        ):
            print(f"| {row.what} | {row.ours} | {row.beside} | {row.ratio} |", flush=True)
        return
    print("| What | Measured | Beside | Ratio |\n|---|---|---|---|", flush=True)
    for part in PARTS:  # a process each, so that torch and TensorFlow never meet
        command = [sys.executable, "-m", "benchmarks.speed", *sys.argv[1:], "--only", part]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
