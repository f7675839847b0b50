"""Which files a source stands for: itself, the transcripts in a folder, or an SQLite database."""

import re
from pathlib import Path
from urllib.parse import unquote

JSON_LINES = (".jsonl", ".ndjson")
SQLITE = (".db", ".sqlite", ".sqlite3")
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".json", *JSON_LINES, *SQLITE)


def url_scheme(source: str | Path) -> str | None:
    # One slash is enough, so that a URL that went through Path is still never echoed.
    match = re.match(r"([A-Za-z][\w+]+):/", str(source))
    return match[1] if match else None


def local_path(source: str | Path) -> Path | None:
    """None for a database server."""
    if in_url := re.match(r"sqlite(?:\+\w+)?:///([^?]*)", str(source)):
        return Path(unquote(in_url[1]))
    return None if url_scheme(source) else Path(source)


def source_name(source: str | Path) -> str:
    """For messages: a server's URL may hold a password."""
    return str(local_path(source) or "The tracker store")


def is_transcript(path: Path) -> bool:
    """Whether a folder's file is read. Excel keeps a `~$` lock file beside an open workbook."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~$"))


def transcripts_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if is_transcript(path) and not path.is_dir())
