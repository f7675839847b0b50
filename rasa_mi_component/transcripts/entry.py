"""One row of a table or object of a JSON file, with its columns found by their meaning."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import normalize

from rasa_mi_component.errors import InputError
from rasa_mi_component.record import Speaker
from rasa_mi_component.transcripts.rows import place

_SYNONYMS = {
    "conversation": ("conversation_id", "session", "session_id", "sender_id"),
    "speaker": ("role",),
    "text": ("message", "utterance", "content"),
    "target": ("target_behavior", "target_behaviour"),
}
_AGENTS = ("agent", "therapist", "counsellor", "counselor", "coach", "bot", "assistant")
_CLIENTS = ("client", "user", "patient")
SPEAKER_ADVICE = f"Use {'/'.join(_CLIENTS)} or {'/'.join(_AGENTS)}."


def plain_name(name: str) -> str:
    """A header, label or speaker without its case and spacing: " Reason type" is reason_type."""
    return "_".join(re.findall(r"[^\s_\ufeff\u200b-]+", normalize("NFKC", name).casefold())).rstrip(
        ".:"
    )


def speaker_named(name: str) -> Speaker | None:
    name = plain_name(name)
    return "client" if name in _CLIENTS else "agent" if name in _AGENTS else None


@lru_cache(maxsize=64)
def columns_of(headers: tuple[str, ...]) -> Mapping[str, str]:
    """Each header by its plain name. A synonym counts only where the usual name is absent."""
    columns = {plain_name(header): header for header in headers}
    for name, synonyms in _SYNONYMS.items():
        if found := next((each for each in (name, *synonyms) if each in columns), None):
            columns[name] = columns.pop(found)
    return columns


@dataclass(frozen=True)
class Entry:
    source: str
    line: int
    cells: Mapping[str, str]
    """By header, as the file spells it."""

    @property
    def columns(self) -> Mapping[str, str]:
        return columns_of(tuple(self.cells))

    def text(self, column: str) -> str:
        """The cell as it stands, or "" without such a column."""
        return self.cells[self.columns[column]] if column in self.columns else ""

    def value(self, column: str) -> str:
        return self.text(column).strip()

    def speaker(self, column: str) -> Speaker:
        # The value is left out: in a row that has slipped, it would be the message.
        if speaker := speaker_named(self.text(column)):
            return speaker
        raise self.error(f"`{column}` is empty or unknown. {SPEAKER_ADVICE}")

    def others(self, used: Collection[str]) -> dict[str, str]:
        taken = {header for name, header in self.columns.items() if name in used}
        return {header: cell for header, cell in self.cells.items() if header not in taken}

    def error(self, problem: str) -> InputError:
        return InputError(f"{place(self.source, self.line)}: {problem}")
