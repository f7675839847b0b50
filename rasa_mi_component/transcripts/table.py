"""Finds the header in a grid of cells, and pairs it with the rows below."""

from collections.abc import Iterable, Iterator, Sequence

from rasa_mi_component.errors import InputError
from rasa_mi_component.transcripts.entry import Entry, columns_of, plain_name
from rasa_mi_component.transcripts.formulas import restored
from rasa_mi_component.transcripts.layouts import COLUMNS, RANK, layout_of
from rasa_mi_component.transcripts.rows import place

HEADER_WITHIN = 50  # rows; a title and notes may come first


def is_header(cells: Sequence[str]) -> bool:
    return layout_of(columns_of(tuple(cells))) is not None


def no_header(source: str) -> InputError:
    return InputError(
        f"{source}: found no header with the columns `speaker` and `text`. "
        "Start the table with the row: conversation, speaker, text."
    )


def entries_of(source: str, grid: Iterable[tuple[int, Sequence[str]]]) -> Iterator[Entry]:
    """`grid` holds numbered rows, from the header on."""
    grid = iter(grid)
    line, header = next(grid)
    names = _distinct(header, place(source, line))
    columns = columns_of(tuple(names))
    text_at = names.index(columns["text"]) if "text" in columns else 0
    # Only `rasa-mi code` is known to guard its cells. Elsewhere an apostrophe is the writer's own.
    guarded = {"turn", "confidence"} <= columns.keys() or RANK in columns
    for line, cells in grid:
        if not "".join(cells).strip() or cells == header:  # files joined end to end repeat it
            continue
        if len(cells) <= text_at or "".join(cells[len(names) :]).strip():
            raise InputError(
                f"{place(source, line)}: the row has {len(cells)} cells and the header "
                f"{len(header)}. Put text that holds a separator or a line break in double quotes."
            )
        padded = [*cells, *[""] * len(names)]
        kept = [(n, c) for n, c, named in zip(names, padded, header, strict=False) if named or c]
        yield Entry(
            source,
            line,
            {restored(n): restored(c) for n, c in kept} if guarded else dict(kept),
        )


def _distinct(header: Sequence[str], where: str) -> list[str]:
    names: dict[str, str] = {}
    for number, name in enumerate(map(str.strip, header), 1):
        if plain_name(name) in names and plain_name(name) in COLUMNS:
            raise InputError(f"{where}: two columns are named `{name}`. Rename one.")
        while not name or plain_name(name) in names:
            name = f"{name or 'column'}_{number}"
        names[plain_name(name)] = name
    return list(names.values())
