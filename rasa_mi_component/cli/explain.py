"""Find the word categories that separate the classes, or a model's errors from the rest."""

import argparse
import json
import sys
from collections.abc import Generator, Iterator
from contextlib import closing, nullcontext
from dataclasses import asdict
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING

from rasa_mi_component.cli import arguments as shared
from rasa_mi_component.errors import InputError
from rasa_mi_component.scheme import LEVELS

if TYPE_CHECKING:
    from rasa_mi_component.explain.lexicon import Lexicon
    from rasa_mi_component.transcripts.rows import Row

_VERDICTS = ("right", "wrong")
_TITLES = {
    "labels": "the file's labels",
    "model": "the model's codes",
    "errors": "the model's right and wrong codes",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_input(parser)
    parser.add_argument(
        "--level", choices=LEVELS, default="valence", help="what to compare (default: %(default)s)"
    )
    classes = parser.add_mutually_exclusive_group()
    classes.add_argument(
        "--errors",
        action="store_true",
        help="compare the labelled messages that the model codes right with those it codes wrong",
    )
    classes.add_argument(
        "--ignore-labels",
        action="store_true",
        help="use the model's codes (default: only if FILE has no labels at the level)",
    )
    parser.add_argument(
        "--lexicon",
        type=Path,
        metavar="FILE.dic",
        help="word categories in LIWC's format (default: the built-in English lexicon)",
    )
    parser.add_argument(
        "--lexicon-encoding",
        default="utf-8",
        metavar="ENCODING",
        help="the text encoding of the lexicon (default: %(default)s)",
    )
    parser.add_argument(
        "--alpha",
        type=_probability,
        default=0.05,
        help="the significance level, for all features together (default: %(default)s)",
    )
    parser.add_argument("--all", action="store_true", help="list every feature that was tested")
    parser.add_argument("--json", action="store_true", help="print JSON in place of the table")
    parser.add_argument("--output", type=Path, metavar="OUT.json", help="also write the JSON")
    shared.add_model(parser)
    shared.add_target(parser)
    shared.add_jobs(parser)


def run(arguments: argparse.Namespace) -> None:
    from rasa_mi_component.explain.run import explain
    from rasa_mi_component.explain.text import as_text
    from rasa_mi_component.transcripts import read_rows
    from rasa_mi_component.transcripts.output import written_whole
    from rasa_mi_component.transcripts.sources import source_name

    level, output = arguments.level, arguments.output
    name = source_name(arguments.file)
    lexicon = _lexicon(arguments)
    inputs = filter(None, [arguments.file, arguments.lexicon])
    with written_whole(output, *inputs) if output else nullcontext() as stream:
        rows, ahead = tee(read_rows(arguments.file, arguments.encoding))
        basis = _basis(any(getattr(row.labels, level) for row in ahead), name, arguments)
        del ahead  # or it would hold on to every later row
        classes = _VERDICTS if arguments.errors else LEVELS[level]
        with closing(_classified(rows, basis, arguments)) as classified:
            result = explain(classified, classes, lexicon, arguments.alpha, name)
        as_json = json.dumps({"level": level, "classes_from": basis, **asdict(result)}, indent=2)
        if stream:
            print(as_json, file=stream)
    title = f"{level.replace('_', ' ').upper()}, by {_TITLES[basis]}"
    print(as_json if arguments.json else as_text(result, title, arguments.all), flush=True)


def _lexicon(arguments: argparse.Namespace) -> "Lexicon":
    from rasa_mi_component.explain.dic import read_lexicon

    if not arguments.lexicon:
        return read_lexicon()
    lexicon = read_lexicon(arguments.lexicon, arguments.lexicon_encoding)
    if skipped := lexicon.skipped_lines:
        print(
            f"rasa-mi: warning: {arguments.lexicon}: left out the entries with a condition, or a * "
            f"that ends no word ({len(skipped):,}, the first in row {skipped[0]}).",
            file=sys.stderr,
        )
    return lexicon


def _basis(is_labelled: bool, name: str, arguments: argparse.Namespace) -> str:
    if not arguments.errors:
        return "labels" if is_labelled and not arguments.ignore_labels else "model"
    if not is_labelled:
        raise InputError(
            f"{name} has no `{arguments.level}` label to tell the model's "
            "errors by. Add that column, or leave out --errors."
        )
    return "errors"


def _classified(
    rows: Iterator["Row"], basis: str, arguments: argparse.Namespace
) -> Generator[tuple["Row", str | None], None, None]:
    from tqdm import tqdm

    from rasa_mi_component.batch import code_rows
    from rasa_mi_component.evaluation.counts import likeliest

    level = arguments.level
    if basis == "labels":
        for row in tqdm(rows, "Counting", unit=" rows", delay=2, disable=None):
            yield row, getattr(row.labels, level)
        return
    with closing(code_rows(rows, arguments.model, arguments.target, arguments.jobs)) as coded:
        for row, record in tqdm(coded, "Coding", unit=" rows", delay=2, disable=None):
            if record and basis == "model":
                yield row, getattr(record, level)
            elif record and (label := getattr(row.labels, level)):
                yield row, "right" if label == likeliest(record, level) else "wrong"


def _probability(text: str) -> float:
    try:
        if 0 < float(text) < 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number between 0 and 1, not '{text}'")
