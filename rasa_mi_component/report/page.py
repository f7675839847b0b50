"""Puts the page together."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from importlib.resources import files
from string import Template
from typing import TextIO

from rasa_mi_component.errors import InputError
from rasa_mi_component.record import Record
from rasa_mi_component.report.conversation import Conversation
from rasa_mi_component.report.markup import counted, joined
from rasa_mi_component.report.responses import responses_in, responses_table
from rasa_mi_component.report.sections import overview, panel
from rasa_mi_component.transcripts.rows import Row

Coded = Iterable[tuple[Row, Record | None]]


def write_report(coded: Coded, stream: TextIO, title: str, target: str | None = None) -> None:
    """`coded` is what `batch.code_rows` yields, and `target` what it was given."""
    conversations = gathered(coded, target)
    messages = sum(len(each.codes) for each in conversations)
    if not messages:
        raise InputError(f"{title} holds no client message to report on. Check its speakers.")
    style, script = _asset("page.css"), _asset("page.js")
    before, after = map(Template, _asset("page.html").split("$conversations"))
    stream.write(
        before.substitute(
            style=style,
            style_hash=_hash(style),
            script_hash=_hash(script),
            title=joined([title]),
            size=f"{counted(messages, 'client message')} in "
            f"{counted(len(conversations), 'conversation')}",
            overview=overview(conversations),
            responses=responses_table(responses_in(conversations)),
        )
    )
    for index, conversation in enumerate(conversations):
        stream.write(panel(conversation, is_open=index == 0) + "\n")
    stream.write(after.substitute(script=script))


def gathered(coded: Coded, target: str | None = None) -> list[Conversation]:
    conversations: dict[str, Conversation] = {}
    for row, record in coded:
        if row.conversation not in conversations:
            conversations[row.conversation] = Conversation(row.conversation)
        conversations[row.conversation].add(row, record, target)
    return list(conversations.values())


def _asset(name: str) -> str:
    return (files("rasa_mi_component.report") / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    """The page's policy lets only the style and the script with these hashes apply."""
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
