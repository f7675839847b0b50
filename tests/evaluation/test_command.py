import json
from xml.etree import ElementTree

import pytest

from rasa_mi_component.cli import main

LABELLED = """conversation,speaker,text,valence,topic,reason_type
a,agent,How do you feel about smoking?,,,
a,client,I really want to quit smoking,change,reason,desire
a,client,Just context,,,
b,client,I really want to quit smoking,sustain,commitment,
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "chat.csv").write_text(LABELLED)
    return tmp_path


def test_tables_json_and_picture_agree(folder, capsys):
    assert main(["evaluate", "chat.csv", "--output", "out.json", "--picture", "out.svg"]) == 0
    result = json.loads((folder / "out.json").read_text())
    valence, printed = result["levels"]["valence"], capsys.readouterr().out
    assert (result["messages"], result["conversations"], result["risk"]) == (2, 2, None)
    assert f"{valence['macro_f1']['value']:.3f}" in printed
    assert "chat.csv, row " in printed
    drawn = set(ElementTree.parse(folder / "out.svg").getroot().itertext())
    assert f"Valence: macro F1 {valence['macro_f1']['value']:.2f}" in drawn


def test_no_text_is_shown_without_errors(capsys):
    assert main(["evaluate", "chat.csv", "--json", "--errors", "0"]) == 0
    printed = capsys.readouterr().out
    assert json.loads(printed)["worst_errors"] == []
    assert "smoking" not in printed


def test_one_annomi_split(folder, capsys):
    (folder / "annomi.csv").write_text(
        "transcript_id,utterance_id,interlocutor,utterance_text,client_talk_type\n"
        "1,0,therapist,Hello,n/a\n1,1,client,Hi,neutral\n2,0,client,I like beer,sustain\n"
    )
    (folder / "splits.csv").write_text("transcript_id,split\n1,train\n2,dev\n")
    assert main(["evaluate", "annomi.csv", "--splits=splits.csv", "--split=dev", "--json"]) == 0
    classes = json.loads(capsys.readouterr().out)["levels"]["valence"]["classes"]
    assert [each["labelled"] for each in classes.values()] == [0, 1, 0]


@pytest.mark.parametrize(
    ("content", "options", "complaint"),
    [
        ("speaker,text\nclient,hi\n", [], "chat.csv has no labelled client message"),
        (LABELLED, ["--split", "dev"], "both --splits and --split"),
        (LABELLED + "b,client,hi,maybe,,\n", [], "chat.csv, row 6"),
        ("speaker,text,risk\nclient,hi,none\n", ["--picture", "out.svg"], "only risk labels"),
    ],
)
def test_bad_input_leaves_the_output_as_it_was(folder, capsys, content, options, complaint):
    (folder / "chat.csv").write_text(content)
    (folder / "out.json").write_text("earlier")
    assert main(["evaluate", "chat.csv", "--output", "out.json", *options]) == 1
    assert complaint in capsys.readouterr().err
    assert {path.name for path in folder.iterdir()} == {"chat.csv", "out.json"}
    assert (folder / "out.json").read_text() == "earlier"


@pytest.mark.parametrize("option", ["--picture=out.png", "--output=chat.csv", "--seed=-1"])
def test_a_wrong_option_is_a_usage_error(option):
    with pytest.raises(SystemExit, match="2"):
        main(["evaluate", "chat.csv", option])
