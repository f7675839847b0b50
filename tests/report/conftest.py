import io

import pytest

from rasa_mi_component import Record, Unit
from rasa_mi_component.report.page import write_report
from rasa_mi_component.scheme import SHORT_CODES
from rasa_mi_component.transcripts.rows import Row


@pytest.fixture(scope="session")
def client():
    def coded(conversation, short, text="some words", risk=None):
        code = SHORT_CODES[short]
        record = Record(text, *code, 0.9, False, risk, (Unit(0, len(text), *code),), {})
        return Row(conversation, "client", text), record

    return coded


@pytest.fixture(scope="session")
def page_of():
    def page(coded, title="chat.csv", target=None):
        stream = io.StringIO()
        write_report(coded, stream, title, target)
        return stream.getvalue()

    return page
