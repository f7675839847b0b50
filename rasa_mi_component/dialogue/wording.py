"""Chooses among a response's variations, so that the bot does not repeat itself."""

import re
from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)

_REPLIES_BETWEEN_RECALLS = 8
_PLACEHOLDER = re.compile(r"\{([^{}\n]+)\}")


def placeholders(template: str) -> list[str]:
    return _PLACEHOLDER.findall(template)


def freshest(
    templates: Mapping[Key, str], values: Mapping[str, object], said: Sequence[str]
) -> Key | None:
    """Of the templates that `values` can fill, the one said longest ago; on a tie, the first.

    `said` is the bot's recent replies, newest first.
    """

    earlier = values.get("mi_earlier")
    if earlier and any(str(earlier) in reply for reply in said[:_REPLIES_BETWEEN_RECALLS]):
        values = {**values, "mi_earlier": None}  # they have only just heard it said back

    def age(key: Key) -> int:
        fixed = max(_PLACEHOLDER.split(templates[key])[::2], key=len).strip()
        return next((index for index, reply in enumerate(said) if fixed in reply), len(said))

    fillable = [
        key
        for key, template in templates.items()
        if all(values.get(name) is not None for name in placeholders(template))
    ]
    return max(fillable, key=age, default=None)
