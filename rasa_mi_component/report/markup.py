"""Builds HTML. Whatever is not `Html` already is escaped, so users' text stays text."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup that this package made."""


def joined(parts: Iterable[object]) -> Html:
    """None is left out."""
    kept = (part for part in parts if part is not None)
    return Html("".join(part if isinstance(part, Html) else escape(str(part)) for part in kept))


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """`class_` gives class and `data_risk` data-risk. An attribute that is None is left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Html(f"<{name}{written}>{joined(children)}</{name}>")


def table(header: Iterable[object], rows: Iterable[Iterable[object]]) -> Html:
    """The first cell of each row is its heading."""
    return tag(
        "table",
        tag("thead", tag("tr", *(tag("th", cell, scope="col") for cell in header))),
        tag("tbody", *(table_row(*cells) for cells in rows)),
    )


def table_row(heading: object, *cells: object) -> Html:
    return tag("tr", tag("th", heading, scope="row"), *(tag("td", cell) for cell in cells))


def percent(share: float | None) -> str:
    return "none" if share is None else f"{share:.0%}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def in_words(name: str) -> str:
    return name.replace("_", " ")
