from random import Random

import pytest

from rasa_mi_component.batch import code_rows
from rasa_mi_component.errors import MessageTooLongError
from rasa_mi_component.transcripts.rows import Row

TEXTS = ["I want to quit smoking", "yes", "Will you try?", "not now", "I like it", "Go on."]


def test_interleaved_rows_get_the_codes_of_their_whole_history(coder):
    random = Random(0)
    rows = [
        Row(random.choice("ab"), random.choice(["client", "agent"]), random.choice(TEXTS))
        for _ in range(56)
    ]
    expected = []
    for index, row in enumerate(rows):
        history = [each.turn for each in rows[:index] if each.conversation == row.conversation]
        expected.append((row, coder.code(row.text, history) if row.speaker == "client" else None))
    assert list(code_rows(rows, coder)) == expected
    assert list(code_rows(rows, "en", jobs=2)) == expected


def test_a_rows_target_beats_the_option_and_carries_on(coder):
    rows = [Row("a", "agent", "Well?", target="walking"), Row("b", "client", "yes")]
    _, (_, other), (_, own) = code_rows([*rows, Row("a", "client", "yes")], coder, "saving")
    assert other == coder.code("yes", target="saving")
    assert own == coder.code("yes", [rows[0].turn], "walking")


def test_an_over_long_message_is_named_from_a_worker_too():
    row = Row("a", "client", "a" * 100_001, line=7, source="log.csv")
    with pytest.raises(MessageTooLongError, match=r"log\.csv, row 7: The message has 100,001"):
        list(code_rows([row], "en", jobs=2))
