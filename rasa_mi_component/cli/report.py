"""Write one HTML page that shows what clients said, and which responses came before it."""

import argparse
from contextlib import closing
from pathlib import Path

from rasa_mi_component.cli import arguments as shared


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_input(parser)
    parser.add_argument(
        "--output",
        required=True,
        type=_page_path,
        metavar="OUT.html",
        help="the page to write; it holds every message, so share it only as you would FILE",
    )
    shared.add_model(parser)
    shared.add_target(parser)
    shared.add_jobs(parser)


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from rasa_mi_component.batch import code_rows
    from rasa_mi_component.report.page import write_report
    from rasa_mi_component.transcripts import read_rows
    from rasa_mi_component.transcripts.output import written_whole
    from rasa_mi_component.transcripts.sources import local_path

    path = local_path(arguments.file)
    title = path.resolve().name if path else "Tracker store"  # a URL may hold a password
    rows = read_rows(arguments.file, arguments.encoding)
    with (
        written_whole(arguments.output, arguments.file) as page,
        closing(code_rows(rows, arguments.model, arguments.target, arguments.jobs)) as coded,
        tqdm(coded, "Coding", unit=" rows", delay=2, disable=None) as progress,
    ):
        write_report(progress, page, title, arguments.target)
    print(f"Wrote {arguments.output}. Open it in a browser.")


def _page_path(name: str) -> Path:
    if not name.lower().endswith((".html", ".htm")):
        raise argparse.ArgumentTypeError(f"'{name}' must end in .html")
    return Path(name)
