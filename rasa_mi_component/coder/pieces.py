"""Lays an exchange out as transformer input. Serving and training share this layout:

    [start] goal [separator] end of the agent turn [separator] client message [separator]

A long message becomes several pieces, so that time grows with its length and none of it is lost.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tokenizers import Tokenizer

from rasa_mi_component.coder.exchanges import Exchange

OTHER, AGENT, CLIENT = range(3)  # the role of each token

GOAL_TOKENS = 16
AGENT_TOKENS = 32
CLIENT_TOKENS = 96
OVERLAP_TOKENS = 16  # of the piece before, so that a cut does not break a sentence's meaning
LONGEST_PIECE = GOAL_TOKENS + AGENT_TOKENS + CLIENT_TOKENS + 4
_GOAL_CHARACTERS = 200


class Token(NamedTuple):
    id: int
    start: int
    end: int
    opens_word: bool


@dataclass(frozen=True)
class Piece:
    ids: list[int]
    roles: list[int]
    agent: list[Token]
    client: list[Token]


@dataclass(frozen=True)
class Layout:
    tokenizer: Tokenizer
    start_id: int
    separator_id: int

    def __post_init__(self) -> None:
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.tokenizer.encode_special_tokens = True  # a typed "[SEP]" stays text

    def tokens(self, text: str) -> list[Token]:
        # Half of a surrogate pair becomes "?", which keeps the offsets.
        encodable = text.encode(errors="replace").decode()
        encoding = self.tokenizer.encode(encodable.strip(), add_special_tokens=False)
        indent = len(text) - len(text.lstrip())
        tokens = []
        for token_id, (start, end) in zip(encoding.ids, encoding.offsets, strict=True):
            end += indent
            start = end - len(text[start + indent : end].lstrip())
            follows_break = start == 0 or text[start - 1].isspace() or text[start - 1] in ".,;!?"
            opens_word = follows_break and start < end and text[start] not in ".,;!?"
            tokens.append(Token(token_id, start, end, opens_word))
        return tokens

    def pieces(self, goal: str, exchange: Exchange) -> list[Piece]:
        agent, client = self.tokens(exchange.agent), self.tokens(exchange.client)
        return self.arrange(goal, agent, client, exchange.client)

    def arrange(self, goal: str, agent: list[Token], client: list[Token], text: str) -> list[Piece]:
        goal_ids = _ids(self.tokens(goal[:_GOAL_CHARACTERS])[:GOAL_TOKENS])
        head = [self.start_id, *goal_ids, self.separator_id]
        pieces = []
        for first, last in _cuts(client, text):
            heard = [] if first else agent[-AGENT_TOKENS:]
            between = [self.separator_id, *_ids(client[max(0, first - OVERLAP_TOKENS) : first])]
            own = client[first:last]
            parts = (
                (OTHER, head),
                (AGENT, _ids(heard)),
                (OTHER, between),
                (CLIENT, _ids(own)),
                (OTHER, [self.separator_id]),
            )
            ids = [token_id for _, part in parts for token_id in part]
            roles = [role for role, part in parts for _ in part]
            pieces.append(Piece(ids, roles, heard, own))
        return pieces


def _ids(tokens: list[Token]) -> list[int]:
    return [token.id for token in tokens]


def _cuts(tokens: list[Token], text: str) -> Iterator[tuple[int, int]]:
    """Token ranges that fit a piece, ending at a sentence if one is near, else at a word."""
    first = 0
    while len(tokens) - first > CLIENT_TOKENS:
        limit = first + CLIENT_TOKENS
        words = [at for at in range(limit, limit - CLIENT_TOKENS // 2, -1) if tokens[at].opens_word]
        sentences = [at for at in words if text[tokens[at - 1].end - 1] in ".!?"]
        last = (sentences or words or [limit])[0]
        yield first, last
        first = last
    yield first, len(tokens)
