"""The table from situations to moves: the stock rows, and a user's rows over them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rasa_mi_component.dialogue.moves import MOVES
from rasa_mi_component.errors import ConfigError
from rasa_mi_component.options import check_name, check_options, read_yaml
from rasa_mi_component.scheme import SHORT_CODES, Code

STOCK_TABLE = Path(__file__).with_name("moves.yml")

_AFTER_CHANGE_TALK = ("change", "ready", "summary_accepted")
_WHEN_READY = (
    "ready",
    "summary_accepted",
    "plan_accepted",
    "step_named",
    "time_named",
    "plan_made",
)


@dataclass(frozen=True)
class Row:
    moves: tuple[str, ...]
    reason: str


def situation_of(code: Code) -> str:
    return ".".join(filter(None, code))


def _with_shorter_forms(situation: str) -> list[str]:
    parts = situation.split(".")
    return [".".join(parts[:length]) for length in range(len(parts), 0, -1)]


class MoveTable:
    def __init__(self, overrides: Path | None = None) -> None:
        self._layers = [_read(overrides), _stock()] if overrides else [_stock()]

    def row(self, situation: str) -> Row:
        """A user's row wins, even over a more specific stock row."""
        forms = _with_shorter_forms(situation)
        return next(rows[form] for rows in self._layers for form in forms if form in rows)


@cache
def _stock() -> dict[str, Row]:
    return {
        name: Row(tuple(row["moves"]), row["reason"])
        for name, row in read_yaml(STOCK_TABLE).items()
    }


def _read(path: Path) -> dict[str, Row]:
    codes = [
        form for code in SHORT_CODES.values() for form in _with_shorter_forms(situation_of(code))
    ]
    situations = dict.fromkeys([*_stock(), *codes])
    entries = read_yaml(path) or {}
    if not isinstance(entries, dict):
        raise ConfigError(f"{path}: expected `situation:` lines, each with `moves` and `reason`.")
    rows = {}
    for situation, entry in entries.items():
        check_name(situation, situations, "situation", str(path))
        where = f"{path}, row `{situation}`"
        check_options(entry, {"moves": list, "reason": str}, where, required=["moves"])
        if not entry["moves"]:
            raise ConfigError(f"{where}: list at least one move.")
        for move in entry["moves"]:
            _check_move(move, situation, where)
        rows[situation] = Row(tuple(entry["moves"]), entry.get("reason", f"Set in {path.name}."))
    return rows


def _check_move(move: str, situation: str, where: str) -> None:
    check_name(move, MOVES, "move", where)
    if MOVES[move].praises and not situation.startswith(_AFTER_CHANGE_TALK):
        raise ConfigError(
            f"{where}: '{move}' reinforces what was said, so it may follow only change talk. "
            "Use a move such as reframe or open_question."
        )
    if MOVES[move].plans and situation not in _WHEN_READY:
        raise ConfigError(
            f"{where}: '{move}' would plan before the person is ready. "
            f"Use it only in the rows {', '.join(_WHEN_READY)}."
        )
