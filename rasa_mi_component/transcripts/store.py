"""Reads Rasa's SQL tracker store.

A URL may hold a password anywhere, and drivers quote it in their errors, so neither the URL nor a
driver's message is ever shown.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from rasa_mi_component.errors import InputError, needs_extra
from rasa_mi_component.transcripts.rows import Row
from rasa_mi_component.transcripts.sources import local_path, url_scheme
from rasa_mi_component.transcripts.tracker import tracker_rows

with needs_extra("analysis", "sqlalchemy"):
    from sqlalchemy import create_engine, text
    from sqlalchemy.exc import SQLAlchemyError
    from sqlalchemy.pool import NullPool

_EVENTS = text("SELECT sender_id, id, data FROM events ORDER BY sender_id, id")


def read_store(source: str | Path) -> Iterator[Row]:
    path = local_path(source)
    name = str(path) if path else f"The {url_scheme(source)} tracker store"
    with _connect(str(source), path, name) as connection:
        try:
            reading = connection.execution_options(stream_results=True, postgresql_readonly=True)
            for sender, stored in groupby(reading.execute(_EVENTS), lambda event: event[0]):
                events = ((number, _parsed(data)) for _, number, data in stored)
                yield from tracker_rows(name, sender, events)
        except SQLAlchemyError as error:
            raise InputError(
                f"{name}: cannot read Rasa's `events` table ({type(error).__name__}). "
                "Name the database of the `tracker_store` in endpoints.yml."
            ) from None


def _connect(url: str, path: Path | None, name: str) -> Any:
    try:
        if path is None:
            return create_engine(url, poolclass=NullPool).connect()
        read_only = f"{path.resolve().as_uri()}?mode=ro"
        return create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(read_only, uri=True), poolclass=NullPool
        ).connect()
    except ImportError as error:
        raise InputError(f"{name} needs the driver {error.name}. Install it with pip.") from None
    except (SQLAlchemyError, TypeError, ValueError) as error:
        raise InputError(
            f"{name} cannot be opened ({type(error).__name__}). Check that the server runs, and "
            "that the URL reads postgresql://user:password@host/database or sqlite:///file.db."
        ) from None


def _parsed(data: str) -> Any:
    """None where it is corrupt, which is then refused as any other broken event is."""
    with suppress(TypeError, ValueError):
        return json.loads(data)
    return None
