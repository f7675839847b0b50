"""Checks a component's options in config.yml, and reports faults as Rasa reports its own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rasa.shared.exceptions import InvalidConfigException

from rasa_mi_component.errors import MIError
from rasa_mi_component.options import check_options


@contextmanager
def config_errors(component: str) -> Iterator[None]:
    """Rasa prints its own exceptions as one line, and any other as a traceback."""
    try:
        yield
    except MIError as error:
        raise InvalidConfigException(f"{component}: {error}") from None


def checked_config(
    config: Mapping[str, Any], defaults: Mapping[str, Any], types: Mapping[str, Any]
) -> dict[str, Any]:
    merged = {**defaults, **config}
    check_options(merged, types, "config.yml")
    return merged
