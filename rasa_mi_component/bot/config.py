"""Reports a fault in config.yml as Rasa reports its own."""

from collections.abc import Iterator
from contextlib import contextmanager

from rasa.shared.exceptions import InvalidConfigException

from rasa_mi_component.errors import MIError


@contextmanager
def config_errors(component: str) -> Iterator[None]:
    """Rasa prints its own exceptions as one line, and any other as a traceback."""
    try:
        yield
    except MIError as error:
        raise InvalidConfigException(f"{component}: {error}") from None
