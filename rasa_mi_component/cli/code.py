"""Code every client message of a transcript."""

import argparse
import sys
from contextlib import closing, nullcontext
from pathlib import Path

from rasa_mi_component.cli import arguments as shared

_REVIEWED = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_input(parser)
    shared.add_model(parser)
    shared.add_target(parser)
    parser.add_argument(
        "--output",
        type=_output_path,
        metavar="OUT",
        help="a .jsonl or .csv file to write (default: JSON lines on standard output)",
    )
    parser.add_argument(
        "--least-certain",
        type=shared.positive_integer,
        nargs="?",
        const=_REVIEWED,
        metavar="N",
        help=f"list the N (default: {_REVIEWED}) least certain messages first, then their context; "
        "correct their labels and give the file to `rasa-mi train`",
    )
    shared.add_jobs(parser)


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from rasa_mi_component.batch import code_rows
    from rasa_mi_component.transcripts import coded, read_rows
    from rasa_mi_component.transcripts.output import written_whole
    from rasa_mi_component.transcripts.review import least_certain

    output, reviewed = arguments.output, arguments.least_certain
    as_csv = output is not None and output.suffix.lower() == ".csv"
    # Excel needs the byte-order mark to see UTF-8; programs do better without.
    encoding = "utf-8-sig" if as_csv and reviewed else "utf-8"
    rows = read_rows(arguments.file, arguments.encoding)
    with (
        written_whole(output, arguments.file, encoding=encoding)
        if output
        else nullcontext(sys.stdout) as stream,
        closing(code_rows(rows, arguments.model, arguments.target, arguments.jobs)) as results,
        tqdm(results, "Coding", unit=" rows", delay=2, disable=stream.isatty() or None) as progress,
    ):
        numbered = coded.numbered(progress)
        if reviewed:
            lines = least_certain(numbered, reviewed, arguments.target)
        else:
            as_line = coded.table_line if as_csv else coded.record_line
            lines = (as_line(turn, row, record) for turn, row, record in numbered if record)
        (coded.write_csv if as_csv else coded.write_json_lines)(lines, stream)
        stream.flush()


def _output_path(name: str) -> Path:
    if Path(name).suffix.lower() not in (".jsonl", ".csv"):
        raise argparse.ArgumentTypeError(f"'{name}' must end in .jsonl or .csv")
    return Path(name)
