"""Adds slots and responses to a domain, be it one file or a folder of them."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from rasa_mi_component.errors import ConfigError
from rasa_mi_component.wiring.stock import CODE_SLOTS
from rasa_mi_component.wiring.yaml_file import YamlFile, yaml_files_in

_OWN_FILE = "mi.yml"
_INFLUENCE = "influence_conversation"


class Domain:
    def __init__(self, path: Path) -> None:
        own = path / _OWN_FILE if path.is_dir() else path
        self._own = YamlFile(own)
        self.files = [self._own, *(YamlFile(each) for each in yaml_files_in(path) if each != own)]

    def add(self, key: str, entries: Mapping[str, Any]) -> None:
        """Add the slots or responses that no file of the domain has yet."""
        present = {name for file in self.files for name in file.section(key, dict)}
        missing = {name: entry for name, entry in entries.items() if name not in present}
        if missing:
            self._own.extend(key, missing)
            kept = len(entries) - len(missing)
            self._own.changes.append(
                f"added {key}: {_listed(missing)}" + (f" (kept {kept} of yours)" if kept else "")
            )

    def branch_on(self, name: str) -> None:
        for file in self.files:
            if name not in file.section("slots", dict):
                continue
            slot = file.content["slots"][name]
            _check_can_branch(name, slot, file.path)
            if not slot.get(_INFLUENCE, True):
                file.set_true("slots", name, _INFLUENCE)
                file.changes.append(f"set `{_INFLUENCE}: true` on {name}")


def _check_can_branch(name: str, slot: Any, path: Path) -> None:
    """With another type, or a value unlisted, a rule would match values that it does not name."""
    kind, values = CODE_SLOTS[name]["type"], CODE_SLOTS[name].get("values", [])
    typed = isinstance(slot, dict) and slot.get("type") == kind
    if not typed or any(value not in (slot.get("values") or ()) for value in values):
        listing = f" and `values: [{', '.join(values)}]`" if values else ""
        raise ConfigError(
            f"'{path}': to branch on {name}, give it `type: {kind}`{listing}, "
            "or delete it and run this again."
        )


def _listed(names: Collection[str]) -> str:
    first, *rest = names
    return ", ".join(names) if len(rest) < 20 else f"{first} and {len(rest)} more"
