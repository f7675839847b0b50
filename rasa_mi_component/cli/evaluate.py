"""Measure a model against the labels in a transcript."""

import argparse
import json
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING

from rasa_mi_component.cli import arguments as shared
from rasa_mi_component.errors import ConfigError, InputError

if TYPE_CHECKING:
    from rasa_mi_component.transcripts.rows import Row


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_input(parser)
    shared.add_model(parser)
    shared.add_target(parser)
    parser.add_argument(
        "--splits",
        type=Path,
        metavar="FILE",
        help="for AnnoMI: a CSV file with the columns transcript_id and split",
    )
    parser.add_argument("--split", metavar="NAME", help="the split to score, such as dev")
    parser.add_argument("--json", action="store_true", help="print JSON in place of the tables")
    parser.add_argument(
        "--output", type=partial(_path, ".json"), metavar="OUT.json", help="also write the JSON"
    )
    parser.add_argument(
        "--picture",
        type=partial(_path, ".svg"),
        metavar="OUT.svg",
        help="also draw the confusion matrices",
    )
    for option, default, meaning in (
        ("--errors", 10, "the worst errors to list, with their text; 0 keeps all text out"),
        ("--resamples", 1000, "bootstrap samples for the intervals; 0 leaves them out"),
        ("--seed", 0, "the seed of the bootstrap"),
    ):
        parser.add_argument(
            option,
            type=_count,
            default=default,
            metavar="N",
            help=f"{meaning} (default: {default})",
        )
    shared.add_jobs(parser)


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from rasa_mi_component.batch import code_rows
    from rasa_mi_component.evaluation.picture import confusion_svg
    from rasa_mi_component.evaluation.run import evaluate
    from rasa_mi_component.evaluation.text import as_text
    from rasa_mi_component.transcripts.output import written_whole

    inputs = [arguments.file, *filter(None, [arguments.splits])]
    with ExitStack() as stack:
        output, picture = (
            stack.enter_context(written_whole(path, *inputs)) if path else None
            for path in (arguments.output, arguments.picture)
        )
        coded = code_rows(_rows(arguments), arguments.model, arguments.target, arguments.jobs)
        with closing(coded), tqdm(coded, "Coding", unit=" rows", delay=2, disable=None) as progress:
            result = evaluate(progress, arguments.resamples, arguments.seed, arguments.errors)
        as_json = json.dumps(result.to_dict(), indent=2)
        if output:
            print(as_json, file=output)
        if picture:
            if not result.levels:
                raise InputError(
                    "With only risk labels there is no confusion matrix. Leave out --picture."
                )
            picture.write(confusion_svg(result.levels))
    print(as_json if arguments.json else as_text(result), flush=True)


def _rows(arguments: argparse.Namespace) -> Iterator["Row"]:
    from rasa_mi_component.evaluation.counts import is_labelled
    from rasa_mi_component.evaluation.run import no_labels
    from rasa_mi_component.transcripts import read_rows
    from rasa_mi_component.transcripts.annomi import read_annomi_split
    from rasa_mi_component.transcripts.sources import source_name

    if (arguments.splits is None) != (arguments.split is None):
        raise ConfigError("Give both --splits and --split, as in: --splits splits.csv --split dev")
    rows, ahead = tee(
        read_annomi_split(Path(arguments.file), arguments.splits, arguments.split)
        if arguments.splits
        else read_rows(arguments.file, arguments.encoding)
    )
    # Reading ahead is quick, and spares the wait for codes that nothing can be compared with.
    if not any(is_labelled(row.labels) for row in ahead):
        source = source_name(arguments.file)
        raise no_labels(f"{source}, split '{arguments.split}'," if arguments.splits else source)
    return rows


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number of 0 or more, not '{text}'")
    return int(text)


def _path(suffix: str, name: str) -> Path:
    if not name.lower().endswith(suffix):
        raise argparse.ArgumentTypeError(f"'{name}' must end in {suffix}")
    return Path(name)
