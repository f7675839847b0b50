"""Reads and checks the options that users write in YAML."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from rasa_mi_component.errors import ConfigError


def read_yaml(path: Path) -> Any:
    try:
        return YAML(typ="safe", pure=True).load(path.read_bytes())
    except OSError as error:
        raise ConfigError(f"Cannot read '{path}': {error.strerror}. Check the path.") from error
    except YAMLError as error:
        raise ConfigError(f"'{path}' is not valid YAML: {error}") from error


def check_name(name: object, known: Iterable[str], kind: str, where: str) -> None:
    known = list(known)
    if name not in known:
        hint = "".join(
            f" Did you mean '{near}'?" for near in get_close_matches(str(name), known, 1)
        )
        raise ConfigError(
            f"{where}: unknown {kind} '{name}'.{hint} Use one of: {', '.join(known)}."
        )


def check_options(
    options: Any, types: Mapping[str, Any], where: str, required: Iterable[str] = ()
) -> None:
    """Refuse a missing or unknown key, or a value of the wrong type."""
    if not isinstance(options, Mapping):
        raise ConfigError(f"{where}: expected `key: value` lines, with keys {', '.join(types)}.")
    for name, value in options.items():
        check_name(name, types, "option", where)
        wanted = types[name]
        accepted = int | float if wanted is float else wanted
        if not isinstance(value, accepted) or (isinstance(value, bool) and wanted is not bool):
            expected = getattr(wanted, "__name__", wanted)
            raise ConfigError(f"{where}: `{name}` must be of type {expected}, not {value!r}.")
    for name in required:
        if name not in options:
            raise ConfigError(f"{where}: add the option `{name}`.")
