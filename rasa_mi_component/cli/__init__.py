"""The `rasa-mi` command.

Each subcommand is a module with `add_arguments(parser)` and `run(arguments)`. Heavy imports go
inside `run`, which keeps `--help` instant.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rasa_mi_component import __version__
from rasa_mi_component.errors import MIError

COMMANDS = ("code", "report", "evaluate", "explain", "train", "self-train", "init")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="rasa-mi", description="Motivational Interviewing codes for chat transcripts and bots."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name.replace('-', '_')}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    try:
        arguments.run(arguments)
    except BrokenPipeError:  # as after `| head`; Python would complain again when it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (MIError, OSError) as error:
        print(f"rasa-mi: error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
