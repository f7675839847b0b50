import pytest
from openpyxl import Workbook

from rasa_mi_component.errors import InputError
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.rows import Labels, conversations

HEADER = "conversation,speaker,text\n"
CLEAN = HEADER + '1,agent,"Well, how many?"\n1,client,7\n2,client,NA\n'
SAID = [("1", "agent", "Well, how many?"), ("1", "client", "7"), ("2", "client", "NA")]
LABELLED = "conversation,speaker,text,valence,topic,reason_type,risk,unit_codes\n"


def said(rows):
    return [(row.conversation, row.speaker, row.text) for row in rows]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        'Study "A, week 1\n\n' + CLEAN + ",,\n\n" + HEADER,
        "Session ID; ROLE ;Message\n1 ;Coach;Well, how many?\n1; USER ;7\n2;Patient:;NA\n",
        "text\tspeaker\tconversation\nWell, how many?\tbot\t1\n7\tuser\t1\nNA\tuser\t2",
        'conversation, speaker, text\n1, agent, "Well, how many?"\n1, client, 7\n2, client, NA',
    ],
)
def test_tables_as_people_save_them(read, text):
    assert said(read(text)) == SAID


def test_json_rows(read):
    lines = [f'{{"Conversation": {c}.0, "speaker": "{s}", "text": "{t}"}}' for c, s, t in SAID]
    assert said(read("\n\n".join(lines).replace('"7"', "7"), "chat.jsonl")) == SAID
    assert said(read(f"[{','.join(lines)}]", "chat.json")) == SAID


def test_workbook_with_a_title_numbers_and_a_message_taken_for_a_formula(tmp_path):
    book = Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("log")
    for cells in (["Week 1"], [], HEADER.split(","), [1, "user", 7], [1.0, "user", "=no way"]):
        sheet.append(cells)
    book.save(tmp_path / "chat.xlsx")
    rows = list(read_rows(tmp_path / "chat.xlsx"))
    assert said(rows) == [("1", "client", "7"), ("1", "client", "=no way")]
    assert rows[1].place.endswith("sheet 'log', row 5")

    book.copy_worksheet(sheet)
    book.save(tmp_path / "chat.xlsx")
    assert len(conversations(read_rows(tmp_path / "chat.xlsx"))) == 2


def test_other_columns_and_a_strangers_apostrophe_are_kept(read):
    (row,) = read(",conversation,speaker,text,Site,site,\n0,1,user,'-ish',a,b,\n")
    assert row.text == "'-ish'"
    assert row.extra == {"column_1": "0", "Site": "a", "site_6": "b"}


def test_a_target_holds_for_the_rest_of_its_conversation(read):
    rows = read("conversation,speaker,text,target\n1,bot,a,walk\n2,user,b,\n1,user,c,\n")
    assert [[row.target for row in each] for each in conversations(rows)] == [["walk"] * 2, [None]]


def test_another_encoding_is_an_option(read, tmp_path):
    assert read(HEADER + "1,user,café", encoding="cp1252")[0].text == "café"
    with pytest.raises(InputError, match="--encoding cp1252"):
        list(read_rows(tmp_path / "chat.csv"))
    with pytest.raises(InputError, match="Unknown encoding"):
        list(read_rows(tmp_path / "chat.csv", "ansi-ish"))


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("a.csv", "conversation,text\n1,secret", "no header"),
        ("a.csv", "chat,speaker,text\n1,user,secret", "row 2: `conversation`"),
        ("a.csv", HEADER + "1,secret,user", "row 2: `speaker`"),
        ("a.csv", HEADER + '1,user,"a\nb"\n1,user,well, secret', "row 3: the row has 4 cells"),
        ("a.csv", HEADER + '1,user,"secret\n1,user,b', "row 2: .*double quotes"),
        ("a.csv", HEADER + "1,user," + "secret" * 30_000, "row 2: .*Split"),
        ("a.csv", "speaker,text,Text\nuser,secret,b", "two columns"),
        ("a.csv", LABELLED + "1,user,a,secret", "row 2: `valence` must be"),
        ("a.csv", LABELLED + "1,user,a,neutral,reason", "a neutral message"),
        ("a.csv", LABELLED + "1,user,a,change,commitment,need", "only the topic reason"),
        ("a.csv", LABELLED + "1,user,a,change,,,,-Rg", "makes it sustain"),
        ("a.csv", LABELLED + "1,user,a,,,,,secret", "`unit_codes` takes"),
        ("a.csv", LABELLED + "1,bot,a,change", "only a client's row"),
        ("a.jsonl", '\n{"text": "secret', "row 2: not valid JSON"),
        ("a.jsonl", '"secret"', "row 1: expected an object"),
        ("a.jsonl", '{"speaker": "user", "text": ["secret"]}', "must be a string"),
        ("a.txt", "Coach: hi\nDr Lee: secret", "row 2: unknown speaker"),
        ("a.txt", "secret", "no `Speaker: text` line"),
        ("a.txt", "A: hi\nC: secret {+X}", "row 2: a label must be"),
        ("a.xlsx", "secret", "not a whole .xlsx"),
    ],
    ids=lambda value: value[-20:],
)
def test_errors_name_the_place_and_quote_no_message(read, name, text, problem):
    with pytest.raises(InputError, match=problem) as caught:
        read(text, name)
    assert name in str(caught.value)
    assert "secret" not in str(caught.value).partition(name)[2]


@pytest.mark.parametrize(
    ("cells", "labels"),
    [
        (",,,,", Labels()),
        (" Change ,Taking steps,n/a,,", Labels("change", "taking_steps", risk_labelled=True)),
        (",,,Self-harm,", Labels(risk="self_harm", risk_labelled=True)),
        (",,,none,", Labels(risk_labelled=True)),
        (",,,,+Rd -Ra", Labels("sustain", "reason", "ability", True, risk_labelled=True)),
    ],
)
def test_labels(read, cells, labels):
    assert read(f"{LABELLED}1,user,a,{cells}")[0].labels == labels


def test_risk_is_unknown_without_its_column(read):
    assert read("speaker,text,valence\nuser,a,change")[0].labels == Labels("change")
