import pytest

from rasa_mi_component.errors import ConfigError, InputError
from rasa_mi_component.scheme import Code
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.annomi import read_annomi_split
from rasa_mi_component.transcripts.rows import Labels

ANNOMI = """\
transcript_id,topic,utterance_id,interlocutor,utterance_text,annotator_id,client_talk_type
0,more sleep ,0,therapist,And bedtime?,1,n/a
0,more sleep ,1,client,Earlier would be nice.,1,neutral
0,more sleep ,1,client,Earlier would be nice.,2,change
0,more sleep ,1,client,Earlier would be nice.,3,change
1,flossing,0,client,Perhaps.,1,change
1,flossing,0,client,Perhaps.,2,sustain
"""


def test_plain_transcript(read):
    rows = read(
        "Interview: week 1\n[00:01] Counsellor: Why now?\n**Client:** Two things {really}\n"
        "  money: mostly\n\nsee https://example.org\n---\n2. PATIENT (00:09): 10:30 suits me\n",
        "visit.txt",
    )
    assert [(row.conversation, row.speaker, row.text) for row in rows] == [
        ("visit", "agent", "Why now?"),
        ("visit", "client", "Two things {really}\nmoney: mostly\nsee https://example.org"),
        ("visit:2", "client", "10:30 suits me"),
    ]


def test_corpus_format(read):
    _, row = read("# walking\nA: Well?\nC: I want to [[walk]]. {+Rd} No time. {-Ra}", "a.txt")
    assert (row.text, row.target) == ("I want to walk. No time.", "walking")
    assert row.labels.ambivalent


def test_a_folder_keeps_its_files_conversations_apart(tmp_path):
    with pytest.raises(InputError, match="holds no"):
        list(read_rows(tmp_path))
    for name in ("a.csv", "b.CSV", "~$a.xlsx", "notes.md"):
        (tmp_path / name).write_text("conversation,speaker,text\n1,user,hi")
    (tmp_path / "a.txt").write_text("User: hi")
    assert [row.conversation for row in read_rows(tmp_path)] == ["a.csv:1", "a.txt", "b.CSV:1"]


def test_annomi_gives_the_majority_and_no_label_on_a_tie(read):
    rows = read(ANNOMI)
    assert [row.labels.valence for row in rows] == [None, "change", None]
    assert (rows[1].target, rows[1].extra) == ("more sleep", {"utterance_id": "1"})


def test_annomi_split_with_a_second_opinion(tmp_path):
    data, splits, labels = (tmp_path / f"{name}.csv" for name in "abc")
    data.write_text(ANNOMI)
    splits.write_text("transcript_id,split\n0,train\n1,dev")
    labels.write_text("transcript_id,utterance_id,codes\n0,1,0 +Rd")
    opinions = [r.labels.second_opinion for r in read_annomi_split(data, splits, "train", labels)]
    assert opinions == [None, Code("change", "reason", "desire")]
    with pytest.raises(ConfigError, match="Did you mean 'train'"):
        list(read_annomi_split(data, splits, "trian"))


@pytest.mark.parametrize(
    "header", ["split;Label;Sublabel;Valence", "Sentence;Label;Sublabel;Polarization"]
)
def test_glohbcd(read, caplog, header):
    rows = read(f"{header}\na;R;d;+\nb;R;;-\nc;TS;;+\nd;FN;;\ne;O;;-\nf;R;;+/-\ng;R/TS;;+\nh;C;;")
    assert [row.labels for row in rows] == [
        Labels("change", "reason", "desire"),
        Labels("sustain", "reason", "general"),
        Labels("change", "taking_steps"),
        Labels("neutral"),
        Labels("sustain"),
    ]
    assert len({row.conversation for row in rows}) == 5
    assert "skipped 3 of 8 rows" in caplog.text
