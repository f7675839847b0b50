"""Writes a file whole or not at all, and never over the input."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from rasa_mi_component.errors import InputError
from rasa_mi_component.transcripts.sources import is_transcript, local_path, transcripts_in


@contextmanager
def written_whole(
    output: str | Path, *inputs: str | Path, encoding: str = "utf-8"
) -> Iterator[TextIO]:
    """A stream that becomes `output` if the block succeeds. `inputs` are as for `read_rows`.

    Enter it before the long work, so that a wrong path is found at once.
    """
    path = Path(output).resolve()
    if path.exists() and not path.is_file():
        raise InputError(f"'{output}' is not a regular file. Name a file to write.")
    if any(_is_part_of(path, source) for source in map(local_path, inputs) if source):
        raise InputError(
            f"'{output}' is the input, or would become part of it. Write the output elsewhere."
        )
    draft = path.with_name(f".rasa-mi-{secrets.token_hex(4)}.part")
    try:
        # JSON can hold half an emoji, which UTF-8 cannot.
        stream = draft.open("x", encoding=encoding, errors="backslashreplace", newline="")
    except OSError as error:
        raise InputError(f"Cannot write '{output}': {error.strerror}. Check its folder.") from None
    try:
        with stream:
            if path.exists():
                shutil.copymode(path, draft)
            yield stream
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_part_of(output: Path, source: Path) -> bool:
    if not source.is_dir():
        return output.exists() and source.exists() and output.samefile(source)
    would_be_read = output.parent == source.resolve() and is_transcript(output)
    return would_be_read or any(_is_part_of(output, file) for file in transcripts_in(source))
