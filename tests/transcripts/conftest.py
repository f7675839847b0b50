import pytest

from rasa_mi_component.transcripts import read_rows


@pytest.fixture
def read(tmp_path):
    """Save text under a name, and read it."""

    def save_and_read(text, name="chat.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return list(read_rows(tmp_path / name, encoding))

    return save_and_read
