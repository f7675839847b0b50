"""The arguments that several commands share."""

import argparse


def add_input(parser: argparse.ArgumentParser, nargs: str | None = None) -> None:
    """FILE and --encoding, for `read_rows`. FILE stays a str, since Path would mangle a URL."""
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs=nargs,
        help="a transcript (.csv, .tsv, .xlsx, .jsonl, .txt, a Rasa tracker's .json), a folder of "
        "them, or the URL of an SQL tracker store; a table has the columns conversation, speaker "
        "and text",
    )
    parser.add_argument(
        "--encoding",
        default="utf-8",
        help="the text encoding of FILE, such as cp1252 or utf-16 (default: %(default)s)",
    )


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        default="en",
        help="an embedded model's language, a model folder or a Hugging Face id "
        "(default: %(default)s)",
    )


def add_target(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--target",
        metavar="TEXT",
        help='the goal in words, such as "drinking less", for conversations that have no target '
        "in FILE (default: the goal named in the opening exchanges)",
    )


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=positive_integer,
        metavar="N",
        help="processes that code (default: one for a small input, else one a core, up to 8)",
    )


def positive_integer(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number of 1 or more, not '{text}'")
    return int(text)
