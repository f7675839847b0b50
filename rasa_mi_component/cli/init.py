"""Add the MI classifier and its slots to a Rasa bot, keeping everything that is there."""

import argparse
import shlex
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path(),
        metavar="DIR",
        help="the bot's folder (default: the current one)",
    )
    parser.add_argument(
        "--policy", action="store_true", help="also add MIPolicy and the stock responses"
    )
    parser.add_argument(
        "--branch",
        action="append",
        default=[],
        metavar="SLOT",
        help="let rules and stories branch on this slot, such as mi_valence; may be repeated",
    )


def run(arguments: argparse.Namespace) -> None:
    from rasa_mi_component.wiring.project import wire
    from rasa_mi_component.wiring.stock import CODE_SLOTS, HELP_SLOT

    outcome = wire(arguments.folder, arguments.policy, arguments.branch)
    if not outcome.changes:
        print("Nothing to change: the bot is already wired up.")
    for path, changes in outcome.changes.items():
        print(path, *changes, sep="\n  ")

    if arguments.branch:
        print("Note: a story now matches only if it has `slot_was_set` for each branching slot.")
    for name in arguments.branch:
        if CODE_SLOTS[name]["type"] == "float":
            print(f"Note: a rule matches {name} only exactly. Test a range in a custom action.")
    if arguments.policy:
        print(f"Note: a crisis is referred to the `initial_value` of {HELP_SLOT}. Check it.")
    enter = "" if arguments.folder == Path() else f"cd {shlex.quote(str(arguments.folder))} && "
    print(f"Next: {enter}{outcome.train_command}")
