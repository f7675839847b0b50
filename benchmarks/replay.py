"""Replays the client side of a transcript through a real server with the stock responses.

    python -m benchmarks.replay chat-dev.csv --save replies.txt

Prints how well the replies keep to the rules of Motivational Interviewing. `--save` writes them
out, to judge the echoes by eye. That file holds the clients' text.
"""

import argparse
import os
import re
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from rasa_mi_component.bot.slots import MOVE_OF_ACTION
from rasa_mi_component.dialogue.moves import MOVES
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.rows import Conversation, conversations
from tests.bot.harness import Chat, Server, trained_bot

REPEAT_WINDOW = 15
MISREAD = "Yes, I am safe. You misread me."


def replay(rows: Conversation, chat: Any, counts: Counter[str], saved: list[str]) -> None:
    sentences: list[set[str]] = []
    bare_run = commitments = 0
    for row in (row for row in rows if row.speaker == "client"):
        reply = " ".join(chat.say(row.text))
        name = next(filter(None, map(MOVE_OF_ACTION.get, chat.last_actions)), None)
        counts["messages"] += 1
        if not (reply and name):
            counts["unanswered"] += 1
            continue
        move, record = MOVES[name], chat.heard["mi"]
        saved.append(f"{row.conversation}\t{row.text}\t{name}\t{reply}")
        if (
            name == "refer"
        ):  # a replayed client never answers the check, so say what a live one would
            counts["referred"] += 1
            chat.say(MISREAD)
            continue
        commitments += (record["valence"], record["topic"]) == ("change", "commitment")
        bare_run = bare_run + 1 if "?" in reply and not move.reflects else 0
        said = set(re.split(r"(?<=[.?!]) ", reply))
        counts["reflections"] += move.reflects
        counts["questions"] += "?" in reply
        counts["third bare question running"] += bare_run >= 3
        counts["repeated a sentence"] += any(said & each for each in sentences[-REPEAT_WINDOW:])
        counts["praised what it coded as sustain"] += move.praises and record["valence"] != "change"
        counts["praised what is labelled sustain"] += (
            move.praises and row.labels.valence == "sustain"
        )
        counts["planned before two commitments"] += move.plans and commitments < 2
        sentences.append(said)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("transcript")
    parser.add_argument("--save", type=Path)
    arguments = parser.parse_args()
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    counts: Counter[str] = Counter(unanswered=0)
    saved: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with Server(trained_bot("plain", folder, "--policy"), folder) as server:
            for rows in conversations(read_rows(arguments.transcript)):
                replay(rows, Chat(server), counts, saved)
    for name, count in counts.items():
        print(f"| {name} | {count} |")
    if arguments.save:
        arguments.save.write_text("\n".join(saved), encoding="utf-8")


if __name__ == "__main__":
    main()
