"""Codes a stream of rows, each with its own conversation's history, on several cores."""

import json
import logging
import os
import sqlite3
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, islice, starmap

from rasa_mi_component.coder import Coder, folder
from rasa_mi_component.coder.exchanges import exchange_of, opening_and_recent
from rasa_mi_component.errors import MessageTooLongError
from rasa_mi_component.record import Record, Turn
from rasa_mi_component.transcripts.rows import Row
from rasa_mi_component.workers import Workers

_WORTH_WORKERS = 600  # rows; fewer are coded before workers would pay for their start
_MOST_WORKERS = 8  # by default, since each holds a copy of the model
_ROWS_AHEAD = 512  # for each worker


def code_rows(
    rows: Iterable[Row],
    model: Coder | str | os.PathLike[str],
    target: str | None = None,
    jobs: int | None = None,
) -> Generator[tuple[Row, Record | None], None, None]:
    """Every row in order, with its record, or None for an agent's. Conversations may interleave.

    A row's target beats `target`, and holds for the rest of its conversation. The records do not
    depend on `jobs`. A loaded `Coder` works in this process alone; otherwise workers may be
    spawned, so a script needs the usual `if __name__ == "__main__"`.
    """
    rows = iter(rows)
    first = list(islice(rows, _WORTH_WORKERS))
    if not first:
        logging.getLogger(__name__).warning("The input holds no messages.")
    jobs = jobs or (min(_cores(), _MOST_WORKERS) if len(first) == _WORTH_WORKERS else 1)
    contexts = _with_context(chain(first, rows), target)
    if isinstance(model, Coder) or jobs == 1:
        coder = model if isinstance(model, Coder) else Coder.load(model)
        for row, history, goal in contexts:
            yield _coded(row, partial(coder.code, row.text, history, goal))
        return
    with closing(Workers(folder.locate(model), jobs)) as workers:
        waiting: deque[tuple[Row, Callable[[], Record] | None]] = deque()
        for row, history, goal in contexts:
            is_client = row.speaker == "client"
            result = (
                workers.submit(row.conversation, row.text, history, goal) if is_client else None
            )
            waiting.append((row, result))
            if len(waiting) > jobs * _ROWS_AHEAD:
                yield _coded(*waiting.popleft())
        yield from starmap(_coded, waiting)


def _with_context(
    rows: Iterable[Row], default_target: str | None
) -> Iterator[tuple[Row, list[Turn], str | None]]:
    # Any conversation may go on later, so none can be forgotten. SQLite's nameless database holds
    # them in a small cache, and past that in a private file that goes when it is closed.
    with closing(sqlite3.connect("")) as store:
        store.execute("CREATE TABLE contexts (conversation PRIMARY KEY, context)")
        for row in rows:
            key = ascii(row.conversation)
            found = store.execute("SELECT context FROM contexts WHERE conversation = ?", [key])
            target, turns = json.loads(next(found, ["[null, []]"])[0])
            target = target if row.target is None else row.target
            history = [Turn(*turn) for turn in turns]
            yield row, history, target or default_target
            turns = [(turn.speaker, turn.text) for turn in _extended(history, row.turn)]
            store.execute("REPLACE INTO contexts VALUES (?, ?)", [key, json.dumps([target, turns])])


def _extended(history: list[Turn], turn: Turn) -> list[Turn]:
    if history and history[-1].speaker == turn.speaker == "agent":  # a monologue stays bounded
        return [*history[:-1], Turn("agent", exchange_of([history[-1].text, turn.text], "").agent)]
    return opening_and_recent([*history, turn])


def _coded(row: Row, result: Callable[[], Record] | None) -> tuple[Row, Record | None]:
    try:
        return row, result() if result and row.speaker == "client" else None
    except MessageTooLongError as error:
        raise MessageTooLongError(f"{row.place}: {error}") from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
