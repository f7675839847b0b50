"""Errors that a user can act on. Their messages name the fix and never quote a chat message."""

from collections.abc import Iterator
from contextlib import contextmanager


class MIError(Exception):
    """The base of every error that this package raises on purpose."""


class ModelError(MIError):
    """A model cannot be found or opened."""


class ConfigError(MIError, ValueError):
    """An option, recipe, move table or bot folder is wrong."""


class InputError(MIError, ValueError):
    """A transcript, turn or label is wrong."""


class MessageTooLongError(InputError):
    """A message is past the coder's limit."""


class MissingExtraError(MIError, ImportError):
    """An optional dependency is not installed."""


@contextmanager
def needs_extra(extra: str, *packages: str) -> Iterator[None]:
    """Turn a failed import of one of `packages` into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in packages:
            raise
        raise MissingExtraError(
            f"This needs {error.name}, which is not installed. "
            f"In a clone of rasa-mi-component, run: pip install '.[{extra}]'"
        ) from error
