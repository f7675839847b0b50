"""The coder: one client message and its history in, one record out."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from rasa_mi_component.coder import folder
from rasa_mi_component.coder.cache import Summary, SummaryCache
from rasa_mi_component.coder.decoding import decode, raised_flags
from rasa_mi_component.coder.exchanges import (
    OPENING,
    PAST_CLIENT_CHARACTERS,
    WINDOW,
    Exchange,
    exchanges,
    opening_and_recent,
)
from rasa_mi_component.coder.goal import Mention, goal_mention
from rasa_mi_component.coder.network import Encoded, Floats, Network
from rasa_mi_component.coder.pieces import Layout, Piece, Token
from rasa_mi_component.errors import InputError, MessageTooLongError
from rasa_mi_component.record import Reading, Record, Turn
from rasa_mi_component.scheme import ACTS

MAX_CHARACTERS = 100_000
MAX_TOKENS = 25_000


class Scores(NamedTuple):
    tokens: list[Token]
    logits: Floats
    goal: str
    mention: Mention | None


class Coder:
    """Codes client messages. It is safe to share between threads and conversations."""

    def __init__(self, path: Path) -> None:
        self.settings = folder.read_settings(path)
        tokenizer = Tokenizer.from_file(str(path / folder.TOKENIZER))
        self._layout = Layout(tokenizer, self.settings.start_id, self.settings.separator_id)
        self._network = Network(path)
        self._cache = SummaryCache()

    @classmethod
    def load(cls, model: str | os.PathLike[str] = "en") -> "Coder":
        """Load an embedded model by its language, a model folder, or a Hugging Face id."""
        return cls(folder.locate(model))

    def code(self, text: str, history: Iterable[Turn] = (), target: str | None = None) -> Record:
        """Code `text`, given the turns before it (oldest first) and the goal in words.

        Without a `target`, the goal is taken from the conversation's opening exchanges.
        """
        return self.read(text, history, target).record

    def read(self, text: str, history: Iterable[Turn] = (), target: str | None = None) -> Reading:
        """As `code`, with the message's dialogue acts and any goal that it names."""
        tokens, logits, goal, mention = self.score(text, history, target)
        flags = raised_flags(logits, self.settings)
        return Reading(
            decode(text, tokens, logits, self.settings),
            frozenset(act for act in ACTS if act in flags),
            goal or None,
            text[mention.start : mention.end] if mention else None,
        )

    def score(self, text: str, history: Iterable[Turn], target: str | None) -> Scores:
        """The message's tokens and their raw logits, which calibration needs undecoded."""
        *past, current = exchanges([*_checked(history), Turn("client", text)])
        if not isinstance(target, str | None):
            raise InputError(f"target must be the goal in words, not {type(target).__name__}.")
        _refuse_past(len(text), MAX_CHARACTERS, "characters")
        goal = (target or "").strip() or self._goal_in([*past, current][:OPENING])
        pieces = self._layout.pieces(goal, current)
        tokens = [token for piece in pieces for token in piece.client]
        _refuse_past(len(tokens), MAX_TOKENS, "tokens")

        vectors = [
            vector
            for agent, client in past[1 - WINDOW :]
            for vector in self._summary(
                goal, Exchange(agent, client[-PAST_CLIENT_CHARACTERS:])
            ).vectors
        ]
        encoded, logits = [], []
        for piece in pieces:
            encoded.append(self._network.encode(piece))
            vectors.append(encoded[-1].vector)
            logits.append(self._network.token_logits(encoded[-1].states, vectors[-WINDOW:]))
        summary = self._remember(goal, current, pieces, encoded)
        return Scores(tokens, np.concatenate(logits), goal, summary.client_goal)

    def _goal_in(self, opening: list[Exchange]) -> str:
        for agent, client in opening:
            summary = self._summary("", Exchange(agent, client[:PAST_CLIENT_CHARACTERS]))
            for text, mention in ((client, summary.client_goal), (agent, summary.agent_goal)):
                if mention:
                    return text[mention.start : mention.end]
        return ""

    def _summary(self, goal: str, exchange: Exchange) -> Summary:
        if summary := self._cache.get(goal, exchange):
            return summary
        pieces = self._layout.pieces(goal, exchange)
        encoded = [self._network.encode(piece) for piece in pieces]
        return self._remember(goal, exchange, pieces, encoded)

    def _remember(
        self, goal: str, exchange: Exchange, pieces: list[Piece], encoded: list[Encoded]
    ) -> Summary:
        summary = Summary(
            [each.vector for each in encoded[-WINDOW:]],
            goal_mention(pieces[0].agent, encoded[0].agent_goal, exchange.agent),
            goal_mention(pieces[0].client, encoded[0].client_goal, exchange.client),
        )
        self._cache.put(goal, exchange, summary)
        return summary


def _checked(history: Iterable[Turn]) -> list[Turn]:
    def as_turn(item: object) -> Turn:
        if not isinstance(item, Turn):
            raise InputError(f"history must hold Turn(speaker, text), not {type(item).__name__}.")
        return item

    return opening_and_recent(
        history if isinstance(history, list) else list(history or ()), as_turn
    )


def _refuse_past(size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise MessageTooLongError(
            f"The message has {size:,} {unit}, and the limit is {limit:,}. Split it up."
        )
