"""Keeps a spreadsheet from running a CSV cell as a formula, in a way that can be undone."""

import re

# An apostrophe that is already there gets another, or it could not be told from ours.
_FORMULA = re.compile(r"['\s]*[=+\-@]")


def as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def restored(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
