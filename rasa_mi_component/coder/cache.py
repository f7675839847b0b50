"""A bounded cache of encoded exchanges, so that a new turn costs one transformer pass."""

import hashlib
import threading
from collections import OrderedDict
from typing import NamedTuple

from rasa_mi_component.coder.exchanges import Exchange
from rasa_mi_component.coder.goal import Mention
from rasa_mi_component.coder.network import Floats

CAPACITY = 8_192  # about 15 MB


class Summary(NamedTuple):
    """What later turns need of an exchange. It holds no text."""

    vectors: list[Floats]
    agent_goal: Mention | None
    client_goal: Mention | None


class SummaryCache:
    """Keyed by content, so senders cannot mix and a hit equals a fresh computation."""

    def __init__(self) -> None:
        self._summaries: OrderedDict[bytes, Summary] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, goal: str, exchange: Exchange) -> Summary | None:
        key = _key(goal, exchange)
        with self._lock:
            if key in self._summaries:
                self._summaries.move_to_end(key)
            return self._summaries.get(key)

    def put(self, goal: str, exchange: Exchange, summary: Summary) -> None:
        key = _key(goal, exchange)
        with self._lock:
            self._summaries[key] = summary
            if len(self._summaries) > CAPACITY:
                self._summaries.popitem(last=False)


def _key(goal: str, exchange: Exchange) -> bytes:
    return hashlib.blake2b(ascii((goal, *exchange)).encode(), digest_size=16).digest()
