import csv
import json

import pytest

from rasa_mi_component import Turn
from rasa_mi_component.cli import main
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.rows import conversations

CHAT = """\
conversation,speaker,text,valence,site,confidence
a,agent,Will you try this week?,,north,
b,client,=I like it,sustain,south,high
a,client,yes,,north,
a,client,- maybe,,north,
"""


@pytest.fixture
def chat(tmp_path):
    (tmp_path / "chat.csv").write_text(CHAT)
    return tmp_path / "chat.csv"


def code(*arguments):
    return main(["code", *map(str, arguments)])


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))


def test_json_lines_on_standard_output(chat, coder, capsys):
    assert code(chat, "--target", "walking") == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["conversation"], line["turn"]) for line in lines] == [
        ("b", 1),
        ("a", 2),
        ("a", 3),
    ]
    record = coder.code("yes", [Turn("agent", "Will you try this week?")], "walking")
    assert lines[1] == {"conversation": "a", "turn": 2, **record.to_dict()}


def test_csv_keeps_the_inputs_columns_and_labels(chat):
    output = chat.with_name("out.csv")
    assert code(chat, "--output", output) == 0
    first = table(output)[0]
    assert first["text"] == "'=I like it"
    assert (first["site"], first["input_valence"]) == ("south", "sustain")
    assert (first["input_confidence"], float(first["confidence"]) <= 1) == ("high", True)
    assert [row.text for row in read_rows(output)] == ["=I like it", "yes", "- maybe"]


def test_least_certain_can_be_corrected_and_read_with_its_context(chat):
    output = chat.with_name("review.csv")
    assert code(chat, "--least-certain", "--target", "walking", "--output", output) == 0
    lines = table(output)
    assert [line["review_rank"] for line in lines] == ["1", "2", "3", ""]
    confidences = [float(line["confidence"]) for line in lines[:3]]
    assert confidences == sorted(confidences)

    answer = next(line for line in lines if line["text"] == "yes")
    assert answer["agent_before"] == "Will you try this week?"
    answer.update(valence="change", topic="commitment", reason_type="", risk="")
    with output.open("w", newline="") as stream:
        csv.writer(stream, delimiter=";").writerows([answer, *map(dict.values, lines)])
    first, _ = conversations(read_rows(output))
    assert [row.text for row in first] == ["Will you try this week?", "yes", "- maybe"]
    assert (first[1].labels.topic, first[1].target) == ("commitment", "walking")


def test_only_the_listed_messages_are_labelled(tmp_path):
    source, output = tmp_path / "chat.txt", tmp_path / "review.jsonl"
    source.write_text("User: hello\nBot: And?\nUser: I want to quit\nUser: or not\n")
    assert code(source, "--least-certain", 1, "--output", output) == 0
    *context, listed = read_rows(output)
    assert listed.labels.valence and not any(row.labels.valence for row in context)
    assert [row.turn for row in context] == [row.turn for row in read_rows(source)][: len(context)]


def test_an_over_long_message_names_its_row_and_nothing_is_written(chat, capsys):
    chat.write_text(CHAT + "b,client," + "a" * 100_001)
    assert code(chat, "--output", chat.with_name("out.jsonl")) == 1
    assert "chat.csv, row 6: The message has 100,001 characters" in capsys.readouterr().err
    assert list(chat.parent.iterdir()) == [chat]


def test_the_input_is_not_overwritten(chat):
    assert code(chat, "--output", chat) == 1
    assert chat.read_text() == CHAT


@pytest.mark.parametrize("option", [["--output", "out.xlsx"], ["--jobs", "0"]])
def test_a_wrong_option_is_a_usage_error(chat, option):
    with pytest.raises(SystemExit, match="2"):
        code(chat, *option)
