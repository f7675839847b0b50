"""Train one peer, score it, and append a JSON line: python -m benchmarks.peers NAME ...

Every peer needs scikit-learn, the `train` extra or (diet) the `rasa` extra. None is trained or
selected on the chat file or on AnnoMI's test split.
"""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from benchmarks.peers.data import Example, Peer, Setup, f1_of, labelled
from rasa_mi_component.cli.arguments import positive_integer
from rasa_mi_component.errors import MIError
from rasa_mi_component.transcripts import read_rows

# Cheapest first. Each is imported only when chosen, since they need different libraries.
PEERS = {
    "tfidf": ("tfidf", "on_annomi"),
    "tfidf-corpus": ("tfidf", "with_corpus"),
    "lexicon-gru": ("lexicon", "fit"),
    "diet": ("diet", "fit"),
    "bert": ("bert", "fit"),
    "tavabi": ("tavabi", "fit"),
}
TEN_EXPERT_TRANSCRIPTS = {"7", "27", "55", "56", "66", "109", "130"}


def main() -> None:
    arguments = _parser().parse_args()
    setup = Setup(
        arguments.annomi,
        arguments.corpus,
        arguments.cache,
        arguments.seed,
        arguments.scale,
        arguments.limit,
    )
    # Read and opened first, so that a wrong path is found before the long work.
    chat = setup.examples(read_rows(arguments.chat))
    annomi = setup.annomi(arguments.split)
    with arguments.output.open("a", encoding="utf-8") as output:
        module, function = PEERS[arguments.peer]
        peer: Peer = getattr(import_module(f"{__package__}.{module}"), function)(setup)
        result = {
            "peer": arguments.peer,
            "method": peer.method,
            "trained_on": peer.trained_on,
            "selection": peer.selection,
            "annomi_file": arguments.annomi.name,
            "chat_file": arguments.chat.name,
            "seed": setup.seed,
            "limit": setup.limit,
            "scores": _scores(peer, chat, annomi, arguments.split),
            "cpu_seconds": round(time.process_time()),
        }
        print(json.dumps(result), file=output)
    print(json.dumps(result, indent=2))


def _scores(peer: Peer, chat: list[Example], annomi: list[Example], split: str) -> dict[str, Any]:
    on_chat = {
        level: _score(examples, level, predict(examples))
        for level, predict in peer.predictors.items()
        if (examples := labelled(chat, level))
    }
    guesses = peer.predictors["valence"](annomi)
    scores = {"chat": on_chat, f"annomi_{split}": {"valence": _score(annomi, "valence", guesses)}}
    if ten := [at for at, each in enumerate(annomi) if each.conversation in TEN_EXPERT_TRANSCRIPTS]:
        score = _score([annomi[at] for at in ten], "valence", [guesses[at] for at in ten])
        scores["annomi_ten_experts"] = {"valence": score}
    return scores


def _score(examples: Sequence[Example], level: str, guesses: Sequence[str]) -> dict[str, float]:
    return {"macro_f1": round(f1_of(examples, level, guesses), 4), "messages": len(examples)}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.peers", description=__doc__)
    parser.add_argument("peer", choices=PEERS)
    for option, default, meaning in (
        ("--annomi", "data/AnnoMI-full.csv", "AnnoMI; a turn with ten coders gets their majority"),
        ("--chat", "data/chat-dev.csv", "labelled chat to score"),
        ("--corpus", "corpus", "the folder with train/, dev/ and annomi/splits.csv"),
        ("--cache", "runs/peers", "the folder for RoBERTa's vectors"),
        ("--output", "peers.jsonl", "the file to append to"),
    ):
        parser.add_argument(option, type=Path, default=default, help=f"{meaning} ({default})")
    parser.add_argument(
        "--split",
        choices=("dev", "test"),
        default="dev",
        help="AnnoMI's split to score; test is for final figures only (dev)",
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--scale",
        type=positive_integer,
        default=1,
        help="multiplies the training samples of bert and diet, which are sized for one core (1)",
    )
    parser.add_argument(
        "--limit", type=positive_integer, help="sample each set down to this size, for a smoke test"
    )
    return parser


if __name__ == "__main__":
    try:
        main()
    except (MIError, OSError) as error:
        sys.exit(f"error: {error}")
