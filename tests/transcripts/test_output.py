import csv

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rasa_mi_component.errors import InputError
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.coded import table_line, write_csv
from rasa_mi_component.transcripts.output import written_whole
from rasa_mi_component.transcripts.rows import Row


def test_a_failure_leaves_the_old_file_and_success_keeps_its_permissions(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("old")
    path.chmod(0o600)
    with pytest.raises(KeyboardInterrupt), written_whole(path) as stream:
        stream.write("half")
        raise KeyboardInterrupt
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
    with written_whole(path) as stream:
        stream.write("new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


@pytest.mark.parametrize(
    ("output", "source"),
    [
        ("in.csv", "{}/in.csv"),
        ("link.csv", "{}/in.csv"),
        ("in.csv", "sqlite:///{}/in.csv"),
        ("new.csv", "{}"),
    ],
)
def test_the_input_is_never_written(tmp_path, output, source):
    (tmp_path / "in.csv").write_text("mine")
    (tmp_path / "link.csv").symlink_to("in.csv")
    with (
        pytest.raises(InputError, match="is the input"),
        written_whole(tmp_path / output, source.format(tmp_path)),
    ):
        pass
    assert (tmp_path / "in.csv").read_text() == "mine"


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.text("'=+-@ \t\r\n\",;a7é") | st.text(st.characters(codec="utf-8", min_codepoint=1)))
@example("'=1+1")
@example("-7")
def test_csv_is_never_a_formula_and_reads_back_the_same(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    with written_whole(path) as stream:
        write_csv([table_line(1, Row("-c", "client", text, extra={"=n": text}), None)], stream)
    with path.open(encoding="utf-8", newline="") as lines:
        (cells,) = csv.DictReader(lines)
    assert not cells["text"].lstrip().startswith(tuple("=+-@"))
    (row,) = read_rows(path)
    assert (row.conversation, row.text, row.extra["=n"]) == ("-c", text, text)
