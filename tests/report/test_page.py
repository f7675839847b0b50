import re
from dataclasses import replace
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_mi_component import Unit
from rasa_mi_component.cli import main
from rasa_mi_component.report.transcript import turn_line
from rasa_mi_component.scheme import SHORT_CODES
from rasa_mi_component.transcripts.rows import Row


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.text("<>&\"'b/; \n😀$"), st.sampled_from(list(SHORT_CODES)))))
def test_marking_thoughts_keeps_the_text(client, thoughts):
    text, units = "", []
    for words, short in thoughts:
        units.append(Unit(len(text), len(text + words), *SHORT_CODES[short]))
        text += words + " "
    row, record = client("a", "0", text)
    line = turn_line(row, replace(record, units=tuple(units)), 1)
    paragraph = re.search("<p [^>]*>(.*)</p>", line, re.DOTALL)[1]
    assert unescape(re.sub("<[^>]*>", "", paragraph)) == text
    assert line.count("data-code") == sum(short != "0" for _, short in thoughts)


def test_goals_risks_and_codes_are_given_in_words(client, page_of):
    coded = [
        (Row("silent", "agent", "Hello?"), None),
        client("a", "+T", risk="self_harm"),
        (Row("a", "agent", "And sleep?", target="sleeping more"), None),
    ]
    page = page_of(coded, target="drinking less")
    assert page.count("Risk: self harm") == 2
    assert page.count(">drinking less<") == 2
    for words in ("sleeping more", "+ taking steps", "1 client message in 2 conversations"):
        assert words in page


def test_the_command_writes_a_page(tmp_path):
    source, output = tmp_path / "chat.csv", tmp_path / "out.html"
    source.write_text("speaker,text\nagent,Why now?\nclient,Café\n", encoding="utf-8")
    assert main(["report", str(source), "--output", str(output)]) == 0
    page = output.read_text(encoding="utf-8")
    assert "Change talk in chat.csv" in page
    assert "Café" in page
    assert str(tmp_path) not in page


@pytest.mark.parametrize(
    ("rows", "complaint"), [("agent,Hello\n", "no client message"), ("client,a\nx,b\n", "row 3")]
)
def test_bad_input_keeps_the_earlier_page(tmp_path, capsys, rows, complaint):
    source, output = tmp_path / "chat.csv", tmp_path / "out.html"
    source.write_text("speaker,text\n" + rows)
    output.write_text("earlier")
    assert main(["report", str(source), "--output", str(output)]) == 1
    assert complaint in capsys.readouterr().err
    assert output.read_text() == "earlier"
