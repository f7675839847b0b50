import csv
import json
import random

import pytest

from rasa_mi_component.cli import main

HEADER = ("conversation", "speaker", "text", "valence")
DIC = "%\n1\twish\n2\tpets\n3\tunused\n%\nwant*\t1\ncat*\t2\nzebra\t3\n"


def write(path, rows):
    with path.open("w", newline="") as stream:
        csv.writer(stream).writerows([HEADER, *rows])
    return path


@pytest.fixture
def dic(tmp_path):
    (tmp_path / "words.dic").write_text(DIC)
    return tmp_path / "words.dic"


@pytest.fixture
def chat(tmp_path):
    """Change talk holds "want". People who mention cats make more change talk, in any words."""
    choose, rows = random.Random(0), []
    for conversation in range(20):
        likes_cats = conversation % 2
        for valence in ["change", "neutral", "change" if likes_cats else "neutral"] * 3:
            word = choose.choices(["wanted", "saw"], [9, 1] if valence == "change" else [1, 9])[0]
            pet = choose.choice(["cats", "cats", "birds"]) if likes_cats else "birds"
            rows.append((conversation, "client", f"I {word} {pet}", valence))
    choose.shuffle(rows)
    return write(tmp_path / "chat.csv", rows)


@pytest.fixture
def explain(capsys):
    def explain(*arguments, status=0):
        assert main(["explain", *map(str, arguments)]) == status
        return capsys.readouterr()

    return explain


def test_finds_the_planted_category_and_not_the_habit_of_some_speakers(explain, chat, dic):
    result = json.loads(explain(chat, "--lexicon", dic, "--json").out)
    wish, pets = result["features"]
    assert (result["classes_from"], result["conversations"]) == ("labels", 20)
    assert result["messages"] == {"change": 90, "neutral": 90}
    assert (wish["name"], wish["separates"]) == ("wish", True)
    assert wish["differences"][0]["higher"] == "change"
    assert wish["p_corrected"] / wish["p"] == pytest.approx(2)
    assert pets["means"]["change"] > 1.5 * pets["means"]["neutral"]
    assert not pets["separates"]
    assert "unused" in result["untested"]


def test_table_and_json_file(explain, chat, tmp_path):
    table = explain(chat, "--output", tmp_path / "out.json").out
    assert table.splitlines()[-1].split()[0] == "wanting"
    assert table.endswith("<0.001  change > neutral\n")
    assert json.loads((tmp_path / "out.json").read_text())["features"][0]["name"] == "wanting"


def test_all_lists_the_other_features(explain, chat, dic):
    assert "pets" not in explain(chat, "--lexicon", dic).out
    assert "pets" in explain(chat, "--lexicon", dic, "--all").out


def test_says_which_entries_it_left_out(explain, chat, dic):
    dic.write_text(DIC + "(i) like\t1\n")
    assert "row 9" in explain(chat, "--lexicon", dic).err


@pytest.mark.parametrize(
    ("labels", "options", "basis", "messages"),
    [
        (("", ""), [], "model", {"change": 3, "neutral": 4}),
        (("sustain", "sustain"), ["--ignore-labels"], "model", {"change": 3, "neutral": 4}),
        (("change", "sustain"), ["--errors"], "errors", {"right": 3, "wrong": 4}),
    ],
)
def test_classes_from_the_model(explain, tmp_path, labels, options, basis, messages):
    rows = [(1, "client", "I really want to quit smoking", labels[0])] * 3
    rows += [(1, "agent", "Hi!", ""), (1, "client", "Hello, what is your name?", labels[1])] * 4
    chat = write(tmp_path / "chat.csv", rows)
    result = json.loads(explain(chat, "--json", "--target", "quitting smoking", *options).out)
    assert (result["classes_from"], result["messages"]) == (basis, messages)


@pytest.mark.parametrize(
    ("labelled", "options", "advice"),
    [
        ([], [], "has none"),
        ([(1, "change"), (1, "change")], [], "has only change"),
        ([(1, "change"), (2, "sustain")], [], "give them all one `conversation`"),
        ([(1, "change"), (1, "sustain")], [], "two messages of one class"),
        ([(1, "change")], ["--errors", "--level", "topic"], "no `topic` label"),
    ],
)
def test_too_little_to_compare_is_an_error(explain, tmp_path, labelled, options, advice):
    rows = [(conversation, "client", "secret", label) for conversation, label in labelled]
    chat = write(tmp_path / "chat.csv", [(1, "agent", "Hi", ""), *rows])
    error = explain(chat, "--output", tmp_path / "out.json", *options, status=1).err
    assert advice in error and str(chat) in error and "secret" not in error
    assert list(tmp_path.iterdir()) == [chat]


def test_never_writes_over_the_lexicon(explain, chat, dic):
    dic = dic.rename(dic.with_suffix(".json"))
    assert "is the input" in explain(chat, "--lexicon", dic, "--output", dic, status=1).err
    assert dic.read_text() == DIC
